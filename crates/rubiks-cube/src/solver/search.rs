//! The search for one cube: a first answer at a fixed effort, or the best in the caller's time.

use std::sync::{Mutex, MutexGuard, PoisonError};

use thiserror::Error;

use super::budget::{Budget, Outcome};
use super::exhaustive::{Exhaustive, Part};
use super::schedule::{Job, Schedule};
use super::two_phase::{ALWAYS_ENOUGH, TwoPhase};
use crate::algorithm::Algorithm;
use crate::cube::Cube;

/// A cube this near to solved gets a shortest solution.
const NEAR: usize = 10;
/// No cube needs more face turns than this.
const GODS_NUMBER: usize = 20;
/// How many nodes a search may visit. Counting these rather than time makes answers repeatable.
const NODE_BUDGET: u64 = 6_000_000;
/// However little time there is, a cube gets this many nodes to be solved in God's number.
const GRACE_NODES: u64 = 500_000;

/// The search for a solution of one cube, as it is now held. Any number of threads can share it.
///
/// ```
/// use std::time::{Duration, Instant};
/// use rubiks_cube::{Algorithm, Cube, Search};
///
/// let t_perm: Algorithm = "R U R' U' R' F R2 U' R' U' R U R' F'".parse()?;
/// let search = Search::new(&Cube::from(&t_perm), usize::MAX);
/// search.take_back(&t_perm);
/// assert_eq!((search.best()?.algorithm.len(), search.best()?.lower_bound), (14, 11));
///
/// let start = Instant::now();
/// search.run_while(|| start.elapsed() < Duration::from_secs(60));
/// assert_eq!((search.best()?.algorithm.len(), search.best()?.is_shortest), (11, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Search {
    cube: Cube,
    schedule: Mutex<Schedule>,
}

/// Face turns that solve a cube.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The moves.
    pub algorithm: Algorithm,
    /// Whether every shorter sequence has been ruled out.
    pub is_shortest: bool,
    /// No solution is shorter than this, by proof. It is the length just where `is_shortest` holds.
    pub lower_bound: usize,
}

/// No solution was found within a length limit.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error(
    "no solution of length {max_length} or less {}",
    if *.is_proved { "exists" } else { "was found within the search's effort" }
)]
pub struct NoSolution {
    max_length: usize,
    is_proved: bool,
}

impl NoSolution {
    /// Whether it is proved that there is none, rather than that none was found.
    ///
    /// ```
    /// let error = rubiks_cube::Solver::new().solve_within(&"R U F".parse()?, 2).unwrap_err();
    /// assert!(error.is_proved());
    /// # Ok::<(), rubiks_cube::ParseCubeError>(())
    /// ```
    pub fn is_proved(&self) -> bool {
        self.is_proved
    }
}

impl Search {
    /// Begins a search for at most `max_length` moves, by trying every sequence of up to 10.
    pub fn new(cube: &Cube, max_length: usize) -> Self {
        let cube = cube.recoloured();
        let exhaustive = Exhaustive::new(cube);
        let near = NEAR.min(max_length);
        let best = (0..=near).find_map(|length| {
            match exhaustive.search(Part::whole(length), &mut Budget::new(&|_| true)) {
                Outcome::Found(solution) => Some(solution),
                _ => None,
            }
        });
        let floor = best.as_ref().map_or(near + 1, Algorithm::len);
        Self { cube, schedule: Mutex::new(Schedule::new(best, floor, max_length)) }
    }

    /// Tells the search what made the cube, so that no solution is longer than taking that back.
    ///
    /// Moves that did not make the cube from a solved one are ignored.
    pub fn take_back(&self, scramble: &Algorithm) {
        let mut schedule = self.schedule();
        if !schedule.is_settled() {
            let solution = scramble.inverse().in_face_turns();
            if (self.cube * Cube::from(&solution)).is_solved() {
                schedule.offer(solution);
            }
        }
    }

    /// Looks for 20 moves or fewer, at a fixed effort and on this thread, so the result repeats.
    ///
    /// If that finds none, the limit rises a move at a time.
    pub fn run(&self) {
        let schedule = self.schedule();
        if schedule.is_settled() {
            return;
        }
        // With a solution in hand the limit is no challenge, and the first find may be shorter.
        let first_limit = match schedule.best {
            Some(_) => GODS_NUMBER,
            None => GODS_NUMBER.min(schedule.max_length),
        };
        let last_limit = first_limit.max(schedule.ceiling() - 1);
        // Other threads may ask for the best meanwhile.
        drop(schedule);
        let two_phase = TwoPhase::new(&self.cube);
        let found = (first_limit..=last_limit).find_map(|limit| {
            let may_go_on = |nodes| nodes < NODE_BUDGET || limit >= ALWAYS_ENOUGH;
            two_phase.first(limit, &mut Budget::new(&may_go_on))
        });
        if let Some(solution) = found {
            self.schedule().offer(solution);
        }
    }

    /// Looks for ever shorter solutions, until one is proved shortest or `keep_going` says no.
    ///
    /// That is asked every few milliseconds. The search may go on briefly after a no: for a
    /// fraction of a second, if it has no solution of 20 moves yet. Threads that call this together
    /// share the work.
    pub fn run_while(&self, keep_going: impl Fn() -> bool) {
        let may_go_on = |nodes| {
            let wanted = keep_going();
            let schedule = self.schedule();
            let is_in_grace = nodes < GRACE_NODES && schedule.ceiling() > GODS_NUMBER;
            !schedule.is_settled() && (wanted || is_in_grace)
        };
        let two_phase = TwoPhase::new(&self.cube);
        let exhaustive = Exhaustive::using_symmetry(self.cube);
        let mut budget = Budget::new(&may_go_on);
        let mut next = self.schedule().take();
        while let Some(job) = next {
            let nodes_before = budget.nodes;
            let outcome = match job {
                Job::TwoPhase { round, max_length } => {
                    two_phase.search(round, max_length, &mut budget)
                }
                Job::Exhaustive { number } => {
                    exhaustive.search(Part::numbered(number), &mut budget)
                }
            };
            let is_stopped = matches!(outcome, Outcome::Unfinished);
            let mut schedule = self.schedule();
            let again = schedule.hand_in(job, outcome, budget.nodes - nodes_before);
            next = if is_stopped { None } else { again.or_else(|| schedule.take()) };
        }
    }

    /// The shortest solution so far.
    ///
    /// # Errors
    ///
    /// None has been found within the length limit. The error says if that is proved impossible.
    pub fn best(&self) -> Result<Solution, NoSolution> {
        let schedule = self.schedule();
        let is_proved = schedule.is_settled();
        match schedule.best.clone() {
            Some(algorithm) => {
                let lower_bound = schedule.floor().min(algorithm.len());
                Ok(Solution { algorithm, is_shortest: is_proved, lower_bound })
            }
            None => Err(NoSolution { max_length: schedule.max_length, is_proved }),
        }
    }

    fn schedule(&self) -> MutexGuard<'_, Schedule> {
        self.schedule.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
