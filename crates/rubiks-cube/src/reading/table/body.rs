//! The rows of a table, read under its header.

use super::record::Record;
use super::row::{Notice, Row};
use super::splitter::Splitter;
use crate::cube::Cube;
use crate::notation::characters::is_space;
use crate::notation::warning::Warning;
use crate::reading::asides::is_blank;
use crate::reading::entry::Entry;
use crate::reading::file::entry_from;
use crate::reading::label::CELL_ENDS;
use crate::reading::lookahead::{FileLines, LineSource};

#[derive(Debug)]
pub struct Table {
    splitter: Splitter,
    /// For rows that are parted otherwise than their header, as one timer's backup is.
    other_splitters: Vec<Splitter>,
    shape: Shape,
    /// Empty if there is no header.
    headings: Vec<String>,
    first_row_line: usize,
    /// The header's line, until a row has come under it.
    pub header_line: Option<usize>,
    /// Why the header may be none.
    pub doubt: Option<Notice>,
    has_warned_of_lines: bool,
}

/// What a whole row is like.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// Under a header of one cell, the rows are plain lines, perhaps in quotes.
    pub width: usize,
    pub column: usize,
}

impl Shape {
    fn fits(self, record: &Record) -> bool {
        record.cells.len() == self.width && record.has_cube_in(self.column)
    }

    /// The record that starts with `first`, or none if a quote leaves that in doubt.
    fn record(
        self,
        splitter: &mut Splitter,
        first: &str,
        lines: &mut FileLines<impl LineSource>,
    ) -> Option<Record> {
        let separator = splitter.separator;
        let alone = Record::new(first.to_owned(), separator);
        if alone.open_quote.is_none() {
            return Some(alone);
        }
        let may_stand_alone = alone.has_cube_in(self.column);
        let is_a_row =
            |line: &str| may_stand_alone && self.fits(&Record::new(line.into(), separator));
        let joined = splitter.run_on(lines.taken, first, lines.peek_from(0), is_a_row);
        joined.or(may_stand_alone.then_some(alone))
    }
}

impl Table {
    pub fn new(
        separator: char,
        shape: Shape,
        headings: Vec<String>,
        first_row_line: usize,
    ) -> Self {
        let others = CELL_ENDS.into_iter().filter(|&other| other != separator);
        Self {
            splitter: Splitter::new(separator),
            other_splitters: others.map(Splitter::new).collect(),
            shape,
            headings,
            first_row_line,
            header_line: None,
            doubt: None,
            has_warned_of_lines: false,
        }
    }

    /// Whether `line`, on its own, has the header's count of cells and a cube in the column.
    pub fn is_row(&self, line: &str) -> bool {
        self.shape.fits(&Record::new(line.to_owned(), self.splitter.separator))
    }

    /// Reads the row that starts with `first`, and takes any more lines that belong to it.
    pub fn read(&mut self, first: String, lines: &mut FileLines<impl LineSource>) -> Option<Row> {
        let line = lines.taken;
        if line < self.first_row_line || self.unindented(&first).starts_with("//") {
            return None;
        }
        let is_list = self.shape.width == 1;
        let mut row = if is_list && !first.starts_with('"') {
            self.list_item(line, first, lines)?
        } else {
            match self.take_record(&first, lines) {
                None => Row::Refused(Notice::new(line, "a quote on this line is never closed")),
                Some(it) if is_list && it.cells.len() > 1 => {
                    self.list_item(line, it.text, lines)?
                }
                Some(it) if is_list => self.list_item(line, it.value(0).to_owned(), lines)?,
                Some(record) => self.row(line, &record)?,
            }
        };
        if let Row::Entry(entry) = &mut row {
            self.warn_of_lines(entry);
        }
        self.header_line = None;
        Some(row)
    }

    /// What is left to say at the end of the file.
    pub fn finish(&mut self) -> Option<Row> {
        let message = "this line is taken for a header, but no row follows it";
        Some(Row::Skipped(Notice::new(self.header_line.take()?, message)))
    }

    fn unindented<'line>(&self, line: &'line str) -> &'line str {
        line.trim_start_matches(|c| is_space(c) && c != self.splitter.separator)
    }

    fn take_record(
        &mut self,
        first: &str,
        lines: &mut FileLines<impl LineSource>,
    ) -> Option<Record> {
        let shape = self.shape;
        let mut record = shape.record(&mut self.splitter, first, lines);
        for other in &mut self.other_splitters {
            if first.contains(other.separator)
                && !record.as_ref().is_some_and(|it| it.has_cube_in(shape.column))
            {
                record = shape.record(other, first, lines).filter(|it| shape.fits(it)).or(record);
            }
        }
        record.inspect(|record| lines.take_rest_of(&record.text))
    }

    fn row(&self, line: usize, record: &Record) -> Option<Row> {
        let column = self.shape.column;
        let values = record.values();
        let is_comment = self.unindented(&record.text).starts_with(['#', '/'])
            && Cube::is_absent_from(&record.text)
            && !record.has_cube_in(column);
        // Files that are joined end to end bring their headers with them.
        if is_comment || values.iter().all(|value| is_blank(value)) || values == self.headings {
            return None;
        }
        if is_blank(record.value(column)) {
            return Some(Row::Skipped(Notice::new(line, "this row's cell holds no cube")));
        }
        let mut entry = record.entry(line, column);
        if !self.headings.is_empty() && values.len() > self.headings.len() {
            let span = record.cells[values.len() - 1].span.clone();
            let help = "quote a cell that holds a separator";
            entry.warn(Warning::new(span, "this cell has no heading", help));
        }
        if let Some(quote) = self.quote_that_takes_in_rows(record) {
            let help = "if they are rows of their own, take the quote out";
            entry.warn(Warning::new(quote..quote + 1, "this quote takes in lines like rows", help));
        }
        Some(Row::Entry(entry))
    }

    /// A line that has no cube does not stand alone, though its quote may be a stray one. The end
    /// of a note often looks like a row, so the last line counts only after a ditto mark.
    fn quote_that_takes_in_rows(&self, record: &Record) -> Option<usize> {
        let (first, rest) = record.text.split_once('\n')?;
        let alone = Record::new(first.to_owned(), self.splitter.separator);
        let quote = &alone.cells[alone.open_quote?];
        let mut taken_in = rest.lines().rev().skip(usize::from(quote.value != "\""));
        taken_in.any(|line| self.is_row(line)).then_some(quote.span.start)
    }

    fn warn_of_lines(&mut self, entry: &mut Entry) {
        if !self.has_warned_of_lines
            && let Some(span) = entry.second_line_of_moves()
        {
            let message = "the lines of a cell are read as one sequence, here and below";
            entry.warn(Warning::new(span, message, "give each alternative a row or a column"));
            self.has_warned_of_lines = true;
        }
    }

    fn list_item(
        &self,
        line: usize,
        text: String,
        lines: &mut FileLines<impl LineSource>,
    ) -> Option<Row> {
        if self.headings == [text.trim()] {
            return None;
        }
        entry_from(line, text, lines).map(Row::Entry)
    }
}
