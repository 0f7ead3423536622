//! Sets of moves, and which moves are worth trying after which.

use std::ops::BitAnd;

use super::coordinates::PHASE_2_MOVES;
use crate::model::moves::{Amount, Layer, Move};

/// Some of a phase's moves, as a bit for each place in that phase's list.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MoveSet(u32);

/// For each of [`Move::FACE_TURNS`], those that may follow it.
pub static AFTER_FACE_TURN: [MoveSet; 18] = successors(&Move::FACE_TURNS);
/// For each of [`PHASE_2_MOVES`], those that may follow it.
pub static AFTER_PHASE_2_MOVE: [MoveSet; 10] = successors(&PHASE_2_MOVES);

/// Two turns of one face are one turn, and opposite faces commute, so one order of them is enough.
const fn successors<const MOVES: usize>(moves: &[Move; MOVES]) -> [MoveSet; MOVES] {
    let mut sets = [MoveSet(0); MOVES];
    let mut pair = 0;
    while pair < MOVES * MOVES {
        let (first, second) = (pair / MOVES, pair % MOVES);
        let (before, after) = (moves[first].layer().face(), moves[second].layer().face());
        if !after.is(before) && (first < second || !after.is(before.opposite())) {
            sets[first].0 |= 1 << second;
        }
        pair += 1;
    }
    sets
}

impl MoveSet {
    pub const NONE: Self = Self(0);
    pub const FACE_TURNS: Self = Self((1 << Move::FACE_TURNS.len()) - 1);
    /// Each face has three turns: clockwise, half and anticlockwise.
    pub const CLOCKWISE: Self = Self(0b001_001_001_001_001_001);
    pub const HALF: Self = Self(Self::CLOCKWISE.0 << 1);
    pub const PHASE_2: Self = Self((1 << PHASE_2_MOVES.len()) - 1);
    /// `R`, `F`, `L` and `B`: the face turns that cross the edge of phase 1's goal. Their inverses
    /// do too, but differ from them only by a half turn, which phase 2 can make.
    pub const LEAVING_GOAL: Self = {
        const fn bit(layer: Layer) -> u32 {
            1 << Move::new(layer, Amount::Clockwise).index()
        }
        Self(bit(Layer::R) | bit(Layer::F) | bit(Layer::L) | bit(Layer::B))
    };

    pub const fn has(self, index: usize) -> bool {
        self.0 >> index & 1 == 1
    }

    pub const fn with(self, index: usize) -> Self {
        Self(self.0 | 1 << index)
    }

    pub fn only(index: usize) -> Self {
        Self(1 << index)
    }

    /// The moves for which `keep` holds. It is asked of them all, with no branch on its answer,
    /// so its table look-ups overlap in time rather than wait on mispredictions.
    #[inline(always)]
    pub fn keeping(self, keep: impl Fn(usize) -> bool) -> Self {
        Self(self.fold(0, |kept, index| kept | u32::from(keep(index)) << index))
    }
}

impl BitAnd for MoveSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Iterator for MoveSet {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let first = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}
