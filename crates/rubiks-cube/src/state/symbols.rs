//! The letters that stand for stickers.

use std::ops::Range;

use crate::model::face::Face;
use crate::notation::characters::is_space;

pub const STICKERS: usize = 54;

/// A character that stands where a sticker would.
#[derive(Clone, Copy)]
pub struct Symbol {
    pub letter: char,
    pub start: usize,
}

impl Symbol {
    pub fn colour(self) -> Option<Face> {
        colour_of(self.letter)
    }

    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.letter.len_utf8()
    }
}

/// R and B name the same face either way, so the two alphabets never conflict.
pub fn colour_of(letter: char) -> Option<Face> {
    let upper = letter.to_ascii_uppercase();
    Face::ALL.into_iter().find(|face| upper == face.letter() || upper == face.colour_letter())
}

pub fn is_separator(c: char) -> bool {
    is_space(c) || matches!(c, '/' | ',')
}

pub fn symbols(text: &str) -> impl Iterator<Item = Symbol> + Clone {
    let letters = text.char_indices().filter(|&(_, letter)| !is_separator(letter));
    letters.map(|(start, letter)| Symbol { letter, start })
}
