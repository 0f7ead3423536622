//! What a row of a file gives: an entry, or a notice.

use std::fmt;

use super::quotes::Doubt;
use crate::reading::entry::Entry;

/// What became of one row of a table, or of one line of any other file.
#[derive(Clone, Debug)]
pub enum Row {
    /// It has something to read as a cube.
    Entry(Entry),
    /// It gives no entry and deserves a warning: its cell is empty and others are not, or it is
    /// taken for a header or a comment and may be none.
    Skipped(Notice),
    /// It cannot be parted into cells, or it is a header that lacks the chosen column.
    Refused(Notice),
}

/// Why a [`Row`] has no entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    line: usize,
    message: String,
    help: Option<&'static str>,
}

impl Notice {
    pub(super) fn new(line: usize, message: &str) -> Self {
        Self { line, message: message.to_owned(), help: None }
    }

    pub(super) fn of_doubt(line: usize, doubt: Doubt) -> Self {
        Self::new(line, &doubt.to_string()).with_help(doubt.help())
    }

    pub(super) fn with_help(self, help: &'static str) -> Self {
        Self { help: Some(help), ..self }
    }

    /// The same notice, with what may be its cause.
    pub(super) fn with_doubt(self, doubt: Doubt) -> Self {
        Self::new(self.line, &format!("{self}; {doubt}")).with_help(doubt.help())
    }

    pub(super) fn no_such_column(line: usize, wanted: &str, mut headings: Vec<String>) -> Self {
        headings.retain(|heading| !heading.is_empty());
        let message =
            format!("there is no column '{wanted}'; the headings are {}", headings.join(", "));
        Self::new(line, &message)
    }

    /// The line that the row starts on, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Advice on how to leave no doubt.
    pub fn help(&self) -> Option<&'static str> {
        self.help
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}
