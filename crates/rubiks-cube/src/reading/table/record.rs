//! One record of a table, as cells that know their place in its text.
//!
//! The csv crate does not say where a cell stands, which a caret needs, and gives a stray quote the
//! rest of the file.

use std::ops::Range;

use crate::notation::characters::is_space;

/// As long as a line may be. A quote that is still open there is text.
const MAX_BYTES: usize = 64 << 10;

/// One line, or several where a quoted cell holds line breaks.
#[derive(Debug)]
pub struct Record {
    pub text: String,
    pub delimiter: char,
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

    /// The text of a cell, which is empty if there is no such cell.
    pub fn value(&self, column: usize) -> String {
        let Some(cell) = self.cells.get(column) else { return String::new() };
        let text = self.text[cell.span.clone()].trim_matches(is_space);
        if cell.is_quoted { text.replace("\"\"", "\"") } else { text.to_owned() }
    }

    /// The values up to the last that is not empty.
    pub fn values(&self) -> Vec<String> {
        let mut values = Vec::from_iter((0..self.cells.len()).map(|column| self.value(column)));
        while values.pop_if(|value| value.is_empty()).is_some() {}
        values
    }

    /// The text with spaces in place of all but the inside of one cell.
    pub fn only(&self, column: usize) -> String {
        let Some(Cell { span, .. }) = self.cells.get(column) else { return String::new() };
        let rest = self.text[span.clone()].trim_start_matches(is_space);
        // People put a space between a delimiter and a quote, though CSV has none.
        let inside = rest.trim_end().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        " ".repeat(span.end - rest.len() + usize::from(inside.is_some())) + inside.unwrap_or(rest)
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

    /// Whether it starts with a quote that is read as text.
    pub fn starts_with_stray_quote(&self) -> bool {
        !self.cells[0].is_quoted && self.text[self.cells[0].span.clone()].starts_with('"')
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
    let mut at = start + 1;
    loop {
        match text[at..].find('"').map(|offset| at + offset) {
            // Two quotes together stand for one.
            Some(quote) if text[quote + 1..].starts_with('"') => at = quote + 2,
            Some(quote) => {
                let rest = text[quote + 1..].trim_start_matches(' ');
                return (rest.is_empty() || rest.starts_with([delimiter, '\n'])).then_some(quote);
            }
            None if text.len() > MAX_BYTES => return None,
            None => {
                at = text.len();
                text.extend(["\n", &following.next()?]);
            }
        }
    }
}
