//! The lines that a bowler writes between games: `Week 2`, `Tuesday league`, `-----`.

use crate::date::{is_full_year, is_month, is_number, is_weekday};
use crate::mark::MINUS_SIGNS;
use crate::notation::words::{Word, is_marks};

const NUMBERED: [&str; 6] = ["week", "game", "lane", "lanes", "round", "series"];
const JOINERS: [&str; 5] = ["&", "+", "and", "to", "of"];

/// Whether `word` is one that a heading gives a number.
pub fn takes_a_number(word: &str) -> bool {
    NUMBERED.iter().any(|numbered| numbered.eq_ignore_ascii_case(word))
}

pub fn is_rule(words: &[Word<'_>]) -> bool {
    let is_stroke = |c| MINUS_SIGNS.contains(&c) || c == '=' || c == '_';
    matches!(words, [Word { text, .. }] if text.chars().all(is_stroke) && text.chars().count() >= 3)
}

/// Whether something makes `words` a heading, and nothing among them could be balls.
pub fn is_heading(words: &[Word<'_>], has_date: bool) -> bool {
    let words: Vec<&str> =
        words.iter().map(|word| word.text.trim_matches(['(', ')', '#', '.', '!'])).collect();
    let (mut is_marked, mut wants_number, mut follows_number) = (has_date, false, false);
    for (index, &word) in words.iter().enumerate() {
        let [earlier, later] = [index.wrapping_sub(1), index + 1].map(|it| words.get(it).copied());
        let is_of_a_date = [earlier, later].into_iter().flatten().any(is_month)
            && (matches!(word.parse(), Ok(1..=31)) || is_full_year(word));
        let is_owned = is_of_a_date || (wants_number && is_number_or_two(word));
        // Before a plain word, as in `Week 2 - playoffs`, a dash is no miss.
        let is_dash = word.strip_prefix(MINUS_SIGNS) == Some("")
            && later.is_some_and(|later| !may_be_balls(later));
        if may_be_balls(word) && !is_owned && !is_dash {
            return false;
        }
        let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
        is_marked |= takes_a_number(stem) || is_month(word) || is_weekday(word);
        let joins = follows_number && JOINERS.contains(&word);
        (wants_number, follows_number) = (takes_a_number(word) || joins, is_owned);
    }
    is_marked
}

/// `7`, `7-8`, `7/8` or `7&8`.
fn is_number_or_two(word: &str) -> bool {
    let is_short_number = |text: &str| is_number(text) && text.len() <= 4;
    word.splitn(2, |c| MINUS_SIGNS.contains(&c) || c == '/' || c == '&').all(is_short_number)
}

/// With just one letter that is no mark, `XXXK` may be a typo.
fn may_be_balls(word: &str) -> bool {
    let strays = word.matches(char::is_alphabetic).filter(|letter| !is_marks(letter)).count();
    let has_pins = word.contains(|c: char| c.is_numeric() || matches!(c, 'X' | 'x'));
    !word.is_empty() && (is_marks(word) || (has_pins && strays < 2))
}
