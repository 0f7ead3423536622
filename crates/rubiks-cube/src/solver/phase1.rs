//! Phase 1's view of a cube. Its goal: no piece turned, and the slice's edges in the slice.

use super::coordinates;
use super::mirror::Class;
use super::move_set::MoveSet;
use super::sieve::{PHASE_1_RADIUS, Probe};
use super::tables::{FLIP, FLIP_IMAGES, PHASE_1_SIEVE, SLICE, SLICE_IMAGES, TWIST, TWIST_CLASSES};
use crate::Cube;

#[derive(Clone, Copy, PartialEq)]
pub struct Phase1 {
    twist: usize,
    flip: usize,
    slice: usize,
}

impl Phase1 {
    pub const GOAL: Self = Self { twist: 0, flip: 0, slice: 0 };

    pub fn of(Cube { pieces }: &Cube) -> Self {
        Self {
            twist: coordinates::twist(pieces),
            flip: coordinates::flip(pieces),
            slice: coordinates::slice_places(pieces),
        }
    }

    #[inline(always)]
    pub fn after(self, turn: usize) -> Self {
        Self {
            twist: TWIST.get(self.twist, turn),
            flip: FLIP.get(self.flip, turn),
            slice: SLICE.get(self.slice, turn),
        }
    }

    /// False only if the goal is more than `radius` moves away.
    #[inline(always)]
    pub fn may_be_within(self, radius: usize) -> bool {
        let Class { number, mirror } = TWIST_CLASSES.of(self.twist);
        let (flip, slice) =
            (FLIP_IMAGES.get(self.flip, mirror), SLICE_IMAGES.get(self.slice, mirror));
        radius > PHASE_1_RADIUS
            || PHASE_1_SIEVE.passes(Probe::of_phase_1(number, flip, slice, radius))
    }

    /// Those of `moves` after which the goal may be within `radius`.
    #[inline(always)]
    pub fn promising(self, moves: MoveSet, radius: usize) -> MoveSet {
        moves.keeping(|turn| self.after(turn).may_be_within(radius))
    }
}
