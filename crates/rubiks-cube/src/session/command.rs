//! A line that a player types.

use std::iter;
use std::str::FromStr;

use thiserror::Error;

use crate::algorithm::Algorithm;
use crate::cube::Cube;
use crate::notation::characters::is_space;
use crate::notation::error::ParseMovesError;
use crate::reading::entry::Entry;
use crate::reading::error::ParseCubeError;
use crate::reading::multiline;

/// One line of a [`Session`](crate::Session): moves, a state, or a word in any case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Moves to play. A blank line has none.
    Play(Algorithm),
    /// `shuffle` or `scramble`: start from a random cube.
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
    /// `q`, `quit` or `exit`: end the session.
    Quit,
    /// `show`: draw the cube.
    Show,
    /// A state: start from this cube.
    Load(Cube),
}

const WORDS: [(&str, Command); 14] = [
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
    ("exit", Command::Quit),
    ("scramble", Command::Shuffle),
    ("show", Command::Show),
];

/// A line that is neither a command nor moves.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum ParseCommandError {
    /// The line is nearly this command.
    #[error("that is not a command; did you mean '{0}'?")]
    Mistyped(&'static str),
    /// The line is not valid notation.
    #[error(transparent)]
    Moves(#[from] ParseMovesError),
    /// The line is a state, but no cube's.
    #[error(transparent)]
    State(ParseCubeError),
}

impl FromStr for Command {
    type Err = ParseCommandError;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        Self::read(&mut line.to_owned(), iter::empty())
    }
}

impl Command {
    /// Reads a line that came together with the `following` ones. Those that make one state with it
    /// are added to `text`, each after a line break.
    ///
    /// # Errors
    ///
    /// The line is neither a command, nor moves with one meaning, nor a legal state.
    pub fn read(
        text: &mut String,
        following: impl Iterator<Item = String>,
    ) -> Result<Self, ParseCommandError> {
        if let Some(state) = multiline::state_from(text, following) {
            text.clone_from(&state);
            return Self::load(&Entry::multiline(1, state));
        }
        let typed = text.trim_matches(is_space);
        if let Some(command) = Self::named(typed) {
            return Ok(command);
        }
        let entry = Entry::played(text);
        if entry.is_state() {
            return Self::load(&entry);
        }
        let moves = entry.algorithm();
        let meant = match &moves {
            // Three letters, such as `REK`, are too likely to be bad moves to allow them two typos.
            Err(error) if !error.is_doubt() => {
                let word = typed.split(is_space).next().unwrap_or(typed);
                nearest_word(word).filter(|near| near.typos <= if word.len() > 3 { 2 } else { 1 })
            }
            // A typo such as `SUFFLE` is valid notation, but nobody means it so.
            _ => nearest_word(typed).filter(|near| near.typos <= 1 && typed.len() > 3),
        };
        match meant {
            Some(near) => Err(ParseCommandError::Mistyped(near.word)),
            None => Ok(Self::Play(moves?)),
        }
    }

    pub(super) fn named(typed: &str) -> Option<Self> {
        let (_, command) = WORDS.iter().find(|(word, _)| word.eq_ignore_ascii_case(typed))?;
        Some(command.clone())
    }

    fn load(state: &Entry) -> Result<Self, ParseCommandError> {
        Ok(Self::Load(state.setup().map_err(ParseCommandError::State)?.cube))
    }
}

/// A command, and how far a typed word is from it.
struct Near {
    word: &'static str,
    /// Letters added, dropped, changed or swapped.
    typos: usize,
}

/// The nearest command, if `typed` is a word of about a command's length.
fn nearest_word(typed: &str) -> Option<Near> {
    if !(3..=12).contains(&typed.len()) || !typed.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return None;
    }
    let typed = typed.to_ascii_lowercase();
    let words = WORDS.iter().map(|(word, _)| *word).filter(|word| word.len() > 1);
    let candidates = words.map(|word| Near { word, typos: strsim::osa_distance(&typed, word) });
    candidates.min_by_key(|near| near.typos)
}
