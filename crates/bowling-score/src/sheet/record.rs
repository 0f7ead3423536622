//! Parts a table's lines into cells, by the quoting rules of CSV.
//!
//! A CSV reader forgets where a cell stood, which a caret needs, and gives a stray quote the rest of
//! the file.

use std::ops::Range;

use crate::mark::is_separator;
use crate::notation::words::without_decimals;

pub const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// As long as a line may be. A quote that is still open there is text.
const MAX_BYTES: usize = 64 << 10;

/// One line, or several where a quoted cell holds line breaks.
#[derive(Debug)]
pub struct Record {
    pub text: String,
    delimiter: char,
    pub cells: Vec<Cell>,
}

#[derive(Debug)]
pub struct Cell {
    /// Without its quotes.
    pub span: Range<usize>,
    pub is_quoted: bool,
}

impl Record {
    /// The record that starts with the line `text`. It asks for `following` lines only while a
    /// quote is open.
    pub fn new(
        mut text: String,
        mut following: impl Iterator<Item = String>,
        delimiter: char,
    ) -> Self {
        // Files that are joined end to end bring their byte order marks with them.
        let mut start = text.len() - text.trim_start_matches('\u{feff}').len();
        let mut cells = Vec::new();
        loop {
            let closing = closing_quote(&mut text, start, &mut following, delimiter);
            let rest = closing.unwrap_or(start);
            let end = text[rest..].find([delimiter, '\n']).map_or(text.len(), |at| rest + at);
            let span = closing.map_or(start..end, |closing| start + 1..closing);
            cells.push(Cell { span, is_quoted: closing.is_some() });
            if !text[end..].starts_with(delimiter) {
                text.truncate(end);
                return Self { text, delimiter, cells };
            }
            start = end + 1;
        }
    }

    /// The text of a cell, which is empty if there is no such cell. Its quotes are still doubled.
    pub fn cell(&self, index: usize) -> &str {
        let text = self.cells.get(index).map_or("", |cell| &self.text[cell.span.clone()]);
        without_decimals(text.trim_matches(is_separator))
    }

    /// How many cells there are, up to the last that is not empty.
    pub fn width(&self) -> usize {
        (0..self.cells.len()).rfind(|&index| !self.cell(index).is_empty()).map_or(0, |it| it + 1)
    }

    /// Whether the quotes round `span` each stand alone in a cell, and pairing them joins lines or
    /// leaves fewer cells than `width`. A note may well begin and end with a line break.
    pub fn has_ditto_marks_round(&self, span: Range<usize>, width: usize) -> bool {
        let (inside, edges) = (self.text[span].trim_matches(' '), [self.delimiter, '\n']);
        if inside.starts_with('\n') && inside.ends_with('\n') && !inside.trim().is_empty() {
            return self.cells.len() > width;
        }
        let joins = inside.contains('\n') || self.cells.len() < width;
        joins && inside.starts_with(edges) && inside.ends_with(edges)
    }

    /// `#1` is a rank, and quoted text is data where more text follows it.
    pub fn is_comment(&self) -> bool {
        !(self.cells[0].is_quoted && self.width() > 1)
            && self.cell(0).strip_prefix('#').is_some_and(|it| !it.starts_with(char::is_numeric))
    }
}

/// Where the quote at `start` closes, if one is there and it closes at the end of a cell.
fn closing_quote(
    text: &mut String,
    start: usize,
    following: &mut impl Iterator<Item = String>,
    delimiter: char,
) -> Option<usize> {
    text[start..].strip_prefix('"')?;
    let mut inside = start + 1;
    let closing = loop {
        match lone_quote(&text[inside..]) {
            Some(offset) => break inside + offset,
            None if text.len() > MAX_BYTES => return None,
            None => inside = text.len(),
        }
        text.extend(["\n", &following.next()?]);
    };
    let rest = text[closing + 1..].trim_start_matches(' ');
    (rest.is_empty() || rest.starts_with([delimiter, '\n'])).then_some(closing)
}

/// The first quote that is not one of two together, which stand for one.
pub fn lone_quote(text: &str) -> Option<usize> {
    let mut at = text.find('"')?;
    while text[at + 1..].starts_with('"') {
        at += 2 + text[at + 2..].find('"')?;
    }
    Some(at)
}
