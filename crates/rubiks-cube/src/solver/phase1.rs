//! Phase 1's view of a cube. Its goal: every cubie oriented, and the slice's edges in the slice.

use fearless_simd::{prelude::*, u8x32};

use super::shared::bloom::{PHASE_1_LAYOUT, Probe, phase_1_key};
use super::shared::coordinates;
use super::shared::move_set::MoveSet;
use super::shared::symmetry::Class;
use super::tables::*;
use crate::cube::Cube;
use crate::model::cubies::{CORNERS, ORIENTATION_SHIFT};
use crate::model::moves::Move;

/// For each seven bits, the number that has them as digits in base 3.
static BASE_3: [u16; 1 << 7] = {
    let mut numbers = [0; 1 << 7];
    let mut bits = 1;
    while bits < numbers.len() {
        numbers[bits] = 3 * numbers[bits / 2] + bits as u16 % 2;
        bits += 1;
    }
    numbers
};

/// For each set of four slots, its slice coordinate: how many such sets come before it when the
/// slots are counted from the end.
static SLICE_RANKS: [u16; 1 << 12] = {
    let mut ranks = [0; 1 << 12];
    let mut rank = 0;
    let mut set: u16 = 0;
    while set < 1 << 12 {
        ranks[set.reverse_bits() as usize >> 4] = rank;
        rank += (set.count_ones() == 4) as u16;
        set += 1;
    }
    ranks
};

/// A position's name in the Bloom filters, which its images under the symmetries share.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Key(u64);

impl Key {
    /// False only if the goal is more than `radius` moves away.
    #[inline(always)]
    pub fn may_be_within(self, radius: usize) -> bool {
        let filter = PHASE_1_LAYOUT.filters.get(radius);
        filter.is_none_or(|filter| PHASE_1_FILTERS.passes(filter.probe(self.0)))
    }
}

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

    /// As [`of`](Self::of), a bit of all the cubies at a time.
    #[inline(always)]
    pub fn of_vector<S: Simd>(cubies: u8x32<S>) -> Self {
        let ones = with_bit(cubies, 1 << ORIENTATION_SHIFT);
        let twos = with_bit(cubies, 2 << ORIENTATION_SHIFT);
        let in_base_3 =
            |bytes: usize| usize::from(BASE_3[(bytes >> CORNERS.byte_of(0)) % BASE_3.len()]);
        // The slice's edges are numbers 8 to 11.
        let in_slice = with_bit(cubies, 8) % SLICE_RANKS.len();
        Self {
            twist: in_base_3(ones) + 2 * in_base_3(twos),
            flip: ones % (1 << 11),
            slice: SLICE_RANKS[in_slice].into(),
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
        self.key().may_be_within(radius)
    }

    /// Those of `moves` that lead, by `after`, to where the goal may be within `radius`.
    #[inline(always)]
    pub fn promising(moves: MoveSet, radius: usize, after: impl Fn(usize) -> Self) -> MoveSet {
        let Some(&filter) = PHASE_1_LAYOUT.filters.get(radius) else { return moves };
        // Nearly every look-up in a large filter misses the cache. With the keys worked out first,
        // the look-ups stand close enough together for the CPU to wait for them all at once.
        let mut probes = [Probe { word: 0, bits: 0 }; Move::FACE_TURNS.len()];
        for index in moves {
            probes[index] = filter.probe(after(index).key().0);
        }
        moves.keeping(|index| PHASE_1_FILTERS.passes(probes[index]))
    }

    #[inline(always)]
    pub fn key(self) -> Key {
        let Class { number, symmetry } = TWIST_CLASSES.of(self.twist);
        let flip =
            FLIP_IMAGES.get(self.flip, symmetry) ^ FLIP_CORRECTIONS.get(self.slice, symmetry);
        Key(phase_1_key(number, flip, SLICE_IMAGES.get(self.slice, symmetry)))
    }
}

/// A bit for each byte that has `bit`.
#[inline(always)]
fn with_bit<S: Simd>(bytes: u8x32<S>, bit: u8) -> usize {
    (bytes & bit).simd_eq(bit).to_bitmask() as usize
}

#[cfg(test)]
impl Phase1 {
    pub const COUNT: usize = 2187 * 2048 * 495;

    pub fn rank(self) -> usize {
        (self.twist * 495 + self.slice) * 2048 + self.flip
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;

    use super::*;
    use crate::cube::kernel::load;
    use crate::cube::levels::every_level;
    use crate::scramble::Scrambler;

    #[test]
    fn every_level_reads_the_coordinates_as_the_plain_form_does() {
        for cube in Scrambler::from_seed(1).take(20_000) {
            for level in every_level() {
                let read = dispatch!(level, simd => Phase1::of_vector(load(simd, &cube.cubies)));
                assert_eq!(read, Phase1::of(&cube), "{level:?}");
            }
        }
    }
}
