//! Fills phase 1's Bloom filters, by a breadth-first walk from the goal.
//!
//! The walk visits only the positions whose twist stands for its class, since the search asks about
//! no others.

use crate::coordinate::Coordinate;
use crate::shared::bloom::{PHASE_1_LAYOUT, PHASE_1_RADIUS, phase_1_key};
use crate::shared::symmetry::{Class, SYMMETRIES};

const MOVES: usize = 18;

#[derive(Clone, Copy)]
struct Position {
    twist_class: usize,
    flip: usize,
    slice: usize,
}

struct Walk<'tables> {
    flip_images: &'tables [[u16; SYMMETRIES]],
    slice_images: &'tables [[u16; SYMMETRIES]],
    flip_corrections: &'tables [[u16; SYMMETRIES]],
    /// For each class of twist, the symmetries that leave its representative as it is.
    stabilisers: &'tables [Vec<usize>],
    /// A bit for each key.
    seen: &'tables mut [u8],
    words: &'tables mut [u32],
    distance: usize,
    frontier: Vec<Position>,
}

pub fn filters(
    twist: &Coordinate,
    flip: &Coordinate,
    slice: &Coordinate,
    flip_corrections: &[[u16; SYMMETRIES]],
) -> Vec<u32> {
    let keeps = |value: usize, symmetry: usize| usize::from(twist.images[value][symmetry]) == value;
    let stabilisers: Vec<Vec<usize>> = (twist.representatives.iter())
        .map(|&value| (1..SYMMETRIES).filter(|&symmetry| keeps(value, symmetry)).collect())
        .collect();
    let mut words = vec![0; PHASE_1_LAYOUT.words];
    let mut walk = Walk {
        flip_images: &flip.images,
        slice_images: &slice.images,
        flip_corrections,
        stabilisers: &stabilisers,
        seen: &mut vec![0; phase_1_key(stabilisers.len(), 0, 0) as usize / 8],
        words: &mut words,
        distance: 0,
        frontier: Vec::new(),
    };
    walk.visit(Position { twist_class: 0, flip: 0, slice: 0 }, 0);

    let (twists, flips, slices) =
        (&twist.move_table[..], &flip.move_table[..], &slice.move_table[..]);
    let classes = &twist.classes[..];
    while walk.distance < PHASE_1_RADIUS {
        walk.distance += 1;
        for at in std::mem::take(&mut walk.frontier) {
            let row = twist.representatives[at.twist_class] * MOVES;
            let mut index = 0;
            while index < MOVES {
                let Class { number, symmetry } =
                    Class::unpack(classes[twists[row + index] as usize]);
                let flip = flips[at.flip * MOVES + index] as usize;
                let slice = slices[at.slice * MOVES + index] as usize;
                walk.visit(Position { twist_class: number, flip, slice }, symmetry);
                index += 1;
            }
        }
    }
    words
}

impl Walk<'_> {
    /// Marks the image of a position under `symmetry`, unless it is marked already.
    #[inline(always)]
    fn visit(&mut self, position: Position, symmetry: usize) {
        if let Some(new) = self.mark(position, symmetry) {
            // Where the twist is symmetric, one position has several keys.
            for &symmetry in &self.stabilisers[new.twist_class] {
                self.mark(new, symmetry);
            }
        }
    }

    #[inline(always)]
    fn mark(
        &mut self,
        Position { twist_class, flip, slice }: Position,
        symmetry: usize,
    ) -> Option<Position> {
        let flip =
            (self.flip_images[flip][symmetry] ^ self.flip_corrections[slice][symmetry]) as usize;
        let slice = self.slice_images[slice][symmetry] as usize;
        let key = phase_1_key(twist_class, flip, slice);
        let (byte, bit) = (&mut self.seen[key as usize / 8], 1 << (key % 8));
        if *byte & bit != 0 {
            return None;
        }
        *byte |= bit;
        let mut radius = self.distance;
        while radius <= PHASE_1_RADIUS {
            let probe = PHASE_1_LAYOUT.filters[radius].probe(key);
            self.words[probe.word] |= probe.bits;
            radius += 1;
        }
        let position = Position { twist_class, flip, slice };
        if self.distance < PHASE_1_RADIUS {
            self.frontier.push(position);
        }
        Some(position)
    }
}
