//! The solution that hints follow.

use crate::algorithm::Algorithm;
use crate::cube::Cube;
use crate::model::moves::Move;
use crate::solver::solve::solve_knowing;

/// A solution that is kept while the player follows it. Solving afresh after each hint could
/// lead round in circles, since solutions are not the shortest.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    from: Cube,
    solution: Algorithm,
}

impl Plan {
    /// The moves that are left from `cube`. They are planned anew if `cube` is not on the way, or
    /// if taking back its `scramble` is shorter.
    pub fn rest_for(&mut self, cube: Cube, scramble: Option<&Algorithm>) -> &[Move] {
        let way_back = scramble.map_or(usize::MAX, |moves| moves.in_face_turns().len());
        let played =
            self.moves_played_to(cube).filter(|played| self.solution.len() - played <= way_back);
        let played = played.unwrap_or_else(|| {
            *self = Self { from: cube, solution: solve_knowing(&cube, scramble) };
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
