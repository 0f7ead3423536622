//! Fills phase 1's Bloom filter, by a depth-first walk from the goal.

use crate::coordinate::Coordinate;
use crate::model::moves::Move;
use crate::shared::bloom::{PHASE_1_RADIUS, PHASE_1_WORDS, Probe};
use crate::shared::move_set::{AFTER_FACE_TURN, MoveSet};
use crate::shared::symmetry::{Class, MIRRORS};

const MOVES: usize = Move::FACE_TURNS.len();

struct Walk<'tables> {
    move_table: [&'tables [u16]; 3],
    twist_classes: &'tables [u16],
    flip_images: &'tables [[u16; MIRRORS]],
    slice_images: &'tables [[u16; MIRRORS]],
    words: &'tables mut [u32],
}

pub fn filters(twist: &Coordinate, flip: &Coordinate, slice: &Coordinate) -> Vec<u8> {
    let mut words = vec![0; PHASE_1_WORDS];
    let mut walk = Walk {
        move_table: [&twist.move_table, &flip.move_table, &slice.move_table],
        twist_classes: &twist.classes,
        flip_images: &flip.images,
        slice_images: &slice.images,
        words: &mut words,
    };
    walk.visit([0; 3], MoveSet::LEAVING_GOAL, 0);
    words.into_iter().flat_map(u32::to_le_bytes).collect()
}

impl Walk<'_> {
    /// Marks a position that `depth` moves reach from the goal, and all that lie beyond it.
    fn visit(&mut self, [twist, flip, slice]: [usize; 3], moves: MoveSet, depth: usize) {
        let Class { number, mirror } = Class::unpack(self.twist_classes[twist]);
        let (flip_image, slice_image) = (self.flip_images[flip], self.slice_images[slice]);
        let mut radius = depth;
        while radius <= PHASE_1_RADIUS {
            let probe = Probe::of_phase_1(
                number,
                flip_image[mirror] as usize,
                slice_image[mirror] as usize,
                radius,
            );
            self.words[probe.word] |= probe.bits;
            radius += 1;
        }
        if depth < PHASE_1_RADIUS {
            let [twists, flips, slices] = self.move_table;
            for turn in moves {
                let next = [
                    twists[twist * MOVES + turn] as usize,
                    flips[flip * MOVES + turn] as usize,
                    slices[slice * MOVES + turn] as usize,
                ];
                self.visit(next, AFTER_FACE_TURN[turn], depth + 1);
            }
        }
    }
}
