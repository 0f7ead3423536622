//! Splits a record into cells, by the quoting rules of CSV.
//!
//! A CSV reader forgets what was quoted, and gives a stray quote the rest of the file. Here the
//! first tells a name from a comment, and the second would lose games.

use std::borrow::Cow;

use crate::notation::words::{is_separator, without_decimals};

pub const DELIMITERS: [char; 3] = [',', ';', '\t'];

#[derive(Debug)]
pub struct Cell<'record> {
    pub text: Cow<'record, str>,
    /// How many bytes at the start of the text stood in quotes.
    pub quoted: usize,
}

/// One line, or several where a quoted cell holds line breaks.
#[derive(Debug)]
pub struct Record<'text> {
    pub cells: Vec<Cell<'text>>,
    /// A cell starts with a quote that nothing closes. It is read as if that were not there.
    pub has_open_quote: bool,
}

impl Cell<'_> {
    pub fn tidy(&self) -> &str {
        without_decimals(self.text.trim_matches(is_separator))
    }
}

impl<'text> Record<'text> {
    pub fn split(text: &'text str, delimiter: char) -> Self {
        let mut record = Self { cells: Vec::new(), has_open_quote: false };
        let mut rest = text;
        loop {
            let mut quoted = String::new();
            if let Some(inside) = rest.strip_prefix('"') {
                if let Some(end) = closing_quote(inside) {
                    (quoted, rest) = (inside[..end].replace("\"\"", "\""), &inside[end + 1..]);
                } else {
                    record.has_open_quote = true;
                    // A quote on its own is a ditto mark, and is the cell's text.
                    if inside.starts_with(|c| c != delimiter) {
                        rest = inside;
                    }
                }
            }
            let (bare, next) = rest.split_once(delimiter).unzip();
            let (bare, length) = (bare.unwrap_or(rest), quoted.len());
            let text = if quoted.is_empty() { bare.into() } else { (quoted + bare).into() };
            record.cells.push(Cell { text, quoted: length });
            let Some(next) = next else { return record };
            rest = next;
        }
    }

    /// The text of a cell, which is empty if there is no such cell.
    pub fn cell(&self, index: Option<usize>) -> &str {
        index.and_then(|index| self.cells.get(index)).map_or("", Cell::tidy)
    }

    /// Whether each cell that holds a line break ends with its closing quote, as programs write it.
    pub fn is_well_quoted(&self) -> bool {
        let is_whole = |cell: &Cell<'_>| cell.text[cell.quoted..].trim().is_empty();
        self.cells.iter().all(|cell| is_whole(cell) || !cell.text.contains('\n'))
    }

    /// `#1` is a rank, and quoted text is data where more text follows it.
    pub fn is_comment(&self) -> bool {
        let [first, rest @ ..] = &self.cells[..] else { return false };
        let is_data = first.quoted > 0 && rest.iter().any(|cell| !cell.tidy().is_empty());
        !is_data
            && first.tidy().strip_prefix('#').is_some_and(|it| !it.starts_with(char::is_numeric))
    }
}

/// Two quotes together stand for one.
fn closing_quote(inside: &str) -> Option<usize> {
    let mut end = inside.find('"')?;
    while inside[end + 1..].starts_with('"') {
        end += 2 + inside[end + 2..].find('"')?;
    }
    Some(end)
}
