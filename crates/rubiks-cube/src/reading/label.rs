//! The label that may start a line of a sheet: a list's number, a name and a colon, or a first
//! cell.

use std::ops::Range;

use crate::algorithm::Algorithm;
use crate::notation::characters::is_space;
use crate::notation::comment::{blank, without_comments};

/// A line, parted.
#[derive(Clone, Debug)]
pub struct Labelled {
    pub label: Option<String>,
    /// The line with spaces in place of the label, so that every other byte keeps its place.
    pub body: String,
}

/// Where a line comes from. Only a file can have come from a spreadsheet.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    File,
    Typed,
}

impl Labelled {
    pub fn without_label(line: &str) -> Self {
        Self { label: None, body: line.to_owned() }
    }

    pub fn split(line: &str, origin: Origin) -> Self {
        let bare = without_comments(line);
        let end = last_colon(&bare)
            .or_else(|| list_number(&bare))
            .or_else(|| first_cell(&bare).filter(|_| origin == Origin::File));
        let Some(end) = end else { return Self::without_label(line) };

        let label = bare[..end.start].trim_matches(|c| is_space(c) || c == '"');
        let mut body = line.to_owned();
        blank(&mut body, 0..end.end);
        // What a spreadsheet puts round the moves: quotes, and the separators of empty cells.
        let is_padding = |&(_, c): &(usize, char)| is_space(c) || matches!(c, '"' | ',' | ';');
        let rest = bare[end.end..].char_indices();
        let padding = rest.clone().take_while(is_padding).chain(rest.rev().take_while(is_padding));
        for (offset, _) in padding.filter(|&(_, c)| !is_space(c)) {
            blank(&mut body, end.end + offset..end.end + offset + 1);
        }
        Self { label: (!label.is_empty()).then(|| label.to_owned()), body }
    }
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
    let colons = outside_brackets(line, &[':', '：']);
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
    let is_name = words(cell) == 1 || cell.parse::<Algorithm>().is_err();
    (is_name && words(rest) >= 2).then_some(divider)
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
