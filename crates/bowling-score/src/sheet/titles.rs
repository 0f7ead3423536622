//! Titles that may be players: `Ana Lee` above some games, and `Bo Park` above others.

use super::heading::is_word_and_number;
use super::row::Row;
use crate::date::undated;
use crate::game::Bowling;
use crate::name::NameKey;

/// No more titles in a row than this are kept, so that a file of any length is read.
const MAX_TITLES: usize = 10;

#[derive(Debug, Default)]
pub struct Titles {
    /// Those that stand together above the next game, the nearest first.
    above: Vec<NameKey>,
    line_of_nearest: usize,
    has_game_below: bool,
    /// Those above the first game that had a title and no player.
    first: Vec<NameKey>,
    /// The line of the title above a later game with no player, if its titles were others.
    pub other: Option<usize>,
}

impl Titles {
    pub fn note_title(&mut self, line: usize, title: &str) {
        self.above.truncate(if self.has_game_below { 0 } else { MAX_TITLES - 1 });
        self.above.insert(0, NameKey::loosely_of(title));
        (self.line_of_nearest, self.has_game_below) = (line, false);
    }

    pub fn note_game(&mut self, row: &Row) {
        self.has_game_below = true;
        if self.above.is_empty() || self.other.is_some() || !is_counted_for_nobody(row) {
            return;
        }
        if self.first.is_empty() {
            self.first.clone_from(&self.above);
        } else if self.above.iter().any(|title| !self.first.contains(title)) {
            self.other = Some(self.line_of_nearest);
        }
    }
}

/// Whether `row` is a complete game with no name, or with one like `Game 1`.
fn is_counted_for_nobody(row: &Row) -> bool {
    let is_no_player = |name: &str| name.is_empty() || is_word_and_number(name);
    // Most names have no digit, and so neither a date nor a number.
    let may_be_no_player =
        |name: &str| name.contains(char::is_numeric) && is_no_player(&undated(name));
    row.name.as_deref().is_none_or(may_be_no_player)
        && row.game.as_ref().is_ok_and(Bowling::is_complete)
}
