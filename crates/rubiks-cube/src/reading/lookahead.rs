//! The lines of a file, counted, with a look at those to come.

use std::collections::VecDeque;
use std::iter::Fuse;

/// Any iterator of lines, or of the errors of their source. Each error counts as a line.
pub trait LineSource: Iterator<Item = Result<String, Self::Error>> {
    type Error;
}

impl<Lines: Iterator<Item = Result<String, E>>, E> LineSource for Lines {
    type Error = E;
}

/// `Line` is a parameter so that the types which hold this can derive `Debug`.
#[derive(Debug)]
pub struct Lookahead<Lines, Line> {
    lines: Fuse<Lines>,
    ahead: VecDeque<Line>,
    /// The number of the last line that was taken.
    pub taken: usize,
}

pub type FileLines<Lines> = Lookahead<Lines, <Lines as Iterator>::Item>;

impl<Lines: LineSource> FileLines<Lines> {
    pub fn new(lines: Lines) -> Self {
        Self { lines: lines.fuse(), ahead: VecDeque::new(), taken: 0 }
    }

    pub fn take(&mut self) -> Option<Lines::Item> {
        self.taken += 1;
        self.ahead.pop_front().or_else(|| self.lines.next())
    }

    /// Takes the lines that were joined to the first of `text`.
    pub fn take_rest_of(&mut self, text: &str) {
        for _ in text.matches('\n') {
            self.take();
        }
    }

    /// The line that has `skipped` lines before it.
    pub fn peek(&mut self, skipped: usize) -> Option<&Lines::Item> {
        while self.ahead.len() <= skipped {
            self.ahead.push_back(self.lines.next()?);
        }
        self.ahead.get(skipped)
    }

    /// The lines after the next `skipped`, up to the first error. Each is read only on demand.
    pub fn peek_from(&mut self, skipped: usize) -> impl Iterator<Item = String> {
        (skipped..).map_while(|skipped| self.peek(skipped)?.as_ref().ok().cloned())
    }
}
