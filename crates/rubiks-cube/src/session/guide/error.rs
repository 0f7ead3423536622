//! What the guide says of a typo or a misread face, in colours, for someone who knows no notation.

use std::ops::Range;

use thiserror::Error;

use super::by_hand::HandWork;
use crate::model::face::Face;
use crate::state::illegal::{Cause, Sighting, place_in_face};
use crate::state::symbols::Symbol;
use crate::view::in_words::list;

const CONFUSED: &str = "red and orange are easily confused, so compare the net with your cube";
const OTHER_COLOURS: &str =
    "if blue is opposite white, swap blue and yellow, in what you read and type";
/// Two stickers that are misread can look just like a swapped or a flipped piece.
const BEFORE_HAND_WORK: &str = "\
first compare each face with the net, as red and orange are easily confused;
only if all six match can no moves solve your cube; then mend it by hand:";

/// A line that a [`Guide`](crate::Guide) cannot take, or six faces that are no cube.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{message}")]
pub struct GuideError {
    message: String,
    span: Option<Range<usize>>,
    help: String,
}

impl GuideError {
    /// The bytes of the line that are to blame, if the fault has one place there.
    pub fn span(&self) -> Option<Range<usize>> {
        self.span.clone()
    }

    /// Advice on what to do, in lines that fit a terminal.
    pub fn help(&self) -> &str {
        &self.help
    }

    pub(super) fn not_a_colour(symbol: Symbol) -> Self {
        Self {
            message: format!("{:?} is not the initial of a colour", symbol.letter),
            span: Some(symbol.span()),
            help: "the colours are White, Orange, Green, Red, Blue and Yellow".to_owned(),
        }
    }

    pub(super) fn not_nine(stickers: usize) -> Self {
        Self {
            message: format!("a face has 9 stickers, but this line has {stickers}"),
            span: None,
            help: "type all three rows on one line, the centre too".to_owned(),
        }
    }

    /// The same error, at a prompt where a face is not all that could have been meant.
    pub(super) fn among_moves(self) -> Self {
        Self { help: "press Enter alone, or type back or a face's nine colours".to_owned(), ..self }
    }

    /// Turning some of the faces in `doubtful` would make a cube, in more than one way.
    pub(super) fn no_cube(cause: &Cause, doubtful: &[Face], work: Option<HandWork>) -> Self {
        let mut help = Vec::new();
        if let Cause::Repeated(seen, other) = cause {
            help.push(format!("the other is {}", piece(&Sighting { slot: *other, ..*seen })));
        }
        if matches!(cause, Cause::NoSuchPiece(_) | Cause::Repeated(..)) {
            help.push(CONFUSED.to_owned());
            help.extend(doubtful.is_empty().then(|| OTHER_COLOURS.to_owned()));
        }
        if !doubtful.is_empty() {
            let colours = list(doubtful.iter().map(|face| face.colour()), "or");
            help.push("a face may be turned round, and more than one cube would fit;".to_owned());
            help.push(format!("check how you held the {colours} face"));
        }
        if let Some(work) = work {
            help.push(BEFORE_HAND_WORK.to_owned());
            help.push(work.to_string());
        }
        if help.is_empty() {
            help.push("compare the net with your cube".to_owned());
        }
        let as_typed = if work.is_some() { "as typed, " } else { "" };
        Self {
            message: format!("{as_typed}{}", in_colours(cause)),
            span: None,
            help: help.join("\n"),
        }
    }
}

fn in_colours(cause: &Cause) -> String {
    match cause {
        Cause::Count { over, short, mistyped: Some(sticker), .. } => format!(
            "the {} face's {} sticker should be {}, not {}",
            Face::ALL[sticker / 9].colour(),
            place_in_face(*sticker),
            short.colour.colour(),
            over.colour.colour()
        ),
        Cause::Count { over, short, .. } => format!(
            "a cube has 9 stickers of each colour, but this has {} {} and {} {}",
            over.count,
            over.colour.colour(),
            short.count,
            short.colour.colour()
        ),
        Cause::NoSuchPiece(seen) => format!("{} cannot be as typed", piece(seen)),
        Cause::Repeated(seen, _) => format!("{} repeats another", piece(seen)),
        Cause::Twisted(Some(seen)) => format!("{} is twisted", piece(seen)),
        Cause::Flipped(Some(seen)) => format!("{} is flipped", piece(seen)),
        _ => cause.to_string(),
    }
}

fn piece(seen: &Sighting) -> String {
    let faces = list(seen.slot.0.iter().map(|face| face.colour()), "and");
    format!("the {} of the {faces} faces", seen.kind.name)
}
