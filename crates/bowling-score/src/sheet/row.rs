//! What one row of a file says.

use thiserror::Error;

use crate::game::Bowling;
use crate::notation::error::ParseGameError;
use crate::notation::words::without_decimal_comma;

/// One player's game, as a sheet or a table gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The line that the row starts on, from 1.
    pub line: usize,
    /// The player's name.
    pub name: Option<String>,
    /// The row as it was written, which the span of an error refers to.
    pub text: String,
    /// The game, which is empty if the row has no balls.
    pub game: Result<Bowling, ParseGameError>,
    /// Something that deserves a look, though it leaves no doubt about the game.
    pub warning: Option<RowWarning>,
}

/// Something odd about a [`Row`].
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum RowWarning {
    /// The row has no balls, so there is nothing to score.
    #[error("this row has no balls")]
    NoBalls,
    /// The row's own total is not what its balls score.
    #[error("the recorded total is {recorded:.20}, but the balls score {computed}")]
    WrongTotal {
        /// The total as written.
        recorded: String,
        /// The score of the balls.
        computed: u32,
    },
}

impl Row {
    pub(super) fn new(
        line: usize,
        name: String,
        text: String,
        game: Result<Bowling, ParseGameError>,
        total: Option<&str>,
    ) -> Self {
        let warning = match (&game, total) {
            (Ok(game), _) if game.turn_count() == 0 => Some(RowWarning::NoBalls),
            (Ok(game), Some(total)) if number(total) != Some(game.current_score()) => {
                let (recorded, computed) = (total.to_owned(), game.current_score());
                Some(RowWarning::WrongTotal { recorded, computed })
            }
            _ => None,
        };
        Self { line, name: Some(name).filter(|name| !name.is_empty()), text, game, warning }
    }

    pub(crate) fn refused(line: usize, text: String, error: ParseGameError) -> Self {
        Self { line, name: None, text, game: Err(error), warning: None }
    }
}

pub(super) fn number(cell: &str) -> Option<u32> {
    without_decimal_comma(cell).parse().ok()
}
