//! Phase 1's view of a cube. Its goal: every cubie oriented, and the slice's edges in the slice.

use super::shared::bloom::{PHASE_1_LAYOUT, Probe, phase_1_key};
use super::shared::coordinates;
use super::shared::move_set::MoveSet;
use super::shared::symmetry::Class;
use super::tables::*;
use crate::cube::Cube;
use crate::model::moves::Move;

#[derive(Clone, Copy, Debug, PartialEq)]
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
        PHASE_1_LAYOUT
            .filters
            .get(radius)
            .is_none_or(|&filter| PHASE_1_FILTERS.passes(filter.probe(self.key())))
    }

    /// Those of `moves` that lead, by `after`, to where the goal may be within `radius`.
    #[inline(always)]
    pub fn promising(moves: MoveSet, radius: usize, after: impl Fn(usize) -> Self) -> MoveSet {
        let Some(&filter) = PHASE_1_LAYOUT.filters.get(radius) else { return moves };
        // Nearly every look-up in a large filter misses the cache. With the keys worked out first,
        // the look-ups stand close enough together for the CPU to wait for them all at once.
        let mut probes = [Probe { word: 0, bits: 0 }; Move::FACE_TURNS.len()];
        moves.for_each(|index| probes[index] = filter.probe(after(index).key()));
        moves.keeping(|index| PHASE_1_FILTERS.passes(probes[index]))
    }

    #[inline(always)]
    fn key(self) -> u64 {
        let Class { number, symmetry } = TWIST_CLASSES.of(self.twist);
        let flip =
            FLIP_IMAGES.get(self.flip, symmetry) ^ FLIP_CORRECTIONS.get(self.slice, symmetry);
        phase_1_key(number, flip, SLICE_IMAGES.get(self.slice, symmetry))
    }
}

#[cfg(test)]
impl Phase1 {
    pub const COUNT: usize = 2187 * 2048 * 495;

    pub fn rank(self) -> usize {
        (self.twist * 495 + self.slice) * 2048 + self.flip
    }
}
