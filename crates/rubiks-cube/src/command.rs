//! A line that a player types.

use std::str::FromStr;

use thiserror::Error;

use crate::notation::is_space;
use crate::{Algorithm, ParseMovesError};

/// One line of a [`Session`](crate::Session): moves, or a word in any case.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Moves to play. A blank line has none.
    Play(Algorithm),
    /// `shuffle`: start from a random cube.
    Shuffle,
    /// `undo`: take back the last line that changed the cube.
    Undo,
    /// `redo`: play the last undone line again.
    Redo,
    /// `reset`: start from the solved cube.
    Reset,
    /// `history`: list the lines that stand.
    History,
    /// `state`: show the 54 stickers.
    State,
    /// `hint`: show the next move of a solution.
    Hint,
    /// `solve`: show a solution without playing it.
    Solve,
    /// `help`: explain the commands.
    Help,
    /// `q` or `quit`: end the session.
    Quit,
}

const WORDS: [(&str, Command); 11] = [
    ("shuffle", Command::Shuffle),
    ("undo", Command::Undo),
    ("redo", Command::Redo),
    ("reset", Command::Reset),
    ("history", Command::History),
    ("state", Command::State),
    ("hint", Command::Hint),
    ("solve", Command::Solve),
    ("help", Command::Help),
    ("quit", Command::Quit),
    ("q", Command::Quit),
];

/// A line that is neither a command nor moves.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseCommandError {
    /// The line is nearly this command.
    #[error("that is not a command; did you mean '{0}'?")]
    Mistyped(&'static str),
    /// The line is not valid notation.
    #[error(transparent)]
    Moves(#[from] ParseMovesError),
}

impl FromStr for Command {
    type Err = ParseCommandError;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let typed = line.trim_matches(is_space);
        if let Some((_, command)) = WORDS.iter().find(|(word, _)| word.eq_ignore_ascii_case(typed))
        {
            return Ok(command.clone());
        }
        let moves = line.parse::<Algorithm>();
        // A slip such as `suffle` is valid notation, but nobody means it so.
        let suggestion = match moves {
            Ok(_) => nearest_word(typed, 1),
            Err(_) => nearest_word(typed.split(is_space).next().unwrap_or(typed), 2),
        };
        match suggestion {
            Some(word) => Err(ParseCommandError::Mistyped(word)),
            None => Ok(Self::Play(moves?)),
        }
    }
}

fn nearest_word(typed: &str, max_slips: usize) -> Option<&'static str> {
    if !(3..=12).contains(&typed.len()) || !typed.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return None;
    }
    let typed = typed.to_ascii_lowercase();
    let slips = |word: &&str| strsim::osa_distance(&typed, word);
    let words = WORDS.iter().map(|(word, _)| *word).filter(|word| word.len() > 1);
    // Three letters, such as `RED`, are too likely to be moves.
    let max_slips = max_slips.min(typed.len().saturating_sub(4 - max_slips));
    words.min_by_key(slips).filter(|word| slips(word) <= max_slips)
}
