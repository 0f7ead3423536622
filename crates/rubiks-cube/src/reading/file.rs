//! A file of cubes or algorithms, in which a state may run over several lines.

use super::asides::holds_no_cube;
use super::entry::Entry;
use super::label::{DELIMITERS, Origin};
use super::lookahead::{FileLines, LineSource, Lookahead};
use super::multiline;

/// Parts the lines of a file into entries. It reads ahead only after a line that may begin a state.
///
/// Errors of the source of the lines are passed on, and each counts as a line.
///
/// ```
/// use std::io::BufRead;
///
/// let file = "1. R U\n\nWWWWWWWWW\nOOOOOOOOO\nGGGGGGGGG\nRRRRRRRRR\nBBBBBBBBB\nYYYYYYYYY\n";
/// let entry = rubiks_cube::Entries::new(file.as_bytes().lines()).last().unwrap()?;
/// assert_eq!((entry.line(), entry.setup()?.cube.is_solved()), (3, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Entries<Lines: Iterator> {
    lines: Lookahead<Lines, Lines::Item>,
}

impl<Lines: Iterator<Item = Result<String, E>>, E> Entries<Lines> {
    /// Reads from `lines`, which come without their line ends.
    pub fn new(lines: Lines) -> Self {
        Self { lines: Lookahead::new(lines) }
    }
}

impl<Lines: Iterator<Item = Result<String, E>>, E> Iterator for Entries<Lines> {
    type Item = Result<Entry, E>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let text = match self.lines.take()? {
                Ok(text) => text,
                Err(error) => return Some(Err(error)),
            };
            if let Some(entry) = entry_from(self.lines.taken, text, &mut self.lines) {
                return Some(Ok(entry));
            }
        }
    }
}

/// The entry that starts with `first`, if one does. Any more lines that belong to it are taken.
pub(super) fn entry_from(
    line: usize,
    first: String,
    lines: &mut FileLines<impl LineSource>,
) -> Option<Entry> {
    let first = unquoted(first);
    if holds_no_cube(&first) {
        return None;
    }
    let Some(state) = multiline::state_from(&first, lines.peek_from(0).map(unquoted)) else {
        return Some(Entry::new(line, first, Origin::Line));
    };
    lines.take_rest_of(&state[first.len()..]);
    Some(Entry::multiline(line, state))
}

/// Whether a file that starts with `first_line`, or with this much of it, is JSON and holds no entries.
pub fn is_json(first_line: &str) -> bool {
    first_line.starts_with("{\"") || matches!(first_line.trim(), "{" | "[")
}

/// An export of one column has quotes round each line that holds a comma.
pub(super) fn unquoted(line: String) -> String {
    let cell = line.trim_end_matches(|c| c == ' ' || DELIMITERS.contains(&c));
    match cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inside) if !inside.replace("\"\"", "").contains('"') => inside.replace("\"\"", "\""),
        _ => line,
    }
}
