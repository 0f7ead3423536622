//! How the text of a game falls into words and balls, and what kind of word each is.

use std::iter;
use std::ops::Range;

use crate::date::is_number;
use crate::mark::{BAR, MINUS_SIGNS, Mark, is_separator};

/// A word or a run of bars. It knows its place in the line, so that it can be blamed.
#[derive(Clone, Copy, Debug)]
pub struct Word<'line> {
    pub text: &'line str,
    pub start: usize,
}

impl Word<'_> {
    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

/// The words in the bytes `span` of `line`.
pub fn words(line: &str, span: Range<usize>) -> impl Iterator<Item = Word<'_>> + Clone {
    WordsFrom { line: &line[..span.end], at: span.start }
}

#[derive(Clone)]
struct WordsFrom<'line> {
    line: &'line str,
    at: usize,
}

impl<'line> Iterator for WordsFrom<'line> {
    type Item = Word<'line>;

    // This is a type of its own, and no closure, so that it can always be inlined.
    #[inline(always)]
    fn next(&mut self) -> Option<Word<'line>> {
        let start = end_of_run(self.line, self.at, is_separator);
        let is_bars = *self.line.as_bytes().get(start)? == BAR as u8;
        self.at = end_of_run(self.line, start, |c| !is_separator(c) && (c == BAR) == is_bars);
        Some(Word { text: without_decimals(&self.line[start..self.at]), start })
    }
}

/// Parting words is a sixth of the time that a file takes, so ASCII is not decoded.
#[inline(always)]
fn end_of_run(line: &str, mut at: usize, belongs: impl Fn(char) -> bool) -> usize {
    while let Some(&byte) = line.as_bytes().get(at) {
        if !byte.is_ascii() {
            return line.len() - line[at..].trim_start_matches(belongs).len();
        }
        if !belongs(byte.into()) {
            break;
        }
        at += 1;
    }
    at
}

/// One ball as it is written: `7`, `X` or `S8`.
#[derive(Clone, Copy, Debug)]
pub struct WrittenBall<'word> {
    pub text: &'word str,
    pub mark: Mark,
    /// It is a split or, if it has no pins, a gutter ball.
    pub is_noted: bool,
}

impl<'word> WrittenBall<'word> {
    #[inline(always)]
    pub fn at_start_of(text: &'word str) -> Option<Self> {
        let split = |digit: u8, length: usize| {
            Some(Self { text: &text[..length], mark: Mark::Pins(digit - b'0'), is_noted: true })
        };
        match *text.as_bytes() {
            [b'S' | b's', digit @ b'1'..=b'9', ..] => split(digit, 2),
            [b'(', digit @ b'1'..=b'9', b')', ..] => split(digit, 3),
            _ => {
                let symbol = text.chars().next()?;
                let (text, mark) = (&text[..symbol.len_utf8()], Mark::from_symbol(symbol)?);
                Some(Self { text, mark, is_noted: matches!(symbol, 'G' | 'g' | '①'..='⑨') })
            }
        }
    }
}

/// The balls of a word, up to any character that is no mark.
pub fn balls(mut word: &str) -> impl Iterator<Item = WrittenBall<'_>> {
    iter::from_fn(move || {
        WrittenBall::at_start_of(word).inspect(|ball| word = &word[ball.text.len()..])
    })
}

/// `word` with each ball as a word of its own.
pub fn spaced(word: &str) -> String {
    Vec::from_iter(balls(word).map(|ball| ball.text)).join(" ")
}

/// Whether `text` has nothing that a game could not have.
pub fn is_marks(text: &str) -> bool {
    words(text, 0..text.len()).all(|Word { text, .. }| {
        text.starts_with(BAR)
            || balls(text).map(|ball| ball.text.len()).sum::<usize>() == text.len()
    })
}

/// Whether `word` is one ball in a game that is written in numbers, or is meant as one.
#[inline]
pub fn is_pin_count(word: &str) -> bool {
    match word.as_bytes() {
        [b'0'..=b'9', ..] => is_number(word),
        [b'F' | b'f' | b'G' | b'g'] | [b'S' | b's', b'1'..=b'9'] | [b'(', b'1'..=b'9', b')'] => {
            true
        }
        _ => word.strip_prefix(MINUS_SIGNS).is_some_and(is_number),
    }
}

/// Spreadsheets and data frames write 7 as `7.0`.
#[inline]
pub fn without_decimals(word: &str) -> &str {
    whole_part(word, '.')
}

/// Much of the world writes it as `7,0`, which can also be two balls.
pub fn without_decimal_comma(word: &str) -> &str {
    whole_part(word, ',')
}

#[inline]
fn whole_part(word: &str, point: char) -> &str {
    let whole = word.strip_suffix('0').and_then(|it| it.trim_end_matches('0').strip_suffix(point));
    whole.filter(|whole| is_pin_count(whole)).unwrap_or(word)
}
