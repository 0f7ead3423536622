//! A file of cubes or algorithms, in which a state may run over several lines.

use std::collections::VecDeque;
use std::iter::Fuse;

use super::classify::is_surely_state;
use super::entry::{Company, Entry};
use super::face_order::{MAX_SLIPS, NET_ROWS};
use super::label::Origin;
use crate::algorithm::Algorithm;
use crate::cube::Cube;
use crate::notation::characters::is_space;
use crate::notation::comment::without_comments;
use crate::state::symbols::{is_separator, symbols};

/// A state's lines, with the blank ones among them, are no more than this.
const MAX_STATE_LINES: usize = 24;
/// Fewer lines than this may look like a state's by chance.
const MIN_STATE_ROWS: usize = 4;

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
    lines: Fuse<Lines>,
    ahead: VecDeque<Lines::Item>,
    lines_taken: usize,
}

/// How a state is spread over lines.
#[derive(Clone, Copy)]
enum Layout {
    FaceToALine,
    Net,
}

/// Lines that fit a layout, from its first row on.
#[derive(Default)]
struct Run {
    rows: usize,
    text: String,
}

impl Layout {
    fn rows(self) -> usize {
        match self {
            Self::FaceToALine => 6,
            Self::Net => NET_ROWS.len(),
        }
    }

    /// The first row must be exact, since it holds up an answer. The others may have slips.
    fn has_row(self, row: usize, line: &str) -> bool {
        let line = without_comments(line);
        let (stickers, has_shape) = match self {
            Self::FaceToALine => (9, !line.trim_matches(is_separator).contains(is_separator)),
            Self::Net => (NET_ROWS[row], row > 0 || line.starts_with(is_space)),
        };
        let (symbols, slips) = (symbols(&line), if row == 0 { 0 } else { MAX_SLIPS });
        has_shape
            && symbols.clone().count().abs_diff(stickers) <= slips
            && symbols.clone().filter(|symbol| !symbol.letter.is_alphabetic()).count() <= slips
            && symbols.filter(|symbol| symbol.colour().is_none()).count() <= MAX_SLIPS
    }
}

impl<Lines, E> Entries<Lines>
where
    Lines: Iterator<Item = Result<String, E>>,
{
    /// Reads from `lines`, which come without their line ends.
    pub fn new(lines: Lines) -> Self {
        Self { lines: lines.fuse(), ahead: VecDeque::new(), lines_taken: 0 }
    }

    fn take_line(&mut self) -> Option<Lines::Item> {
        self.lines_taken += 1;
        self.ahead.pop_front().or_else(|| self.lines.next())
    }

    /// The line that has `skipped` lines before it, if it can be read.
    fn peek<'line>(&'line mut self, skipped: usize) -> Option<&'line str>
    where
        E: 'line,
    {
        while self.ahead.len() <= skipped {
            self.ahead.push_back(self.lines.next()?);
        }
        self.ahead[skipped].as_deref().ok()
    }

    fn run_from(&mut self, first: &str) -> Option<Run> {
        let layout =
            [Layout::FaceToALine, Layout::Net].into_iter().find(|it| it.has_row(0, first))?;
        let (mut run, mut gap) = (Run { rows: 1, text: first.to_owned() }, String::new());
        for skipped in 0..MAX_STATE_LINES {
            let Some(line) = self.peek(skipped) else { break };
            gap.extend(["\n", line]);
            if Cube::is_absent_from(line) {
                continue;
            }
            if !layout.has_row(run.rows, line) {
                break;
            }
            run.text.extend(gap.drain(..));
            run.rows += 1;
            if run.rows == layout.rows() {
                break;
            }
        }
        Some(run)
    }

    fn entry_from(&mut self, first: String) -> Entry {
        let line = self.lines_taken;
        let (text, company) = match self.run_from(&first).filter(|run| run.rows >= MIN_STATE_ROWS) {
            None => (first, Company::Alone),
            Some(Run { text, .. })
                if is_surely_state(&without_comments(&text))
                    || first.parse::<Algorithm>().is_err() =>
            {
                text.matches('\n').for_each(|_| drop(self.take_line()));
                (text, Company::State)
            }
            Some(_) => (first, Company::NoState),
        };
        let origin = if company == Company::State { Origin::Typed } else { Origin::File };
        let mut entry = Entry::new(line, text, origin);
        entry.company = company;
        entry
    }
}

impl<Lines, E> Iterator for Entries<Lines>
where
    Lines: Iterator<Item = Result<String, E>>,
{
    type Item = Result<Entry, E>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.take_line()? {
                Ok(line) if Cube::is_absent_from(&line) => {}
                line => return Some(line.map(|line| self.entry_from(line))),
            }
        }
    }
}
