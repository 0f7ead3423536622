//! The move kernel: [`Cubies::then`] as a byte shuffle, at the best vector level of this CPU.

use fearless_simd::{Level, dispatch, prelude::*, u8x32};

use crate::model::cubies::{Cubies, HOME_BITS, MOVES, ORIENTATION_MODULI};
use crate::model::moves::Move;

/// Enough for the 54 kinds of move.
const MOVE_BITS: u32 = 6;
const PAIR_BITS: u32 = 2 * MOVE_BITS;

/// What every two moves do together, so that two cost one shuffle.
static PAIRS: [Cubies; 1 << PAIR_BITS] = {
    let mut pairs = [Cubies::SOLVED; 1 << PAIR_BITS];
    let mut index = 0;
    while index < MOVES.len() * MOVES.len() {
        let (first, second) = (index / MOVES.len(), index % MOVES.len());
        pairs[pair_index(&[Move::ALL[first], Move::ALL[second]])] =
            MOVES[first].then(&MOVES[second]);
        index += 1;
    }
    pairs
};

/// Equals `first.index() * 64 + second.index()`.
///
/// Written plainly, that is two loads, a shift, an addition and a bounds check for each pair. Here
/// one load and one multiplication put both indices at the top of a word, and the shift that brings
/// them down shows the compiler that no check is needed.
#[inline(always)]
const fn pair_index([first, second]: &[Move; 2]) -> usize {
    const BELOW: u32 = u32::BITS - PAIR_BITS;
    const SPREAD: u32 = (1 << (BELOW + MOVE_BITS)) + (1 << (BELOW - u8::BITS));
    let both = u16::from_le_bytes([first.index() as u8, second.index() as u8]);
    ((both as u32).wrapping_mul(SPREAD) >> BELOW) as usize
}

#[inline]
pub fn compose(level: Level, cubies: &mut Cubies, next: &Cubies) {
    dispatch!(level, simd => cubies.0 = then(load(simd, cubies), load(simd, next)).into());
}

/// The level is chosen once, around the whole loop.
pub fn apply(level: Level, cubies: &mut Cubies, moves: &[Move]) {
    dispatch!(level, simd => cubies.0 = play(load(simd, cubies), moves).into());
}

#[inline(always)]
fn play<S: Simd>(mut cube: u8x32<S>, moves: &[Move]) -> u8x32<S> {
    let simd = cube.simd;
    let moduli = u8x32::simd_from(simd, ORIENTATION_MODULI);
    let (pairs, odd_move) = moves.as_chunks::<2>();
    let (blocks, last_pairs) = pairs.as_chunks::<3>();
    // A shuffle must wait for the one before it. Moves are associative, so each block is composed
    // apart from the cube, alongside other blocks, and the cube waits once for every six moves.
    for [a, b, c] in blocks {
        let block = shuffle(shuffle(load_pair(simd, a), load_pair(simd, b)), load_pair(simd, c));
        // A block twists a corner by six thirds at most, so reducing once a block is enough.
        cube = reduce(shuffle(cube, block), moduli + moduli);
    }
    cube = reduce(cube, moduli);
    for pair in last_pairs {
        cube = then(cube, load_pair(simd, pair));
    }
    for turn in odd_move {
        cube = then(cube, load(simd, &MOVES[turn.index()]));
    }
    cube
}

#[inline(always)]
pub fn then<S: Simd>(first: u8x32<S>, next: u8x32<S>) -> u8x32<S> {
    reduce(shuffle(first, next), u8x32::simd_from(first.simd, ORIENTATION_MODULI))
}

/// Permutes the cubies and adds up their orientations, which may then pass their moduli.
#[inline(always)]
fn shuffle<S: Simd>(first: u8x32<S>, next: u8x32<S>) -> u8x32<S> {
    // The mask matters: platforms differ on indices above 15.
    first.swizzle_dyn_within_blocks(next & HOME_BITS) + (next & !HOME_BITS)
}

/// Takes `excess` off each orientation that has come that far.
#[inline(always)]
fn reduce<S: Simd>(cubies: u8x32<S>, excess: u8x32<S>) -> u8x32<S> {
    // For the others the subtraction wraps round, and the minimum is the byte itself.
    cubies.min(cubies - excess)
}

#[inline(always)]
pub fn load<S: Simd>(simd: S, cubies: &Cubies) -> u8x32<S> {
    u8x32::simd_from(simd, cubies.0)
}

#[inline(always)]
fn load_pair<S: Simd>(simd: S, pair: &[Move; 2]) -> u8x32<S> {
    load(simd, &PAIRS[pair_index(pair)])
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

    use super::*;
    use crate::cube::Cube;
    use crate::cube::levels::every_level;
    use crate::stickers;

    fn check_every_level(moves: &[Move]) {
        let wanted = stickers::after(moves.iter().map(Move::to_string));
        for level in every_level() {
            let mut at_once = Cubies::SOLVED;
            let mut one_by_one = Cubies::SOLVED;
            apply(level, &mut at_once, moves);
            moves.iter().for_each(|turn| compose(level, &mut one_by_one, &MOVES[turn.index()]));
            for cubies in [at_once, one_by_one] {
                assert_eq!(Cube { cubies }.facelets().to_string(), wanted, "{level:?} {moves:?}");
            }
        }
    }

    #[test]
    fn the_index_of_a_pair_is_its_plain_form() {
        for first in Move::ALL {
            for second in Move::ALL {
                assert_eq!(pair_index(&[first, second]), first.index() * 64 + second.index());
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
