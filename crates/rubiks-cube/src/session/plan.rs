//! The solution that hints follow.

use crate::algorithm::Algorithm;
use crate::cube::Cube;
use crate::model::moves::Move;
use crate::solver::Solver;

/// A solution that is kept while the player follows it. Solving afresh after each hint could
/// lead round in circles, since solutions are not the shortest.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    from: Cube,
    solution: Algorithm,
}

impl Plan {
    /// The moves that are left from `cube`, planned anew if `cube` is not on the way.
    pub fn rest_for(&mut self, cube: Cube) -> &[Move] {
        let played = self.moves_played_to(cube).unwrap_or_else(|| {
            *self = Self { from: cube, solution: Solver::new().solve(&cube) };
            0
        });
        &self.solution.moves()[played..]
    }

    fn moves_played_to(&self, cube: Cube) -> Option<usize> {
        let mut on_the_way = self.from;
        self.solution.moves().iter().position(|&turn| {
            let reached = on_the_way == cube;
            on_the_way.turn(turn);
            reached
        })
    }
}
