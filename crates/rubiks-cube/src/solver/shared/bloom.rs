//! The layout of the Bloom filters, which say "no" for most positions that are far from a goal.
//!
//! Phase 1 alone has 2.2 billion positions, too many for a pruning table, but few are near its
//! goal. So each radius has a Bloom filter: the positions within that radius set the bits that they
//! hash to. A clear bit proves that a position is farther away; set bits may be chance.

use crate::model::cubies::Cubies;

/// How far the filters of phase 1 reach. Nearly half of all positions lie within the next radius.
pub const PHASE_1_RADIUS: usize = 8;
/// How far the filters of whole cubes reach.
pub const CUBE_RADIUS: usize = 5;

/// How many words the filter of each radius has, as a power of two. Each holds about 13 times as
/// many positions as the one before: phase 1's last 10 million, and the cubes' last 600,000.
pub static PHASE_1_LAYOUT: Layout<{ PHASE_1_RADIUS + 1 }> =
    Layout::new([4, 4, 5, 7, 9, 12, 15, 19, 21]);
pub static CUBE_LAYOUT: Layout<{ CUBE_RADIUS + 1 }> = Layout::new([4, 6, 9, 12, 15, 18]);

/// 2^64 divided by the golden ratio. The high bits of a product with it are a good hash.
const FIBONACCI: u64 = 0x9e37_79b9_7f4a_7c15;

/// Filters of growing radius, end to end.
pub struct Layout<const FILTERS: usize> {
    pub filters: [Filter; FILTERS],
    pub words: usize,
}

/// Where one filter lies.
#[derive(Clone, Copy)]
pub struct Filter {
    first_word: usize,
    size: u32,
}

/// The three bits that stand for a position. They share a word, so that one look-up tests them.
#[derive(Clone, Copy)]
pub struct Probe {
    pub word: usize,
    pub bits: u32,
}

impl<const FILTERS: usize> Layout<FILTERS> {
    const fn new(sizes: [u32; FILTERS]) -> Self {
        let mut layout = Self { filters: [Filter { first_word: 0, size: 0 }; FILTERS], words: 0 };
        let mut radius = 0;
        while radius < FILTERS {
            layout.filters[radius] = Filter { first_word: layout.words, size: sizes[radius] };
            layout.words += 1 << sizes[radius];
            radius += 1;
        }
        layout
    }
}

impl Filter {
    #[inline(always)]
    pub fn probe(self, key: u64) -> Probe {
        let hash = key.wrapping_mul(FIBONACCI);
        Probe {
            word: self.first_word + (hash >> (64 - self.size)) as usize,
            bits: 1 << (hash >> 28 & 31) | 1 << (hash >> 33 & 31) | 1 << (hash >> 38 & 31),
        }
    }
}

/// `flip` and `slice` are as seen under the symmetry of the twist's class.
#[inline(always)]
pub fn phase_1_key(twist_class: usize, flip: usize, slice: usize) -> u64 {
    (twist_class << 20 | slice << 11 | flip) as u64
}

pub fn cube_key(cubies: &Cubies) -> u64 {
    let words = cubies.0.as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes));
    words.fold(0, |sum, word| (sum ^ word).wrapping_mul(FIBONACCI).rotate_left(29))
}
