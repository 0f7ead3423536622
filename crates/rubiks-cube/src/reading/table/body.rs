//! The rows of a table, read under its header.

use std::iter;

use thiserror::Error;

use super::record::Record;
use crate::notation::characters::is_space;
use crate::reading::asides::{holds_no_cube, is_blank};
use crate::reading::entry::Entry;
use crate::reading::file::entry_from;
use crate::reading::label::{DELIMITERS, Origin};
use crate::reading::lookahead::{FileLines, LineSource};
use crate::reading::lookalikes::starts_with_moves;

const LABEL_HEADINGS: [&str; 2] = ["case", "name"];
/// How far a quote is followed under another delimiter than the header's. Each line may start such
/// a try, so without a bound the time would be quadratic.
const MAX_LINES_OF_A_TRY: usize = 20;

/// Why a row of a table gives no [`Entry`].
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{message}")]
pub struct RowError {
    line: usize,
    message: String,
    help: Option<&'static str>,
    is_skipped: bool,
}

impl RowError {
    pub(super) fn refused(line: usize, message: String, help: Option<&'static str>) -> Self {
        Self { line, message, help, is_skipped: false }
    }

    fn skipped(line: usize, message: &str, help: Option<&'static str>) -> Self {
        Self { line, message: message.to_owned(), help, is_skipped: true }
    }

    /// The line that the row starts on, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Advice on how to write what was meant.
    pub fn help(&self) -> Option<&'static str> {
        self.help
    }

    /// Whether the row just has nothing to read, as one with an empty cell has not.
    pub fn is_skipped(&self) -> bool {
        self.is_skipped
    }
}

#[derive(Debug)]
pub struct Table {
    delimiter: char,
    /// The header's count of cells. Under a header of one, the rows are plain lines.
    width: usize,
    column: usize,
    /// Empty if there is no header.
    headings: Vec<String>,
    label_column: usize,
    /// The header's line, or else the first row's.
    first_line: usize,
    has_rows: bool,
}

impl Table {
    /// A table whose rows are like `first`.
    pub fn new(first: &Record, first_line: usize, column: usize, headings: Vec<String>) -> Self {
        let heads_labels = |&index: &usize| {
            index != column && LABEL_HEADINGS.contains(&&*headings[index].to_lowercase())
        };
        Self {
            delimiter: first.delimiter,
            width: if headings.len() == 1 { 1 } else { first.cells.len() },
            column,
            label_column: (0..headings.len()).find(heads_labels).unwrap_or(0),
            has_rows: headings.is_empty(),
            headings,
            first_line,
        }
    }

    /// Reads the row that starts with `first`, and takes any more lines that belong to it.
    pub fn read(
        &mut self,
        first: String,
        lines: &mut FileLines<impl LineSource>,
    ) -> Option<Result<Entry, RowError>> {
        let line = lines.taken;
        if line < self.first_line || self.unindented(&first).starts_with("//") {
            return None;
        }
        let record = self.take_record(first, lines);
        let values = record.values();
        let is_header = line == self.first_line && !self.headings.is_empty();
        let row = if let Some(error) = self.doubtful_quote(line, &record, is_header) {
            Err(error)
        } else if is_header {
            let error = RowError::skipped(line, "these moves are taken for a heading", None);
            return starts_with_moves(&record.value(self.column), 2).then_some(Err(error));
        } else if values == self.headings {
            // Files that are joined end to end bring their headers with them.
            return None;
        } else if self.width == 1 {
            Ok(entry_from(line, record.text, lines)?)
        } else {
            self.row(line, &record, &values)?
        };
        self.has_rows = true;
        Some(row)
    }

    /// What is left to say at the end of the file.
    pub fn finish(&mut self) -> Option<RowError> {
        let message = "this line is taken for a header, but no row follows it";
        let had_rows = std::mem::replace(&mut self.has_rows, true);
        (!had_rows).then(|| RowError::skipped(self.first_line, message, None))
    }

    fn unindented<'line>(&self, line: &'line str) -> &'line str {
        line.trim_start_matches(|c| is_space(c) && c != self.delimiter)
    }

    fn is_whole(&self, record: &Record) -> bool {
        record.cells.len() == self.width && has_cube_in(record, self.column)
    }

    /// Some rows are parted otherwise than their header, as one timer's backup is.
    fn take_record(&self, first: String, lines: &mut FileLines<impl LineSource>) -> Record {
        let mut record = Record::new(first.clone(), lines.peek_from(0), self.delimiter);
        if record.starts_with_stray_quote()
            || (record.cells.len() != self.width && !has_cube_in(&record, self.column))
        {
            let others =
                DELIMITERS.into_iter().filter(|&it| it != self.delimiter && first.contains(it));
            let mut tries = others.map(|other| {
                Record::new(first.clone(), lines.peek_from(0).take(MAX_LINES_OF_A_TRY), other)
            });
            let is_right =
                |other: &Record| !other.starts_with_stray_quote() && self.is_whole(other);
            record = tries.find(is_right).unwrap_or(record);
        }
        lines.take_rest_of(&record.text);
        record
    }

    /// The error for quotes that CSV pairs, though they may belong to cells or rows of their own.
    fn doubtful_quote(&self, line: usize, record: &Record, is_header: bool) -> Option<RowError> {
        record.cells.iter().find(|cell| cell.is_quoted)?;
        let alone = |line: &str| Record::new(line.to_owned(), iter::empty(), record.delimiter);
        let is_row = |line: &&str| self.is_whole(&alone(line));
        let lines: Vec<&str> = record.text.split('\n').collect();
        let mut last = 0;
        for cell in record.cells.iter().filter(|cell| cell.is_quoted) {
            let first = last;
            last += record.text[cell.span.clone()].matches('\n').count();
            let help = if record.has_ditto_marks_round(cell.span.clone(), self.width) {
                "if it is a ditto mark, put what it repeats in its place\n\
                 if it opens a note, put that on one line, from a word"
            } else if lines[first + 1..=last].iter().any(is_row)
                && (is_header || is_row(&lines[first]))
            {
                "if they are rows, take the quotes out\n\
                 if it opens a note, put that on one line, from a word"
            } else {
                continue;
            };
            let message = match lines.len() - 1 {
                0 => format!("a quote joins cells of line {line}"),
                more => format!("a quote joins lines {line} to {}", line + more),
            };
            return Some(RowError::refused(line, message, Some(help)));
        }
        None
    }

    fn row(
        &self,
        line: usize,
        record: &Record,
        values: &[String],
    ) -> Option<Result<Entry, RowError>> {
        let cell = record.value(self.column);
        let start = self.unindented(&record.text);
        if start.starts_with(['#', '/'])
            && holds_no_cube(&record.text)
            && !has_cube_in(record, self.column)
        {
            let message = "this line is taken for a comment, but its cell starts with a move";
            let help = "if it is a row, mend its moves; if not, start it with //";
            let may_be_a_row = start.starts_with('#') && starts_with_moves(&cell, 1);
            return may_be_a_row.then(|| Err(RowError::skipped(line, message, Some(help))));
        }
        if values.iter().all(|value| is_blank(value)) {
            return None;
        }
        if !self.headings.is_empty() && values.len() > self.headings.len() {
            let message = "this row has a cell beyond the last heading".to_owned();
            let help = "if the separator is a part of a cell, put that in quotes: \"[R, U]\"\n\
                        if not, give the column a heading";
            return Some(Err(RowError::refused(line, message, Some(help))));
        }
        if is_blank(&cell) {
            return Some(Err(RowError::skipped(line, "this row's cell holds no cube", None)));
        }
        let label = record.value(self.label_column);
        let label = (self.label_column != self.column && !label.is_empty()).then_some(label);
        let entry = Entry::new(line, record.only(self.column), Origin::Cell);
        Some(Ok(entry.in_row(record.text.clone(), label)))
    }
}

pub fn has_cube_in(record: &Record, column: usize) -> bool {
    Entry::new(1, record.only(column), Origin::Cell).is_cube()
}
