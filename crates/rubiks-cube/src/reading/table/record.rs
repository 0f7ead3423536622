//! One record of a table, as cells that know their place in its text.
//!
//! The csv crate says neither which quote stayed open, nor where a cell stands, which a caret needs.

use std::ops::Range;

use crate::notation::characters::is_space;
use crate::reading::entry::Entry;
use crate::reading::label::{Labelled, Origin};

/// One line, or several where a quoted cell holds line breaks.
#[derive(Debug)]
pub struct Record {
    pub text: String,
    pub separator: char,
    pub cells: Vec<Cell>,
    /// The cell that starts with a quote that nothing closes. That quote is read as text.
    pub open_quote: Option<usize>,
}

#[derive(Debug)]
pub struct Cell {
    /// Without its quotes, and the spaces round it.
    pub value: String,
    pub span: Range<usize>,
    /// How many of its bytes stand in quotes, with those. They come first.
    pub quoted: usize,
}

/// How many bytes the quoted text at the start of `cell` has, with its quotes.
fn quoted_length(cell: &str) -> Option<usize> {
    let mut length = 0;
    // Two quotes together stand for one, and are the same as closing and opening again.
    while let Some(inside) = cell[length..].strip_prefix('"') {
        length += inside.find('"')? + 2;
    }
    Some(length)
}

impl Record {
    /// Parts `text` as CSV is parted.
    pub fn new(text: String, separator: char) -> Self {
        let (mut cells, mut open_quote) = (Vec::new(), None);
        // Files that are joined end to end bring their byte order marks with them.
        let mut start = text.len() - text.trim_start_matches('\u{feff}').len();
        while start <= text.len() {
            let quoted = quoted_length(&text[start..]).unwrap_or_else(|| {
                open_quote.get_or_insert(cells.len());
                0
            });
            let (quoted, rest) = text[start..].split_at(quoted);
            let bare = rest.split(separator).next().unwrap_or_default();
            let inside = quoted.get(1..quoted.len().saturating_sub(1)).unwrap_or_default();
            let value = (inside.replace("\"\"", "\"") + bare).trim_matches(is_space).to_owned();
            let end = start + quoted.len() + bare.len();
            cells.push(Cell { value, span: start..end, quoted: quoted.len() });
            start = end + separator.len_utf8();
        }
        Self { text, separator, cells, open_quote }
    }

    /// The value of a cell, which is empty if there is no such cell.
    pub fn value(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.value)
    }

    /// The values up to the last that is not empty.
    pub fn values(&self) -> Vec<String> {
        let width =
            self.cells.iter().rposition(|cell| !cell.value.is_empty()).map_or(0, |it| it + 1);
        self.cells[..width].iter().map(|cell| cell.value.clone()).collect()
    }

    /// Whether text follows the closing quote of `cell`, as it never does in a spreadsheet's export.
    pub fn has_text_after_quote(&self, cell: &Cell) -> bool {
        let after = &self.text[cell.span.start + cell.quoted..cell.span.end];
        cell.quoted > 0 && !after.chars().all(is_space)
    }

    /// The text with spaces in place of all but the inside of one cell.
    fn only(&self, column: usize) -> String {
        let Some(Cell { span, .. }) = self.cells.get(column) else { return String::new() };
        let rest = self.text[span.clone()].trim_start_matches(is_space);
        let (quote, inside) =
            match rest.trim_end().strip_prefix('"').and_then(|it| it.strip_suffix('"')) {
                Some(inside) => (1, inside),
                None => (0, rest),
            };
        " ".repeat(span.end - rest.len() + quote) + inside
    }

    /// The cube in one cell, under the label in the first.
    pub fn entry(&self, line: usize, column: usize) -> Entry {
        let label = Some(self.value(0).to_owned()).filter(|label| column > 0 && !label.is_empty());
        let labelled = Labelled { label, body: self.only(column), warning: None };
        Entry::new(line, self.text.clone(), labelled, Origin::Cell)
    }

    pub fn has_cube_in(&self, column: usize) -> bool {
        self.open_quote != Some(column) && self.entry(1, column).is_cube()
    }
}
