//! Input as one text of any length, read a chunk at a time.

use std::collections::HashMap;
use std::ops::Range;

use anyhow::Result;

use super::source::{Ahead, Medium, Source};
use crate::diagnostic::{Diagnostic, Excerpt};

/// How much of the text before the latest chunk is kept, to show round an error.
const CONTEXT_BYTES: usize = 4096;

/// A window that slides over the text, and knows its own line and column.
pub struct Chunks {
    source: Source,
    ahead: Ahead,
    window: String,
    window_start: Position,
    chunk_start: usize,
    /// What may yet be blamed, though the window has left it behind, by its first byte.
    noted: HashMap<usize, Excerpt>,
}

/// Everything counts from 0.
#[derive(Clone, Copy, Default)]
struct Position {
    byte: usize,
    line: usize,
    column: usize,
}

impl Position {
    fn after(self, text: &str) -> Self {
        let byte = self.byte + text.len();
        match text.rsplit_once('\n') {
            None => Self { byte, column: self.column + text.chars().count(), ..self },
            Some((_, last_line)) => {
                let breaks = text.bytes().filter(|&byte| byte == b'\n').count();
                Self { byte, line: self.line + breaks, column: last_line.chars().count() }
            }
        }
    }
}

impl Chunks {
    pub(super) fn new(source: Source) -> Self {
        Self {
            source,
            ahead: Ahead::More,
            window: String::new(),
            window_start: Position::default(),
            chunk_start: 0,
            noted: HashMap::new(),
        }
    }

    /// Moves on to the next chunk, if there is one. `pending` may still be asked for as excerpts.
    pub fn advance(&mut self, pending: impl IntoIterator<Item = Range<usize>>) -> Result<bool> {
        self.slide(pending);
        while self.chunk().is_empty() {
            match self.ahead {
                Ahead::More => self.ahead = self.source.read(&mut self.window)?,
                Ahead::End => return Ok(false),
                Ahead::Undecodable => {
                    return Err(Diagnostic::undecodable()
                        .quoting(self.excerpt_of_chunk(0..0))
                        .into());
                }
            }
        }
        Ok(true)
    }

    pub fn chunk(&self) -> &str {
        &self.window[self.chunk_start..]
    }

    /// Whether reading on holds up no answer.
    pub fn is_stored(&self) -> bool {
        self.source.medium == Medium::Stored
    }

    /// The excerpt at some bytes of the latest chunk.
    pub fn excerpt_of_chunk(&self, span: Range<usize>) -> Option<Excerpt> {
        let offset = self.window_start.byte + self.chunk_start;
        self.excerpt(offset + span.start..offset + span.end)
    }

    /// The excerpt at some bytes of the whole text, if they are recent or were pending.
    pub fn excerpt(&self, span: Range<usize>) -> Option<Excerpt> {
        if let Some(noted) = self.noted.get(&span.start) {
            return Some(noted.clone());
        }
        let start = span.start.checked_sub(self.window_start.byte)?;
        let Position { line, column, .. } = self.window_start.after(&self.window[..start]);
        let mut excerpt = Excerpt::new(&self.window, start..start + span.len());
        (excerpt.line, excerpt.column) = (Some(line + 1), Some(column + 1));
        Some(excerpt)
    }

    fn slide(&mut self, pending: impl IntoIterator<Item = Range<usize>>) {
        // Sliding seldom keeps the cost of many small chunks down.
        if self.window.len() > 2 * CONTEXT_BYTES {
            let mut cut = self.window.len() - CONTEXT_BYTES;
            while !self.window.is_char_boundary(cut) {
                cut -= 1;
            }
            let new_start = self.window_start.after(&self.window[..cut]);
            // What is near the cut would lose the text before it.
            let limit = new_start.byte + CONTEXT_BYTES / 2;
            let left_behind = pending.into_iter().filter(|span| span.start < limit);
            self.noted =
                left_behind.filter_map(|span| Some((span.start, self.excerpt(span)?))).collect();
            self.window_start = new_start;
            self.window.drain(..cut);
        }
        self.chunk_start = self.window.len();
    }
}
