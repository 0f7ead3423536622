//! One player of a live game, and their line of a sheet.

use std::fmt;

use crate::game::Bowling;
use crate::notation::words::BAR;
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

/// What stands before and after the game on a line of a sheet.
#[derive(Default)]
pub struct Margins<'line> {
    pub indent: &'line str,
    /// With the space before it.
    pub comment: String,
}

impl Player {
    /// A line that reads back as this player. It has quotes, or loses its indent, only if it must.
    pub(crate) fn line(&self, Margins { indent, comment }: Margins<'_>) -> String {
        let marks = self.game.to_string();
        let balls = match self.game.turn_count() {
            0 => String::new(),
            // One ball is the same as a number and as a mark, and needs no bar to say which.
            1 => format!(" {}", marks.trim_start_matches(BAR)),
            _ => format!(" {marks}"),
        };
        let plain = format!("{}:{balls}", self.name);
        let quoted = format!("\"{}\":{balls}", self.name.replace('"', "\"\""));
        let spellings = [
            format!("{indent}{plain}{comment}"),
            format!("{indent}{quoted}{comment}"),
            format!("{quoted}{comment}"),
        ];
        let reads_back = |line: &String| Row::from_line(line).is_some_and(|row| self.is_on(&row));
        // A comment that leant on a spreadsheet's quotes needs a `#` of its own.
        spellings.into_iter().find(reads_back).unwrap_or_else(|| format!("{quoted} # {comment}"))
    }

    /// Whether `row` has this player's name and balls.
    pub(crate) fn is_on(&self, row: &Row) -> bool {
        row.name.as_ref() == Some(&self.name) && row.game.as_ref() == Ok(&self.game)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let room_for_balls = if self.game.turn_count() == 0 { " " } else { "" };
        write!(f, "{}{room_for_balls}", self.line(Margins::default()))
    }
}
