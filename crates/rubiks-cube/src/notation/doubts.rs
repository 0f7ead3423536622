//! What the parser has seen that can mean two things. It stays small whatever the text.
//!
//! A doubt is an error only at the end, since a text that proves to be no notation has none.

use std::ops::Range;

use super::characters::LETTER_PRIME;
use super::error::{Fault, ParseMovesError};
use crate::model::moves::Layer;

#[derive(Clone, Debug, Default)]
pub struct Doubts {
    first: Option<ParseMovesError>,
    word: Option<Word>,
    has_words: bool,
    has_moves: bool,
    /// Whether two moves have had no comma or tab between them.
    has_undivided_moves: bool,
    /// A comma or a tab after moves, which no move has followed yet.
    open_divider: Option<Range<usize>>,
    first_divider: Option<Range<usize>>,
    dividers: usize,
}

/// Moves with nothing between them.
#[derive(Clone, Debug, Default)]
struct Word {
    span: Range<usize>,
    moves: usize,
    letters: usize,
    has_lower_case_turn: bool,
    has_amount: bool,
    /// It starts the text, with a capital and then lower case.
    is_like_a_name: bool,
}

impl Doubts {
    pub fn note(&mut self, fault: Fault, span: Range<usize>) {
        self.first.get_or_insert(fault.at(span));
    }

    /// A comma or a tab stands outside all brackets.
    pub fn note_divider(&mut self, span: Range<usize>) {
        if self.has_moves {
            self.open_divider.get_or_insert(span);
        }
    }

    /// A move or a group begins.
    #[inline]
    pub fn note_move(&mut self) {
        match self.open_divider.take() {
            Some(span) => {
                self.first_divider.get_or_insert(span);
                self.dividers += 1;
            }
            None => self.has_undivided_moves = self.has_moves,
        }
        self.has_moves = true;
    }

    /// `c` is a part of a move, and stands at the byte `at`.
    #[inline]
    pub fn note_in_word(&mut self, c: char, at: usize) {
        let word = match &mut self.word {
            Some(word) => {
                word.is_like_a_name &= c.is_ascii_lowercase();
                word
            }
            None => {
                let is_like_a_name = !self.has_words && !self.has_moves && c.is_ascii_uppercase();
                self.has_words = true;
                self.word.insert(Word { span: at..at, is_like_a_name, ..Word::default() })
            }
        };
        word.span.end = at + c.len_utf8();
        word.moves += usize::from(Layer::from_char(c).is_some());
        word.letters += usize::from(c.is_ascii_alphabetic());
        word.has_lower_case_turn |=
            matches!(c, 'u' | 'r' | 'f' | 'd' | 'l' | 'b' | 'm' | 'e' | 's');
        word.has_amount |= !c.is_ascii_alphabetic() | (c == LETTER_PRIME);
    }

    pub fn is_in_word(&self) -> bool {
        self.word.is_some()
    }

    /// `sexy` is a trigger's name, `FRUruf` has lower case for primes, and `Rs2` is an old slice.
    #[inline]
    pub fn end_word(&mut self) {
        if let Some(word) = self.word.take()
            && word.moves > 1
            && (word.is_like_a_name
                || (word.has_lower_case_turn && (!word.has_amount || word.letters == 2)))
        {
            self.note(Fault::WordOrMoves, word.span);
        }
    }

    pub fn spans(&self) -> [Option<Range<usize>>; 3] {
        [
            self.first.as_ref().map(ParseMovesError::span),
            self.word.as_ref().map(|word| word.span.clone()),
            self.first_divider.clone().or(self.open_divider.clone()),
        ]
    }

    pub fn finish(mut self) -> Result<(), ParseMovesError> {
        self.end_word();
        let is_list_of_moves = self.dividers > 1 && !self.has_undivided_moves;
        if let Some(span) = self.first_divider.take().filter(|_| !is_list_of_moves) {
            self.note(Fault::DividerAmongMoves, span);
        }
        self.first.map_or(Ok(()), Err)
    }
}
