//! One player of a live game, and their line of a sheet.

use std::fmt;

use crate::game::Bowling;
use crate::mark::BAR;
use crate::name::in_quotes;
use crate::sheet::line::{Line, Margins};
use crate::sheet::row::Row;

/// One player of a [`LiveGame`](crate::LiveGame). It displays as a line of a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// The player's name.
    pub name: String,
    /// The player's balls so far.
    pub game: Bowling,
}

impl Player {
    /// A player for [`LiveGame::resume`](crate::LiveGame::resume), which checks the name.
    pub fn new(name: impl Into<String>, game: Bowling) -> Self {
        Self { name: name.into(), game }
    }

    /// A line that reads back as this player. It has quotes, or loses its indent, only if it must.
    pub(crate) fn line(&self, Margins { indent, total, comment }: Margins<'_>) -> String {
        let marks = self.game.to_string();
        let mut rest = match self.game.turn_count() {
            0 => String::new(),
            // One ball is the same as a number and as a mark, and needs no bar to say which.
            1 => format!(" {}", marks.trim_start_matches(BAR)),
            _ => format!(" {marks}"),
        };
        if let Some(total) = total {
            // Once the balls have left a total behind, it is kept in the comment.
            let is_score = total.parse() == Ok(self.game.current_score());
            rest += &format!("{} = {total}", if is_score { "" } else { "  #" });
        }
        rest += &comment;
        let quoted = format!("{}:{rest}", in_quotes(&self.name));
        let spellings = [format!("{indent}{}:{rest}", self.name), format!("{indent}{quoted}")];
        spellings.into_iter().find(|line| self.is_surely_on(line)).unwrap_or(quoted)
    }

    /// Whether `line` is read as this player, whatever stands below it.
    pub(crate) fn is_surely_on(&self, line: &str) -> bool {
        let line = Line::read(line);
        !line.is_numbered() && self.is_on(&line.row(1))
    }

    /// Whether `row` has this player's name and balls.
    pub(crate) fn is_on(&self, row: &Row) -> bool {
        row.name.as_ref() == Some(&self.name) && row.game.as_ref() == Ok(&self.game)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let room_for_balls = if self.game.turn_count() == 0 { " " } else { "" };
        f.pad(&(self.line(Margins::default()) + room_for_balls))
    }
}
