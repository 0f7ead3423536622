//! What a name may hold, and when two names are one player's.

use unicode_normalization::UnicodeNormalization;

use crate::date::COLONS;
use crate::mark::is_separator;
use crate::notation::read::is_complete_game;
use crate::notation::words::{is_marks, words};

/// What a [`PlayersError`](crate::PlayersError) is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayersErrorKind {
    /// The name is empty, or there is no player.
    NoName,
    /// No line of a sheet could keep the name.
    LineBreakInName,
    /// The name has a colon and balls, so it is likelier a game.
    GameInName,
    /// An earlier player has the name, in some letter case or Unicode normalisation.
    NameTaken,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    New,
    /// It may hold a game, as a name that a sheet has in quotes may.
    Resumed,
}

/// The rule for a player's name. It gives the name as a sheet reads it back.
pub fn checked_name(name: &str, origin: Origin) -> Result<String, PlayersErrorKind> {
    match name.trim_matches(is_separator) {
        "" => Err(PlayersErrorKind::NoName),
        name if name.contains(['\n', '\r']) => Err(PlayersErrorKind::LineBreakInName),
        name if origin == Origin::New && holds_a_game(name) => Err(PlayersErrorKind::GameInName),
        name => Ok(name.to_owned()),
    }
}

/// Whether a colon in `name` has a game after it: three words of marks, or ten frames in one.
pub fn holds_a_game(name: &str) -> bool {
    name.split(COLONS).skip(1).any(|rest| {
        let mut marks = words(rest, 0..rest.len()).take_while(|word| is_marks(word.text));
        marks.next().is_some_and(|first| marks.nth(1).is_some() || is_complete_game(first.text))
    })
}

/// `name` as a sheet reads it whatever it holds.
pub fn in_quotes(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

/// A name without what its spellings differ in: letter case, and how Unicode composes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NameKey(String);

impl NameKey {
    /// As [`of`](Self::of), but also without what keyboards differ in: spaces and apostrophes.
    pub fn loosely_of(name: &str) -> Self {
        if name
            .split(' ')
            .all(|word| !word.is_empty() && word.bytes().all(|it| it.is_ascii_alphanumeric()))
        {
            return Self::of(name);
        }
        let words = Vec::from_iter(name.split_whitespace());
        Self::of(&words.join(" ").replace(['’', '‘', 'ʼ', '′', '´', '`'], "'"))
    }

    pub fn of(name: &str) -> Self {
        // ASCII is normal already, and a season's file has a name on every line.
        if name.is_ascii() {
            return Self(name.to_ascii_lowercase());
        }
        Self(name.nfkc().collect::<String>().to_lowercase())
    }
}
