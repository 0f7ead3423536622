//! The tables that the build script computes. They are part of the program's image, so a page of
//! them is read from disk only when a search first touches it.

use super::shared::bloom::Probe;
use super::shared::symmetry::{Class, SYMMETRIES, product};

/// For each value of a coordinate, a row of numbers: in a move table its value after each move,
/// and otherwise its image under each symmetry.
pub struct Table<const WIDTH: usize>(&'static [[[u8; 2]; WIDTH]]);

/// For each value of a coordinate, its [`Class`].
pub struct Classes(&'static [[u8; 2]]);

/// A move table of phase 2 that has a row for each class alone, and so fits the CPU's cache.
pub struct ClassMoves(Table<10>);

/// For each class of one coordinate and value of another, the fewest moves that bring both to 0. No
/// whole solution can be shorter, which is what lets a search give up on a branch.
pub struct PruningTable {
    columns: &'static Table<SYMMETRIES>,
    half_bytes: &'static [u8],
}

/// The words of a set of [Bloom filters](super::shared::bloom).
pub struct BloomFilters(&'static [[u8; 4]]);

impl<const WIDTH: usize> Table<WIDTH> {
    const fn new(bytes: &'static [u8]) -> Self {
        Self(bytes.as_chunks::<2>().0.as_chunks().0)
    }

    #[inline(always)]
    pub fn get(&self, value: usize, column: usize) -> usize {
        u16::from_le_bytes(self.0[value][column]).into()
    }
}

impl Classes {
    #[inline(always)]
    pub fn of(&self, value: usize) -> Class {
        Class::unpack(u16::from_le_bytes(self.0[value]))
    }
}

impl ClassMoves {
    #[inline(always)]
    pub fn after(&self, Class { number, symmetry }: Class, index: usize) -> Class {
        let seen = PHASE_2_MOVE_IMAGES.get(symmetry, index);
        let next = Class::unpack(self.0.get(number, seen) as u16);
        Class { symmetry: product(symmetry, next.symmetry), ..next }
    }
}

impl PruningTable {
    #[inline(always)]
    pub fn get(&self, Class { number, symmetry }: Class, column: usize) -> usize {
        let pair = number * self.columns.0.len() + self.columns.get(column, symmetry);
        usize::from(self.half_bytes[pair / 2]) >> (pair % 2 * 4) & 0xf
    }
}

impl BloomFilters {
    #[inline(always)]
    pub fn passes(&self, probe: Probe) -> bool {
        u32::from_le_bytes(self.0[probe.word]) & probe.bits == probe.bits
    }
}

macro_rules! built {
    ($name:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $name))
    };
}

pub static TWIST: Table<18> = Table::new(built!("twist.moves"));
pub static FLIP: Table<18> = Table::new(built!("flip.moves"));
pub static SLICE: Table<18> = Table::new(built!("slice_combination.moves"));

pub static TWIST_CLASSES: Classes = Classes(built!("twist.classes").as_chunks().0);
pub static FLIP_IMAGES: Table<SYMMETRIES> = Table::new(built!("flip.images"));
pub static SLICE_IMAGES: Table<SYMMETRIES> = Table::new(built!("slice_combination.images"));
/// What each value of the slice adds, by XOR, to the flip's image. `build/rotated_flip.rs` says
/// why.
pub static FLIP_CORRECTIONS: Table<SYMMETRIES> = Table::new(built!("flip.corrections"));
pub static PHASE_1_FILTERS: BloomFilters = BloomFilters(built!("phase_1.bloom").as_chunks().0);
pub static CUBE_FILTERS: BloomFilters = BloomFilters(built!("cube.bloom").as_chunks().0);

/// For each symmetry, the index of the image of each of phase 2's moves.
static PHASE_2_MOVE_IMAGES: Table<10> = Table::new(built!("phase_2_moves.images"));
pub static CORNER_PERMUTATION: ClassMoves =
    ClassMoves(Table::new(built!("corner_permutation.moves")));
pub static EDGE_PERMUTATION: ClassMoves = ClassMoves(Table::new(built!("edge_permutation.moves")));
pub static SLICE_PERMUTATION: Table<10> = Table::new(built!("slice_permutation.moves"));
pub static CORNER_COMBINATION: Table<10> = Table::new(built!("corner_combination.moves"));
pub static EDGE_COMBINATION: Table<10> = Table::new(built!("edge_combination.moves"));

pub static CORNER_CLASSES: Classes = Classes(built!("corner_permutation.classes").as_chunks().0);
pub static EDGE_CLASSES: Classes = Classes(built!("edge_permutation.classes").as_chunks().0);
static SLICE_PERMUTATION_IMAGES: Table<SYMMETRIES> = Table::new(built!("slice_permutation.images"));

pub static CORNERS_AND_SLICE: PruningTable = PruningTable {
    columns: &SLICE_PERMUTATION_IMAGES,
    half_bytes: built!("corner_permutation.slice_permutation"),
};
pub static EDGES_AND_SLICE: PruningTable = PruningTable {
    columns: &SLICE_PERMUTATION_IMAGES,
    half_bytes: built!("edge_permutation.slice_permutation"),
};
pub static CORNERS_AND_EDGE_COMBINATION: PruningTable = PruningTable {
    columns: &Table::new(built!("edge_combination.images")),
    half_bytes: built!("corner_permutation.edge_combination"),
};
pub static EDGES_AND_CORNER_COMBINATION: PruningTable = PruningTable {
    columns: &Table::new(built!("corner_combination.images")),
    half_bytes: built!("edge_permutation.corner_combination"),
};
