//! The 54 kinds of move: 18 layers, each turned by one of three amounts.

use std::fmt::{self, Write};

use crate::model::face::Face;

/// The part of the cube that a move turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    /// The up face.
    U,
    /// The right face.
    R,
    /// The front face.
    F,
    /// The down face.
    D,
    /// The left face.
    L,
    /// The back face.
    B,
    /// `u`: the upper two layers.
    Uw,
    /// `r`: the right two layers.
    Rw,
    /// `f`: the front two layers.
    Fw,
    /// `d`: the lower two layers.
    Dw,
    /// `l`: the left two layers.
    Lw,
    /// `b`: the back two layers.
    Bw,
    /// The middle slice, which turns as `L` does.
    M,
    /// The equator slice, which turns as `D` does.
    E,
    /// The standing slice, which turns as `F` does.
    S,
    /// `x`: the whole cube, as `R` turns.
    X,
    /// `y`: the whole cube, as `U` turns.
    Y,
    /// `z`: the whole cube, as `F` turns.
    Z,
}

/// How much of the cube a [`Layer`] holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extent {
    Face,
    Wide,
    Slice,
    Whole,
}

/// [`Layer::from_letter`], worked out in advance.
static BY_LETTER: [Option<Layer>; 128] = {
    let mut layers = [None; 128];
    let mut letter = 0;
    while letter < layers.len() {
        layers[letter] = Layer::from_letter(letter as u8);
        letter += 1;
    }
    layers
};

impl Layer {
    const ALL: [Self; 18] = {
        use Layer::*;
        [U, R, F, D, L, B, Uw, Rw, Fw, Dw, Lw, Bw, M, E, S, X, Y, Z]
    };

    pub(crate) const fn letter(self) -> u8 {
        b"URFDLBurfdlbMESxyz"[self as usize]
    }

    /// Slices and rotations are read in either case; for a face, lower case means wide.
    pub(crate) const fn from_letter(letter: u8) -> Option<Self> {
        let mut index = 0;
        while index < Self::ALL.len() {
            let layer = Self::ALL[index];
            let any_case = matches!(layer.extent(), Extent::Slice | Extent::Whole);
            if layer.letter() == letter || any_case && layer.letter().eq_ignore_ascii_case(&letter)
            {
                return Some(layer);
            }
            index += 1;
        }
        None
    }

    #[inline]
    pub(crate) fn from_char(c: char) -> Option<Self> {
        *BY_LETTER.get(c as usize)?
    }

    /// The face that this layer turns with.
    pub(crate) const fn face(self) -> Face {
        match self {
            Self::U | Self::Uw | Self::Y => Face::U,
            Self::R | Self::Rw | Self::X => Face::R,
            Self::F | Self::Fw | Self::S | Self::Z => Face::F,
            Self::D | Self::Dw | Self::E => Face::D,
            Self::L | Self::Lw | Self::M => Face::L,
            Self::B | Self::Bw => Face::B,
        }
    }

    pub(crate) const fn extent(self) -> Extent {
        match self {
            Self::U | Self::R | Self::F | Self::D | Self::L | Self::B => Extent::Face,
            Self::Uw | Self::Rw | Self::Fw | Self::Dw | Self::Lw | Self::Bw => Extent::Wide,
            Self::M | Self::E | Self::S => Extent::Slice,
            Self::X | Self::Y | Self::Z => Extent::Whole,
        }
    }

    /// What a `w` after this layer's letter means, if anything.
    pub(crate) fn widened(self) -> Option<Self> {
        let is_wide = |wide: &Self| wide.extent() == Extent::Wide && wide.face() == self.face();
        let has_face = matches!(self.extent(), Extent::Face | Extent::Wide);
        Self::ALL.into_iter().find(is_wide).filter(|_| has_face)
    }

    pub(crate) fn is_parallel_to(self, other: Self) -> bool {
        self.face() == other.face() || self.face() == other.face().opposite()
    }
}

/// How far a move turns its layer, as seen from the layer's own side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Amount {
    /// A quarter turn: `R`.
    Clockwise,
    /// A half turn: `R2`.
    Half,
    /// A quarter turn the other way: `R'`.
    Anticlockwise,
}

impl Amount {
    const ALL: [Self; 3] = [Self::Clockwise, Self::Half, Self::Anticlockwise];

    pub(crate) const fn quarter_turns(self) -> usize {
        self as usize + 1
    }

    /// Four quarter turns are no move at all.
    pub(crate) fn from_quarter_turns(count: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|amount| amount.quarter_turns() == count % 4)
    }
}

/// One move, in one byte. It parses from notation, and displays in standard form.
///
/// ```
/// use rubiks_cube::{Amount, Layer, Move};
///
/// let wide = Move::new(Layer::Rw, Amount::Clockwise);
/// assert_eq!(wide.inverse().to_string(), "r'");
/// assert_eq!("Rw".parse(), Ok(wide));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u8);

impl Move {
    /// The 18 face turns, then the wide turns, the slices and the rotations.
    pub const ALL: [Self; 54] = Self::first();

    /// The 18 face turns.
    pub const FACE_TURNS: [Self; 18] = Self::first();

    const fn first<const COUNT: usize>() -> [Self; COUNT] {
        let mut moves = [Self(0); COUNT];
        let mut index = 0;
        while index < COUNT {
            moves[index] = Self(index as u8);
            index += 1;
        }
        moves
    }

    /// The move that turns `layer` by `amount`.
    #[inline]
    pub const fn new(layer: Layer, amount: Amount) -> Self {
        Self(layer as u8 * 3 + amount as u8)
    }

    pub(crate) const fn of_face(face: Face, amount: Amount) -> Self {
        Self::new(Layer::ALL[face as usize], amount)
    }

    /// What the move turns.
    #[inline]
    pub const fn layer(self) -> Layer {
        Layer::ALL[self.index() / 3]
    }

    /// How far the move turns.
    #[inline]
    pub const fn amount(self) -> Amount {
        Amount::ALL[self.index() % 3]
    }

    /// The move that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        Self::new(self.layer(), Amount::ALL[2 - self.amount() as usize])
    }

    /// The move at a place in [`Move::ALL`]. A number past those must not be kept as a move.
    #[inline]
    pub(crate) const fn from_index(index: u8) -> Self {
        Self(index)
    }

    /// The move's place in [`Move::ALL`].
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The rotation that turns the whole cube as this turns its layer.
    pub(crate) fn as_rotation(self) -> Self {
        let mut axes = [Layer::X, Layer::Y, Layer::Z].into_iter();
        let axis = axes.find(|axis| axis.is_parallel_to(self.layer())).unwrap_or(Layer::X);
        let rotation = Self::new(axis, self.amount());
        if axis.face() == self.layer().face() { rotation } else { rotation.inverse() }
    }

    pub(crate) fn is_rotation(self) -> bool {
        self.layer().extent() == Extent::Whole
    }

    /// Its standard form, with no padding.
    pub(crate) fn write_to(self, text: &mut impl Write) -> fmt::Result {
        text.write_char(self.layer().letter().into())?;
        text.write_str(["", "2", "'"][self.amount() as usize])
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write_to(&mut text)?;
        f.pad(&text)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
