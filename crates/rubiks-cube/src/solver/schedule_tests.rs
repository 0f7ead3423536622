//! A proof is only as good as the account of its parts, whichever thread is slow or is stopped.

use std::ops::Range;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::*;

const FLOOR: usize = 11;
const BEST: usize = 14;
const PARTS: Range<usize> = FLOOR * Part::PER_LENGTH..BEST * Part::PER_LENGTH;

fn of_length(length: usize) -> Algorithm {
    "R".repeat(length).parse().unwrap()
}

/// Takes jobs and hands them in, in a random order, until none is left. After each step, the bound
/// must not be past a part that is unfinished. It gives every part that was handed out.
fn work_through(seed: u64, chance_of_a_stop: f64) -> Vec<usize> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut schedule = Schedule::new(Some(of_length(BEST)), FLOOR, usize::MAX);
    let mut unfinished = Vec::from_iter(PARTS);
    let (mut in_hand, mut handed_out) = (Vec::new(), Vec::new());
    loop {
        let has_idle_thread = in_hand.len() < rng.random_range(1..6);
        if let Some(job) = has_idle_thread.then(|| schedule.take()).flatten() {
            if let Job::Exhaustive { number } = job {
                handed_out.push(number);
            }
            in_hand.push(job);
        } else if in_hand.is_empty() {
            assert!(unfinished.is_empty() && schedule.floor() == BEST);
            return handed_out;
        } else {
            let job = in_hand.swap_remove(rng.random_range(0..in_hand.len()));
            let is_stopped = rng.random_bool(chance_of_a_stop);
            if let (Job::Exhaustive { number }, false) = (job, is_stopped) {
                unfinished.retain(|&other| other != number);
            }
            let outcome = if is_stopped { Outcome::Unfinished } else { Outcome::Nothing };
            assert!(schedule.hand_in(job, outcome, rng.random_range(1..100)).is_none());
        }
        if let Some(first) = unfinished.first() {
            assert!(schedule.floor() <= first / Part::PER_LENGTH && !schedule.is_settled());
        }
    }
}

#[test]
fn every_part_below_the_best_solution_is_handed_out_once() {
    for seed in 0..20 {
        assert_eq!(work_through(seed, 0.0), Vec::from_iter(PARTS));
    }
}

#[test]
fn a_part_that_was_stopped_is_handed_out_again_before_its_length_is_ruled_out() {
    for seed in 0..20 {
        assert!(work_through(seed, 0.1).len() > PARTS.len());
    }
}

#[test]
fn a_solution_is_not_called_shortest_while_a_shorter_part_is_in_hand() {
    let mut schedule = Schedule::new(None, FLOOR, usize::MAX);
    let mut slow = None;
    while let Some(job) = schedule.take() {
        let outcome = match job {
            Job::Exhaustive { number } if number == PARTS.start => {
                slow = Some(job);
                continue;
            }
            Job::Exhaustive { number } if Part::numbered(number).length > FLOOR => {
                Outcome::Found(of_length(FLOOR + 1))
            }
            _ => Outcome::Nothing,
        };
        schedule.hand_in(job, outcome, 1);
    }
    assert_eq!((schedule.floor(), schedule.ceiling()), (FLOOR, FLOOR + 1));
    schedule.hand_in(slow.unwrap(), Outcome::Nothing, 1);
    assert!(schedule.is_settled());
}
