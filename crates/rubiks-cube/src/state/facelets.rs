//! The cube as 54 stickers.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use fearless_simd::Level;
use thiserror::Error;

use super::colouring;
use super::symbols::{STICKERS, Symbol, symbols};
use crate::cube::Cube;
use crate::model::face::Face;

/// Any 54 stickers: the faces in the order U R F D L B, each row by row as on the net.
///
/// It displays as face letters. It parses from those or from colour letters, in any case, with
/// spaces, commas or `/` among them. [`Cube::try_from`] checks that a real cube can look like this.
///
/// ```
/// use rubiks_cube::{Cube, Facelets};
///
/// let stickers: Facelets = "wwwwwwwww/rrrrrrrrr/ggggggggg/yyyyyyyyy/ooooooooo/bbbbbbbbb".parse()?;
/// assert_eq!(Cube::try_from(stickers)?, Cube::SOLVED);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Facelets(pub [Face; STICKERS]);

/// Text that is not 54 stickers.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum ParseFaceletsError {
    /// Too few or too many stickers: this many.
    #[error("a state has 54 stickers, but this has {0}")]
    Length(usize),
    /// A character that names no face or colour.
    #[error("{letter:?} is not the letter of a face (U R F D L B) or a colour (W R G Y O B)")]
    Letter {
        /// The character.
        letter: char,
        /// Its bytes in the text.
        span: Range<usize>,
    },
}

impl ParseFaceletsError {
    pub(crate) fn blaming(symbol: Symbol) -> Self {
        Self::Letter { letter: symbol.letter, span: symbol.span() }
    }
}

impl Cube {
    /// The stickers that this cube shows.
    pub fn facelets(&self) -> Facelets {
        Facelets(colouring::colours(Level::new(), &self.cubies))
    }
}

impl Facelets {
    pub(crate) fn face(&self, face: Face) -> [Face; 9] {
        self.0.as_chunks().0[face as usize]
    }

    pub(crate) fn set_face(&mut self, face: Face, stickers: [Face; 9]) {
        self.0.as_chunks_mut().0[face as usize] = stickers;
    }

    pub(crate) fn from_symbols(
        symbols: impl Iterator<Item = Symbol> + Clone,
    ) -> Result<Self, ParseFaceletsError> {
        let length = symbols.clone().count();
        if length != STICKERS {
            return Err(ParseFaceletsError::Length(length));
        }
        let mut stickers = [Face::U; STICKERS];
        for (sticker, symbol) in stickers.iter_mut().zip(symbols) {
            *sticker = symbol.colour().ok_or(ParseFaceletsError::blaming(symbol))?;
        }
        Ok(Self(stickers))
    }
}

impl FromStr for Facelets {
    type Err = ParseFaceletsError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::from_symbols(symbols(text))
    }
}

impl fmt::Display for Facelets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = colouring::letters(Level::new(), &self.0);
        f.pad(&str::from_utf8(&letters).map_err(|_| fmt::Error)?[..STICKERS])
    }
}

/// The 54 stickers, as [`Facelets`] displays them.
impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.facelets().fmt(f)
    }
}

impl fmt::Debug for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cube({self})")
    }
}
