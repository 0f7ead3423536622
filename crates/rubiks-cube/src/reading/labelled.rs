//! An entry, parted into its label, its setup and the rest.

use std::ops::Range;

use super::asides::without_hash_comments;
use super::faults::{CELL_OR_MOVES, SETUP_OR_LABEL};
use super::label::{Origin, label_end, miscount};
use crate::algorithm::Algorithm;
use crate::notation::characters::{COLONS, PRIMES, is_padding, is_space};
use crate::notation::comment::{blank, without_comments};
use crate::notation::error::ParseMovesError;
use crate::notation::meanings::is_setup;
use crate::notation::spot::{outside_brackets, trimmed};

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
            Origin::Typed => Self::split(without_hash_comments(text), origin),
            Origin::Line => Self::split(text.to_owned(), origin),
        }
    }

    fn split(line: String, origin: Origin) -> Self {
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

    /// This, or what `line` is if the words before its last `colon` are a setup.
    fn or_with_setup(self, line: &str, colon: Range<usize>, origin: Origin) -> Self {
        let mut bare = without_comments(line).into_owned();
        blank(&mut bare, colon.clone());
        let rest = bare[colon.end..].trim_start_matches(is_space);
        let label = label_end(&bare, origin).filter(|end| end.end <= colon.start);
        let setup = trimmed(&bare, label.as_ref().map_or(0, |end| end.end)..colon.start);
        let is_moves = is_setup(&bare[setup.clone()]);
        let is_like_a_name = is_like_a_name(&bare[setup.clone()]);
        let leads_in = starts_with_commutator(rest) && !bare[setup.clone()].contains('\n');
        if is_moves && leads_in && (label.is_some() || !is_like_a_name) {
            let setup_end = Some(colon.end);
            let Some(end) = label else {
                return Self { body: line.to_owned(), setup_end, ..Self::default() };
            };
            let doubt = match bare[end.clone()].contains(COLONS) {
                true => moves_as_label(&bare, end.start),
                false => moves_as_cell(&bare, end.start),
            };
            return Self { setup_end, doubt, ..Self::parted_at(line, end) };
        }
        let doubt = match is_moves && !is_like_a_name {
            true => Some(SETUP_OR_LABEL.at(setup)),
            // Any square bracket will do, since it may be a commutator that has lost its comma.
            false => moves_as_label(&bare, colon.start).filter(|_| rest.starts_with('[')),
        };
        Self { doubt, ..self }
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
        let label = bare[..end.start].trim_matches(|c| is_space(c) || c == '"');
        Self { label: (!label.is_empty()).then(|| label.to_owned()), body, ..Self::default() }
    }
}

/// A cell has no label, so all its colons outside brackets follow setups, if any does.
fn setup_in_cell(cell: &str) -> Option<usize> {
    let bare = without_comments(cell);
    let end = outside_brackets(&bare, &COLONS).last()?.end;
    (is_setup(&bare[..end].replace(COLONS, " ")) && !bare[end..].chars().all(is_padding))
        .then_some(end)
}

/// A conjugate counts, since that nearly always holds a commutator.
fn starts_with_commutator(text: &str) -> bool {
    let inside = text.strip_prefix('[').unwrap_or_default();
    inside.split(']').next().is_some_and(|first| first.contains([',', ':']))
}

/// Cases go by such names as `F` and `U2`.
fn is_like_a_name(moves: &str) -> bool {
    !moves.contains(|c| is_space(c) || PRIMES.contains(&c))
}

/// The error for `F: [R, U]` or `Rw: [R, U]`, but not for `Y: [R, U]` or `F3: [R, U]`.
fn moves_as_label(line: &str, end: usize) -> Option<ParseMovesError> {
    let span = last_cell(line, end);
    let name = &line[span.clone()];
    let is_usual = is_standard(name) || name.contains('w') || !is_like_a_name(name);
    (is_usual && is_setup(name)).then(|| SETUP_OR_LABEL.at(span))
}

/// The error for `U2,B2 M'`.
fn moves_as_cell(line: &str, end: usize) -> Option<ParseMovesError> {
    let name = last_cell(line, end);
    (name.len() > 1 && is_standard(&line[name.clone()])).then(|| CELL_OR_MOVES.at(name))
}

/// A name or a list's number may stand before it.
fn last_cell(line: &str, end: usize) -> Range<usize> {
    let before = line[..end].trim_end_matches(is_padding);
    trimmed(line, before.rfind([':', ',', ';', '\t', '.', ')']).map_or(0, |at| at + 1)..end)
}

fn is_standard(text: &str) -> bool {
    text.parse::<Algorithm>().is_ok_and(|moves| !moves.is_empty() && moves.to_string() == text)
}
