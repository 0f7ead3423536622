//! Quotes that were read one way and may have been meant another.
//!
//! A table with ditto marks can be valid CSV that means something else, so no rule reads them all.
//! Nothing here changes a reading; it only names the doubt.

use std::fmt;

use super::record::{Cell, Record};
use crate::notation::characters::is_space;

pub const DITTO_HELP: &str = "in place of a ditto mark, write out what it repeats";

#[derive(Clone, Copy, Debug)]
pub struct Doubt {
    /// The byte of the record at which the quote stands.
    pub quote: usize,
    cause: Cause,
}

#[derive(Clone, Copy, Debug)]
enum Cause {
    /// The lines are those of the record.
    Ditto {
        first_line: usize,
        last_line: usize,
    },
    TakesInRows,
    MayOpenNote,
}

impl Doubt {
    /// The doubt about the quotes that were paired in `record`, which starts on `first_line`.
    pub fn of_pairs(
        record: &Record,
        first_line: usize,
        is_row: impl Fn(&str) -> bool,
    ) -> Option<Self> {
        if let Some(cell) = record.cells.iter().find(|cell| may_be_ditto(record, cell)) {
            let last_line = first_line + record.text.matches('\n').count();
            return Some(Self {
                quote: cell.span.start,
                cause: Cause::Ditto { first_line, last_line },
            });
        }
        let cell =
            record.cells.iter().find(|cell| record.text[cell.span.clone()].contains('\n'))?;
        // The end of a note often looks like a row, so the last line does not count.
        let mut taken_in = record.text.split('\n').skip(1).collect::<Vec<_>>();
        taken_in.pop();
        let doubt = Self { quote: cell.span.start, cause: Cause::TakesInRows };
        taken_in.into_iter().any(is_row).then_some(doubt)
    }

    /// The doubt about a quote that was read as text, unless it stands alone as a ditto mark does.
    pub fn of_open_quote(record: &Record) -> Option<Self> {
        let quote = record.cells[record.open_quote?].span.start;
        (!has_open_ditto(record)).then_some(Self { quote, cause: Cause::MayOpenNote })
    }

    pub fn help(self) -> &'static str {
        match self.cause {
            Cause::Ditto { .. } => DITTO_HELP,
            Cause::TakesInRows => "if they are rows of their own, take the quote out",
            Cause::MayOpenNote => "put the note on one line; if the quote is stray, take it out",
        }
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cause {
            Cause::Ditto { first_line, last_line } if first_line == last_line => {
                write!(f, "a possible ditto mark joins cells of line {first_line}")
            }
            Cause::Ditto { first_line, last_line } => {
                write!(f, "a possible ditto mark joins lines {first_line} to {last_line}")
            }
            Cause::TakesInRows => f.write_str("a quote takes in lines like rows"),
            Cause::MayOpenNote => f.write_str("a quote is read as text, but may open a note"),
        }
    }
}

/// Whether the quote that nothing closes is all there is in its cell.
pub fn has_open_ditto(record: &Record) -> bool {
    record.open_quote.is_some_and(|cell| record.value(cell) == "\"")
}

/// Whether `cell` opens with a quote that stands alone, and is closed by one that stands alone too,
/// or that ends no cell.
fn may_be_ditto(record: &Record, cell: &Cell) -> bool {
    let quoted = &record.text[cell.span.start..][..cell.quoted];
    let Some(inside) = quoted.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) else {
        return false;
    };
    let is_edge = |c: char| c == record.separator || c == '\n';
    let inside = inside.trim_matches(|c| is_space(c) && !is_edge(c));
    inside.starts_with(is_edge) && (inside.ends_with(is_edge) || record.has_text_after_quote(cell))
}
