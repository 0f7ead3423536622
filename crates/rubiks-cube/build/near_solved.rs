//! Fills the Bloom filters of whole cubes, by a depth-first walk from the solved one.

use crate::model::cubies::{Cubies, MOVES};
use crate::shared::bloom::{CUBE_LAYOUT, CUBE_RADIUS, cube_key};
use crate::shared::move_set::{AFTER_FACE_TURN, MoveSet};

pub fn filters() -> Vec<u32> {
    let mut words = vec![0; CUBE_LAYOUT.words];
    visit(&mut words, &Cubies::SOLVED, MoveSet::FACE_TURNS, 0);
    words
}

fn visit(words: &mut [u32], cubies: &Cubies, moves: MoveSet, depth: usize) {
    let key = cube_key(cubies);
    for filter in &CUBE_LAYOUT.filters[depth..] {
        let probe = filter.probe(key);
        words[probe.word] |= probe.bits;
    }
    if depth < CUBE_RADIUS {
        for index in moves {
            visit(words, &cubies.then(&MOVES[index]), AFTER_FACE_TURN[index], depth + 1);
        }
    }
}
