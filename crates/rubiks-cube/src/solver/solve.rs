//! The short way to a solution.

use super::search::{NoSolution, Search};
use crate::algorithm::Algorithm;
use crate::cube::Cube;

/// Finds solutions in face turns, for a cube as it is now held.
///
/// It needs no set-up, and any number of threads can share it. The same cube always gets the same
/// solution from one release. [`Search`] can take longer, to find a shorter one.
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
        solve_knowing(cube, [])
    }

    /// As [`solve`](Self::solve), but never longer than `max_length`.
    ///
    /// # Errors
    ///
    /// None was found within a fixed effort. Up to a length of 10, that proves that there is none.
    pub fn solve_within(&self, cube: &Cube, max_length: usize) -> Result<Algorithm, NoSolution> {
        let search = Search::new(cube, max_length);
        search.run();
        search.best().map(|solution| solution.algorithm)
    }
}

/// As [`Solver::solve`], but never longer than taking back any of `scrambles` that makes the cube.
pub fn solve_knowing<'moves>(
    cube: &Cube,
    scrambles: impl IntoIterator<Item = &'moves Algorithm>,
) -> Algorithm {
    let search = Search::new(cube, usize::MAX);
    for scramble in scrambles {
        search.take_back(scramble);
    }
    search.run();
    search.best().expect("the limit rises until a solution is sure").algorithm
}
