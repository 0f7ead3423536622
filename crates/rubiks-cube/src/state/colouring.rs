//! From cubies to stickers.
//!
//! The sticker on side `s` of a slot shows side `s - orientation` of the cubie that stands there.
//! A sticker at a time, that takes longer than reading and playing a scramble, so two shuffles do
//! all 54: one fetches each sticker's cubie, and the other that cubie's colour.

use std::array;

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x32, u8x64};

use super::symbols::STICKERS;
use crate::model::cubies::{Cubies, HOME_BITS, KINDS, LANE, ORIENTATION_SHIFT};
use crate::model::face::Face;

/// A byte for each sticker, and padding up to a vector.
type Bytes = [u8; 64];

/// How far apart the sides of one cubie lie in [`Layout::colours`].
const SIDE_STRIDE: usize = 28;

struct Layout {
    /// For each sticker, the byte of its slot, its side of that slot, and the slot's count of
    /// sides.
    byte: Bytes,
    side: Bytes,
    sides: Bytes,
    /// For each sticker, where the cubies of its lane start in `colours`.
    lane_start: Bytes,
    /// The colour of each side of each cubie.
    colours: Bytes,
}

const LAYOUT: Layout = {
    let zeros = [0; 64];
    let mut layout =
        Layout { byte: zeros, side: zeros, sides: zeros, lane_start: zeros, colours: zeros };
    let mut kind = 0;
    let mut place = 0;
    while kind < KINDS.len() {
        let sides = KINDS[kind].stickers();
        let (slot, side) = (place / sides, place % sides);
        let (faces, byte) = (KINDS[kind].slots[slot], KINDS[kind].byte_of(slot));
        let (sticker, lane_start) =
            (sticker_at(faces[side], faces), if byte < LANE { LANE } else { 0 });
        layout.byte[sticker] = byte as u8;
        layout.side[sticker] = side as u8;
        layout.sides[sticker] = sides as u8;
        layout.lane_start[sticker] = lane_start as u8;
        layout.colours[side * SIDE_STRIDE + lane_start + byte % LANE] = faces[side] as u8;
        place = (place + 1) % (KINDS[kind].slots.len() * sides);
        kind += (place == 0) as usize;
    }
    layout
};

/// Which sticker is the one on `face` of the slot between `faces`.
pub const fn sticker_at(face: Face, faces: &[Face]) -> usize {
    let [above, right, below, left] = face.ring();
    let mut sticker = 9 * face as usize + 4;
    let mut side = 0;
    while side < faces.len() {
        sticker += 3 * faces[side].is(below) as usize + faces[side].is(right) as usize;
        sticker -= 3 * faces[side].is(above) as usize + faces[side].is(left) as usize;
        side += 1;
    }
    sticker
}

pub fn colours(level: Level, cubies: &Cubies) -> [Face; STICKERS] {
    dispatch!(level, simd => {
        let load = |bytes| u8x64::simd_from(simd, bytes);
        let cube = u8x32::simd_from(simd, cubies.0);
        let cubie = cube.combine(cube).swizzle_dyn(load(LAYOUT.byte));
        // Where the subtraction wraps round, adding the count of sides gives the smaller number.
        let side = load(LAYOUT.side) - (cubie >> ORIENTATION_SHIFT);
        let side = side.min(side + load(LAYOUT.sides));
        let place = side * SIDE_STRIDE as u8 + load(LAYOUT.lane_start) + (cubie & HOME_BITS);
        let colours = load(LAYOUT.colours).swizzle_dyn(place);
        array::from_fn(|sticker| face(colours[sticker]))
    })
}

/// `Face::ALL[number]`, in a form that the compiler can apply to a whole vector.
#[inline(always)]
fn face(number: u8) -> Face {
    match number {
        0 => Face::U,
        1 => Face::R,
        2 => Face::F,
        3 => Face::D,
        4 => Face::L,
        _ => Face::B,
    }
}

/// The letter of each sticker, and then padding.
pub fn letters(level: Level, stickers: &[Face; STICKERS]) -> Bytes {
    dispatch!(level, simd => {
        let letters = u8x16::from_fn(simd, |face| Face::ALL[face % 6].letter() as u8);
        let mut faces = [0; 64];
        for (byte, &face) in faces.iter_mut().zip(stickers) {
            *byte = face as u8;
        }
        u8x64::block_splat(letters).swizzle_dyn_within_blocks(faces).into()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Cube;
    use crate::cube::levels::every_level;
    use crate::model::moves::Move;

    #[test]
    fn every_level_agrees_with_a_sticker_model() {
        let mut cube = Cube::SOLVED;
        let mut moves = Vec::new();
        for turn in (0..200).map(|step| Move::ALL[step * step / 3 % 54]) {
            cube.turn(turn);
            moves.push(turn.to_string());
            for level in every_level() {
                let letters = letters(level, &colours(level, &cube.cubies));
                assert_eq!(letters[..STICKERS], *crate::stickers::after(&moves).as_bytes());
            }
        }
    }
}
