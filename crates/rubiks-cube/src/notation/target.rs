//! Where the parser puts finished moves.

use crate::algorithm::Algorithm;
use crate::cube::Cube;
use crate::model::moves::Move;

/// What a [`Parser`](crate::Parser) can read into: an [`Algorithm`] or a [`Cube`].
pub trait Target: Absorb {}

impl Target for Algorithm {}
impl Target for Cube {}

/// Not exported, so that no other type can be a target.
pub trait Absorb {
    fn absorb(&mut self, moves: &[Move]);

    /// How many moves the target keeps in memory.
    fn moves_held(&self) -> usize;
}

impl Absorb for Algorithm {
    fn absorb(&mut self, moves: &[Move]) {
        self.moves.extend_from_slice(moves);
    }

    fn moves_held(&self) -> usize {
        self.moves.len()
    }
}

impl Absorb for Cube {
    fn absorb(&mut self, moves: &[Move]) {
        self.apply(moves);
    }

    fn moves_held(&self) -> usize {
        0
    }
}
