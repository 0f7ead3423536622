//! The label that may start a line of a sheet: a list's number, a name and a colon, or a first
//! cell.

use std::ops::Range;

use super::classify::{Classified, Kind, classify};
use crate::algorithm::Algorithm;
use crate::notation::characters::{LETTER_PRIME, is_space};
use crate::notation::comment::{blank, without_comments};
use crate::notation::error::{Fault, ParseMovesError};
use crate::state::symbols::{STICKERS, symbols};

const COLONS: [char; 2] = [':', '：'];
/// In the order in which a table's header tries them.
pub const CELL_ENDS: [char; 3] = ['\t', ';', ','];

/// A line, parted.
#[derive(Clone, Debug)]
pub struct Labelled {
    pub label: Option<String>,
    /// The line with spaces in place of the label, so that every other byte keeps its place.
    pub body: String,
    /// Set if the label could be moves.
    pub doubt: Option<ParseMovesError>,
}

/// Where a text comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// A line of the session, where moves are asked for and there are no labels.
    Played,
    Typed,
    /// A line of a file, which may have come from a spreadsheet.
    Line,
    Cell,
}

impl Labelled {
    pub fn without_label(line: String) -> Self {
        Self { label: None, body: line, doubt: None }
    }

    pub fn split(line: String, origin: Origin) -> Self {
        let bare = without_comments(&line);
        let Some(end) = label_end(&bare, origin) else { return Self::without_label(line) };

        let mut body = line.clone();
        blank(&mut body, 0..end.end);
        let rest = bare[end.end..].char_indices();
        let pads = |&(_, c): &(usize, char)| is_padding(c);
        let padding = rest.clone().take_while(pads).chain(rest.rev().take_while(pads));
        for (offset, _) in padding.filter(|&(_, c)| !is_space(c)) {
            blank(&mut body, end.end + offset..end.end + offset + 1);
        }
        // What looks like a label may be the start of a state with a comma or a typo in it.
        if miscount(&line).is_some_and(|whole| miscount(&body).is_none_or(|rest| whole < rest)) {
            return Self::without_label(line);
        }
        let label = bare[..end.start].trim_matches(|c| is_space(c) || c == '"');
        let label = (!label.is_empty()).then(|| label.to_owned());
        Self { label, body, doubt: moves_as_label(&bare, end) }
    }
}

/// What a spreadsheet puts round a cube: quotes, and the separators of empty cells.
pub fn is_padding(c: char) -> bool {
    is_space(c) || matches!(c, ',' | ';' | '"')
}

pub fn has_label(line: &str) -> bool {
    label_end(&without_comments(line), Origin::Line).is_some()
}

fn label_end(line: &str, origin: Origin) -> Option<Range<usize>> {
    // Most lines are bare moves, and one look at them saves four.
    if line.bytes().all(|byte| byte.is_ascii_alphanumeric() || b" '".contains(&byte)) {
        return None;
    }
    last_colon(line)
        .or_else(|| list_number(line))
        .or_else(|| if origin == Origin::Line { first_cell(line) } else { None })
        .or_else(|| cell_before_state(line))
}

/// How many stickers `text` has too many or too few, if it is a state.
fn miscount(text: &str) -> Option<usize> {
    let Classified { kind, text } = classify(text);
    (kind == Kind::State).then(|| symbols(&text).count().abs_diff(STICKERS))
}

/// The error for `F: [R, U]`, which is also a conjugate without its brackets, and for `U2,B2 M'`.
fn moves_as_label(line: &str, end: Range<usize>) -> Option<ParseMovesError> {
    let before = line[..end.start].trim_end_matches(is_padding);
    // A name or a list's number may stand before the moves.
    let name =
        before.rsplit([':', ',', ';', '\t', '.', ')']).next()?.trim_start_matches(is_padding);
    let may_be_played = if line[end.clone()].contains(COLONS) {
        line[end.end..].trim_start_matches(is_space).starts_with('[')
    } else {
        name.len() > 1
    };
    let is_standard =
        || name.parse::<Algorithm>().is_ok_and(|it| !it.is_empty() && it.to_string() == name);
    let span = before.len() - name.len()..before.len();
    (may_be_played && is_standard()).then(|| Fault::LabelOrMoves.at(span))
}

// Each of these rules gives the bytes that end the label, and are not part of it.

/// `3.` or `3)`, with a timer's time if one follows.
fn list_number(line: &str) -> Option<Range<usize>> {
    let text = line.trim_start_matches(is_space);
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = after_digits.strip_prefix(['.', ')']).filter(|_| after_digits.len() < text.len())?;
    if rest.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let words = rest.trim_start_matches(is_space);
    let word = words.split(is_space).next().unwrap_or_default();
    let [mark, time_end] = [after_digits.len(), words.len() - word.len()].map(|n| line.len() - n);
    Some(if is_time(word) { time_end..time_end } else { mark..mark + 1 })
}

/// `11.42`, `(1:09.80)`, `13.42+` or `DNF(11.42)`.
fn is_time(word: &str) -> bool {
    let clock = word.replace("DNF", "");
    let clock = clock.trim_matches(['(', ')', '+']);
    let is_clock = clock.chars().all(|c| c.is_ascii_digit() || matches!(c, '.' | ',' | ':'));
    is_clock && (clock.starts_with(|c: char| c.is_ascii_digit()) || word.contains("DNF"))
}

/// A colon before a digit belongs to a time.
fn last_colon(line: &str) -> Option<Range<usize>> {
    let is_in_time = |end: usize| line[end..].starts_with(|c: char| c.is_ascii_digit());
    let colons = outside_brackets(line, &COLONS);
    colons.filter(|colon| !is_in_time(colon.end)).last()
}

/// The only tab or semicolon, or the only comma if that has no space beside it.
fn first_cell(line: &str) -> Option<Range<usize>> {
    let line = line.trim_end_matches(|c| is_space(c) || matches!(c, ',' | ';'));
    let indent = line.len() - line.trim_start_matches(is_space).len();
    let only = |dividers| {
        let mut found = outside_brackets(line, dividers).filter(|found| found.start >= indent);
        found.next().filter(|_| found.next().is_none())
    };
    let is_tight = |comma: &Range<usize>| {
        !line[..comma.start].ends_with(is_space) && !line[comma.end..].starts_with(is_space)
    };
    let divider = only(&['\t', ';']).or_else(|| only(&[',']).filter(is_tight))?;

    let (cell, rest) = (&line[..divider.start], &line[divider.end..]);
    let words = |text: &str| text.split(is_space).filter(|word| !word.is_empty()).count();
    // Too many words would be notation if their `i` were a prime.
    let is_no_notation = || cell.parse::<Algorithm>().is_err_and(|error| !error.is_doubt());
    let is_name = words(cell) == 1 || cell.contains(LETTER_PRIME) || is_no_notation();
    (is_name && words(rest) >= 2).then_some(divider)
}

fn cell_before_state(line: &str) -> Option<Range<usize>> {
    let divider = outside_brackets(line, &CELL_ENDS).next()?;
    miscount(line[divider.end..].trim_matches(is_padding)).is_some().then_some(divider)
}

fn outside_brackets(line: &str, wanted: &[char]) -> impl Iterator<Item = Range<usize>> {
    let mut depth = 0_usize;
    line.char_indices().filter_map(move |(start, c)| {
        match c {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        (depth == 0 && wanted.contains(&c)).then(|| start..start + c.len_utf8())
    })
}
