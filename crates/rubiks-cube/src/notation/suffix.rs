//! The amount after a move or a group: `2`, `²`, `'`, `2'` or `'2`.

use super::characters::{LETTER_PRIME, PRIMES};
use crate::model::moves::Amount;

/// An amount, as far as it has been read.
#[derive(Clone, Copy, Debug, Default)]
pub struct Suffix {
    number: Option<Number>,
    prime: bool,
    /// The number is raised or a prime has followed it, so it takes no more digits.
    number_ended: bool,
}

/// A number of any length.
#[derive(Clone, Copy, Debug, Default)]
struct Number {
    saturated: usize,
    modulo_four: usize,
}

impl Suffix {
    /// Takes `c` if it continues the amount.
    #[inline]
    pub fn take(&mut self, c: char) -> bool {
        match c.to_digit(10) {
            Some(digit) if !self.number_ended => {
                let (number, digit) = (self.number.get_or_insert_default(), digit as usize);
                number.saturated = number.saturated.saturating_mul(10).saturating_add(digit);
                number.modulo_four = (number.modulo_four * 10 + digit) % 4;
            }
            None if PRIMES.contains(&c) && !self.prime => {
                self.prime = true;
                self.number_ended = self.has_number();
            }
            None if matches!(c, '²' | '³') && !self.has_number() => {
                let raised = if c == '²' { 2 } else { 3 };
                self.number = Some(Number { saturated: raised, modulo_four: raised });
                self.number_ended = true;
            }
            _ => return false,
        }
        true
    }

    /// The amount of a turn after `c`, if `c` belongs to it.
    #[inline]
    pub fn of_turn_continued_by(mut self, c: char) -> Option<Self> {
        let is_letter_prime = c == LETTER_PRIME && !self.has_number();
        self.take(if is_letter_prime { '\'' } else { c }).then_some(self)
    }

    pub fn has_number(&self) -> bool {
        self.number.is_some()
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
        self.number.map_or(1, |number| number.saturated)
    }

    /// How far a layer is turned, if at all.
    pub fn amount(&self) -> Option<Amount> {
        let quarter_turns = self.number.map_or(1, |number| number.modulo_four);
        Amount::from_quarter_turns(if self.prime { 4 - quarter_turns } else { quarter_turns })
    }
}
