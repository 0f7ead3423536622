//! The lines that a bowler writes between games: `Week 2`, `Fall league`, `-----`.

use std::ops::Range;

use super::column::{DATE_WORDS, WHOLE_GAME_WORDS};
use super::line::Line;
use super::record::DELIMITERS;
use crate::date::{is_day_of_month, is_full_year, is_month, is_number, is_weekday};
use crate::game::Bowling;
use crate::mark::{MINUS_SIGNS, Mark};
use crate::notation::words::{Word, is_marks, words};

const NUMBERED: [&str; 6] = ["week", "game", "lane", "lanes", "round", "series"];
const JOINERS: [&str; 5] = ["&", "+", "and", "to", "of"];
/// A game has eleven balls or more.
const MOST_MARKS_IN_A_HEADING: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Comment,
    /// A blank line or a heading, which parts two games.
    Break,
    /// A heading of words that name no time and no lane. It could be a player, as `Bo absent` is.
    Title,
    Game,
}

/// How a line that is no game is written, which says what it needs to be a heading.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// Nothing, or only a date.
    Blank,
    Rule,
    OneWord,
    Words,
    Cells,
    WithColon,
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
        } else if !self.is_heading() {
            Role::Game
        } else if self.could_be_a_name() {
            Role::Title
        } else {
            Role::Break
        }
    }

    /// `Lane: 7`, which may be a heading or a player's first ball.
    pub fn is_numbered(&self) -> bool {
        let is_bare = |colon: &Range<usize>| !self.text[..colon.start].ends_with('"');
        matches!(self.balls.words[..], [only] if is_number(only.text))
            && takes_a_number(&self.name)
            && self.colon.as_ref().is_some_and(is_bare)
    }

    /// A heading is words of which none could be balls. Unless there are several, and they stand
    /// alone, something must also mark it as one.
    fn is_heading(&self) -> bool {
        let words = Vec::from_iter(self.words_from(self.colon.as_ref().map_or(0, |it| it.end)));
        let shape = self.shape(&words);
        let is_marked = match shape {
            Shape::Blank | Shape::Words => true,
            Shape::Rule => !self.balls.game.as_ref().is_ok_and(Bowling::is_complete),
            Shape::OneWord => {
                self.is_dated(&words) || WHOLE_GAME_WORDS.contains(&&*words[0].text.to_lowercase())
            }
            Shape::Cells => self.is_dated(&words) && (words.len() == 1 || !self.may_be_a_row()),
            Shape::WithColon => {
                self.has_date_after_colon() || (is_word_and_number(&self.name) && !words.is_empty())
            }
        };
        is_marked && !has_balls(&words, shape)
    }

    fn shape(&self, words: &[Word<'_>]) -> Shape {
        match words {
            _ if self.colon.is_some() => Shape::WithColon,
            [] => Shape::Blank,
            _ if is_rule(words) => Shape::Rule,
            _ if self.cells().len() != 1 => Shape::Cells,
            [_] => Shape::OneWord,
            _ => Shape::Words,
        }
    }

    /// After a word, a date with a short year may be that player's balls.
    fn is_dated(&self, words: &[Word<'_>]) -> bool {
        self.dates.0.iter().any(|date| date.has_full_year || date.span.start < words[0].start)
            || words.iter().any(|word| names_an_occasion(bare(word)))
    }

    fn has_date_after_colon(&self) -> bool {
        let says_date = || DATE_WORDS.contains(&&*self.name.to_lowercase());
        let dates = &self.dates.0;
        dates.iter().any(|date| date.has_full_year) || (!dates.is_empty() && says_date())
    }

    /// `Bowler,Lane` heads columns, whose rows would pass for games. `May,11` is a bad game.
    fn may_be_a_row(&self) -> bool {
        self.cells().iter().any(|cell| takes_a_number(cell) || is_month(cell))
    }

    /// Whether a heading has words, but no date, year, month, weekday or word that takes a number.
    fn could_be_a_name(&self) -> bool {
        let text = self.bare_text();
        let mut words = text.split(|c: char| !c.is_alphanumeric());
        self.dates.0.is_empty()
            && text.contains(char::is_alphabetic)
            && !words.any(|word| names_an_occasion(word) || starts_with_year_or_month(word))
    }

    /// Those that are filled. A comma and a space among several words only part a phrase.
    fn cells(&self) -> Vec<&str> {
        let text = self.bare_text();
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
pub fn takes_a_number(word: &str) -> bool {
    NUMBERED.iter().any(|numbered| numbered.eq_ignore_ascii_case(word))
}

/// `Week 2` or `Lanes 7-8`.
pub fn is_word_and_number(text: &str) -> bool {
    let words = Vec::from_iter(words(text, 0..text.len()).take(3));
    matches!(&words[..], [word, number] if takes_a_number(word.text) && is_number_or_two(bare(number)))
}

fn names_an_occasion(word: &str) -> bool {
    takes_a_number(word.trim_end_matches(char::is_numeric)) || is_month(word) || is_weekday(word)
}

/// `2026`, `2026년` or `9월`.
fn starts_with_year_or_month(word: &str) -> bool {
    let (number, rest) = word.split_at(word.find(|c: char| !c.is_numeric()).unwrap_or(word.len()));
    is_full_year(number) || (is_number(number) && rest.starts_with('월'))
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
fn has_balls(words: &[Word<'_>], shape: Shape) -> bool {
    let words = Vec::from_iter(words.iter().map(bare));
    let (mut wants_number, mut follows_number) = (false, false);
    for (index, &word) in words.iter().enumerate() {
        let neighbours = [index.wrapping_sub(1), index + 1].map(|it| words.get(it).copied());
        let is_day =
            matches!(word.parse(), Ok(1..=31)) && neighbours.into_iter().flatten().any(is_month);
        let is_owned = is_day || (wants_number && is_number_or_two(word));
        let is_date = || shape == Shape::Words && is_date_of_occasion(&words[..index], word);
        if may_be_balls(word) && !is_owned && !is_date() {
            return true;
        }
        let joins = follows_number && JOINERS.contains(&word);
        (wants_number, follows_number) = (takes_a_number(word) || joins, is_owned);
    }
    false
}

/// `9/15`, if the words `before` it end in a weekday or `Week 2`, dashes aside.
fn is_date_of_occasion(before: &[&str], word: &str) -> bool {
    let mut before = before.iter().rev().filter(|word| !word.chars().all(is_stroke));
    let is_week = |word: &&str| word.eq_ignore_ascii_case("week");
    is_day_of_month(word)
        && before.next().is_some_and(|last| {
            is_weekday(last) || (is_number(last) && before.next().is_some_and(is_week))
        })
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

/// With one letter that is no mark, or few among many pins, `XXXK` may be a typo. `9월` is none. With
/// enough marks for a game, a word may be one whatever else is in it.
fn may_be_balls(word: &str) -> bool {
    let strays = String::from_iter(word.matches(char::is_alphabetic).filter(|it| !is_marks(it)));
    let pins = word.matches(|c: char| c.is_numeric() || matches!(c, 'X' | 'x')).count();
    let is_typo = pins > 0 && strays.is_ascii() && (strays.len() < 2 || pins > 2 * strays.len());
    let marks = word.chars().filter_map(Mark::from_symbol).count();
    let is_like_a_game = pins > 0 && marks > MOST_MARKS_IN_A_HEADING;
    (is_marks(word) || is_typo || is_like_a_game) && !is_years(word) && !word.chars().all(is_stroke)
}
