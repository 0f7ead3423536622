//! A cube from text, which is either a state or a scramble.

use std::ops::Range;
use std::str::FromStr;

use thiserror::Error;

use crate::cube::Cube;
use crate::notation::characters::is_space;
use crate::notation::error::ParseMovesError;
use crate::notation::parser::Parser;
use crate::state::facelets::{Facelets, ParseFaceletsError, sticker_spans};
use crate::state::legality::IllegalCube;

/// Well short of 54, so that a state with stickers missing is not played as moves.
const MIN_STATE_LETTERS: usize = 40;

/// Text that is not a [`Cube`].
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseCubeError {
    /// A scramble that is not valid notation.
    #[error(transparent)]
    Moves(#[from] ParseMovesError),
    /// A state that is not 54 stickers.
    #[error(transparent)]
    Facelets(#[from] ParseFaceletsError),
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
            Self::Facelets(ParseFaceletsError::Letter { span, .. }) => Some(span.clone()),
            Self::Illegal { span, .. } => span.clone(),
        }
    }

    /// Advice on how to write what was meant.
    pub fn help(&self) -> Option<&'static str> {
        match self {
            Self::Moves(error) => error.help(),
            Self::Facelets(ParseFaceletsError::Length(_)) => {
                Some("40 or more bare letters are a state; if these are moves, put ( ) round them")
            }
            _ => None,
        }
    }
}

impl Cube {
    /// Whether a line of a file of cubes is blank or only a comment, and so holds no cube.
    pub fn is_absent_from(line: &str) -> bool {
        before_comment(line).chars().all(is_space)
    }
}

fn before_comment(text: &str) -> &str {
    text.split_once("//").map_or(text, |(before, _)| before)
}

fn is_state(text: &str) -> bool {
    let mut stickers = sticker_spans(text);
    stickers.clone().count() >= MIN_STATE_LETTERS
        && stickers.all(|span| text[span].starts_with(char::is_alphabetic))
}

impl FromStr for Cube {
    type Err = ParseCubeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // `//` starts a comment, unless it stands among the 54 stickers of a state.
        let facelets = match text.parse::<Facelets>() {
            Ok(facelets) => facelets,
            Err(_) if is_state(before_comment(text)) => before_comment(text).parse()?,
            Err(_) => return Ok(Parser::new(Self::SOLVED).feed(text)?.finish()?),
        };
        Self::try_from(facelets).map_err(|cause| {
            let span = cause.sticker().and_then(|sticker| sticker_spans(text).nth(sticker));
            ParseCubeError::Illegal { cause, span }
        })
    }
}
