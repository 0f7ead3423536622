//! Input as lines of bounded length.

use std::{iter, mem};

use super::source::{Ahead, Medium, Source};
use crate::diagnostic::{Diagnostic, Failure};

/// The longest line of a sheet or of a file of cubes.
pub const MAX_LINE_BYTES: usize = 64 << 10;

/// Lines without their ends. One that is too long or undecodable is refused.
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
        Self {
            source,
            max_bytes,
            text: String::new(),
            taken: 0,
            ahead: Ahead::More,
            in_refused_line: false,
            count: 0,
        }
    }

    /// Whether reading on holds up no answer.
    pub fn is_stored(&self) -> bool {
        self.source.medium == Medium::Stored
    }

    /// The next line, or at least as much of it as a line may hold. It stays to be taken.
    pub fn start_of_next(&mut self) -> anyhow::Result<&str> {
        while self.ahead == Ahead::More
            && self.at_hand().len() <= self.max_bytes
            && !self.at_hand().contains('\n')
        {
            self.read_more()?;
        }
        Ok(self.at_hand().lines().next().unwrap_or_default())
    }

    /// The next lines, as far as they are stored or have begun to arrive. They stay to be taken.
    pub fn peek(&mut self) -> impl Iterator<Item = String> {
        let mut seen = 0;
        iter::from_fn(move || {
            loop {
                let rest = &self.at_hand()[seen..];
                let line = rest.split_inclusive('\n').next().unwrap_or_default();
                if line.ends_with('\n') || (self.ahead == Ahead::End && !line.is_empty()) {
                    seen += line.len();
                    return Some(line.trim_end_matches('\n').to_owned());
                }
                let is_coming = self.is_stored() || !line.is_empty();
                if self.ahead != Ahead::More || !is_coming || line.len() > MAX_LINE_BYTES {
                    return None;
                }
                // A failure is met again, and reported, when the line is taken.
                self.read_more().ok()?;
            }
        })
    }

    /// The text that has arrived after the last line.
    fn at_hand(&self) -> &str {
        &self.text[self.taken..]
    }

    fn read(&mut self) -> Result<Option<String>, Failure> {
        let mut line = String::new();
        loop {
            let end = self.at_hand().find('\n');
            let part = &self.at_hand()[..end.unwrap_or(self.at_hand().len())];
            let length = if self.in_refused_line { 0 } else { line.len() + part.len() };
            if (1..=self.max_bytes).contains(&length) {
                // Left to double by itself, the line could take twice the limit.
                line.reserve_exact(length.next_power_of_two().min(self.max_bytes) - line.len());
                line.push_str(part);
            }
            self.taken += part.len() + usize::from(end.is_some());
            if length > self.max_bytes {
                self.in_refused_line = end.is_none();
                return Err(Failure::Refused(too_long(self.max_bytes).on_line(self.count)));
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
                    return Err(Failure::Refused(Diagnostic::undecodable().on_line(self.count)));
                }
                Ahead::Undecodable | Ahead::More => self.read_more().map_err(Failure::Fatal)?,
            }
        }
    }

    fn read_more(&mut self) -> anyhow::Result<()> {
        self.text.drain(..self.taken);
        self.taken = 0;
        self.ahead = self.source.read(&mut self.text)?;
        Ok(())
    }
}

pub fn too_long(max_bytes: usize) -> Diagnostic {
    let limit = match max_bytes >> 20 {
        0 => format!("{} KiB", max_bytes >> 10),
        mebibytes => format!("{mebibytes} MiB"),
    };
    Diagnostic::new(format!("this line is longer than the limit of {limit}"))
}

impl Iterator for Lines {
    type Item = Result<String, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        self.count += 1;
        self.read().transpose()
    }
}
