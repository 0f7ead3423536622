//! The tables that the build script computes. They are part of the program's image, so a page of
//! them is read from disk only when a search first touches it.

use super::mirror::{Class, MIRRORS};
use super::sieve::Probe;

/// For each value of a coordinate, a row of numbers: its value after each move, or in each mirror.
pub struct Table<const WIDTH: usize>(&'static [[[u8; 2]; WIDTH]]);

/// For each value of a coordinate, its [`Class`].
pub struct Classes(&'static [[u8; 2]]);

/// For each pair of values of two coordinates, the fewest moves that bring both to 0. No whole
/// solution can be shorter, which is what lets a search give up on a branch.
pub struct Distances {
    rows: &'static Classes,
    columns: &'static Table<MIRRORS>,
    half_bytes: &'static [u8],
}

/// The words of a [sieve](super::sieve).
pub struct Sieve(&'static [[u8; 4]]);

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

impl Distances {
    #[inline(always)]
    pub fn get(&self, row: usize, column: usize) -> usize {
        let Class { number, mirror } = self.rows.of(row);
        let pair = number * self.columns.0.len() + self.columns.get(column, mirror);
        usize::from(self.half_bytes[pair / 2]) >> (pair % 2 * 4) & 0xf
    }
}

impl Sieve {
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

pub static TWIST: Table<18> = Table::new(built!("twist.turned"));
pub static FLIP: Table<18> = Table::new(built!("flip.turned"));
pub static SLICE: Table<18> = Table::new(built!("slice_places.turned"));

pub static TWIST_CLASSES: Classes = Classes(built!("twist.classes").as_chunks().0);
pub static FLIP_IMAGES: Table<MIRRORS> = Table::new(built!("flip.images"));
pub static SLICE_IMAGES: Table<MIRRORS> = Table::new(built!("slice_places.images"));
pub static PHASE_1_SIEVE: Sieve = Sieve(built!("phase_1.sieve").as_chunks().0);
pub static CUBE_SIEVE: Sieve = Sieve(built!("cube.sieve").as_chunks().0);

pub static CORNER_ORDER: Table<10> = Table::new(built!("corner_order.turned"));
pub static EDGE_ORDER: Table<10> = Table::new(built!("edge_order.turned"));
pub static SLICE_ORDER: Table<10> = Table::new(built!("slice_order.turned"));
pub static CORNER_SPLIT: Table<10> = Table::new(built!("corner_split.turned"));
pub static EDGE_SPLIT: Table<10> = Table::new(built!("edge_split.turned"));

static CORNER_CLASSES: Classes = Classes(built!("corner_order.classes").as_chunks().0);
static EDGE_CLASSES: Classes = Classes(built!("edge_order.classes").as_chunks().0);
static SLICE_ORDER_IMAGES: Table<MIRRORS> = Table::new(built!("slice_order.images"));

pub static CORNERS_AND_SLICE: Distances = Distances {
    rows: &CORNER_CLASSES,
    columns: &SLICE_ORDER_IMAGES,
    half_bytes: built!("corner_order.slice_order"),
};
pub static EDGES_AND_SLICE: Distances = Distances {
    rows: &EDGE_CLASSES,
    columns: &SLICE_ORDER_IMAGES,
    half_bytes: built!("edge_order.slice_order"),
};
pub static CORNERS_AND_EDGE_SPLIT: Distances = Distances {
    rows: &CORNER_CLASSES,
    columns: &Table::new(built!("edge_split.images")),
    half_bytes: built!("corner_order.edge_split"),
};
pub static EDGES_AND_CORNER_SPLIT: Distances = Distances {
    rows: &EDGE_CLASSES,
    columns: &Table::new(built!("corner_split.images")),
    half_bytes: built!("edge_order.corner_split"),
};
