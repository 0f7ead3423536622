//! Reads the words of a game. Every command and prompt comes through here.

use std::str::FromStr;

use super::doubts::{doubt, spellings};
use super::error::{Fault, ParseGameError};
use super::roll::{Layout, Target, roll_word};
use super::words::{Word, spaced, words};
use crate::date::is_day_of_month;
use crate::frame::FRAMES;
use crate::game::Bowling;
use crate::mark::BAR;

impl FromStr for Bowling {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read_line(&Self::new(), words(text, 0..text.len()))
    }
}

pub fn is_complete_game(text: &str) -> bool {
    text.parse().is_ok_and(|game: Bowling| game.is_complete())
}

/// As [`read`], for words that are all there is on a line, and so may be a date with no year.
pub fn read_line<'line, T: Target>(
    target: &T,
    words: impl Iterator<Item = Word<'line>> + Clone,
) -> Result<T, ParseGameError> {
    let read = read(target, words.clone(), Layout::among(words.clone()));
    // In the tenth frame, `9/5` is how anyone writes a spare and its fill ball.
    if let Some(word) = words.clone().next().filter(|word| is_day_of_month(word.text))
        && words.count() == 1
        && target.clone().game().current_frame().number < FRAMES
    {
        let help = read.is_ok().then(|| format!("if it is balls, write {}", spaced(word.text)));
        return Err(ParseGameError::of_word(Fault::MayBeDate, word).with_help(help));
    }
    read
}

/// What `words` make of `target`.
pub fn read<'line, T: Target>(
    target: &T,
    words: impl Iterator<Item = Word<'line>> + Clone,
    layout: Layout,
) -> Result<T, ParseGameError> {
    let mut played = target.clone();
    for word in words.clone() {
        let is_alone = || words.clone().filter(|it| !it.text.starts_with(BAR)).nth(1).is_none();
        if let Some(fault) = doubt(&mut played, word.text, layout)
            && !(fault == Fault::ThreeMarks && is_alone())
        {
            // If a later word is bad in every meaning, just this one is spelt out.
            let offers = spellings(fault, words, target, layout)
                .or_else(|| spellings(fault, [word].into_iter(), &played, layout));
            return Err(ParseGameError::of_word(fault, word).with_help(offers));
        }
        roll_word(&mut played, word, layout)?;
    }
    Ok(played)
}
