//! Moves with nothing between them, which may be a name or another notation.

use std::ops::Range;

use crate::model::moves::Layer;

/// What matters of a word, which comes in pieces and may have any length.
#[derive(Clone, Debug, Default)]
pub struct Word {
    pub span: Range<usize>,
    starts_the_text: bool,
    moves: usize,
    letters: usize,
    has_lower_case_turn: bool,
    has_capital: bool,
    has_amount: bool,
    /// How many of its first bytes are a capital and then small letters.
    name_length: usize,
}

impl Word {
    pub fn new(start: usize, starts_the_text: bool) -> Self {
        Self { span: start..start, starts_the_text, ..Self::default() }
    }

    /// `c` is a part of a move.
    #[inline(always)]
    pub fn take(&mut self, c: char) {
        let length = self.span.len();
        self.span.end += c.len_utf8();
        let fits_name = if length == 0 { c.is_ascii_uppercase() } else { c.is_ascii_lowercase() };
        self.name_length += usize::from(fits_name & (self.name_length == length));
        self.moves += usize::from(Layer::from_char(c).is_some());
        self.letters += usize::from(c.is_ascii_alphabetic());
        self.has_capital |= c.is_ascii_uppercase();
        self.has_amount |= !c.is_ascii_alphabetic();
        self.has_lower_case_turn |=
            matches!(c, 'u' | 'r' | 'f' | 'd' | 'l' | 'b' | 'm' | 'e' | 's');
    }

    /// Most long words soon have a capital, an amount and three letters, and are then in no doubt.
    pub fn take_all(&mut self, moves: &[u8]) {
        let end = self.span.end + moves.len();
        for &byte in moves {
            if self.has_capital && self.has_amount && self.letters > 2 {
                break;
            }
            self.take(byte.into());
        }
        self.span.end = end;
    }

    /// `sexy` and `f2l` are names, `FRUruf` has lower case for primes, and `Rs2` is an old slice.
    pub fn is_in_doubt(&self) -> bool {
        let is_like_a_slice = self.letters == 2 && self.name_length == 2;
        let is_like_a_label = self.starts_the_text && self.name_length == self.span.len();
        let is_like_moves = self.has_capital && self.has_amount && !is_like_a_slice;
        self.moves > 1 && (is_like_a_label || (self.has_lower_case_turn && !is_like_moves))
    }
}
