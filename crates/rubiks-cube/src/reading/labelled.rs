//! An entry, parted into its label, its setup and the rest.

use std::ops::Range;

use super::asides::without_hash_comments;
use super::faults::CELL_OR_MOVES;
use super::label::{Origin, label_end, label_in, miscount};
use super::quoted::{masked, unmasked};
use super::setup::{Next, Prefix, is_standard, setup_in_cell};
use crate::notation::characters::{COLONS, is_padding};
use crate::notation::comment::{blank, without_comments};
use crate::notation::error::ParseMovesError;
use crate::notation::spot::trimmed;

#[derive(Clone, Debug, Default)]
pub struct Labelled {
    pub label: Option<String>,
    /// The text with spaces in place of the label, so that every other byte keeps its place.
    pub body: String,
    /// The byte after the colon of a setup, which stays in the body.
    pub setup_end: Option<usize>,
    /// Set if the label could be moves.
    pub doubt: Option<ParseMovesError>,
}

impl Labelled {
    pub fn new(text: &str, origin: Origin) -> Self {
        let whole = |body: String| Self { body, ..Self::default() };
        match origin {
            Origin::Stream => whole(text.to_owned()),
            Origin::Played => whole(without_hash_comments(text)),
            Origin::Cell => Self { setup_end: setup_in_cell(text), ..whole(text.to_owned()) },
            Origin::Typed => Self::split(&without_hash_comments(text), origin),
            Origin::Line => Self::split(text, origin),
        }
    }

    fn split(line: &str, origin: Origin) -> Self {
        let parts = Self::split_masked(masked(line).into_owned(), origin);
        let label = parts.label.map(|label| unmasked(label, line));
        Self { label: label.filter(|label| !label.is_empty()), ..parts }
    }

    fn split_masked(line: String, origin: Origin) -> Self {
        let bare = without_comments(&line);
        let Some(end) = label_end(&bare, origin) else {
            return Self { body: line, ..Self::default() };
        };
        let plain = Self::parted_at(&line, end.clone());
        // What looks like a label may be the start of a state with a comma or a typo in it.
        let rest = miscount(&plain.body);
        if miscount(&line).is_some_and(|whole| rest.is_none_or(|rest| whole < rest)) {
            return Self { body: line, ..Self::default() };
        }
        if !bare[end.clone()].contains(COLONS) {
            return Self { doubt: moves_as_cell(&bare, end.start), ..plain };
        }
        if rest.is_some() { plain } else { plain.or_with_setup(&line, end, origin) }
    }

    /// A setup before a commutator makes a conjugate. Any other text before the last `colon` is this
    /// label, which is refused if it could end in a setup.
    fn or_with_setup(self, line: &str, colon: Range<usize>, origin: Origin) -> Self {
        let mut bare = without_comments(line).into_owned();
        blank(&mut bare, colon.clone());
        let (prefix, next) = (Prefix::before(&bare, colon.start), Next::of(&bare[colon.end..]));
        let as_a_label = || Self { doubt: prefix.doubt(next, origin), ..self };
        if next != Next::Commutator || !prefix.is_setup() {
            return as_a_label();
        }
        let label = label_end(&bare, origin).filter(|end| end.end <= colon.start);
        let after_label = trimmed(&bare, label.as_ref().map_or(0, |end| end.end)..colon.start);
        if prefix.span != after_label {
            return as_a_label();
        }
        let setup_end = Some(colon.end);
        let Some(end) = label else {
            return Self { body: line.to_owned(), setup_end, ..Self::default() };
        };
        let doubt = match bare[end.clone()].contains(COLONS) {
            true => Prefix::before(&bare, end.start).doubt(Next::Commutator, origin),
            false => moves_as_cell(&bare, end.start),
        };
        Self { setup_end, doubt, ..Self::parted_at(line, end) }
    }

    /// `end` is the bytes that end the label.
    fn parted_at(line: &str, end: Range<usize>) -> Self {
        let bare = without_comments(line);
        let cube = trimmed(&bare, end.end..bare.len());
        let mut body = line.to_owned();
        blank(&mut body, 0..end.end);
        // Comments stay, since their slashes may part the faces of a state.
        for (at, _) in bare.match_indices([',', ';', '"']).filter(|(at, _)| !cube.contains(at)) {
            blank(&mut body, at..at + 1);
        }
        Self { label: Some(label_in(&bare[..end.start]).to_owned()), body, ..Self::default() }
    }
}

/// The error for `U2,B2 M'`. A name or a list's number may stand before that.
fn moves_as_cell(line: &str, end: usize) -> Option<ParseMovesError> {
    let before = line[..end].trim_end_matches(is_padding);
    let cell =
        trimmed(line, before.rfind([':', ',', ';', '\t', '.', ')']).map_or(0, |at| at + 1)..end);
    (cell.len() > 1 && is_standard(&line[cell.clone()])).then(|| CELL_OR_MOVES.at(cell))
}
