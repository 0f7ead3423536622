//! The order in which the two-phase search tries its many ways through phase 1.

use super::axis::Axis;
use super::shared::move_set::MoveSet;
use crate::model::moves::Move;

const MAX_PREMOVES: usize = 3;
/// A shorter phase 1 almost never exists, and trying premoves for one costs more than it finds.
const MIN_PHASE_1_AFTER_PREMOVES: usize = 7;

/// A longer phase 1 is searched a first move at a time, so that many threads can share it.
const MAX_WHOLE_PHASE_1: usize = 11;
/// Three axes, each for the cube and for its inverse.
const MAX_VIEWS: usize = 2 * Axis::ALL.len();

/// The ways through phase 1 that have one length and one number of premoves, in one view.
#[derive(Clone, Copy, Debug)]
pub struct Round {
    /// The premoves count towards it.
    pub length: usize,
    pub premoves: usize,
    first_move: usize,
    pub view: usize,
}

impl Round {
    pub const FIRST: Self = Self { length: 0, premoves: 0, first_move: 0, view: 0 };

    /// The next most promising round.
    pub fn next(self) -> Self {
        let Self { length, premoves, first_move, view } = self;
        if view + 1 < MAX_VIEWS {
            Self { view: view + 1, ..self }
        } else if length > MAX_WHOLE_PHASE_1 && first_move + 1 < Move::FACE_TURNS.len() {
            Self { first_move: first_move + 1, view: 0, ..self }
        } else if premoves < MAX_PREMOVES && length - premoves > MIN_PHASE_1_AFTER_PREMOVES {
            Self { length, premoves: premoves + 1, ..Self::FIRST }
        } else {
            Self { length: length + 1, ..Self::FIRST }
        }
    }

    pub fn first_moves(self) -> MoveSet {
        if self.length > MAX_WHOLE_PHASE_1 {
            MoveSet::only(self.first_move)
        } else {
            MoveSet::FACE_TURNS
        }
    }
}
