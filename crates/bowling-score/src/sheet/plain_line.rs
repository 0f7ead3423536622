//! A line of a sheet: a game, with any name, dates and comment.

use std::borrow::Cow;
use std::ops::Range;

use super::cells::{DELIMITERS, Record};
use super::date::{COLONS, Date, dates};
use super::row::{Row, RowWarning};
use crate::notation::read::Layout;
use crate::notation::words::{SPLIT, is_marks, is_separator, tokens};

impl Row {
    /// Reads one line of a sheet, such as `Mina: X 7/ 9-`. A blank line, a comment or a date
    /// alone is no row.
    pub fn from_line(text: &str) -> Option<Self> {
        read(1, text)
    }
}

pub fn read(line: usize, text: &str) -> Option<Row> {
    let unquoted = Unquoted::new(text);
    let text = unquoted.without_comment();
    let mut dates = dates(text);
    if dates.is_empty() {
        return read_undated(line, text, 0, &unquoted);
    }
    let is_in_a_time = |colon: &usize| dates.iter().any(|date| date.span.contains(colon));
    let name_end = unquoted.colons_from_end(text).map(|it| it.start).find(|it| !is_in_a_time(it));
    dates.retain(|date| Some(date.span.start) > name_end);

    let (mut undated, mut skipped) = (text.to_owned(), Vec::new());
    for Date { span, .. } in dates.iter().filter(|date| date.has_full_year) {
        undated.replace_range(span.clone(), &" ".repeat(span.len()));
        skipped.push(text[span.clone()].to_owned());
    }
    let start = if skipped.is_empty() { 0 } else { undated.find(|c| !is_separator(c))? };
    let mut row = read_undated(line, &undated, start, &unquoted)?;
    if let Some(date) = dates.iter().find(|date| !date.has_full_year) {
        row.doubt_date(date.advice());
    }
    row.dates = skipped;
    (row.dates.is_empty() || may_hold_balls(&row.balls)).then_some(row)
}

/// Whether `line` parts two games, as a date alone does and a comment does not.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(is_separator)
        || (!dates(Unquoted::new(line).without_comment()).is_empty() && read(1, line).is_none())
}

/// `Friday night` does not, but with just one letter that is no mark, `XXXK` may be a typo.
fn may_hold_balls(text: &str) -> bool {
    let stray_letters =
        |word: &str| word.matches(char::is_alphabetic).filter(|it| !is_marks(it)).count();
    tokens(text).any(|word| stray_letters(&text[word]) < 2)
}

/// `text` has the places of `unquoted`, and its first cell is the one at the byte `start`.
fn read_undated(line: usize, text: &str, start: usize, unquoted: &Unquoted<'_>) -> Option<Row> {
    let text = text.trim_end_matches(is_separator);
    if text.is_empty() {
        return None;
    }
    let row = |name: &str, balls: &str| {
        Row::new(line, name, balls.trim_matches(is_separator).to_owned(), Layout::default())
    };
    if let Some(colon) = unquoted.colons_from_end(text).next() {
        return Some(row(&text[..colon.start], &text[colon.end..]));
    }
    let Some(end) = unquoted.cell_end(start).filter(|&end| end <= text.len()) else {
        return Some(row("", text));
    };
    let (cell, rest) = (text[..end].trim_matches(is_separator), &text[end..]);
    let is_quoted_word = unquoted.is_data(start, text.len())
        && cell.contains(|c: char| c == '#' || c.is_alphabetic());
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
    /// For each cell, the bytes of `text` that stood in quotes. None, if the line has no quote.
    quoted: Vec<Range<usize>>,
}

impl<'line> Unquoted<'line> {
    fn new(line: &'line str) -> Self {
        if !line.contains('"') {
            return Self { text: line.into(), quoted: Vec::new() };
        }
        let mut outside_quotes = line.split('"').step_by(2).flat_map(str::chars);
        let delimiter = outside_quotes.find(|c| DELIMITERS.contains(c)).unwrap_or(',');
        let mut text = String::new();
        let mut quoted = Vec::new();
        for cell in Record::split(line, delimiter).cells {
            if !quoted.is_empty() {
                text.push(delimiter);
            }
            quoted.push(text.len()..text.len() + cell.quoted);
            text.push_str(&cell.text);
        }
        Self { text: text.into(), quoted }
    }

    /// Where the cell that has the byte `start` ends, if more follow.
    fn cell_end(&self, start: usize) -> Option<usize> {
        match &self.quoted[..] {
            [] => Some(start + self.text[start..].find(DELIMITERS)?),
            [_, later @ ..] => later.iter().map(|cell| cell.start - 1).find(|&end| end >= start),
        }
    }

    /// The colons of `text` that could end a name.
    fn colons_from_end(&self, text: &str) -> impl Iterator<Item = Range<usize>> {
        let end = text.trim_end_matches(is_separator).len();
        let colons = text.rmatch_indices(COLONS).map(|(at, colon)| at..at + colon.len());
        colons.filter(move |colon| !self.is_data(colon.start, end))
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
