//! Coordinates: small numbers that each describe one aspect of a cube, and are 0 when it is solved.
//!
//! What a move does to a coordinate depends on that coordinate alone, so it fits a move table.

use crate::model::cubies::{CORNERS, Cubies, EDGES, Kind};
use crate::model::moves::{Amount, Layer, Move};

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
const FIRST_DOWN_CUBIE: usize = 4;

/// The orientation of the corners.
pub fn twist(cubies: &Cubies) -> usize {
    orientation_rank(cubies, &CORNERS)
}

/// The orientation of the edges.
pub fn flip(cubies: &Cubies) -> usize {
    orientation_rank(cubies, &EDGES)
}

/// Which four slots hold the slice's edges.
pub fn slice_combination(cubies: &Cubies) -> usize {
    combination_rank(homes::<12>(cubies, &EDGES, 0), FIRST_SLICE_EDGE)
}

/// The permutation of the corners.
pub fn corner_permutation(cubies: &Cubies) -> usize {
    permutation_rank(homes::<8>(cubies, &CORNERS, 0))
}

/// In phase 2, the permutation of the edges of the up and down faces.
pub fn edge_permutation(cubies: &Cubies) -> usize {
    permutation_rank(homes::<8>(cubies, &EDGES, 0))
}

/// In phase 2, the permutation of the slice's edges.
pub fn slice_permutation(cubies: &Cubies) -> usize {
    permutation_rank(homes::<4>(cubies, &EDGES, FIRST_SLICE_EDGE))
}

/// Which four slots hold the down face's corners.
pub fn corner_combination(cubies: &Cubies) -> usize {
    combination_rank(homes::<8>(cubies, &CORNERS, 0), FIRST_DOWN_CUBIE)
}

/// In phase 2, which four slots hold the down face's edges.
pub fn edge_combination(cubies: &Cubies) -> usize {
    combination_rank(homes::<8>(cubies, &EDGES, 0), FIRST_DOWN_CUBIE)
}

fn homes<const COUNT: usize>(cubies: &Cubies, kind: &Kind, first_slot: usize) -> [u8; COUNT] {
    std::array::from_fn(|slot| cubies.get(kind, first_slot + slot).home as u8)
}

/// The orientations as digits, the first slot's lowest. The last follows from the others.
fn orientation_rank(cubies: &Cubies, kind: &Kind) -> usize {
    let slots = (0..kind.slots.len() - 1).rev();
    slots.fold(0, |number, slot| number * kind.stickers() + cubies.get(kind, slot).orientation)
}

/// The rank of a permutation, by its Lehmer code.
fn permutation_rank<const COUNT: usize>(homes: [u8; COUNT]) -> usize {
    (0..COUNT).fold(0, |rank, slot| {
        let smaller_after = homes[slot + 1..].iter().filter(|&&home| home < homes[slot]).count();
        rank * (COUNT - slot) + smaller_after
    })
}

/// The rank of the set of slots that hold the cubies from `first_chosen` on, in the combinatorial
/// number system. Slots are counted from the end, where those cubies belong.
fn combination_rank<const COUNT: usize>(homes: [u8; COUNT], first_chosen: usize) -> usize {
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
