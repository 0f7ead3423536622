//! One record of a table, as cells that know their place in its text.

use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

use crate::notation::characters::is_space;
use crate::notation::warning::Warning;
use crate::reading::entry::Entry;
use crate::reading::label::{Labelled, Origin};

/// As long as a line may be. A quote that is still open there is never closed.
const MAX_RECORD_BYTES: usize = 64 << 10;

/// One line, or several where a quoted cell holds line breaks.
#[derive(Debug)]
pub struct Record {
    pub text: String,
    pub cells: Vec<Cell>,
}

#[derive(Debug)]
pub struct Cell {
    /// Without its quotes, and the spaces round it.
    pub value: String,
    pub span: Range<usize>,
}

#[derive(Debug)]
pub struct Splitter(Box<Reader>);

impl Splitter {
    pub fn new(delimiter: u8) -> Self {
        let line_end = Terminator::Any(b'\n');
        Self(Box::new(ReaderBuilder::new().delimiter(delimiter).terminator(line_end).build()))
    }

    /// The record that starts with `first`, which is not blank, or none if a quote is never closed.
    pub fn split(
        &mut self,
        first: &str,
        mut following: impl Iterator<Item = String>,
    ) -> Option<Record> {
        self.0.reset();
        let mut text = format!("{first}\n");
        let mut cells = Vec::new();
        let mut value = Vec::new();
        let mut span = 0..0;
        let mut buffer = [0; 256];
        loop {
            if span.end == text.len() {
                let line =
                    following.next().filter(|it| text.len() + it.len() <= MAX_RECORD_BYTES)?;
                text.extend([&line, "\n"]);
            }
            let (result, read, written) =
                self.0.read_field(&text.as_bytes()[span.end..], &mut buffer);
            span.end += read;
            value.extend_from_slice(&buffer[..written]);
            let ReadFieldResult::Field { record_end } = result else { continue };
            let cell = Cell {
                value: String::from_utf8_lossy(&value).trim_matches(is_space).to_owned(),
                span: span.start..span.end - 1,
            };
            if has_stray_quote(&text[cell.span.clone()]) {
                return None;
            }
            cells.push(cell);
            if record_end {
                text.pop();
                return Some(Record { text, cells });
            }
            value.clear();
            span.start = span.end;
        }
    }
}

/// A CSV reader lets a later row's opening quote close an earlier one, which would lose the rows.
fn has_stray_quote(cell: &str) -> bool {
    cell.contains('\n') && (!cell.trim_end().ends_with('"') || cell.matches('"').count() % 2 == 1)
}

impl Record {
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
    pub fn entry(&self, line: usize, column: usize, warning: Option<Warning>) -> Entry {
        let label = Some(self.value(0).to_owned()).filter(|label| column > 0 && !label.is_empty());
        let labelled = Labelled { label, body: self.only(column), warning };
        Entry::new(line, self.text.clone(), labelled, Origin::Cell)
    }

    pub fn has_cube_in(&self, column: usize) -> bool {
        self.entry(1, column, None).is_cube()
    }
}
