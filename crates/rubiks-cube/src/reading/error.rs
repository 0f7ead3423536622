//! Why a text is not a cube.

use std::ops::Range;

use thiserror::Error;

use super::classify::MIN_STATE_LETTERS;
use crate::model::face::Face;
use crate::notation::error::ParseMovesError;
use crate::state::facelets::ParseFaceletsError;
use crate::state::illegal::IllegalCube;

/// Text that is not a [`Cube`](crate::Cube).
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum ParseCubeError {
    /// A scramble that is not valid notation.
    #[error(transparent)]
    Moves(#[from] ParseMovesError),
    /// A state that is not 54 stickers.
    #[error(transparent)]
    Facelets(#[from] ParseFaceletsError),
    /// A state that is written in six faces, one of which is not nine stickers.
    #[error("the {} face has {stickers} stickers, not 9 of the state's 54", .face.name())]
    FaceLength {
        /// Which face.
        face: Face,
        /// How many it has.
        stickers: usize,
        /// Its bytes in the text.
        span: Range<usize>,
    },
    /// A state that no cube can be in.
    #[error("{cause}")]
    Illegal {
        /// Why no cube can be.
        cause: IllegalCube,
        /// A sticker of the piece to blame, as bytes of the text.
        span: Option<Range<usize>>,
    },
}

impl ParseCubeError {
    /// The bytes of the text that are to blame, if the fault has one place.
    pub fn span(&self) -> Option<Range<usize>> {
        match self {
            Self::Moves(error) => Some(error.span()),
            Self::Facelets(ParseFaceletsError::Length(_)) => None,
            Self::Facelets(ParseFaceletsError::Letter { span, .. })
            | Self::FaceLength { span, .. } => Some(span.clone()),
            Self::Illegal { span, .. } => span.clone(),
        }
    }

    /// Whether someone seems to be reading a real cube, and would fare better with a
    /// [`Guide`](crate::Guide).
    pub fn suggests_the_guide(&self) -> bool {
        match self {
            Self::Facelets(ParseFaceletsError::Length(length)) => *length < MIN_STATE_LETTERS,
            Self::Illegal { cause, .. } => cause.blames_only_the_hold(),
            _ => false,
        }
    }

    /// Advice on how to write what was meant.
    pub fn help(&self) -> Option<&'static str> {
        match self {
            Self::Moves(error) => error.help(),
            Self::Facelets(ParseFaceletsError::Length(..MIN_STATE_LETTERS)) => {
                Some("give six faces of nine letters each")
            }
            Self::Facelets(ParseFaceletsError::Length(_)) => {
                Some("40 or more bare letters are a state; if these are moves, put ( ) round them")
            }
            Self::Illegal { cause, .. } => cause.help(),
            _ => None,
        }
    }
}
