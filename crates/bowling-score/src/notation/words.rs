//! How the text of a game falls into words, and what kind of word each is.

use std::iter;
use std::ops::Range;

use crate::mark::{MINUS_SIGNS, Mark};

pub const BAR: char = '|';
pub const SPLIT: [char; 2] = ['S', 's'];

/// Whether `text` has no character that a game could not have.
pub fn is_marks(text: &str) -> bool {
    text.char_indices().all(|(at, c)| {
        is_separator(c)
            || c == BAR
            || Mark::from_symbol(c).is_some()
            || after_split(&text[at..]).is_some()
    })
}

/// Whether a word is marks and no pin count. One that is neither is refused in any case, and should
/// not get a `10` blamed first.
pub fn has_marks(text: &str) -> bool {
    // Plain numbers need not be parted into words for this.
    !text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b',' | b' '))
        && tokens(text).map(|span| &text[span]).any(|word| !is_pin_count(word) && is_marks(word))
}

/// What follows an `S` that marks a split: a digit first.
pub fn after_split(text: &str) -> Option<&str> {
    // This is asked at every mark, so it looks at bytes and decodes no character.
    matches!(text.as_bytes(), [b'S' | b's', b'1'..=b'9', ..]).then(|| &text[1..])
}

/// What to say of a word such as `6-4`, which some people write for a frame. Others get nothing.
pub fn hyphen_advice(word: &str) -> Option<String> {
    let (first, second) = word.split_once(MINUS_SIGNS)?;
    let is_digit = |text: &str| matches!(text.as_bytes(), [b'0'..=b'9']);
    (is_digit(after_split(first).unwrap_or(first)) && is_digit(second)).then(|| {
        format!("'{word}' is three balls, as - is a miss; for two, write {first} {second}")
    })
}

pub fn is_separator(c: char) -> bool {
    // Pasted text brings zero-width spaces, and joined files bring byte order marks.
    c.is_whitespace() || matches!(c, ',' | ';' | '\u{200b}' | '\u{feff}')
}

/// Spreadsheets and data frames write 7 as `7.0`.
pub fn without_decimals(word: &str) -> &str {
    whole_part(word, '.')
}

/// Much of the world writes it as `7,0`, which can also be two balls.
pub fn without_decimal_comma(word: &str) -> &str {
    whole_part(word, ',')
}

fn whole_part(word: &str, point: char) -> &str {
    let whole = word.strip_suffix('0').and_then(|it| it.trim_end_matches('0').strip_suffix(point));
    whole.filter(|whole| is_pin_count(whole)).unwrap_or(word)
}

pub fn is_pin_count(word: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    is_number(word)
        || word.strip_prefix(MINUS_SIGNS).is_some_and(is_number)
        || word.eq_ignore_ascii_case("F")
        || after_split(word).is_some_and(|digit| digit.len() == 1)
}

/// Where each word and each run of bars stands.
pub fn tokens(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    iter::from_fn(move || {
        let start = end + text[end..].find(|c| !is_separator(c))?;
        let rest = &text[start..];
        let bars = rest.starts_with(BAR);
        end = start + rest.find(|c| is_separator(c) || (c == BAR) != bars).unwrap_or(rest.len());
        Some(start..start + without_decimals(&text[start..end]).len())
    })
}
