//! The cube's eight mirror images: along each axis it is either reflected or not.
//!
//! A cube and its image are equally far from either phase's goal, so a table needs only one of
//! the eight. That is what keeps the tables in the CPU's cache.

use crate::model::moves::Move;

pub const MIRRORS: usize = 8;

/// A value of a coordinate, as the set of its mirror images and its place among them.
#[derive(Clone, Copy)]
pub struct Class {
    /// Which set.
    pub number: usize,
    /// The mirror that turns the value into the one that stands for the set.
    pub mirror: usize,
}

impl Class {
    pub fn pack(self) -> u16 {
        (self.number * MIRRORS + self.mirror) as u16
    }

    #[inline(always)]
    pub fn unpack(packed: u16) -> Self {
        Self { number: packed as usize / MIRRORS, mirror: packed as usize % MIRRORS }
    }
}

/// A face turn as seen in `mirror`, which has a bit for each axis that it reflects.
pub fn mirrored(turn: Move, mirror: usize) -> Move {
    let face = turn.layer().face();
    let reflects_its_axis = mirror >> (face as usize % 3) & 1 == 1;
    let turn = Move::of_face(if reflects_its_axis { face.opposite() } else { face }, turn.amount());
    // Each reflection swaps clockwise and anticlockwise.
    if mirror.count_ones() % 2 == 1 { turn.inverse() } else { turn }
}
