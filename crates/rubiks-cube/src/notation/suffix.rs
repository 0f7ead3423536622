//! The amount after a move or a group: `2`, `²`, `'`, `2'` or `'2`.

use super::characters::{LETTER_PRIME, PRIMES};
use crate::model::moves::Amount;

/// An amount, as far as it has been read. It is copied with each token, so it is kept small.
#[derive(Clone, Copy, Debug, Default)]
pub struct Suffix {
    /// Its number may have any length.
    saturated: u32,
    modulo_four: u8,
    has_number: bool,
    prime: bool,
    /// The number is raised or a prime has followed it, so it takes no more digits.
    number_ended: bool,
}

impl Suffix {
    /// Takes `c` if it continues the amount.
    #[inline]
    pub fn take(&mut self, c: char) -> bool {
        match c.to_digit(10) {
            Some(digit) if !self.number_ended => self.take_digit(digit),
            None if PRIMES.contains(&c) && !self.prime => {
                self.prime = true;
                self.number_ended = self.has_number();
            }
            None if matches!(c, '²' | '³') && !self.has_number() => {
                self.take_digit(if c == '²' { 2 } else { 3 });
                self.number_ended = true;
            }
            _ => return false,
        }
        true
    }

    fn take_digit(&mut self, digit: u32) {
        self.saturated = self.saturated.saturating_mul(10).saturating_add(digit);
        self.modulo_four = (self.modulo_four * 10 + digit as u8) % 4;
        self.has_number = true;
    }

    /// As [`take`](Self::take), for the amount of a turn.
    #[inline]
    pub fn take_after_turn(&mut self, c: char) -> bool {
        self.take(if c == LETTER_PRIME && !self.has_number { '\'' } else { c })
    }

    pub fn has_number(&self) -> bool {
        self.has_number
    }

    pub fn is_prime(&self) -> bool {
        self.prime
    }

    /// This amount, backwards if `other` is.
    pub fn under_prime_of(self, other: Self) -> Self {
        Self { prime: self.prime != other.prime, ..self }
    }

    /// How many times a group is played.
    pub fn repeats(&self) -> usize {
        if self.has_number { self.saturated as usize } else { 1 }
    }

    /// How far a layer is turned, if at all.
    pub fn amount(&self) -> Option<Amount> {
        let quarter_turns = if self.has_number { self.modulo_four.into() } else { 1 };
        Amount::from_quarter_turns(if self.prime { 4 - quarter_turns } else { quarter_turns })
    }
}
