//! Input as one text of any length, read a chunk at a time.

use std::ops::Range;

use anyhow::Result;

use super::source::{Source, undecodable};
use crate::diagnostic::{Excerpt, LINE_ENDS};

/// How much of the text before the latest chunk is kept, to show beside an error.
const CONTEXT_BYTES: usize = 256;

/// A window that slides over the text, and knows its own line and column.
pub struct Chunks {
    source: Source,
    /// Bytes that are read but not yet text, such as the first half of a character.
    undecoded: Vec<u8>,
    window: String,
    window_start: Position,
    chunk_start: usize,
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
        let mut breaks = text.bytes().filter(|&byte| byte == b'\n').count();
        if text.contains('\r') {
            breaks += text.split('\r').skip(1).filter(|next| !next.starts_with('\n')).count();
        }
        let column = match breaks {
            0 => self.column + text.chars().count(),
            _ => text.chars().rev().take_while(|c| !LINE_ENDS.contains(c)).count(),
        };
        Self { byte: self.byte + text.len(), line: self.line + breaks, column }
    }
}

impl Chunks {
    pub(super) fn new(source: Source) -> Self {
        let (undecoded, window) = (Vec::new(), String::new());
        Self { source, undecoded, window, window_start: Position::default(), chunk_start: 0 }
    }

    /// Moves on to the next chunk, if there is one.
    pub fn advance(&mut self) -> Result<bool> {
        self.forget_old_text();
        self.chunk_start = self.window.len();
        while self.chunk().is_empty() {
            let bytes = self.source.fill()?;
            let length = bytes.len();
            self.undecoded.extend_from_slice(bytes);
            self.source.consume(length);
            if self.undecoded.is_empty() {
                return Ok(false);
            }
            let text = match str::from_utf8(&self.undecoded) {
                Ok(text) => text,
                // What precedes bad bytes is read first, so that errors come in order.
                Err(error) if error.valid_up_to() > 0 => {
                    str::from_utf8(&self.undecoded[..error.valid_up_to()])?
                }
                Err(error) if error.error_len().is_none() && length > 0 => continue,
                Err(_) => return Err(undecodable().at(self.excerpt_in_chunk(0..0)).into()),
            };
            self.window.push_str(text);
            self.undecoded.drain(..text.len());
        }
        Ok(true)
    }

    pub fn chunk(&self) -> &str {
        &self.window[self.chunk_start..]
    }

    /// The excerpt at some bytes of the latest chunk.
    pub fn excerpt_in_chunk(&self, span: Range<usize>) -> Excerpt {
        self.excerpt_in_window(self.chunk_start + span.start..self.chunk_start + span.end)
    }

    /// The excerpt at some bytes of the whole text, or the nearest that is still in the window.
    pub fn excerpt(&self, span: Range<usize>) -> Excerpt {
        let [start, end] =
            [span.start, span.end].map(|at| at.saturating_sub(self.window_start.byte));
        self.excerpt_in_window(start..end)
    }

    /// Whether a byte of the whole text is still in the window.
    pub fn holds(&self, byte: usize) -> bool {
        byte >= self.window_start.byte
    }

    fn excerpt_in_window(&self, span: Range<usize>) -> Excerpt {
        let Position { line, column, .. } = self.window_start.after(&self.window[..span.start]);
        let mut excerpt = Excerpt::new(&self.window, span);
        (excerpt.line, excerpt.column) = (Some(line + 1), Some(column + 1));
        excerpt
    }

    fn forget_old_text(&mut self) {
        let mut cut = self.window.len().saturating_sub(CONTEXT_BYTES);
        while !self.window.is_char_boundary(cut) {
            cut -= 1;
        }
        // A cut between CR and LF would count that line end twice.
        cut -= usize::from(self.window[..cut].ends_with('\r'));
        self.window_start = self.window_start.after(&self.window[..cut]);
        self.window.drain(..cut);
    }
}
