//! What several modules need.

pub mod stickers;

use rand::{rngs::ChaCha8Rng, seq::IndexedRandom};
use rubiks_cube::{Algorithm, Cube, Move};

pub const SUPERFLIP: &str = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

pub fn algorithm(text: &str) -> Algorithm {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

pub fn after(mut cube: Cube, algorithm: &Algorithm) -> Cube {
    cube.apply(algorithm.moves());
    cube
}

pub fn cube(moves: &str) -> Cube {
    after(Cube::SOLVED, &algorithm(moves))
}

pub fn random_moves(rng: &mut ChaCha8Rng, kinds: &[Move], count: usize) -> Algorithm {
    (0..count).map(|_| *kinds.choose(rng).unwrap()).collect()
}
