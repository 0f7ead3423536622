//! A legal cube, and the moves that change it.

use std::fmt;

use fearless_simd::Level;

use crate::moves::{Amount, Layer, Move};
use crate::pieces::{CENTRES, MOVES, Pieces};
use crate::simd;

/// The 24 ways to hold a cube: any face on top, then any side in front.
static ROTATIONS: [Pieces; 24] = {
    let x = &MOVES[Move::new(Layer::X, Amount::Clockwise).index()];
    let y = &MOVES[Move::new(Layer::Y, Amount::Clockwise).index()];
    let z = &MOVES[Move::new(Layer::Z, Amount::Clockwise).index()];
    let mut rotations = [Pieces::SOLVED; 24];
    let mut tilted = Pieces::SOLVED;
    let mut index = 1;
    while index < rotations.len() {
        rotations[index] = if index % 4 == 0 {
            // Tilting about x and z by turns brings each face to the top once.
            tilted = tilted.then(if index % 8 == 0 { z } else { x });
            tilted
        } else {
            rotations[index - 1].then(y)
        };
        index += 1;
    }
    rotations
};

/// A cube that can be solved, held in some way. It is 32 bytes, and no illegal one can be built.
///
/// Two cubes are equal when all their stickers are, so a rotation gives a different value. A cube
/// parses from a state or from a scramble: 40 or more letters with nothing but spaces or `/` among
/// them are a state.
///
/// ```
/// use rubiks_cube::Cube;
///
/// let cube: Cube = "R U".parse()?;
/// assert_eq!(cube.facelets().to_string().parse(), Ok(cube));
/// # Ok::<(), rubiks_cube::ParseCubeError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cube {
    pub(crate) pieces: Pieces,
}

impl Cube {
    /// The solved cube, with white up and green in front.
    pub const SOLVED: Self = Self { pieces: Pieces::SOLVED };

    /// Makes one move. For more than one, [`apply`](Self::apply) is faster.
    #[inline]
    pub fn turn(&mut self, turn: Move) {
        simd::compose(Level::new(), &mut self.pieces, &MOVES[turn.index()]);
    }

    /// Makes each move in turn, without allocating.
    #[inline]
    pub fn apply(&mut self, moves: &[Move]) {
        simd::apply(Level::new(), &mut self.pieces, moves);
    }

    /// Whether every face is one colour, however the cube is held.
    pub fn is_solved(&self) -> bool {
        ROTATIONS.contains(&self.pieces)
    }

    /// This cube after the moves that make `next` from the solved cube.
    pub(crate) fn then(mut self, next: &Self) -> Self {
        simd::compose(Level::new(), &mut self.pieces, &next.pieces);
        self
    }

    /// The cube that `turn`, and then the moves that make this cube, make from the solved one.
    pub(crate) fn preceded_by(&self, turn: Move) -> Self {
        Self { pieces: MOVES[turn.index()] }.then(self)
    }

    pub(crate) fn inverse(&self) -> Self {
        Self { pieces: self.pieces.inverse() }
    }

    /// The solved cube that has its centres where `pieces` has, if any does.
    pub(crate) fn solved_with_centres_of(pieces: &Pieces) -> Option<Self> {
        let homes = |pieces| Pieces::of(pieces, &CENTRES).map(|centre| centre.home);
        let rotation = ROTATIONS.iter().find(|rotation| homes(rotation).eq(homes(pieces)))?;
        Some(Self { pieces: *rotation })
    }

    /// The cube with its colours renamed so that the centres are at home. The same moves solve it.
    pub(crate) fn recoloured(&self) -> Self {
        Self::solved_with_centres_of(&self.pieces).map_or(*self, |held| held.inverse().then(self))
    }
}

impl Default for Cube {
    fn default() -> Self {
        Self::SOLVED
    }
}

impl fmt::Debug for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cube({})", self.facelets())
    }
}
