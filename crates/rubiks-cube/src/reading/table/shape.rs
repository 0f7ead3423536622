//! What a whole row is like, and so where a record with an open quote ends.

use super::record::Record;
use super::splitter::Splitter;
use crate::reading::lookahead::{FileLines, LineSource};

#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// Under a header of one cell, the rows are plain lines, perhaps in quotes.
    pub width: usize,
    pub column: usize,
}

/// What one separator makes of a line, and of those that it runs on into.
pub enum Parted {
    Row(Record),
    /// The line alone, whose quote leaves it without a cube.
    NeverClosed(Record),
}

impl Shape {
    pub fn fits(self, record: &Record) -> bool {
        record.cells.len() == self.width && record.has_cube_in(self.column)
    }

    pub fn part(
        self,
        splitter: &mut Splitter,
        first: &str,
        lines: &mut FileLines<impl LineSource>,
    ) -> Parted {
        let separator = splitter.separator;
        let alone = Record::new(first.to_owned(), separator);
        if alone.open_quote.is_none() {
            return Parted::Row(alone);
        }
        let may_stand_alone = alone.has_cube_in(self.column);
        let is_a_row =
            |line: &str| may_stand_alone && self.fits(&Record::new(line.into(), separator));
        match splitter.run_on(lines.taken, first, lines.peek_from(0), is_a_row) {
            Some(joined) => Parted::Row(joined),
            None if may_stand_alone => Parted::Row(alone),
            None => Parted::NeverClosed(alone),
        }
    }

    /// Whether `parted` is so plainly a row that no other separator may be tried.
    pub fn is_sure_of(self, parted: &Parted) -> bool {
        let (Parted::Row(record) | Parted::NeverClosed(record)) = parted;
        !record.cells.iter().any(|cell| record.has_text_after_quote(cell))
            && (record.cells.len() == self.width || record.has_cube_in(self.column))
    }
}
