//! A file that may be a spreadsheet's export: its [`header`], and then its [`body`].
//!
//! Each line is parted into a [`record`]. A cell is then chosen, and only that is read as a cube.

pub mod body;
mod header;
mod record;

use body::RowError;
use header::Form;

use super::entry::Entry;
use super::file::entry_from;
use super::lookahead::Lookahead;

/// As [`Entries`](crate::Entries), but a file that has a header is read as a table, by one column.
///
/// That is the first headed `scramble`, `alg`, `algorithm`, `state` or `facelets`, or else `moves`.
/// Each row gives an entry or a [`RowError`], inside the result of the source of the lines.
///
/// ```
/// use std::io::BufRead;
///
/// let file = "Case,Alg,Note\nSexy,\"[R, U]\",easy\n";
/// let entry = rubiks_cube::Rows::new(file.as_bytes().lines()).next().unwrap()??;
/// assert_eq!((entry.label(), entry.algorithm()?.len()), (Some("Sexy"), 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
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
    type Item = Result<Result<Entry, RowError>, E>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if matches!(self.form, Form::Unknown) {
                self.form = match &self.column {
                    Some(column) => header::find_chosen(&mut self.lines, column),
                    None => header::find_usual(&mut self.lines, self.skips_titles),
                };
                if let Form::Refused(error) = &self.form {
                    return Some(Ok(Err(error.clone())));
                }
            }
            if matches!(self.form, Form::Refused(_)) {
                return None;
            }
            let text = match (self.lines.take(), &mut self.form) {
                (Some(Ok(text)), _) => text,
                (Some(Err(error)), _) => return Some(Err(error)),
                (None, Form::Table(table)) => return table.finish().map(|error| Ok(Err(error))),
                (None, _) => return None,
            };
            let row = match &mut self.form {
                Form::Table(table) => table.read(text, &mut self.lines),
                _ => entry_from(self.lines.taken, text, &mut self.lines).map(Ok),
            };
            if let Some(row) = row {
                return Some(Ok(row));
            }
        }
    }
}
