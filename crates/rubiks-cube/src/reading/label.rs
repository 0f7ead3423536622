//! The label that may start a line of a sheet: a list's number, a name and a colon, or a first
//! cell.

use std::ops::Range;

use super::classify::{Classified, Kind, classify};
use crate::algorithm::Algorithm;
use crate::notation::characters::{COLONS, LETTER_PRIME, is_padding, is_space};
use crate::notation::comment::without_comments;
use crate::notation::spot::outside_brackets;
use crate::state::symbols::{STICKERS, symbols};

/// In the order in which a table's header tries them.
pub const DELIMITERS: [char; 3] = ['\t', ';', ','];

/// Where a text comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// Notation and nothing else, as a [`Parser`](crate::Parser) reads it.
    Stream,
    /// A line of the session, where moves are asked for and there are no labels.
    Played,
    Typed,
    /// A line of a file, which may have come from a spreadsheet.
    Line,
    Cell,
}

pub fn has_label(line: &str) -> bool {
    label_end(&without_comments(line), Origin::Line).is_some()
}

/// The label that is read from `text`, which is all that stands before a label's end.
pub fn label_in(text: &str) -> &str {
    text.trim_matches(|c| is_space(c) || c == '"')
}

pub fn label_end(line: &str, origin: Origin) -> Option<Range<usize>> {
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
pub fn miscount(text: &str) -> Option<usize> {
    let Classified { kind, text } = classify(text);
    (kind == Kind::State).then(|| symbols(&text).count().abs_diff(STICKERS))
}

// Each of these rules gives the bytes that end the label, and are not part of it.

/// `3.` or `3)`, with a timer's time if one follows.
pub fn list_number(line: &str) -> Option<Range<usize>> {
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
    let is_one_bracket = cell.trim_matches(is_padding).chars().all(char::is_alphanumeric)
        && rest.trim_start_matches(is_padding).starts_with(['[', '(']);
    (is_name && (words(rest) >= 2 || is_one_bracket)).then_some(divider)
}

fn cell_before_state(line: &str) -> Option<Range<usize>> {
    let divider = outside_brackets(line, &DELIMITERS).next()?;
    miscount(line[divider.end..].trim_matches(is_padding)).is_some().then_some(divider)
}
