//! A line of a sheet: an optional name, a game and an optional comment.

use std::borrow::Cow;
use std::ops::Range;

use super::cells::{DELIMITERS, Record};
use super::row::{Row, RowWarning};
use crate::notation::read::Layout;
use crate::notation::words::{SPLIT, is_marks, is_separator};

const COLONS: [char; 2] = [':', '：'];

impl Row {
    /// Reads one line of a sheet, such as `Mina: X 7/ 9-`. A blank line or a comment is no row.
    pub fn from_line(text: &str) -> Option<Self> {
        read(1, text)
    }
}

pub fn read(line: usize, text: &str) -> Option<Row> {
    let unquoted = Unquoted::new(text);
    let text = unquoted.without_comment().trim_end_matches(is_separator);
    if text.is_empty() {
        return None;
    }
    let row = |name: &str, balls: &str| {
        Row::new(line, name, balls.trim_matches(is_separator).to_owned(), Layout::default())
    };
    let mut colons = text.rmatch_indices(COLONS);
    if let Some((at, colon)) = colons.find(|&(at, _)| !unquoted.is_data(at, text.len())) {
        return Some(row(&text[..at], &text[at + colon.len()..]));
    }
    let Some(end) = unquoted.first_cell_end.filter(|&end| end <= text.len()) else {
        return Some(row("", text));
    };
    let (cell, rest) = (text[..end].trim_matches(is_separator), &text[end..]);
    let is_quoted_word =
        unquoted.is_data(0, text.len()) && cell.contains(|c: char| c == '#' || c.is_alphabetic());
    if !cell.starts_with(char::is_alphabetic) && !is_quoted_word {
        return Some(row("", text));
    }
    let named = || row(cell.trim_end_matches(COLONS), rest);
    Some(match cell.strip_prefix(SPLIT) {
        _ if !is_marks(cell) => named(),
        Some(digit) if digit.len() == 1 => named(),
        // `S72` is a split, unless the line is a game only with that as its name.
        Some(digits) if digits.bytes().all(|digit| digit.is_ascii_digit()) => {
            match (row("", text), named()) {
                (split, named) if named.game.is_err() => split,
                (split, named) if split.game.is_err() => named,
                (mut split, _) => {
                    split.warn(RowWarning::SplitOrName);
                    split
                }
            }
        }
        _ => row("", text),
    })
}

/// A line with the quotes taken off its cells.
struct Unquoted<'line> {
    text: Cow<'line, str>,
    /// The bytes of `text` that stood in quotes, in order.
    quoted: Vec<Range<usize>>,
    /// Where the first cell ends, if there are more.
    first_cell_end: Option<usize>,
}

impl<'line> Unquoted<'line> {
    fn new(line: &'line str) -> Self {
        if !line.contains('"') {
            return Self {
                text: line.into(),
                quoted: Vec::new(),
                first_cell_end: line.find(DELIMITERS),
            };
        }
        let mut outside_quotes = line.split('"').step_by(2).flat_map(str::chars);
        let delimiter = outside_quotes.find(|c| DELIMITERS.contains(c)).unwrap_or(',');
        let mut text = String::new();
        let mut quoted = Vec::new();
        let mut first_cell_end = None;
        for cell in Record::split(line, delimiter).cells {
            if !quoted.is_empty() {
                first_cell_end.get_or_insert(text.len());
                text.push(delimiter);
            }
            quoted.push(text.len()..text.len() + cell.quoted);
            text.push_str(&cell.text);
        }
        Self { text: text.into(), quoted, first_cell_end }
    }

    /// Whether a byte stood in quotes that more text follows, before the byte `end`. A spreadsheet
    /// also puts quotes round a whole line, and those protect nothing.
    fn is_data(&self, byte: usize, end: usize) -> bool {
        let next = self.quoted.partition_point(|quoted| quoted.end <= byte);
        self.quoted.get(next).is_some_and(|quoted| quoted.contains(&byte) && quoted.end < end)
    }

    /// Within a line only a lone `#` starts a comment: `Lane #3` is a name, and `#N/A` a bad cell.
    fn without_comment(&self) -> &str {
        let text = &*self.text;
        let first = text.find(|c| !is_separator(c));
        let end = text.trim_end_matches(is_separator).len();
        let is_comment = |&at: &usize| {
            let is_lone = text[..at].ends_with(is_separator)
                && text[at + 1..].chars().next().is_none_or(is_separator);
            (Some(at) == first || is_lone) && !self.is_data(at, end)
        };
        &text[..text.match_indices('#').map(|(at, _)| at).find(is_comment).unwrap_or(text.len())]
    }
}
