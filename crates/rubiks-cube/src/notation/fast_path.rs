//! The parser's fast path, for moves in standard form: a letter, then `2`, `'` or nothing.
//!
//! On a scramble, a branch on each character is mispredicted about once a move. So a whole block of
//! text is classified at once by byte shuffles, and another shuffle packs its moves together.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x32};

use crate::model::moves::{Amount, Layer, Move};

pub const BLOCK: usize = 32;

/// Letters lie in the four rows of ASCII from this byte on. A shuffle looks up one row of 16.
const FIRST_LETTER_ROW: u8 = 0x40;

/// For each byte of those rows, one more than the index of its clockwise move, or else 0.
const LETTERS: [[u8; 16]; 4] = {
    let mut rows = [[0; 16]; 4];
    let mut offset = 0;
    while offset < 64 {
        if let Some(layer) = Layer::from_letter(FIRST_LETTER_ROW + offset as u8) {
            rows[offset / 16][offset % 16] = Move::new(layer, Amount::Clockwise).index() as u8 + 1;
        }
        offset += 1;
    }
    rows
};

/// Each kind of space at its low four bits, so that one look-up serves for three comparisons.
const SPACES: [u8; 16] = *b" \0\0\0\0\0\0\0\0\0\n\0\0\r\0\0";

/// Standard moves at the start of a text.
#[derive(Debug, PartialEq)]
pub struct Run {
    pub bytes: usize,
    /// Some have no space between them, and so make a word that may be in doubt.
    pub has_joined_moves: bool,
}

/// Adds the standard moves at the start of `text` to `moves`.
#[inline]
pub fn read(text: &[u8], moves: &mut Vec<Move>) -> Run {
    read_at(Level::new(), text, moves)
}

fn read_at(level: Level, text: &[u8], moves: &mut Vec<Move>) -> Run {
    dispatch!(level, simd => read_blocks(simd, text, moves))
}

#[inline(always)]
fn read_blocks<S: Simd>(simd: S, text: &[u8], moves: &mut Vec<Move>) -> Run {
    let mut taken = 0;
    // The masks of the block before, whose last bit carries into this one.
    let (mut last_letters, mut last_spaces, mut joined) = (0, u32::MAX, 0);
    let mut padded = [b' '; BLOCK + 1];
    while taken < text.len() {
        // The byte after the block may be the amount of its last move.
        let block: &[u8; BLOCK + 1] = match text[taken..].first_chunk() {
            Some(block) => block,
            None => {
                padded[..text.len() - taken].copy_from_slice(&text[taken..]);
                &padded
            }
        };
        let bytes = u8x32::from_slice(simd, &block[..BLOCK]);
        let next = u8x32::from_slice(simd, &block[1..]);

        let codes = letter_codes(bytes);
        let is_letter = codes.simd_ne(0);
        let letters = is_letter.to_bitmask() as u32;
        let spaces = look_up(SPACES, bytes).simd_eq(bytes).to_bitmask() as u32;
        let amounts = (bytes.simd_eq(b'2') | bytes.simd_eq(b'\'')).to_bitmask() as u32;
        let placed_amounts = amounts & (letters << 1 | last_letters >> (BLOCK - 1));
        let standard = letters | spaces | placed_amounts;
        let joined_here = letters & !(spaces << 1 | last_spaces >> (BLOCK - 1));

        let amount = |symbol, amount: Amount| {
            next.simd_eq(symbol).select(u8x32::splat(simd, amount as u8), u8x32::splat(simd, 0))
        };
        let indices = codes - 1 + amount(b'2', Amount::Half) + amount(b'\'', Amount::Anticlockwise);
        let start = moves.len();
        moves.extend(indices.compress(is_letter).as_slice().iter().copied().map(Move::from_index));
        if standard != u32::MAX {
            let length = standard.trailing_ones();
            let run = (1 << length) - 1;
            moves.truncate(start + (letters & run).count_ones() as usize);
            joined |= joined_here & run;
            return Run { bytes: taken + length as usize, has_joined_moves: joined != 0 };
        }
        moves.truncate(start + letters.count_ones() as usize);
        joined |= joined_here;
        (taken, last_letters, last_spaces) = (taken + BLOCK, letters, spaces);
    }
    Run { bytes: text.len(), has_joined_moves: joined != 0 }
}

#[inline(always)]
fn letter_codes<S: Simd>(bytes: u8x32<S>) -> u8x32<S> {
    let mut codes = u8x32::splat(bytes.simd, 0);
    for (row, first_byte) in LETTERS.into_iter().zip((FIRST_LETTER_ROW..).step_by(16)) {
        codes = (bytes & 0xf0).simd_eq(first_byte).select(look_up(row, bytes), codes);
    }
    codes
}

/// The entry of `table` for the low four bits of each byte.
#[inline(always)]
fn look_up<S: Simd>(table: [u8; 16], bytes: u8x32<S>) -> u8x32<S> {
    u8x32::block_splat(u8x16::simd_from(bytes.simd, table)).swizzle_dyn_within_blocks(bytes & 0x0f)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::levels::every_level;

    /// What the fast path must do, a byte at a time.
    fn plainly(text: &[u8]) -> (Run, Vec<Move>) {
        let (mut taken, mut has_joined_moves) = (0, false);
        let mut moves = Vec::new();
        while let Some(&byte) = text.get(taken) {
            if let Some(layer) = Layer::from_letter(byte) {
                let amount = match text.get(taken + 1) {
                    Some(b'2') => Amount::Half,
                    Some(b'\'') => Amount::Anticlockwise,
                    _ => Amount::Clockwise,
                };
                has_joined_moves |= taken > 0 && !text[taken - 1].is_ascii_whitespace();
                moves.push(Move::new(layer, amount));
                taken += usize::from(amount != Amount::Clockwise);
            } else if !b" \r\n".contains(&byte) {
                break;
            }
            taken += 1;
        }
        (Run { bytes: taken, has_joined_moves }, moves)
    }

    /// A fast path that stops early gives the same moves, so no test of the parser can see it.
    #[test]
    fn every_level_reads_any_byte_in_any_place_as_the_plain_loop_does() {
        let standard = b"R U2 F'\r\nx M2 r'  D\n".repeat(4);
        for level in every_level() {
            for (place, byte) in (0..standard.len()).flat_map(|at| (0..=255).map(move |b| (at, b)))
            {
                let mut text = standard.clone();
                text[place] = byte;
                for text in [&text[..], &text[..=place]] {
                    let mut moves = Vec::new();
                    assert_eq!((read_at(level, text, &mut moves), moves), plainly(text));
                }
            }
        }
    }
}
