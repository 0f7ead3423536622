//! Fair scrambles: a uniformly random cube, and moves that reach it.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use crate::algorithm::Algorithm;
use crate::cube::Cube;
use crate::model::cubies::{CORNERS, Cubie, Cubies, EDGES, Kind};
use crate::model::moves::Move;
use crate::solver::solve::Solver;

/// Draws uniformly from all legal cubes that are at least two moves from solved.
///
/// A seed gives the same cubes in every release. The moves that reach them may change.
///
/// ```
/// use rubiks_cube::{Cube, Scramble, Scrambler};
///
/// let scramble = Scramble::of(Scrambler::from_seed(7).next_cube());
/// let mut cube = Cube::SOLVED;
/// cube.apply(scramble.algorithm.moves());
/// assert_eq!(cube, scramble.cube);
///
/// let cubes: Vec<Cube> = Scrambler::from_seed(7).take(3).collect();
/// assert_eq!(cubes[0], cube);
/// ```
#[derive(Debug)]
pub struct Scrambler {
    // Only its raw words are used: rand's ranges and shuffles change between releases.
    words: ChaCha8Rng,
}

/// A cube, and face turns that make it from the solved cube held the same way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scramble {
    /// The scrambled cube.
    pub cube: Cube,
    /// The moves that reach it.
    pub algorithm: Algorithm,
}

impl Scramble {
    /// Finds moves that reach `cube`. This is the slow part, and can run on any thread.
    pub fn of(cube: Cube) -> Self {
        Self { cube, algorithm: Solver::new().solve(&cube).inverse() }
    }
}

impl Scrambler {
    /// A scrambler whose cubes are repeatable.
    pub fn from_seed(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self::from_key(key)
    }

    /// A scrambler for fresh random bytes. There are more cubes than 64-bit seeds, so only this
    /// can start with any cube.
    pub fn from_key(key: [u8; 32]) -> Self {
        Self { words: ChaCha8Rng::from_seed(key) }
    }

    /// The next random cube, with white up and green in front.
    pub fn next_cube(&mut self) -> Cube {
        loop {
            let mut cubies = Cubies::SOLVED;
            self.deal(&CORNERS, &mut cubies);
            self.deal(&EDGES, &mut cubies);
            // One deal in twelve is legal. Dealing again keeps every legal cube equally likely.
            if cubies.total_orientation(&CORNERS) == 0
                && cubies.total_orientation(&EDGES) == 0
                && !cubies.has_odd_parity()
                && !is_nearly_solved(Cube { cubies })
            {
                return Cube { cubies };
            }
        }
    }

    fn deal(&mut self, kind: &Kind, cubies: &mut Cubies) {
        let mut undealt: Vec<usize> = (0..kind.slots.len()).collect();
        for slot in 0..kind.slots.len() {
            let home = undealt.remove(self.below(undealt.len()));
            cubies.set(kind, slot, Cubie { home, orientation: self.below(kind.stickers()) });
        }
    }

    /// A uniform number below `bound`, which is at most 16.
    fn below(&mut self, bound: usize) -> usize {
        loop {
            let number = self.words.next_u32() as usize % bound.next_power_of_two();
            if number < bound {
                return number;
            }
        }
    }
}

/// The cubes of [`next_cube`](Scrambler::next_cube), without end.
impl Iterator for Scrambler {
    type Item = Cube;

    fn next(&mut self) -> Option<Cube> {
        Some(self.next_cube())
    }
}

/// The copy goes on to draw the same cubes.
impl Clone for Scrambler {
    fn clone(&self) -> Self {
        Self { words: ChaCha8Rng::deserialize_state(&self.words.serialize_state()) }
    }
}

fn is_nearly_solved(cube: Cube) -> bool {
    let solves = |&turn: &Move| {
        let mut turned = cube;
        turned.turn(turn);
        turned.is_solved()
    };
    cube.is_solved() || Move::FACE_TURNS.iter().any(solves)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cube_under_two_moves_from_solved_is_no_scramble() {
        let verdicts = ["", "F2", "F2 B"].map(|moves| is_nearly_solved(moves.parse().unwrap()));
        assert_eq!(verdicts, [true, true, false]);
    }
}
