//! A command, read word by word.

use std::ops::Range;

use crate::mark::is_separator;
use crate::name::NameKey;
use crate::notation::words::{Word, words};

/// A stretch of a line that knows its place, so that it can be blamed. No separator is at its ends.
#[derive(Clone, Copy)]
pub struct Words<'line> {
    pub text: &'line str,
    start: usize,
}

/// Some words, and those after them.
pub struct Parted<'line> {
    pub first: Words<'line>,
    pub rest: Words<'line>,
}

impl<'line> Words<'line> {
    pub fn of(line: &'line str) -> Self {
        Self::trimmed(line, 0)
    }

    fn trimmed(text: &'line str, start: usize) -> Self {
        let rest = text.trim_start_matches(is_separator);
        Self { text: rest.trim_end_matches(is_separator), start: start + text.len() - rest.len() }
    }

    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn each(self) -> impl Iterator<Item = Word<'line>> + Clone {
        let placed = move |word: Word<'line>| Word { start: self.start + word.start, ..word };
        words(self.text, 0..self.text.len()).map(placed)
    }

    pub fn is_empty(self) -> bool {
        self.text.is_empty()
    }

    pub fn split_first(self) -> Parted<'line> {
        let end = self.text.find(is_separator).unwrap_or(self.text.len());
        let first = Self { text: &self.text[..end], ..self };
        Parted { first, rest: Self::trimmed(&self.text[end..], self.start + end) }
    }

    /// The words after `name`, if they start with it in any of its spellings.
    pub fn after_name(self, name: &str) -> Option<Self> {
        let mut rest = self;
        for _ in name.split(is_separator).filter(|word| !word.is_empty()) {
            rest = rest.split_first().rest;
        }
        let typed = self.text[..rest.start - self.start].trim_end_matches(is_separator);
        (NameKey::of(typed) == NameKey::of(name)).then_some(rest)
    }
}
