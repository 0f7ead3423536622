//! Fills the Bloom filter of whole cubes, by a depth-first walk from the solved one.

use crate::model::cubies::{Cubies, MOVES};
use crate::shared::bloom::{CUBE_RADIUS, CUBE_WORDS, Probe};
use crate::shared::move_set::{AFTER_FACE_TURN, MoveSet};

pub fn filters() -> Vec<u8> {
    let mut words = vec![0; CUBE_WORDS];
    visit(&mut words, &Cubies::SOLVED, MoveSet::FACE_TURNS, 0);
    words.into_iter().flat_map(u32::to_le_bytes).collect()
}

fn visit(words: &mut [u32], cubies: &Cubies, moves: MoveSet, depth: usize) {
    for radius in depth..=CUBE_RADIUS {
        let probe = Probe::of_cube(cubies, radius);
        words[probe.word] |= probe.bits;
    }
    if depth < CUBE_RADIUS {
        for turn in moves {
            visit(words, &cubies.then(&MOVES[turn]), AFTER_FACE_TURN[turn], depth + 1);
        }
    }
}
