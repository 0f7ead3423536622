//! Kociemba's two-phase method.
//!
//! Read [`shared::coordinates`] and [`tables`] first, then each phase's view of the cube in [`phase1`] and
//! [`phase2`], then the search in [`two_phase`]. The tables are computed in the crate's `build/`.

mod axis;
#[cfg(test)]
mod filter_tests;
mod phase1;
mod phase2;
#[allow(dead_code, reason = "some of it serves only the build script")]
mod shared;
mod shortest;
mod tables;
mod two_phase;

use thiserror::Error;

use crate::algorithm::Algorithm;
use crate::cube::Cube;
use two_phase::ALWAYS_ENOUGH;

/// A cube this near to solved gets a shortest solution.
const NEAR: usize = 10;
/// No cube needs more face turns than this.
const GODS_NUMBER: usize = 20;
/// How many nodes a search may visit. Counting these rather than time makes answers repeatable.
const NODE_BUDGET: u64 = 6_000_000;

/// Finds solutions in face turns, for a cube as it is now held.
///
/// It needs no set-up, and any number of threads can share it. The same cube always gets the same
/// solution from one release.
///
/// ```
/// use rubiks_cube::Solver;
///
/// let cube = "B U' B R2 F B2 U'".parse()?;
/// assert_eq!(Solver::new().solve(&cube).moves().len(), 7);
/// assert!(Solver::new().solve_within(&cube, 6).is_err());
/// # Ok::<(), rubiks_cube::ParseCubeError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Solver;

/// No solution was found within a length limit.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("no solution of length {max_length} or less {}", verdict(*.max_length))]
pub struct NoSolution {
    max_length: usize,
}

fn verdict(max_length: usize) -> &'static str {
    if max_length <= NEAR { "exists" } else { "was found within the search's fixed effort" }
}

impl Solver {
    /// A solver, at no cost.
    pub fn new() -> Self {
        Self
    }

    /// A short solution: nearly always of 20 moves or fewer, and a shortest one within 10.
    ///
    /// For the rare cube that a fixed effort does not solve in 20, such as the superflip, the limit
    /// rises a move at a time.
    pub fn solve(&self, cube: &Cube) -> Algorithm {
        self.solve_within(cube, ALWAYS_ENOUGH).expect("both phases together never need more")
    }

    /// As [`solve`](Self::solve), but never longer than `max_length`.
    ///
    /// # Errors
    ///
    /// None was found within a fixed effort. Up to a length of 10, that proves that there is none.
    pub fn solve_within(&self, cube: &Cube, max_length: usize) -> Result<Algorithm, NoSolution> {
        let cube = cube.recoloured();
        let search = |limit| {
            two_phase::solve(
                &cube,
                limit,
                if limit < ALWAYS_ENOUGH { NODE_BUDGET } else { u64::MAX },
            )
        };
        let mut limits = max_length.clamp(NEAR + 1, GODS_NUMBER)..=max_length;
        shortest::solve(&cube, max_length.min(NEAR))
            .or_else(|| limits.find_map(search))
            .ok_or(NoSolution { max_length })
    }
}
