//! The 16 symmetries that keep the up-down axis: a quarter turn about it or none, and then along
//! each of the three axes a reflection or none.
//!
//! A cube and its image are equally far from either phase's goal, so a table needs only one of the
//! 16. That is what keeps the tables in the CPU's cache.

use crate::model::face::Face;
use crate::model::moves::Move;

pub const SYMMETRIES: usize = 16;
/// The symmetries below this one only reflect. Their three bits each stand for an axis.
pub const FIRST_ROTATED: usize = 8;

/// A value of a coordinate, as the set of its images and its place among them.
#[derive(Clone, Copy)]
pub struct Class {
    /// Which set.
    pub number: usize,
    /// The symmetry that takes the value to the one that stands for the set.
    pub symmetry: usize,
}

impl Class {
    pub fn pack(self) -> u16 {
        (self.number * SYMMETRIES + self.symmetry) as u16
    }

    #[inline(always)]
    pub fn unpack(packed: u16) -> Self {
        Self { number: packed as usize / SYMMETRIES, symmetry: packed as usize % SYMMETRIES }
    }
}

/// The one symmetry that does what `first` and then `second` do.
#[inline(always)]
pub fn product(first: usize, second: usize) -> usize {
    PRODUCTS[first % SYMMETRIES][second % SYMMETRIES].into()
}

/// What becomes of three faces' turns tells any two symmetries apart.
static PRODUCTS: [[u8; SYMMETRIES]; SYMMETRIES] = {
    const fn effect(first: usize, second: usize) -> usize {
        let [up, _, _, right, _, _, front, ..] = Move::FACE_TURNS;
        let up = image(image(up, first), second).index();
        let right = image(image(right, first), second).index();
        (up * 18 + right) * 18 + image(image(front, first), second).index()
    }
    let mut products = [[0; SYMMETRIES]; SYMMETRIES];
    let mut pair = 0;
    while pair < SYMMETRIES * SYMMETRIES {
        let (first, second) = (pair / SYMMETRIES, pair % SYMMETRIES);
        while effect(products[first][second] as usize, 0) != effect(first, second) {
            products[first][second] += 1;
        }
        pair += 1;
    }
    products
};

/// A face turn as `symmetry` shows it.
pub const fn image(turn: Move, symmetry: usize) -> Move {
    let mut face = turn.layer().face();
    let reflections = symmetry % FIRST_ROTATED;
    if symmetry >= FIRST_ROTATED {
        face = face.before_turn(Face::U);
    }
    let reflects_its_axis = reflections >> (face as usize % 3) & 1 == 1;
    let turn = Move::of_face(if reflects_its_axis { face.opposite() } else { face }, turn.amount());
    // Each reflection swaps clockwise and anticlockwise.
    if reflections.count_ones() % 2 == 1 { turn.inverse() } else { turn }
}
