//! What one row of a file says.

use std::fmt;

use crate::game::Bowling;
use crate::notation::error::ParseGameError;
use crate::notation::read::{Layout, read};
use crate::notation::words::is_separator;

/// One player's game, as a sheet or a table gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The line that the row starts on, from 1.
    pub line: usize,
    /// The player's name.
    pub name: Option<String>,
    /// The text of the balls, which the span of an error refers to.
    pub balls: String,
    /// The game, which is empty if the row has no balls.
    pub game: Result<Bowling, ParseGameError>,
    /// Something that deserves a look, though it is no error.
    pub warning: Option<RowWarning>,
}

/// Something odd about a [`Row`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RowWarning {
    /// The row has no balls, so there is nothing to score.
    NoBalls,
    /// The total in the table is not what the balls score.
    WrongTotal {
        /// The cell as written.
        recorded: String,
        /// The score of the balls.
        computed: u32,
    },
}

impl Row {
    pub(super) fn new(line: usize, name: &str, balls: String, layout: Layout) -> Self {
        let name = name.trim_matches(is_separator);
        let name = (!name.is_empty()).then(|| name.to_owned());
        let game = read(&balls, layout);
        let is_empty = game.as_ref().is_ok_and(|game| game.turn_count() == 0);
        Self { line, name, balls, game, warning: is_empty.then_some(RowWarning::NoBalls) }
    }

    /// Dates and lane numbers read as games too, but not as whole ones, and not with strikes.
    pub(super) fn is_surely_a_game(&self) -> bool {
        self.game.as_ref().is_ok_and(|game| {
            let has_strike = game.frames().any(|frame| frame.is_strike());
            game.is_complete() || (game.turn_count() >= 3 && has_strike)
        })
    }

    pub(super) fn check_total(&mut self, recorded: &str) {
        if let (Ok(game), None) = (&self.game, &self.warning) {
            let computed = game.current_score();
            if !recorded.is_empty() && recorded.parse() != Ok(computed) {
                let recorded = recorded.to_owned();
                self.warning = Some(RowWarning::WrongTotal { recorded, computed });
            }
        }
    }
}

impl fmt::Display for RowWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoBalls => f.write_str("this row has no balls"),
            Self::WrongTotal { recorded, computed } => {
                write!(f, "the recorded total is {recorded:.20}, but the balls score {computed}")
            }
        }
    }
}
