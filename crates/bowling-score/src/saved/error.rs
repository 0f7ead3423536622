//! Why a sheet cannot keep a live game, or give one back.

use thiserror::Error;

use crate::live::lineup::PlayersError;
use crate::notation::error::ParseGameError;
use crate::sheet::row::Row;

/// A sheet that cannot keep a live game, or has none to resume.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{fault}")]
pub struct SaveError {
    fault: Box<Fault>,
    row: Option<Box<Row>>,
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub(super) enum Fault {
    #[error("this is a table, and a game is saved only in a sheet")]
    Table,
    #[error("there is no game to resume")]
    NoGame,
    #[error("the last game is over")]
    Over,
    #[error(transparent)]
    Line(ParseGameError),
    #[error(transparent)]
    Players(PlayersError),
}

impl Fault {
    pub fn in_row(self, row: &Row) -> SaveError {
        SaveError { fault: Box::new(self), row: Some(Box::new(row.clone())) }
    }
}

/// The error for a title between an unfinished game and the group to resume.
pub(super) fn title_or_player(line: usize, title: &str) -> SaveError {
    let message = "this could be a title, or stand among the players of one game";
    let help = "to join the lines above and below, put # before it\n\
                to part them, put a blank line above it";
    let error = ParseGameError::ambiguous(message, help, 0..title.len());
    Fault::Line(error.clone()).in_row(&Row::refused(line, title.to_owned(), error))
}

impl From<Fault> for SaveError {
    fn from(fault: Fault) -> Self {
        Self { fault: Box::new(fault), row: None }
    }
}

impl SaveError {
    /// The row that is to blame.
    pub fn row(&self) -> Option<&Row> {
        self.row.as_deref()
    }

    /// Whether the sheet is good, but its last game is over.
    pub fn is_over(&self) -> bool {
        *self.fault == Fault::Over
    }

    /// Advice on how to mend the sheet.
    pub fn help(&self) -> Option<String> {
        let advice = match &*self.fault {
            Fault::Line(error) => return error.help(),
            Fault::Players(_) => "each line is a name and balls, and a blank line parts two games",
            Fault::Over => "start a new game, and add it to this sheet",
            Fault::Table | Fault::NoGame => return None,
        };
        Some(advice.to_owned())
    }
}
