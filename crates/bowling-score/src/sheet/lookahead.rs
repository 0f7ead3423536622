//! The lines of a file, with a little look-ahead, and the records that they make.

use std::collections::VecDeque;
use std::iter::Fuse;

use super::cells::Record;

/// A quote that is still open after this many more lines is a stray one.
const MAX_BREAKS_IN_RECORD: usize = 20;

#[derive(Debug)]
pub struct Lookahead<Lines, Line> {
    lines: Fuse<Lines>,
    ahead: VecDeque<Line>,
    /// The number of the last line that was taken.
    pub taken: usize,
}

impl<Lines, E> Lookahead<Lines, Result<String, E>>
where
    Lines: Iterator<Item = Result<String, E>>,
{
    pub fn new(lines: Lines) -> Self {
        Self { lines: lines.fuse(), ahead: VecDeque::new(), taken: 0 }
    }

    pub fn take(&mut self) -> Option<Lines::Item> {
        self.taken += 1;
        self.ahead.pop_front().or_else(|| self.lines.next())
    }

    /// The line that has `skipped` lines before it.
    pub fn peek(&mut self, skipped: usize) -> Option<&Lines::Item> {
        while self.ahead.len() <= skipped {
            self.ahead.push_back(self.lines.next()?);
        }
        self.ahead.get(skipped)
    }

    /// `first` joined to the lines that a quoted cell of it runs on into, if one does. They are
    /// those that have `skipped` lines before them, and they stay to be taken.
    pub fn run_on(&mut self, first: &str, skipped: usize, delimiter: char) -> Option<String> {
        if !first.contains('"') || !Record::split(first, delimiter).has_open_quote {
            return None;
        }
        let mut text = first.to_owned();
        for next in skipped..skipped + MAX_BREAKS_IN_RECORD {
            let line = self.peek(next)?.as_ref().ok()?;
            text.extend(["\n", line]);
            if line.contains('"') {
                let record = Record::split(&text, delimiter);
                if !record.has_open_quote {
                    return record.is_well_quoted().then_some(text);
                }
            }
        }
        None
    }
}
