//! The move kernel: [`Pieces::then`] as a byte shuffle, at the best vector level of this CPU.

use fearless_simd::{Level, dispatch, prelude::*, u8x32};

use crate::moves::Move;
use crate::pieces::{FULL_TURNS, MOVES, PIECE_BITS, Pieces};

/// Enough for the 54 kinds of move.
const MOVE_BITS: u32 = 6;
const PAIR_BITS: u32 = 2 * MOVE_BITS;

/// What every two moves do together, so that two cost one shuffle.
static PAIRS: [Pieces; 1 << PAIR_BITS] = {
    let mut pairs = [Pieces::SOLVED; 1 << PAIR_BITS];
    let mut index = 0;
    while index < MOVES.len() * MOVES.len() {
        let (first, second) = (index / MOVES.len(), index % MOVES.len());
        pairs[pair_index(&[Move::ALL[first], Move::ALL[second]])] =
            MOVES[first].then(&MOVES[second]);
        index += 1;
    }
    pairs
};

/// The first move's bits, then the second's.
#[inline(always)]
const fn pair_index([first, second]: &[Move; 2]) -> usize {
    // One load and one multiplication put both at the top of a word, and the shift that brings
    // them down shows the compiler that no bounds check is needed.
    const BELOW: u32 = u32::BITS - PAIR_BITS;
    const SPREAD: u32 = (1 << (BELOW + MOVE_BITS)) + (1 << (BELOW - u8::BITS));
    let both = u16::from_le_bytes([first.index() as u8, second.index() as u8]);
    ((both as u32).wrapping_mul(SPREAD) >> BELOW) as usize
}

#[inline]
pub fn compose(level: Level, pieces: &mut Pieces, next: &Pieces) {
    dispatch!(level, simd => pieces.0 = then(load(simd, pieces), load(simd, next)).into());
}

/// The level is chosen once, around the whole loop.
pub fn apply(level: Level, pieces: &mut Pieces, moves: &[Move]) {
    dispatch!(level, simd => pieces.0 = play(load(simd, pieces), moves).into());
}

#[inline(always)]
fn play<S: Simd>(mut cube: u8x32<S>, moves: &[Move]) -> u8x32<S> {
    let simd = cube.simd;
    let full_turn = u8x32::simd_from(simd, FULL_TURNS);
    let (pairs, odd_move) = moves.as_chunks::<2>();
    let (blocks, last_pairs) = pairs.as_chunks::<3>();
    // A shuffle must wait for the one before it. Moves are associative, so each block is composed
    // apart from the cube, alongside other blocks, and the cube waits once for every six moves.
    for [a, b, c] in blocks {
        let block = shuffle(shuffle(load_pair(simd, a), load_pair(simd, b)), load_pair(simd, c));
        // A block twists a corner by six thirds at most, so unwinding once a block is enough.
        cube = unwind(shuffle(cube, block), full_turn + full_turn);
    }
    cube = unwind(cube, full_turn);
    for pair in last_pairs {
        cube = then(cube, load_pair(simd, pair));
    }
    for turn in odd_move {
        cube = then(cube, load(simd, &MOVES[turn.index()]));
    }
    cube
}

#[inline(always)]
fn then<S: Simd>(first: u8x32<S>, next: u8x32<S>) -> u8x32<S> {
    unwind(shuffle(first, next), u8x32::simd_from(first.simd, FULL_TURNS))
}

/// Moves the pieces and adds up their turns, which may then pass a full one.
#[inline(always)]
fn shuffle<S: Simd>(first: u8x32<S>, next: u8x32<S>) -> u8x32<S> {
    // The mask matters: platforms differ on indices above 15.
    first.swizzle_dyn_within_blocks(next & PIECE_BITS) + (next & !PIECE_BITS)
}

/// Takes `turns` off each piece that is turned that far.
#[inline(always)]
fn unwind<S: Simd>(pieces: u8x32<S>, turns: u8x32<S>) -> u8x32<S> {
    // For the others the subtraction wraps round, and the minimum is the byte itself.
    pieces.min(pieces - turns)
}

#[inline(always)]
fn load<S: Simd>(simd: S, pieces: &Pieces) -> u8x32<S> {
    u8x32::simd_from(simd, pieces.0)
}

#[inline(always)]
fn load_pair<S: Simd>(simd: S, pair: &[Move; 2]) -> u8x32<S> {
    load(simd, &PAIRS[pair_index(pair)])
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

    use super::*;
    use crate::{Cube, stickers};

    fn levels() -> Vec<Level> {
        let best = Level::new();
        let mut levels = vec![Level::fallback(), best];
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        {
            levels.extend(best.as_sse2().map(Level::Sse2));
            levels.extend(best.as_sse4_2().map(Level::Sse4_2));
            levels.extend(best.as_avx2().map(Level::Avx2));
        }
        levels.dedup_by_key(|level| std::mem::discriminant(level));
        levels
    }

    fn check_every_level(moves: &[Move]) {
        let wanted = stickers::after(moves.iter().map(Move::to_string));
        for level in levels() {
            let (mut at_once, mut one_by_one) = (Pieces::SOLVED, Pieces::SOLVED);
            apply(level, &mut at_once, moves);
            moves.iter().for_each(|turn| compose(level, &mut one_by_one, &MOVES[turn.index()]));
            for pieces in [at_once, one_by_one] {
                assert_eq!(Cube { pieces }.facelets().to_string(), wanted, "{level:?} {moves:?}");
            }
        }
    }

    #[test]
    fn every_level_agrees_with_a_sticker_model_on_every_pair() {
        for first in Move::ALL {
            Move::ALL.into_iter().for_each(|second| check_every_level(&[first, second]));
        }
    }

    #[test]
    fn every_level_agrees_with_a_sticker_model_at_every_length() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for length in (0..=130).chain([4_099]) {
            let moves: Vec<Move> =
                (0..length).map(|_| *Move::ALL.choose(&mut rng).unwrap()).collect();
            check_every_level(&moves);
        }
    }
}
