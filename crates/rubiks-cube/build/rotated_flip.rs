//! The flip under the symmetries that rotate.
//!
//! Flip is measured against the front-back axis, which those symmetries move. So its image depends
//! on where the slice's edges stand, too: it is one part for the flip, XOR one for the slice.

use std::array;

use crate::coordinate::Coordinate;
use crate::model::cubies::{Cubie, Cubies, EDGES, MOVES};
use crate::model::moves::{Amount, Layer, Move};
use crate::shared::coordinates;
use crate::shared::symmetry::{FIRST_ROTATED, SYMMETRIES};

/// Gives `flip` its part of the images, and returns the part of each value of `slice`.
pub fn split_images(flip: &mut Coordinate, slice: &Coordinate) -> Vec<[u16; SYMMETRIES]> {
    let reflections = flip.images.clone();
    let images = |edges: Cubies| {
        let flips = [edges, rotated(&edges)].map(|cubies| coordinates::flip(&cubies));
        array::from_fn(|it| reflections[flips[it / FIRST_ROTATED]][it % FIRST_ROTATED])
    };
    let orientations = |cubies| edges(cubies, |slot, cubie| Cubie { home: slot, ..cubie });
    let permutation = |cubies| edges(cubies, |_, cubie| Cubie { orientation: 0, ..cubie });
    flip.images = flip.examples.iter().map(orientations).map(images).collect();
    slice.examples.iter().map(permutation).map(images).collect()
}

fn edges(cubies: &Cubies, keep: fn(usize, Cubie) -> Cubie) -> Cubies {
    let mut edges = Cubies::SOLVED;
    for (slot, cubie) in cubies.of(&EDGES).enumerate() {
        edges.set(&EDGES, slot, keep(slot, cubie));
    }
    edges
}

fn rotated(cubies: &Cubies) -> Cubies {
    let y = Move::new(Layer::Y, Amount::Clockwise);
    MOVES[y.index()].then(cubies).then(&MOVES[y.inverse().index()])
}
