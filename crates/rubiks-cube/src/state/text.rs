//! A cube from text: the one place that decides between a state and a scramble.

use std::array;
use std::borrow::Cow;
use std::str::FromStr;

use super::error::ParseCubeError;
use super::facelets::{Facelets, ParseFaceletsError};
use super::written::{self, STICKERS, Symbol, is_bare_letters, is_surely_state, symbols};
use crate::algorithm::Algorithm;
use crate::cube::Cube;
use crate::model::face::Face;
use crate::notation::comment::without_comments;
use crate::notation::parser::{Parser, read_algorithm};
use crate::notation::warning::Parsed;

/// A cube as someone gave it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The cube.
    pub cube: Cube,
    /// The moves that make it, unless it was given as a state or in more than 10 million.
    pub scramble: Option<Algorithm>,
}

/// What the reader of a text expects, which settles the doubtful ones.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Cube,
    Moves,
}

/// The text without its comments, if it is a state.
pub fn as_state(text: &str, wanted: Wanted) -> Option<Cow<'_, str>> {
    let is_state =
        |text: &str| is_surely_state(text) || (wanted == Wanted::Cube && is_bare_letters(text));
    if !text.contains("//") {
        return Some(without_comments(text)).filter(|bare| is_state(bare));
    }
    // Before the 54th sticker, `//` may part two faces.
    let last = symbols(text).nth(STICKERS - 1).map_or(text.len(), |last| last.span().end);
    let end = text[last..].find("//").map_or(text.len(), |offset| last + offset);
    let (slashed, rest) = text.split_at(end);
    let is_all = symbols(&without_comments(rest)).next().is_none();
    if is_all && slashed.parse::<Facelets>().is_ok() && is_state(slashed) {
        return Some(slashed.into());
    }
    (Some(without_comments(text)).filter(|bare| is_state(bare)))
        .or_else(|| (is_all && is_surely_state(slashed)).then_some(slashed.into()))
}

pub fn read_setup(text: &str) -> Result<Parsed<Setup>, ParseCubeError> {
    if let Some(state) = as_state(text, Wanted::Cube) {
        return Ok(Parsed::sure(Setup { cube: read_state(&state)?, scramble: None }));
    }
    Ok(match read_algorithm(text) {
        Ok(moves) => moves.map(|moves| Setup { cube: Cube::from(&moves), scramble: Some(moves) }),
        // A cube takes any number of moves, where an algorithm has a limit.
        Err(_) => (Parser::new(Cube::SOLVED).feed(text)?.finish_with_warnings()?)
            .map(|cube| Setup { cube, scramble: None }),
    })
}

impl FromStr for Cube {
    type Err = ParseCubeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read_setup(text).map(|setup| setup.value.cube)
    }
}

/// Reads a state that has no comments.
pub fn read_state(text: &str) -> Result<Cube, ParseCubeError> {
    // A digit or a prime may be what puts the count out, so it is blamed before the count is.
    if symbols(text).any(|symbol| !symbol.letter.is_alphabetic())
        && let Some(stray) = symbols(text).find(|symbol| symbol.colour().is_none())
    {
        return Err(ParseFaceletsError::blaming(stray).into());
    }
    let length = symbols(text).count();
    if length > 2 * STICKERS {
        return Err(ParseFaceletsError::Length(length).into());
    }
    read_stickers(&written::in_face_order(text)).map_err(|error| uneven_face(text).unwrap_or(error))
}

fn read_stickers(written: &[Symbol]) -> Result<Cube, ParseCubeError> {
    let as_written = Facelets::from_symbols(written.iter().copied())?;
    let order = written::order_of(array::from_fn(|face| Some(as_written.0[9 * face + 4])));
    let places = Face::ALL.map(|face| order.iter().take_while(|&&known| known != face).count());
    let place = |sticker: usize| 9 * places[sticker / 9] + sticker % 9;

    Cube::try_from(Facelets(array::from_fn(|sticker| as_written.0[place(sticker)]))).map_err(
        |cause| {
            let span = cause.sticker().map(|sticker| written[place(sticker)].span());
            ParseCubeError::Illegal { cause, span }
        },
    )
}

/// The first face that is not nine stickers, where the text parts six of about that size.
fn uneven_face(text: &str) -> Option<ParseCubeError> {
    let faces = written::faces(text)?;
    let centres: Vec<Symbol> =
        faces.iter().map(|face| face.get(4).copied()).collect::<Option<_>>()?;
    let order = written::order_of(array::from_fn(|face| centres[face].colour()));
    let (symbols, face) = faces.iter().zip(order).find(|(symbols, _)| symbols.len() != 9)?;
    let span = symbols.first()?.start..symbols.last()?.span().end;
    Some(ParseCubeError::FaceLength { face, stickers: symbols.len(), span })
}
