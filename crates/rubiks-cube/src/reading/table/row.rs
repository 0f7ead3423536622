//! The rows of a table, read under its header.

use std::fmt;

use super::record::Splitter;
use crate::cube::Cube;
use crate::notation::warning::Warning;
use crate::reading::asides::is_blank;
use crate::reading::entry::Entry;
use crate::reading::file::entry_from;
use crate::reading::lookahead::FileLines;

/// What became of one row of a table, or of one line of any other file.
#[derive(Clone, Debug)]
pub enum Row {
    /// It has something to read as a cube.
    Entry(Entry),
    /// Its cell is empty and others are not, which deserves a warning.
    Skipped(Notice),
    /// It cannot be parted into cells, or it is a header that lacks the chosen column.
    Refused(Notice),
}

/// Why a [`Row`] has no entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    line: usize,
    message: String,
}

#[derive(Debug)]
pub struct Table {
    pub splitter: Splitter,
    pub column: usize,
    /// Empty if there is no header.
    pub headings: Vec<String>,
    pub first_row_line: usize,
    /// The header is one cell, so that the rows are plain lines, perhaps in quotes.
    pub is_list: bool,
}

impl Notice {
    pub(super) fn no_such_column(line: usize, wanted: &str, mut headings: Vec<String>) -> Self {
        headings.retain(|heading| !heading.is_empty());
        let message =
            format!("there is no column '{wanted}'; the headings are {}", headings.join(", "));
        Self { line, message }
    }

    /// The line that the row starts on, from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Table {
    /// Reads the row that starts with `first`, and takes any more lines that belong to it.
    pub fn read<Lines, E>(&mut self, first: String, lines: &mut FileLines<Lines, E>) -> Option<Row>
    where
        Lines: Iterator<Item = Result<String, E>>,
    {
        let line = lines.taken;
        let may_run_on = first.matches('"').count() % 2 == 1;
        if line < self.first_row_line || (is_blank(&first) && !may_run_on) {
            return None;
        }
        let notice = |message: &str| Notice { line, message: message.to_owned() };
        if self.is_list && !first.starts_with('"') {
            return self.list_item(line, first, lines);
        }
        let Some(record) = self.splitter.split(&first, lines.peek_from(0)) else {
            return Some(Row::Refused(notice("a quote on this line is never closed")));
        };
        lines.take_rest_of(&record.text);
        if self.is_list {
            let text =
                if record.cells.len() == 1 { record.value(0).to_owned() } else { record.text };
            return self.list_item(line, text, lines);
        }
        let values = record.values();
        let is_comment = Cube::is_absent_from(&record.text) && !record.has_cube_in(self.column);
        // Files that are joined end to end bring their headers with them.
        if is_comment || values == self.headings {
            return None;
        }
        if is_blank(record.value(self.column)) {
            return Some(Row::Skipped(notice("this row's cell holds no cube")));
        }
        let is_too_wide = !self.headings.is_empty() && values.len() > self.headings.len();
        let warning = is_too_wide.then(|| {
            let span = record.cells[values.len() - 1].span.clone();
            Warning::new(span, "this cell has no heading", "quote a cell that holds a separator")
        });
        Some(Row::Entry(record.entry(line, self.column, warning)))
    }

    fn list_item<Lines, E>(
        &self,
        line: usize,
        text: String,
        lines: &mut FileLines<Lines, E>,
    ) -> Option<Row>
    where
        Lines: Iterator<Item = Result<String, E>>,
    {
        if self.headings == [text.trim()] {
            return None;
        }
        entry_from(line, text, lines).map(Row::Entry)
    }
}
