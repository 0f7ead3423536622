//! Input as lines of bounded length.

use std::mem;

use anyhow::Result;

use super::source::{Ahead, Source};
use crate::diagnostic::Diagnostic;

/// Lines without their ends.
///
/// A line that is too long or undecodable is a [`Diagnostic`], and more lines follow. Any other
/// error is the last item.
pub struct Lines {
    source: Source,
    max_bytes: usize,
    text: String,
    taken: usize,
    ahead: Ahead,
    /// A line is refused as soon as it is known to be bad, and the rest of it is skipped later.
    in_refused_line: bool,
    count: usize,
}

impl Lines {
    pub(super) fn new(source: Source, max_bytes: usize) -> Self {
        let (text, ahead) = (String::new(), Ahead::More);
        Self { source, max_bytes, text, taken: 0, ahead, in_refused_line: false, count: 0 }
    }

    /// The text that has arrived after the last line.
    pub fn at_hand(&self) -> &str {
        &self.text[self.taken..]
    }

    fn read(&mut self) -> Result<Option<String>> {
        let mut line = String::new();
        loop {
            let end = self.at_hand().find('\n');
            let part = &self.at_hand()[..end.unwrap_or(self.at_hand().len())];
            if !self.in_refused_line {
                line.push_str(part);
            }
            self.taken += part.len() + usize::from(end.is_some());
            if line.len() > self.max_bytes {
                self.in_refused_line = end.is_none();
                return Err(self.too_long().on_line(self.count).into());
            }
            if end.is_some() {
                if mem::take(&mut self.in_refused_line) {
                    continue;
                }
                return Ok(Some(line));
            }
            match mem::replace(&mut self.ahead, Ahead::End) {
                Ahead::End => return Ok((!line.is_empty()).then_some(line)),
                Ahead::Undecodable if !self.in_refused_line => {
                    (self.ahead, self.in_refused_line) = (Ahead::More, true);
                    return Err(Diagnostic::undecodable().on_line(self.count).into());
                }
                Ahead::Undecodable | Ahead::More => {
                    self.text.clear();
                    self.taken = 0;
                    self.ahead = self.source.read(&mut self.text)?;
                }
            }
        }
    }

    fn too_long(&self) -> Diagnostic {
        let limit = match self.max_bytes >> 20 {
            0 => format!("{} KiB", self.max_bytes >> 10),
            mebibytes => format!("{mebibytes} MiB"),
        };
        Diagnostic::new(format!("this line is longer than the limit of {limit}"))
    }
}

impl Iterator for Lines {
    type Item = Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        self.count += 1;
        self.read().transpose()
    }
}
