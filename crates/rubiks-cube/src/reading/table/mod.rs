//! A file that may be a spreadsheet's export: its [`header`], and then its [`body`].
//!
//! Each line is parted into a [`record`], which the [`splitter`] may lengthen unless the lines have
//! the [`shape`] of rows. It gives a [`row`], which carries any doubt about its [`quotes`].

mod body;
mod header;
mod quotes;
mod record;
pub mod row;
mod shape;
mod splitter;

use body::Table;
use header::Form;
use row::Row;

use super::file::entry_from;
use super::lookahead::Lookahead;

/// As [`Entries`](crate::Entries), but a file that has a header is read as a table, by one column.
///
/// That is the first headed `scramble`, `alg`, `algorithm`, `moves`, `state` or `facelets`.
///
/// ```
/// use std::io::BufRead;
/// use rubiks_cube::{Row, Rows};
///
/// let file = "Case,Alg,Note\nSexy,\"[R, U]\",easy\n";
/// let Some(Ok(Row::Entry(entry))) = Rows::new(file.as_bytes().lines()).next() else { panic!() };
/// assert_eq!((entry.label(), entry.algorithm()?.value.len()), (Some("Sexy"), 4));
/// # Ok::<(), rubiks_cube::ParseMovesError>(())
/// ```
#[derive(Debug)]
pub struct Rows<Lines: Iterator> {
    lines: Lookahead<Lines, Lines::Item>,
    column: Option<String>,
    skips_titles: bool,
    form: Form,
}

impl<Lines: Iterator<Item = Result<String, E>>, E> Rows<Lines> {
    /// Reads from `lines`, which come without their line ends. No answer waits for a header, so a
    /// title above one is an entry like any other.
    pub fn new(lines: Lines) -> Self {
        Self {
            lines: Lookahead::new(lines),
            column: None,
            skips_titles: false,
            form: Form::Unknown,
        }
    }

    /// Looks up to ten lines ahead for the header, and skips the lines above it.
    #[must_use]
    pub fn skipping_titles(self) -> Self {
        Self { skips_titles: true, ..self }
    }

    /// Reads the column that has this heading, or this number from 1, and skips titles.
    #[must_use]
    pub fn in_column(self, column: &str) -> Self {
        Self { column: Some(column.trim().to_owned()), ..self }
    }
}

impl<Lines: Iterator<Item = Result<String, E>>, E> Iterator for Rows<Lines> {
    type Item = Result<Row, E>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if matches!(self.form, Form::Unknown) {
                self.form = match &self.column {
                    Some(column) => header::find_chosen(&mut self.lines, column),
                    None => header::find_usual(&mut self.lines, self.skips_titles),
                };
                match &self.form {
                    Form::Refused(notice) => return Some(Ok(Row::Refused(notice.clone()))),
                    Form::Table(Table { doubt: Some(notice), .. }) => {
                        return Some(Ok(Row::Skipped(notice.clone())));
                    }
                    _ => {}
                }
            }
            if matches!(self.form, Form::Refused(_)) {
                return None;
            }
            let text = match (self.lines.take(), &mut self.form) {
                (Some(Ok(text)), _) => text,
                (Some(Err(error)), _) => return Some(Err(error)),
                (None, Form::Table(table)) => return table.finish().map(Ok),
                (None, _) => return None,
            };
            let row = match &mut self.form {
                Form::Table(table) => table.read(text, &mut self.lines),
                _ => entry_from(self.lines.taken, text, &mut self.lines).map(Row::Entry),
            };
            if let Some(row) = row {
                return Some(Ok(row));
            }
        }
    }
}
