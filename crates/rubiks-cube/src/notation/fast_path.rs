//! The parser's fast path, for moves in standard form, which is nearly all of any long text.
//!
//! On a scramble, a branch on each character is mispredicted about once a move. So vector
//! comparisons find where the moves of a whole block start, and only those bytes are looked at.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use crate::model::moves::{Amount, Layer, Move};

const BLOCK: usize = 64;

static LAYERS: [Option<Layer>; 256] = {
    let mut layers = [None; 256];
    let mut byte = 0;
    while byte < layers.len() {
        layers[byte] = Layer::from_letter(byte as u8);
        byte += 1;
    }
    layers
};

/// What each byte makes of a letter before it.
static AMOUNTS: [Amount; 256] = {
    let mut amounts = [Amount::Clockwise; 256];
    amounts[b'2' as usize] = Amount::Half;
    amounts[b'\'' as usize] = Amount::Anticlockwise;
    amounts
};

pub fn layer(c: char) -> Option<Layer> {
    *LAYERS.get(c as usize)?
}

/// Adds standard moves from the start of `text` to `moves`, and says how many bytes they took.
///
/// The last move of a run is left unread, because what follows it may change it, as in `R2'`.
pub fn read(text: &[u8], moves: &mut Vec<Move>) -> usize {
    let mut taken = 0;
    while let Some(block) = text[taken..].first_chunk() {
        match read_block(block, moves) {
            0 => break,
            bytes => taken += bytes,
        }
    }
    taken
}

fn read_block(block: &[u8; BLOCK], moves: &mut Vec<Move>) -> usize {
    let mut starts = dispatch!(Level::baseline(), simd => token_starts(simd, block));
    let mut found = [Move::ALL[0]; BLOCK];
    let (mut count, mut last_start) = (0_usize, 0);
    for slot in &mut found {
        let start = starts.trailing_zeros() as usize;
        let Some(&[letter, next]) = block.get(start..start + 2) else { break };
        let Some(layer) = LAYERS[usize::from(letter)] else { break };
        *slot = Move::new(layer, AMOUNTS[usize::from(next)]);
        (count, last_start) = (count + 1, start);
        starts &= starts - 1;
    }
    moves.extend_from_slice(&found[..count.saturating_sub(1)]);
    last_start
}

/// A bit for each byte that is neither a space nor the standard amount of the byte before it.
#[inline(always)]
fn token_starts<S: Simd>(simd: S, block: &[u8; BLOCK]) -> u64 {
    let bytes = u8x64::simd_from(simd, *block);
    let spaces = (bytes.simd_eq(b' ') | bytes.simd_eq(b'\n') | bytes.simd_eq(b'\r')).to_bitmask();
    let amounts = (bytes.simd_eq(b'2') | bytes.simd_eq(b'\'')).to_bitmask();
    let others = !(spaces | amounts);
    others | (amounts & !(others << 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A fast path that stops early gives the same moves, so no test of the parser can see it.
    #[test]
    fn the_fast_path_takes_every_standard_move_but_the_last_before_something_else() {
        let standard = "R U2 F'\r\nxM2r'  D\n".repeat(20);
        let mut moves = Vec::new();
        let taken = read(format!("{standard}B2'{:BLOCK$}", "").as_bytes(), &mut moves);
        assert_eq!((taken, moves.len()), (standard.len(), 7 * 20));
    }
}
