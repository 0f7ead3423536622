//! A line of a sheet: an optional name, a game and an optional comment.

use super::cells::{CellReader, DELIMITERS};
use super::row::Row;
use crate::notation::read::Layout;
use crate::notation::words::{is_marks, is_separator};

impl Row {
    /// Reads one line of a sheet, such as `Mina: X 7/ 9-`. A blank line or a comment is no row.
    pub fn from_line(text: &str) -> Option<Self> {
        read(1, text, &mut CellReader::new())
    }
}

pub(super) fn read(line: usize, text: &str, cells: &mut CellReader) -> Option<Row> {
    let unquoted = Unquoted::new(text, cells);
    let text = without_comment(&unquoted.text);
    if text.chars().all(is_separator) {
        return None;
    }
    let (name, balls) = text.rsplit_once([':', '：']).unwrap_or_else(|| {
        let cells = text.split_at_checked(unquoted.first_cell_length);
        cells.filter(|(first, rest)| is_name(first) && !rest.is_empty()).unwrap_or(("", text))
    });
    Some(Row::new(line, name, balls.trim_matches(is_separator).to_owned(), Layout::default()))
}

fn is_name(cell: &str) -> bool {
    cell.trim_start_matches(is_separator).starts_with(char::is_alphabetic) && !is_marks(cell)
}

/// Within a line only a lone `#` starts a comment: `Lane #3` is a name, and `#N/A` a bad cell.
fn without_comment(text: &str) -> &str {
    if text.trim_start_matches(is_separator).starts_with('#') {
        return "";
    }
    let start = text.match_indices('#').map(|(start, _)| start).find(|&start| {
        let (before, after) = (&text[..start], &text[start + 1..]);
        before.ends_with(is_separator) && after.chars().next().is_none_or(is_separator)
    });
    &text[..start.unwrap_or(text.len())]
}

/// A line with the quotes taken off its cells.
struct Unquoted {
    text: String,
    first_cell_length: usize,
}

impl Unquoted {
    fn new(text: &str, cells: &mut CellReader) -> Self {
        let is_delimiter = |byte: &u8| DELIMITERS.contains(byte);
        if !text.contains('"') {
            let first_cell_length = text.as_bytes().iter().position(is_delimiter);
            return Self {
                text: text.to_owned(),
                first_cell_length: first_cell_length.unwrap_or(text.len()),
            };
        }
        let mut outside_quotes = text.split('"').step_by(2).flat_map(str::bytes);
        let delimiter = outside_quotes.find(is_delimiter).unwrap_or(b',');
        let cells: Vec<&str> = cells.split(&text.replace('\n', " "), delimiter).iter().collect();
        Self {
            text: cells.join(char::from(delimiter).encode_utf8(&mut [0])),
            first_cell_length: cells.first().map_or(0, |cell| cell.len()),
        }
    }
}
