//! The lines that a bowler writes between games: `Week 2`, `Tuesday league`, `-----`.

use std::ops::Range;

use super::column::DATE_WORDS;
use super::line::Line;
use super::record::DELIMITERS;
use crate::date::{is_full_year, is_month, is_number, is_weekday};
use crate::game::Bowling;
use crate::mark::MINUS_SIGNS;
use crate::notation::words::{Word, is_marks};

const NUMBERED: [&str; 6] = ["week", "game", "lane", "lanes", "round", "series"];
const JOINERS: [&str; 5] = ["&", "+", "and", "to", "of"];

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Comment,
    /// A blank line or a heading, which parts two games.
    Break,
    Game,
}

impl Line<'_> {
    /// `next` gives the line below, and is called only where that decides.
    pub fn role(&self, next: impl FnOnce() -> Option<String>) -> Role {
        let has_balls = self.balls.game.as_ref().is_ok_and(|game| game.turn_count() > 0);
        let has_strokes = || is_rule(&self.balls.words) && self.name.is_empty();
        if self.is_numbered() && next().is_some_and(|next| is_far_on(&next)) {
            Role::Break
        } else if has_balls && !has_strokes() {
            Role::Game
        } else if self.end < self.text.len()
            && self.dates.0.is_empty()
            && self.words_from(0).next().is_none()
        {
            Role::Comment
        } else if self.is_heading() {
            Role::Break
        } else {
            Role::Game
        }
    }

    /// `Lane: 7`, which may be a heading or a player's first ball.
    pub fn is_numbered(&self) -> bool {
        let is_bare = |colon: &Range<usize>| !self.text[..colon.start].ends_with('"');
        matches!(self.balls.words[..], [only] if is_number(only.text))
            && takes_a_number(&self.name)
            && self.colon.as_ref().is_some_and(is_bare)
    }

    fn is_heading(&self) -> bool {
        let has_full_date = self.dates.0.iter().any(|date| date.has_full_year);
        let first_date = self.dates.0.first().map(|date| date.span.start);
        if let Some(colon) = &self.colon {
            let is_date = first_date.is_some() && DATE_WORDS.contains(&&*self.name.to_lowercase());
            let words = Vec::from_iter(self.words_from(colon.end));
            return (has_full_date || is_date) && are_a_heading(&words, true);
        }
        let words = Vec::from_iter(self.words_from(0));
        let Some(first) = words.first() else { return true };
        // `Bowler,Lane,Pins` heads columns, whose rows would pass for games. `May,11` is a bad game.
        let mut cells =
            self.text[..self.end].split(DELIMITERS).map(|it| it.trim_matches([' ', '"']));
        if words.len() > 1 && cells.any(|cell| takes_a_number(cell) || is_month(cell)) {
            return false;
        }
        let is_complete = self.balls.game.as_ref().is_ok_and(Bowling::is_complete);
        (is_rule(&words) && !is_complete && first_date.is_none())
            || are_a_heading(&words, has_full_date || first_date.is_some_and(|it| it < first.start))
    }
}

/// Whether `line` has two frames or more. No live game has such a line below one of a single ball.
pub fn is_far_on(line: &str) -> bool {
    let line = Line::read(line);
    line.role(|| None) == Role::Game && line.balls.game.is_ok_and(|game| game.frames().count() >= 2)
}

/// Whether `word` is one that a heading gives a number.
fn takes_a_number(word: &str) -> bool {
    NUMBERED.iter().any(|numbered| numbered.eq_ignore_ascii_case(word))
}

fn is_rule(words: &[Word<'_>]) -> bool {
    let is_stroke = |c| MINUS_SIGNS.contains(&c) || c == '=' || c == '_';
    matches!(words, [Word { text, .. }] if text.chars().all(is_stroke) && text.chars().count() >= 3)
}

/// Whether something makes `words` a heading, and nothing among them could be balls.
fn are_a_heading(words: &[Word<'_>], has_date: bool) -> bool {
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
