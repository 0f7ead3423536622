//! IDA* over all face turns, which misses no solution. Only this search proves one shortest.
//!
//! A solution meets phase 1's goal on all three axes at once, so all three can prune it; see
//! [`InverseViews`]. Where they prune little, as on a cube made of half turns, the filters of whole
//! cubes cut five moves off.

use std::ops::ControlFlow::{self, Break, Continue};

use fearless_simd::Level;

use super::budget::{Budget, Outcome, Stop};
use super::inverse_views::{InverseViews, Outlook};
use super::shared::bloom::{CUBE_LAYOUT, cube_key};
use super::shared::move_set::MoveSet;
use super::tables::CUBE_FILTERS;
use crate::algorithm::Algorithm;
use crate::cube::Cube;
use crate::model::moves::Move;

const MOVES: usize = Move::FACE_TURNS.len();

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
    views: InverseViews,
    first_moves: MoveSet,
}

struct Walk<'search, 'caller> {
    level: Level,
    first_moves: [MoveSet; 2],
    budget: &'search mut Budget<'caller>,
    path: Vec<Move>,
}

impl Exhaustive {
    /// The centres of `cube` must be at home.
    pub fn new(cube: Cube) -> Self {
        Self { views: InverseViews::of(&cube), first_moves: MoveSet::FACE_TURNS }
    }

    /// As [`new`](Self::new), for a search that is long enough to repay a look at the symmetries.
    ///
    /// A rotation that leaves the cube as it is makes each solution into another. So of the moves
    /// that such rotations make into each other, only the first need begin a solution.
    pub fn using_symmetry(cube: Cube) -> Self {
        let turns = Move::FACE_TURNS.map(|turn| Cube::SOLVED.preceded_by(turn));
        let mut first_moves = MoveSet::FACE_TURNS;
        for hold in Cube::holds().filter(|&hold| hold * cube == cube * hold) {
            let image = |index: usize| hold.inverse() * turns[index] * hold;
            first_moves = first_moves.keeping(|index| !turns[..index].contains(&image(index)));
        }
        Self { first_moves, ..Self::new(cube) }
    }

    pub fn search(&self, part: Part, budget: &mut Budget<'_>) -> Outcome<Algorithm> {
        let [first, second] = part.first_moves;
        let first_moves = [first & self.first_moves, second];
        let mut walk = Walk { level: Level::new(), first_moves, budget, path: Vec::new() };
        let flow = walk.visit(&self.views, MoveSet::FACE_TURNS, part.length);
        Outcome::of(flow, || walk.path.into())
    }
}

impl Walk<'_, '_> {
    /// Looks for a solution in exactly `length` more moves, the next from `moves`.
    fn visit(&mut self, views: &InverseViews, moves: MoveSet, length: usize) -> ControlFlow<Stop> {
        self.budget.spend_node()?;
        let Some(after_this) = length.checked_sub(1) else {
            return if *views.inverse() == Cube::SOLVED {
                Break(Stop::Solved)
            } else {
                Continue(())
            };
        };
        if !views.may_be_within(length) || !may_be_solved_within(views.inverse(), length) {
            return Continue(());
        }
        let after_next = after_this.saturating_sub(1);
        let mut outlook = Outlook::default();
        views.look_past(self.level, moves, after_next, &mut outlook);
        let mut promising = outlook.promising;
        if let Some(&allowed) = self.first_moves.get(self.path.len()) {
            promising = promising & allowed;
        }
        let mut after = *views;
        for index in promising {
            self.path.push(Move::FACE_TURNS[index]);
            views.after(self.level, index, &outlook, &mut after);
            self.visit(&after, outlook.next_moves[index], after_this)?;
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

#[cfg(test)]
#[path = "exhaustive_tests.rs"]
mod tests;
