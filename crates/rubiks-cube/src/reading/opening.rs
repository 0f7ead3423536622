//! The start of a text of any length, which is enough to tell what the text is.

use super::entry::Entry;
use super::label::Origin;
use crate::notation::characters::is_space;
use crate::notation::comment::Comment;

/// A text with more characters than this, outside its gaps, is no state.
const MAX_SYMBOLS: usize = 512;
/// How much is kept of each gap, which is a run of spaces and comments.
const MAX_GAP_BYTES: usize = 4096;

/// Keeps the start of a text that is streamed to a [`Parser`](crate::Parser), in bounded memory.
///
/// However the text is cut, and however long its comments are, it tells a state from moves.
///
/// ```
/// let mut opening = rubiks_cube::Opening::default();
/// opening.feed(&"// a note\n".repeat(100_000));
/// opening.feed(&rubiks_cube::Cube::SOLVED.to_string());
/// assert!(opening.finish().is_state());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Opening {
    text: String,
    symbols: usize,
    comment: Option<Comment>,
    gap_bytes: usize,
    /// How much of the text stays if this gap grows too long. It ends outside any comment.
    settled: usize,
    lines_before: usize,
}

impl Opening {
    /// Reads the next piece of the text.
    pub fn feed(&mut self, piece: &str) {
        for c in piece.chars() {
            if self.is_full() {
                return;
            }
            self.take(c);
        }
    }

    /// Whether more text would change nothing.
    pub fn is_full(&self) -> bool {
        self.symbols > MAX_SYMBOLS
    }

    /// What was kept, as an entry.
    pub fn finish(self) -> Entry {
        Entry::new(self.lines_before + 1, self.text, Origin::Typed)
    }

    fn take(&mut self, c: char) {
        let longer = self.comment.and_then(|comment| comment.continued_by(c));
        self.comment = longer.or((c == '/').then_some(Comment::Slash));
        if self.comment.is_none() && !is_space(c) {
            self.symbols += 1;
            self.gap_bytes = 0;
        } else {
            self.gap_bytes += c.len_utf8();
        }
        self.text.push(c);
        if self.gap_bytes > MAX_GAP_BYTES {
            self.cut_gap();
        } else if self.comment.is_none() {
            self.settled = self.text.len();
        }
    }

    fn cut_gap(&mut self) {
        if self.symbols == 0 {
            self.lines_before += self.text.matches('\n').count();
            self.text.clear();
        } else {
            self.text.truncate(self.settled);
            self.text.push('\n');
        }
    }
}
