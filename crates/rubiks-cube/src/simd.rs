//! The move kernel: [`Pieces::then`] as a byte shuffle, at the best vector level of this CPU.

use fearless_simd::{Level, dispatch, prelude::*, u8x32};

use crate::moves::Move;
use crate::pieces::{FULL_TURNS, MOVES, PIECE_BITS, Pieces};

const KINDS: usize = Move::ALL.len();

/// What every two moves do together, so that two cost one shuffle.
static PAIRS: [Pieces; KINDS * KINDS] = {
    let mut pairs = [Pieces::SOLVED; KINDS * KINDS];
    let mut index = 0;
    while index < pairs.len() {
        pairs[index] = MOVES[index / KINDS].then(&MOVES[index % KINDS]);
        index += 1;
    }
    pairs
};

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
    let (pairs, odd_move) = moves.as_chunks::<2>();
    let (blocks, last_pairs) = pairs.as_chunks::<4>();
    // A shuffle must wait for the one before it. Moves are associative, so each block is composed
    // apart from the cube, alongside other blocks, and the cube waits once for every eight moves.
    for [a, b, c, d] in blocks {
        let first_half = then(load_pair(simd, a), load_pair(simd, b));
        let second_half = then(load_pair(simd, c), load_pair(simd, d));
        cube = then(cube, then(first_half, second_half));
    }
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
    // The mask matters: platforms differ on indices above 15.
    let moved = first.swizzle_dyn_within_blocks(next & PIECE_BITS);
    let turned = moved + (next & !PIECE_BITS);
    // Short of a full turn the subtraction wraps round, and the minimum is the byte itself.
    turned.min(turned - u8x32::simd_from(first.simd, FULL_TURNS))
}

#[inline(always)]
fn load<S: Simd>(simd: S, pieces: &Pieces) -> u8x32<S> {
    u8x32::simd_from(simd, pieces.0)
}

#[inline(always)]
fn load_pair<S: Simd>(simd: S, [first, second]: &[Move; 2]) -> u8x32<S> {
    load(simd, &PAIRS[first.index() * KINDS + second.index()])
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
