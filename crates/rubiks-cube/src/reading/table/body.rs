//! The rows of a table, read under its header.

use super::quotes::{DITTO_HELP, Doubt, has_open_ditto};
use super::record::Record;
use super::row::{Notice, Row};
use super::shape::{Parted, Shape};
use super::splitter::Splitter;
use crate::cube::Cube;
use crate::notation::characters::is_space;
use crate::notation::warning::Warning;
use crate::reading::asides::is_blank;
use crate::reading::entry::Entry;
use crate::reading::file::entry_from;
use crate::reading::label::CELL_ENDS;
use crate::reading::lookahead::{FileLines, LineSource};
use crate::reading::lookalikes::starts_with_moves;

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
        let mut row = if self.shape.width == 1 && !first.starts_with('"') {
            self.list_item(line, first, lines)?
        } else {
            match self.take_record(&first, lines) {
                Parted::Row(record) => self.row_of(line, &record, lines)?,
                Parted::NeverClosed(alone) => Row::Refused(never_closed(line, &alone)),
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

    fn take_record(&mut self, first: &str, lines: &mut FileLines<impl LineSource>) -> Parted {
        let shape = self.shape;
        let mut parted = shape.part(&mut self.splitter, first, lines);
        for other in &mut self.other_splitters {
            if first.contains(other.separator) && !shape.is_sure_of(&parted) {
                let otherwise = shape.part(other, first, lines);
                if matches!(&otherwise, Parted::Row(record) if shape.fits(record)) {
                    parted = otherwise;
                }
            }
        }
        if let Parted::Row(record) = &parted {
            lines.take_rest_of(&record.text);
        }
        parted
    }

    /// What `record` gives. A doubt about its quotes is named, even where it gives nothing.
    fn row_of(
        &self,
        line: usize,
        record: &Record,
        lines: &mut FileLines<impl LineSource>,
    ) -> Option<Row> {
        let row = match (self.shape.width, record.cells.len()) {
            (1, 1) => self.list_item(line, record.value(0).to_owned(), lines),
            (1, _) => self.list_item(line, record.text.clone(), lines),
            _ => self.table_row(line, record),
        };
        let of_pairs = Doubt::of_pairs(record, line, |it| self.is_row(it));
        let doubts = of_pairs.into_iter().chain(Doubt::of_open_quote(record));
        doubts.fold(row, |row, doubt| Some(with_doubt(row, doubt, line, record)))
    }

    fn table_row(&self, line: usize, record: &Record) -> Option<Row> {
        let column = self.shape.column;
        let values = record.values();
        let start = self.unindented(&record.text);
        let is_comment = start.starts_with(['#', '/'])
            && Cube::is_absent_from(&record.text)
            && !record.has_cube_in(column);
        if is_comment && start.starts_with('#') && starts_with_moves(record.value(column), 1) {
            let message = "this line is taken for a comment, but its cell starts with a move";
            let help = "if it is a row, mend its moves; if not, start it with //";
            return Some(Row::Skipped(Notice::new(line, message).with_help(help)));
        }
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
        Some(Row::Entry(entry))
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

fn with_doubt(row: Option<Row>, doubt: Doubt, line: usize, record: &Record) -> Row {
    match row {
        Some(Row::Entry(mut entry)) => {
            // The item of a list has lost its quotes.
            let has_quote = entry.text() == record.text;
            let span = if has_quote { doubt.quote..doubt.quote + 1 } else { 0..entry.text().len() };
            entry.warn(Warning::new(span, doubt.to_string(), doubt.help()));
            Row::Entry(entry)
        }
        Some(Row::Skipped(notice)) => Row::Skipped(notice.with_doubt(doubt)),
        Some(Row::Refused(notice)) => Row::Refused(notice.with_doubt(doubt)),
        None => Row::Skipped(Notice::of_doubt(line, doubt)),
    }
}

fn never_closed(line: usize, alone: &Record) -> Notice {
    let notice = Notice::new(line, "a quote on this line is never closed");
    if has_open_ditto(alone) {
        return Notice::new(line, &format!("{notice}; it may be a ditto mark"))
            .with_help(DITTO_HELP);
    }
    match Doubt::of_pairs(alone, line, |_| false) {
        Some(doubt) => notice.with_doubt(doubt),
        None => notice,
    }
}
