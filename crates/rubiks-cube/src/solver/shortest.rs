//! An exhaustive search for a shortest solution, which is quick only for a few moves.
//!
//! A solution meets phase 1's goal on all three axes at once, so all three can prune it. That
//! turns a random cube away after a few hundred nodes. Where it does not, as on a cube made of
//! half turns, the Bloom filter of whole cubes stops the search half-way.

use std::array;

use super::axis::Axis;
use super::phase1::Phase1;
use super::shared::bloom::{CUBE_RADIUS, Probe};
use super::shared::move_set::{AFTER_FACE_TURN, MoveSet};
use super::tables::CUBE_FILTERS;
use crate::algorithm::Algorithm;
use crate::cube::Cube;
use crate::model::moves::Move;

type Views = [Phase1; Axis::ALL.len()];

struct Search {
    /// For each axis, the index in its view of each face turn.
    turn_in_view: [[usize; Move::FACE_TURNS.len()]; Axis::ALL.len()],
}

/// A shortest solution, if there is one of at most `max_length` moves.
pub fn solve(cube: &Cube, max_length: usize) -> Option<Algorithm> {
    let turn_in_view = Axis::ALL.map(|axis| {
        let mut indices = [0; Move::FACE_TURNS.len()];
        for turn in Move::FACE_TURNS {
            indices[axis.real_move(turn).index()] = turn.index();
        }
        indices
    });
    let search = Search { turn_in_view };
    let views = Axis::ALL.map(|axis| Phase1::of(&axis.view(cube)));
    let backwards = (0..=max_length)
        .find_map(|length| search.solve(cube, views, MoveSet::FACE_TURNS, length))?;
    Some(backwards.into_iter().rev().collect())
}

impl Search {
    /// A solution of exactly `length` moves that starts with one of `moves`, last move first.
    fn solve(
        &self,
        cube: &Cube,
        views: Views,
        mut moves: MoveSet,
        length: usize,
    ) -> Option<Vec<Move>> {
        let Some(left) = length.checked_sub(1) else {
            return (*cube == Cube::SOLVED).then(Vec::new);
        };
        if length <= CUBE_RADIUS && !CUBE_FILTERS.passes(Probe::of_cube(&cube.cubies, length)) {
            return None;
        }
        for (view, indices) in views.iter().zip(&self.turn_in_view) {
            moves = moves.keeping(|index| view.after(indices[index]).may_be_within(left));
        }
        moves.find_map(|index| {
            let mut cube = *cube;
            cube.turn(Move::FACE_TURNS[index]);
            let views = array::from_fn(|axis| views[axis].after(self.turn_in_view[axis][index]));
            let mut backwards = self.solve(&cube, views, AFTER_FACE_TURN[index], left)?;
            backwards.push(Move::FACE_TURNS[index]);
            Some(backwards)
        })
    }
}
