//! Input as lines of bounded length.

use anyhow::Result;

use super::source::{Source, undecodable};
use crate::diagnostic::Diagnostic;

/// Lines without their ends, which may be LF, CRLF or CR.
///
/// A line that is too long or undecodable is an error, and more lines follow. A failed read is the
/// last item.
pub struct Lines {
    source: Source,
    max_bytes: usize,
    count: usize,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    AtLineStart,
    /// An LF may follow, but waiting to see would hold up a typed line.
    AfterCarriageReturn,
    /// A line is refused as soon as it is too long, and the rest of it is skipped later.
    InRefusedLine,
    Ended,
}

impl Lines {
    pub(super) fn new(source: Source, max_bytes: usize) -> Self {
        Self { source, max_bytes, count: 0, state: State::AtLineStart }
    }

    /// The next line's bytes, cut short once they are too many.
    fn read(&mut self) -> Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        while self.state != State::Ended {
            let bytes = self.source.fill().inspect_err(|_| self.state = State::Ended)?;
            let length = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let (text, rest) = bytes.split_at(length.unwrap_or(bytes.len()));
            let is_skipped = self.state == State::InRefusedLine
                || (self.state == State::AfterCarriageReturn && bytes.starts_with(b"\n"));
            if !is_skipped {
                line.extend_from_slice(text);
            }
            self.state = match rest.first() {
                Some(b'\r') => State::AfterCarriageReturn,
                None if text.is_empty() => State::Ended,
                None if is_skipped || line.len() > self.max_bytes => State::InRefusedLine,
                _ => State::AtLineStart,
            };
            let taken = text.len() + usize::from(length.is_some());
            self.source.consume(taken);
            if !is_skipped && (length.is_some() || self.state == State::InRefusedLine) {
                return Ok(Some(line));
            }
        }
        Ok((!line.is_empty()).then_some(line))
    }

    fn check(&self, line: Vec<u8>) -> Result<String, Diagnostic> {
        if line.len() > self.max_bytes {
            let limit = match self.max_bytes >> 20 {
                0 => format!("{} KiB", self.max_bytes >> 10),
                mebibytes => format!("{mebibytes} MiB"),
            };
            return Err(Diagnostic::new(format!("this line is longer than the limit of {limit}")));
        }
        // The decoder turns broken UTF-16 into replacement characters.
        let text = String::from_utf8(line).ok();
        text.filter(|text| !text.contains(char::REPLACEMENT_CHARACTER)).ok_or_else(undecodable)
    }
}

impl Iterator for Lines {
    type Item = Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        self.count += 1;
        let line = self.read().transpose()?;
        Some(line.and_then(|line| Ok(self.check(line).map_err(|bad| bad.on_line(self.count))?)))
    }
}
