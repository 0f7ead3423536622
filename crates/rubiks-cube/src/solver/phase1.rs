//! Phase 1's view of a cube. Its goal: every cubie oriented, and the slice's edges in the slice.

use super::shared::bloom::{PHASE_1_RADIUS, Probe};
use super::shared::coordinates;
use super::shared::move_set::MoveSet;
use super::shared::symmetry::Class;
use super::tables::{
    FLIP, FLIP_IMAGES, PHASE_1_FILTERS, SLICE, SLICE_IMAGES, TWIST, TWIST_CLASSES,
};
use crate::cube::Cube;

#[derive(Clone, Copy, PartialEq)]
pub struct Phase1 {
    twist: usize,
    flip: usize,
    slice: usize,
}

impl Phase1 {
    pub const GOAL: Self = Self { twist: 0, flip: 0, slice: 0 };

    pub fn of(Cube { cubies }: &Cube) -> Self {
        Self {
            twist: coordinates::twist(cubies),
            flip: coordinates::flip(cubies),
            slice: coordinates::slice_combination(cubies),
        }
    }

    #[inline(always)]
    pub fn after(self, index: usize) -> Self {
        Self {
            twist: TWIST.get(self.twist, index),
            flip: FLIP.get(self.flip, index),
            slice: SLICE.get(self.slice, index),
        }
    }

    /// False only if the goal is more than `radius` moves away.
    #[inline(always)]
    pub fn may_be_within(self, radius: usize) -> bool {
        let Class { number, mirror } = TWIST_CLASSES.of(self.twist);
        let (flip, slice) =
            (FLIP_IMAGES.get(self.flip, mirror), SLICE_IMAGES.get(self.slice, mirror));
        radius > PHASE_1_RADIUS
            || PHASE_1_FILTERS.passes(Probe::of_phase_1(number, flip, slice, radius))
    }

    /// Those of `moves` after which the goal may be within `radius`.
    #[inline(always)]
    pub fn promising(self, moves: MoveSet, radius: usize) -> MoveSet {
        moves.keeping(|index| self.after(index).may_be_within(radius))
    }
}

#[cfg(test)]
impl Phase1 {
    pub const COUNT: usize = 2187 * 2048 * 495;

    pub fn rank(self) -> usize {
        (self.twist * 495 + self.slice) * 2048 + self.flip
    }
}
