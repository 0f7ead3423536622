//! A legal cube, and the moves that change it.

use std::ops::Mul;

use fearless_simd::Level;

use super::kernel;
use crate::model::cubies::{CENTRES, Cubies, MOVES};
use crate::model::moves::{Amount, Layer, Move};

/// The 24 ways to hold a cube: any face on top, then any side in front.
static ROTATIONS: [Cubies; 24] = {
    let x = &MOVES[Move::new(Layer::X, Amount::Clockwise).index()];
    let y = &MOVES[Move::new(Layer::Y, Amount::Clockwise).index()];
    let z = &MOVES[Move::new(Layer::Z, Amount::Clockwise).index()];
    let mut rotations = [Cubies::SOLVED; 24];
    let mut tilted = Cubies::SOLVED;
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
/// them are a state. It displays as its 54 stickers.
///
/// ```
/// use rubiks_cube::Cube;
///
/// let cube: Cube = "R U".parse()?;
/// assert_eq!(cube.to_string().parse(), Ok(cube));
/// # Ok::<(), rubiks_cube::ParseCubeError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cube {
    pub(crate) cubies: Cubies,
}

impl Cube {
    /// The solved cube, with white up and green in front.
    pub const SOLVED: Self = Self { cubies: Cubies::SOLVED };

    /// Makes one move. For more than one, [`apply`](Self::apply) is faster.
    #[inline]
    pub fn turn(&mut self, turn: Move) {
        kernel::compose(Level::new(), &mut self.cubies, &MOVES[turn.index()]);
    }

    /// Makes each move in turn, without allocating.
    #[inline]
    pub fn apply(&mut self, moves: &[Move]) {
        kernel::apply(Level::new(), &mut self.cubies, moves);
    }

    /// Whether every face is one colour, however the cube is held.
    pub fn is_solved(&self) -> bool {
        ROTATIONS.contains(&self.cubies)
    }

    /// The cube that `turn`, and then the moves that make this cube, make from the solved one.
    pub(crate) fn preceded_by(&self, turn: Move) -> Self {
        Self { cubies: MOVES[turn.index()] } * *self
    }

    /// The cube that the inverse of this cube's moves makes.
    ///
    /// ```
    /// let cube: rubiks_cube::Cube = "R U".parse()?;
    /// assert_eq!(Ok(cube.inverse()), "U' R'".parse());
    /// assert!((cube * cube.inverse()).is_solved());
    /// # Ok::<(), rubiks_cube::ParseCubeError>(())
    /// ```
    #[must_use]
    pub fn inverse(&self) -> Self {
        Self { cubies: self.cubies.inverse() }
    }

    /// The solved cube that has its centres where `cubies` has, if any does.
    pub(crate) fn solved_with_centres_of(cubies: &Cubies) -> Option<Self> {
        let homes = |cubies| Cubies::of(cubies, &CENTRES).map(|centre| centre.home);
        let rotation = ROTATIONS.iter().find(|rotation| homes(rotation).eq(homes(cubies)))?;
        Some(Self { cubies: *rotation })
    }

    /// The solved cube, held in each of the 24 ways.
    pub(crate) fn holds() -> impl Iterator<Item = Self> {
        ROTATIONS.iter().map(|&cubies| Self { cubies })
    }

    /// The solved cube, held as this one is.
    pub(crate) fn hold(&self) -> Self {
        Self::solved_with_centres_of(&self.cubies).unwrap_or_default()
    }

    /// The cube with its colours renamed so that the centres are at home. The same moves solve it.
    pub(crate) fn recoloured(&self) -> Self {
        let hold = self.hold();
        if hold == Self::SOLVED { *self } else { hold.inverse() * *self }
    }
}

impl Default for Cube {
    fn default() -> Self {
        Self::SOLVED
    }
}

/// `a * b` is `a`, and then the moves that make `b` from the solved cube.
impl Mul for Cube {
    type Output = Self;

    #[inline]
    fn mul(mut self, next: Self) -> Self {
        kernel::compose(Level::new(), &mut self.cubies, &next.cubies);
        self
    }
}
