//! The layout of the Bloom filters, which say "no" for most positions that are far from a goal.
//!
//! Phase 1 alone has 2.2 billion positions, too many to store a distance for each, but few are
//! near its goal. So each radius has a Bloom filter: the positions within that radius set the bits
//! that they hash to. A clear bit proves that a position is farther away; set bits may be chance.

use crate::model::cubies::Cubies;

/// How far the Bloom filter of phase 1 reaches. The next filter would not fit in the CPU's cache.
pub const PHASE_1_RADIUS: usize = 7;
/// How far the Bloom filter of whole cubes reaches. With no mirrors, each radius needs the next field.
pub const CUBE_RADIUS: usize = 5;

pub const PHASE_1_WORDS: usize = FILTER_STARTS[PHASE_1_RADIUS + 1];
pub const CUBE_WORDS: usize = FILTER_STARTS[CUBE_RADIUS + 2];

/// How many words each filter has, as a power of two. Each holds about 13 times as many positions
/// as the one before, and the last about 1.6 million.
const FILTER_SIZES: [u32; PHASE_1_RADIUS + 1] = [4, 4, 6, 9, 12, 14, 17, 19];

/// The first word of each filter, and then the end of the last.
static FILTER_STARTS: [usize; FILTER_SIZES.len() + 1] = {
    let mut starts = [0; FILTER_SIZES.len() + 1];
    let mut field = 0;
    while field < FILTER_SIZES.len() {
        starts[field + 1] = starts[field] + (1 << FILTER_SIZES[field]);
        field += 1;
    }
    starts
};

/// 2^64 divided by the golden ratio. The high bits of a product with it are a good hash.
const FIBONACCI: u64 = 0x9e37_79b9_7f4a_7c15;

/// The three bits that stand for a position. They share a word, so that one look-up tests them.
pub struct Probe {
    pub word: usize,
    pub bits: u32,
}

impl Probe {
    /// `flip` and `slice` are as seen in the mirror of the twist's class.
    #[inline(always)]
    pub fn of_phase_1(twist_class: usize, flip: usize, slice: usize, radius: usize) -> Self {
        Self::new((twist_class << 20 | flip << 9 | slice) as u64, radius)
    }

    pub fn of_cube(cubies: &Cubies, radius: usize) -> Self {
        let words = cubies.0.as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes));
        let digest =
            words.fold(0, |sum: u64, word| (sum ^ word).wrapping_mul(FIBONACCI).rotate_left(29));
        Self::new(digest, radius + 1)
    }

    #[inline(always)]
    fn new(position: u64, field: usize) -> Self {
        let hash = position.wrapping_mul(FIBONACCI);
        Self {
            word: FILTER_STARTS[field] + (hash >> (64 - FILTER_SIZES[field])) as usize,
            bits: 1 << (hash >> 30 & 31) | 1 << (hash >> 35 & 31) | 1 << (hash >> 40 & 31),
        }
    }
}
