//! IDA* over all face turns, which misses no solution. Only this search proves one shortest.
//!
//! A solution meets phase 1's goal on all three axes at once, so all three can prune it. Where they
//! prune little, as on a cube made of half turns, the filters of whole cubes cut five moves off,
//! and the inverse gives three more views.

use std::array;
use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::RangeInclusive;

use super::axis::Axis;
use super::budget::{Budget, Outcome, Stop};
use super::phase1::Phase1;
use super::shared::bloom::{CUBE_LAYOUT, cube_key};
use super::shared::move_set::{AFTER_FACE_TURN, MoveSet};
use super::tables::CUBE_FILTERS;
use crate::algorithm::Algorithm;
use crate::cube::Cube;
use crate::model::moves::Move;

const MOVES: usize = Move::FACE_TURNS.len();
/// The lengths at which a look at the inverse saves more than it costs.
const INVERSE_PAYS: RangeInclusive<usize> = 6..=7;

type Views = [Phase1; Axis::ALL.len()];

/// For each axis, the index in its view of each face turn.
static INDEX_IN_VIEW: [[usize; MOVES]; Axis::ALL.len()] = {
    let (mut indices, mut pair) = ([[0; MOVES]; Axis::ALL.len()], 0);
    while pair < Axis::ALL.len() * MOVES {
        let (axis, index) = (pair / MOVES, pair % MOVES);
        indices[axis][Axis::ALL[axis].real_move(Move::FACE_TURNS[index]).index()] = index;
        pair += 1;
    }
    indices
};

/// The sequences of one length that begin in one way.
#[derive(Clone, Copy)]
pub struct Part {
    pub length: usize,
    first_moves: [MoveSet; 2],
}

impl Part {
    /// How many parts [`Part::numbered`] makes of each length.
    pub const PER_LENGTH: usize = MOVES * MOVES;

    pub fn whole(length: usize) -> Self {
        Self { length, first_moves: [MoveSet::FACE_TURNS; 2] }
    }

    /// Counts through the parts of every length, shortest first.
    pub fn numbered(number: usize) -> Self {
        let first_moves = [number / MOVES, number].map(|index| MoveSet::only(index % MOVES));
        Self { length: number / Self::PER_LENGTH, first_moves }
    }
}

#[derive(Debug)]
pub struct Exhaustive {
    cube: Cube,
    views: Views,
}

struct Walk<'search, 'caller> {
    first_moves: [MoveSet; 2],
    budget: &'search mut Budget<'caller>,
    path: Vec<Move>,
}

impl Exhaustive {
    /// The centres of `cube` must be at home.
    pub fn new(cube: Cube) -> Self {
        Self { cube, views: Axis::ALL.map(|axis| Phase1::of(&axis.view(&cube))) }
    }

    pub fn search(&self, part: Part, budget: &mut Budget<'_>) -> Outcome<Algorithm> {
        let mut walk = Walk { first_moves: part.first_moves, budget, path: Vec::new() };
        let flow = walk.visit(&self.cube, self.views, MoveSet::FACE_TURNS, part.length);
        Outcome::of(flow, || walk.path.into())
    }
}

impl Walk<'_, '_> {
    /// Looks for a solution in exactly `length` more moves, the next from `moves`.
    fn visit(
        &mut self,
        cube: &Cube,
        views: Views,
        mut moves: MoveSet,
        length: usize,
    ) -> ControlFlow<Stop> {
        self.budget.spend_node()?;
        let Some(left) = length.checked_sub(1) else {
            return if *cube == Cube::SOLVED { Break(Stop::Solved) } else { Continue(()) };
        };
        if !may_be_solved_within(cube, length) {
            return Continue(());
        }
        if let Some(&allowed) = self.first_moves.get(self.path.len()) {
            moves = moves & allowed;
        }
        if INVERSE_PAYS.contains(&length) {
            moves = allowed_by_inverse(cube, moves, length);
        }
        for (view, indices) in views.iter().zip(&INDEX_IN_VIEW) {
            moves = Phase1::promising(moves, left, |index| view.after(indices[index]));
        }
        for index in moves {
            let mut cube = *cube;
            cube.turn(Move::FACE_TURNS[index]);
            let views = array::from_fn(|axis| views[axis].after(INDEX_IN_VIEW[axis][index]));
            self.path.push(Move::FACE_TURNS[index]);
            self.visit(&cube, views, AFTER_FACE_TURN[index], left)?;
            self.path.pop();
        }
        Continue(())
    }
}

/// False only if the solved cube is more than `radius` moves away.
#[inline]
pub fn may_be_solved_within(cube: &Cube, radius: usize) -> bool {
    let filter = CUBE_LAYOUT.filters.get(radius);
    filter.is_none_or(|filter| CUBE_FILTERS.passes(filter.probe(cube_key(&cube.cubies))))
}

/// Those of `moves` that may begin a solution of `length`. Read backwards, a solution solves the
/// inverse, and the move that was first then comes last.
fn allowed_by_inverse(cube: &Cube, mut moves: MoveSet, length: usize) -> MoveSet {
    let inverse = cube.inverse();
    for (axis, indices) in Axis::ALL.iter().zip(&INDEX_IN_VIEW) {
        let view = Phase1::of(&axis.view(&inverse));
        if !view.may_be_within(length) {
            return MoveSet::NONE;
        }
        // With no move to spare, it must be the last one that brings this axis to the goal.
        if !view.may_be_within(length - 1) {
            moves = moves.keeping(|index| Phase1::GOAL.after(indices[index]) != Phase1::GOAL);
        }
    }
    moves
}
