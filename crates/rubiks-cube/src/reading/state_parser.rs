//! The text of a state, as a cube or as an error with its place.

use std::array;

use super::error::ParseCubeError;
use super::face_order;
use crate::cube::Cube;
use crate::model::face::Face;
use crate::state::facelets::{Facelets, ParseFaceletsError};
use crate::state::symbols::{STICKERS, Symbol, symbols};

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
    read_stickers(&face_order::in_face_order(text))
        .map_err(|error| uneven_face(text).unwrap_or(error))
}

fn read_stickers(written: &[Symbol]) -> Result<Cube, ParseCubeError> {
    let as_written = Facelets::from_symbols(written.iter().copied())?;
    let order = face_order::order_of(array::from_fn(|face| Some(as_written.0[9 * face + 4])));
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
    let faces = face_order::faces(text)?;
    let centres: Vec<Symbol> =
        faces.iter().map(|face| face.get(4).copied()).collect::<Option<_>>()?;
    let order = face_order::order_of(array::from_fn(|face| centres[face].colour()));
    let (symbols, face) = faces.iter().zip(order).find(|(symbols, _)| symbols.len() != 9)?;
    let span = symbols.first()?.start..symbols.last()?.span().end;
    Some(ParseCubeError::FaceLength { face, stickers: symbols.len(), span })
}
