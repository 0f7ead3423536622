//! The lines that a bowler writes between games: `Week 2`, `Fall league`, `-----`.

use std::ops::Range;

use super::column::{DATE_WORDS, WHOLE_GAME_WORDS};
use super::line::Line;
use super::record::DELIMITERS;
use crate::date::{is_full_year, is_month, is_number, is_weekday};
use crate::game::Bowling;
use crate::mark::{MINUS_SIGNS, is_separator};
use crate::notation::words::{Word, is_marks, words};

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
        let words = Vec::from_iter(self.words_from(self.colon.as_ref().map_or(0, |it| it.end)));
        let is_marked = if self.colon.is_some() {
            let is_date = first_date.is_some() && DATE_WORDS.contains(&&*self.name.to_lowercase());
            has_full_date || is_date || (is_word_and_number(&self.name) && !words.is_empty())
        } else {
            let Some(first) = words.first() else { return true };
            if is_rule(&words) {
                return !self.balls.game.as_ref().is_ok_and(Bowling::is_complete);
            }
            let has_date = has_full_date || first_date.is_some_and(|it| it < first.start);
            let is_dated = has_date || words.iter().any(|word| names_an_occasion(bare(word)));
            match &self.cells()[..] {
                [_] if words.len() == 1 => {
                    is_dated || WHOLE_GAME_WORDS.contains(&&*first.text.to_lowercase())
                }
                [_] => true,
                // `Bowler,Lane` heads columns, whose rows would pass for games. `May,11` is a bad game.
                cells => {
                    let is_column = |cell: &&str| takes_a_number(cell) || is_month(cell);
                    is_dated && (words.len() == 1 || !cells.iter().any(is_column))
                }
            }
        };
        is_marked && !has_balls(&words)
    }

    /// Those that are filled. A comma and a space among several words only part a phrase.
    fn cells(&self) -> Vec<&str> {
        let text = self.text[..self.end].trim_matches(|c| is_separator(c) || c == '"');
        let cells = text.split(DELIMITERS).map(|cell| cell.trim_matches([' ', '"']));
        let is_phrase = !text.replace(", ", " ").contains(DELIMITERS)
            && cells.clone().any(|cell| cell.contains(' '))
            && !cells.clone().any(takes_a_number);
        if is_phrase { vec![text] } else { cells.filter(|cell| !cell.is_empty()).collect() }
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

/// `Week 2` or `Lanes 7-8`.
fn is_word_and_number(text: &str) -> bool {
    let words = Vec::from_iter(words(text, 0..text.len()).take(3));
    matches!(&words[..], [word, number] if takes_a_number(word.text) && is_number_or_two(bare(number)))
}

fn names_an_occasion(word: &str) -> bool {
    takes_a_number(word.trim_end_matches(char::is_numeric)) || is_month(word) || is_weekday(word)
}

fn is_rule(words: &[Word<'_>]) -> bool {
    matches!(words, [Word { text, .. }] if text.chars().all(is_stroke) && text.chars().count() >= 3)
}

fn is_stroke(c: char) -> bool {
    MINUS_SIGNS.contains(&c) || c == '=' || c == '_'
}

fn bare<'line>(word: &Word<'line>) -> &'line str {
    word.text.trim_matches(['(', ')', '#', '.', '!'])
}

/// Whether any of `words` could be balls. The day of a month and the number of a lane could not.
fn has_balls(words: &[Word<'_>]) -> bool {
    let words = Vec::from_iter(words.iter().map(bare));
    let (mut wants_number, mut follows_number) = (false, false);
    for (index, &word) in words.iter().enumerate() {
        let neighbours = [index.wrapping_sub(1), index + 1].map(|it| words.get(it).copied());
        let is_day =
            matches!(word.parse(), Ok(1..=31)) && neighbours.into_iter().flatten().any(is_month);
        let is_owned = is_day || (wants_number && is_number_or_two(word));
        if may_be_balls(word) && !is_owned {
            return true;
        }
        let joins = follows_number && JOINERS.contains(&word);
        (wants_number, follows_number) = (takes_a_number(word) || joins, is_owned);
    }
    false
}

/// `7`, `7-8`, `7/8` or `7&8`.
fn is_number_or_two(word: &str) -> bool {
    let is_short_number = |text: &str| is_number(text) && text.len() <= 4;
    word.splitn(2, |c| MINUS_SIGNS.contains(&c) || c == '/' || c == '&').all(is_short_number)
}

/// `2026`, or a season such as `2026-27` or `2026/2027`.
fn is_years(word: &str) -> bool {
    word.get(..4).is_some_and(is_full_year) && is_number_or_two(word)
}

/// With one letter that is no mark, or few among many pins, `XXXK` may be a typo. `9월` is none.
fn may_be_balls(word: &str) -> bool {
    let strays = String::from_iter(word.matches(char::is_alphabetic).filter(|it| !is_marks(it)));
    let pins = word.matches(|c: char| c.is_numeric() || matches!(c, 'X' | 'x')).count();
    let is_typo = pins > 0 && strays.is_ascii() && (strays.len() < 2 || pins > 2 * strays.len());
    (is_marks(word) || is_typo) && !is_years(word) && !word.chars().all(is_stroke)
}
