//! A file of cubes or algorithms, in which a state may run over several lines.

use super::entry::Entry;
use super::label::{Labelled, Origin};
use super::lookahead::{FileLines, LineSource, Lookahead};
use super::multiline;
use crate::cube::Cube;

/// Parts the lines of a file into entries. It reads ahead only after a line that may begin a state.
///
/// Errors of the source of the lines are passed on, and each counts as a line.
///
/// ```
/// use std::io::BufRead;
///
/// let file = "1. R U\n\nWWWWWWWWW\nOOOOOOOOO\nGGGGGGGGG\nRRRRRRRRR\nBBBBBBBBB\nYYYYYYYYY\n";
/// let entry = rubiks_cube::Entries::new(file.as_bytes().lines()).last().unwrap()?;
/// assert_eq!((entry.line(), entry.setup()?.value.cube.is_solved()), (3, true));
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
    if Cube::is_absent_from(&first) {
        return None;
    }
    let Some(state) = multiline::state_from(&first, lines.peek_from(0)) else {
        return Some(entry_of_line(line, first));
    };
    lines.take_rest_of(&state[first.len()..]);
    Some(Entry::multiline(line, state))
}

pub(super) fn entry_of_line(line: usize, text: String) -> Entry {
    let labelled = Labelled::split(text.clone(), Origin::Line);
    Entry::new(line, text, labelled, Origin::Line)
}
