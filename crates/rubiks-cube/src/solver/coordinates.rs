//! Coordinates: small numbers that each describe one aspect of a cube, and are 0 when it is solved.
//!
//! What a move does to a coordinate depends on that coordinate alone, so it can be tabulated.

use crate::moves::{Amount, Layer, Move};
use crate::pieces::{CORNERS, EDGES, Kind, Pieces};

/// The moves that keep what phase 1 has achieved.
pub const PHASE_2_MOVES: [Move; 10] = [
    Move::new(Layer::U, Amount::Clockwise),
    Move::new(Layer::U, Amount::Half),
    Move::new(Layer::U, Amount::Anticlockwise),
    Move::new(Layer::R, Amount::Half),
    Move::new(Layer::F, Amount::Half),
    Move::new(Layer::D, Amount::Clockwise),
    Move::new(Layer::D, Amount::Half),
    Move::new(Layer::D, Amount::Anticlockwise),
    Move::new(Layer::L, Amount::Half),
    Move::new(Layer::B, Amount::Half),
];

/// The edges before this one belong to the up and down faces, and the rest to the slice between.
const FIRST_SLICE_EDGE: usize = 8;
/// The corners and edges before this one belong to the up face.
const FIRST_DOWN_PIECE: usize = 4;

/// How the corners are turned.
pub fn twist(pieces: &Pieces) -> usize {
    turns(pieces, &CORNERS)
}

/// How the edges are turned.
pub fn flip(pieces: &Pieces) -> usize {
    turns(pieces, &EDGES)
}

/// Which four slots hold the slice's edges.
pub fn slice_places(pieces: &Pieces) -> usize {
    choice(homes::<12>(pieces, &EDGES, 0), FIRST_SLICE_EDGE)
}

/// The order of the corners.
pub fn corner_order(pieces: &Pieces) -> usize {
    order(homes::<8>(pieces, &CORNERS, 0))
}

/// In phase 2, the order of the edges of the up and down faces.
pub fn edge_order(pieces: &Pieces) -> usize {
    order(homes::<8>(pieces, &EDGES, 0))
}

/// In phase 2, the order of the slice's edges.
pub fn slice_order(pieces: &Pieces) -> usize {
    order(homes::<4>(pieces, &EDGES, FIRST_SLICE_EDGE))
}

/// Which four slots hold the down face's corners.
pub fn corner_split(pieces: &Pieces) -> usize {
    choice(homes::<8>(pieces, &CORNERS, 0), FIRST_DOWN_PIECE)
}

/// In phase 2, which four slots hold the down face's edges.
pub fn edge_split(pieces: &Pieces) -> usize {
    choice(homes::<8>(pieces, &EDGES, 0), FIRST_DOWN_PIECE)
}

fn homes<const COUNT: usize>(pieces: &Pieces, kind: &Kind, first_slot: usize) -> [u8; COUNT] {
    std::array::from_fn(|slot| pieces.get(kind, first_slot + slot).home as u8)
}

/// The turns as digits. The first piece's turn follows from the others.
fn turns(pieces: &Pieces, kind: &Kind) -> usize {
    pieces.of(kind).skip(1).fold(0, |number, piece| number * kind.stickers() + piece.turn)
}

/// The rank of a permutation, by its Lehmer code.
fn order<const COUNT: usize>(homes: [u8; COUNT]) -> usize {
    (0..COUNT).fold(0, |rank, slot| {
        let smaller_after = homes[slot + 1..].iter().filter(|&&home| home < homes[slot]).count();
        rank * (COUNT - slot) + smaller_after
    })
}

/// The rank of the set of slots that hold the pieces from `first_chosen` on, in the combinatorial
/// number system. Slots are counted from the end, where those pieces belong.
fn choice<const COUNT: usize>(homes: [u8; COUNT], first_chosen: usize) -> usize {
    let slots = (0..COUNT).filter(|slot| usize::from(homes[COUNT - 1 - slot]) >= first_chosen);
    slots.enumerate().map(|(earlier, slot)| BINOMIALS[slot][earlier + 1]).sum()
}

/// The start of Pascal's triangle.
static BINOMIALS: [[usize; 5]; 12] = {
    let mut rows = [[1, 0, 0, 0, 0]; 12];
    let mut n = 1;
    while n < rows.len() {
        let [a, b, c, d, e] = rows[n - 1];
        rows[n] = [a, a + b, b + c, c + d, d + e];
        n += 1;
    }
    rows
};
