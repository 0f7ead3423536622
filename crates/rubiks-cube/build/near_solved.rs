//! Fills the sieve of whole cubes, by a depth-first walk from the solved one.

use crate::move_set::{AFTER_FACE_TURN, MoveSet};
use crate::pieces::{MOVES, Pieces};
use crate::sieve::{CUBE_RADIUS, CUBE_WORDS, Probe};

pub fn sieve() -> Vec<u8> {
    let mut words = vec![0; CUBE_WORDS];
    visit(&mut words, &Pieces::SOLVED, MoveSet::FACE_TURNS, 0);
    words.into_iter().flat_map(u32::to_le_bytes).collect()
}

fn visit(words: &mut [u32], pieces: &Pieces, moves: MoveSet, depth: usize) {
    for radius in depth..=CUBE_RADIUS {
        let probe = Probe::of_cube(pieces, radius);
        words[probe.word] |= probe.bits;
    }
    if depth < CUBE_RADIUS {
        for turn in moves {
            visit(words, &pieces.then(&MOVES[turn]), AFTER_FACE_TURN[turn], depth + 1);
        }
    }
}
