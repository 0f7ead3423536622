//! Every claim of "shortest" rests on the Bloom filters never turning away a near position. These
//! tests ask about each such position, found by plain walks that use no symmetry.

use super::exhaustive::may_be_solved_within;
use super::phase1::Phase1;
use super::shared::bloom::{CUBE_RADIUS, PHASE_1_RADIUS};
use crate::cube::Cube;
use crate::model::moves::Move;

/// How many of phase 1's positions lie at each distance from its goal, as Kociemba gives them.
const PUBLISHED: [usize; 8] = [1, 4, 50, 592, 7_156, 87_236, 1_043_817, 12_070_278];

#[test]
fn no_position_near_the_goal_of_phase_1_is_turned_away() {
    let mut seen = vec![0_u64; Phase1::COUNT / 64];
    let mut is_new = |position: Phase1| {
        let (word, bit) = (&mut seen[position.rank() / 64], 1 << (position.rank() % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    };
    let neighbours = |at: Phase1| (0..Move::FACE_TURNS.len()).map(move |index| at.after(index));
    let mut frontier = vec![Phase1::GOAL];
    is_new(Phase1::GOAL);
    for (distance, published) in PUBLISHED.into_iter().enumerate().take(PHASE_1_RADIUS) {
        if distance > 0 {
            frontier = frontier.into_iter().flat_map(neighbours).filter(|&at| is_new(at)).collect();
        }
        assert_eq!(frontier.len(), published);
        for radius in distance..=PHASE_1_RADIUS {
            assert!(frontier.iter().all(|at| at.may_be_within(radius)), "{distance} in {radius}");
        }
    }
    // The outermost shell is too large to keep.
    assert!(frontier.into_iter().flat_map(neighbours).all(|at| at.may_be_within(PHASE_1_RADIUS)));
}

#[test]
fn no_cube_near_the_solved_one_is_turned_away() {
    fn visit(cube: Cube, depth: usize) {
        for radius in depth..=CUBE_RADIUS {
            assert!(may_be_solved_within(&cube, radius), "{cube}");
        }
        if depth < CUBE_RADIUS {
            Move::FACE_TURNS.into_iter().for_each(|turn| visit(cube.preceded_by(turn), depth + 1));
        }
    }
    visit(Cube::SOLVED, 0);
}

/// Filters that passed everything would pass the tests above, too.
#[test]
fn most_random_positions_are_turned_away() {
    let cubes = crate::Scrambler::from_seed(1).take(1_000);
    let passed = cubes.filter(|cube| {
        Phase1::of(cube).may_be_within(PHASE_1_RADIUS) || may_be_solved_within(cube, CUBE_RADIUS)
    });
    assert!(passed.count() < 300);
}
