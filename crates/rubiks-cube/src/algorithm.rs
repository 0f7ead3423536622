//! A sequence of moves, and what a cuber asks of one.

use std::{fmt, iter, slice, vec};

use crate::cube::Cube;
use crate::model::face::Face;
use crate::model::moves::{Amount, Extent, Move};

/// A sequence of moves. It parses from cubers' notation, and displays in standard form.
///
/// ```
/// use rubiks_cube::{Algorithm, Metric};
///
/// let algorithm: Algorithm = "[F: [R, U]]".parse()?;
/// assert_eq!(algorithm.to_string(), "F R U R' U' F'");
/// assert_eq!(algorithm.inverse().to_string(), "F U R U' R' F'");
/// assert_eq!((algorithm.order(), algorithm.count(Metric::HalfTurn)), (6, 6));
/// # Ok::<(), rubiks_cube::ParseMovesError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Algorithm {
    pub(crate) moves: Vec<Move>,
}

/// A way to count moves. Only [`Execution`](Self::Execution) counts rotations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Metric {
    /// HTM: a face or wide turn is one, and a slice is two.
    HalfTurn,
    /// QTM: as HTM, but a half turn counts double.
    QuarterTurn,
    /// STM: any turn of any layer is one.
    SliceTurn,
    /// ETM: every move is one.
    Execution,
}

impl Metric {
    fn count(self, turn: Move) -> usize {
        let outer_turns = match turn.layer().extent() {
            Extent::Face | Extent::Wide => 1,
            Extent::Slice => 2,
            Extent::Whole => 0,
        };
        match self {
            Self::QuarterTurn if turn.amount() == Amount::Half => 2 * outer_turns,
            Self::QuarterTurn | Self::HalfTurn => outer_turns,
            Self::SliceTurn => outer_turns.min(1),
            Self::Execution => 1,
        }
    }
}

impl Algorithm {
    /// The moves, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The moves, one by one.
    ///
    /// ```
    /// assert_eq!("R U".parse::<rubiks_cube::Algorithm>()?.iter().count(), 2);
    /// # Ok::<(), rubiks_cube::ParseMovesError>(())
    /// ```
    pub fn iter(&self) -> slice::Iter<'_, Move> {
        self.moves.iter()
    }

    /// How many moves there are, rotations included.
    pub fn len(&self) -> usize {
        self.moves.len()
    }

    /// Whether there are no moves.
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// The algorithm that undoes this one.
    #[must_use]
    pub fn inverse(&self) -> Self {
        self.moves.iter().rev().map(|turn| turn.inverse()).collect()
    }

    /// The same change, with turns of one layer merged wherever only parallel turns part them.
    ///
    /// ```
    /// let algorithm: rubiks_cube::Algorithm = "R L U U' R".parse()?;
    /// assert_eq!(algorithm.simplified().to_string(), "R2 L");
    /// # Ok::<(), rubiks_cube::ParseMovesError>(())
    /// ```
    #[must_use]
    pub fn simplified(&self) -> Self {
        let mut moves: Vec<Move> = Vec::new();
        for &turn in &self.moves {
            let layer = turn.layer();
            let same_layer = (0..moves.len())
                .rev()
                .take_while(|&index| moves[index].layer().is_parallel_to(layer))
                .find(|&index| moves[index].layer() == layer);
            let Some(index) = same_layer else {
                moves.push(turn);
                continue;
            };
            let quarter_turns =
                moves[index].amount().quarter_turns() + turn.amount().quarter_turns();
            let merged = Amount::from_quarter_turns(quarter_turns);
            moves.splice(index..=index, merged.map(|amount| Move::new(layer, amount)));
        }
        Self { moves }
    }

    /// Face turns alone that do the same to the pieces, with the cube never rotated.
    pub(crate) fn in_face_turns(&self) -> Self {
        // Which face each name stands for, after the rotations that have been left out.
        let mut faces = Face::ALL;
        let mut turns = Self::default();
        for &turn in &self.moves {
            let (axis, amount) = (turn.layer().face(), turn.amount());
            let [near, far] =
                [axis, axis.opposite()].map(|face| Move::of_face(faces[face as usize], amount));
            // `r` is `L x`, and `M` is `L' R x'`.
            match turn.layer().extent() {
                Extent::Face => {
                    turns.moves.push(near);
                    continue;
                }
                Extent::Wide => turns.moves.push(far),
                Extent::Slice => turns.moves.extend([near.inverse(), far]),
                Extent::Whole => {}
            }
            for _ in 0..amount.quarter_turns() {
                faces = Face::ALL.map(|face| faces[face.before_turn(axis) as usize]);
            }
        }
        turns.simplified()
    }

    /// How many repeats bring every sticker home, centres included.
    pub fn order(&self) -> usize {
        let once = Cube::from(self);
        iter::successors(Some(once), |cube| (*cube != Cube::SOLVED).then(|| *cube * once)).count()
    }

    /// The length of the algorithm in `metric`.
    pub fn count(&self, metric: Metric) -> usize {
        self.moves.iter().map(|&turn| metric.count(turn)).sum()
    }
}

impl Cube {
    /// The fewest rotations that put the solved cube's centres where this cube has them.
    ///
    /// ```
    /// let cube: rubiks_cube::Cube = "r U R'".parse()?;
    /// assert_eq!(cube.rotation().to_string(), "x");
    /// # Ok::<(), rubiks_cube::ParseCubeError>(())
    /// ```
    pub fn rotation(&self) -> Algorithm {
        let rotations = || Move::ALL.into_iter().filter(|turn| turn.is_rotation());
        let singles = rotations().map(|only| vec![only]);
        // One brings any face to the top, and another any side to the front.
        let pairs = rotations().flat_map(|first| rotations().map(move |next| vec![first, next]));
        let hold = self.hold();
        let mut ways = iter::once(Vec::new()).chain(singles).chain(pairs).map(Algorithm::from);
        ways.find(|way| Self::from(way) == hold).unwrap_or_default()
    }
}

impl FromIterator<Move> for Algorithm {
    fn from_iter<Moves: IntoIterator<Item = Move>>(moves: Moves) -> Self {
        Self { moves: moves.into_iter().collect() }
    }
}

impl From<Vec<Move>> for Algorithm {
    fn from(moves: Vec<Move>) -> Self {
        Self { moves }
    }
}

impl Extend<Move> for Algorithm {
    fn extend<Moves: IntoIterator<Item = Move>>(&mut self, moves: Moves) {
        self.moves.extend(moves);
    }
}

impl IntoIterator for Algorithm {
    type Item = Move;
    type IntoIter = vec::IntoIter<Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.moves.into_iter()
    }
}

impl<'moves> IntoIterator for &'moves Algorithm {
    type Item = &'moves Move;
    type IntoIter = slice::Iter<'moves, Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// What the moves make of the solved cube.
impl From<&Algorithm> for Cube {
    #[inline]
    fn from(algorithm: &Algorithm) -> Self {
        let mut cube = Self::SOLVED;
        cube.apply(&algorithm.moves);
        cube
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, rest)) = self.moves.split_first() else { return Ok(()) };
        first.write_to(f)?;
        rest.iter().try_for_each(|turn| f.write_str(" ").and_then(|()| turn.write_to(f)))
    }
}
