//! What a session answers.

use std::time::Duration;

use crate::algorithm::Algorithm;
use crate::model::moves::Move;
use crate::state::facelets::Facelets;

/// What a [`Command`](crate::Command) did, or found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The line was blank.
    Nothing,
    /// Moves were played, or played again.
    Played {
        /// The moves.
        algorithm: Algorithm,
        /// Set if they turned a layer and left the cube solved.
        win: Option<Win>,
    },
    /// The cube is now what these moves make of the solved cube.
    Shuffled(Algorithm),
    /// The cube is now the solved cube.
    Reset,
    /// The line that got this reply was taken back.
    Undone(Box<Reply>),
    /// No line stands.
    NothingToUndo,
    /// No line has been undone since the last change.
    NothingToRedo,
    /// The player wants the [history](crate::Session::history) listed.
    History,
    /// The cube's stickers.
    State(Facelets),
    /// The next move of the plan.
    Hint(Move),
    /// All that is left of the plan.
    Solution(Algorithm),
    /// A hint or a solution was asked for, but none is needed.
    AlreadySolved,
    /// The player wants the commands explained.
    Help,
    /// The player wants to leave.
    Quit,
    /// The player wants the cube drawn.
    Show,
    /// The cube is now this one.
    Loaded(Facelets),
}

/// What it took to solve the cube, since the last shuffle or reset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Win {
    /// The player's quarter turns.
    pub moves: u64,
    /// The time on the caller's clock.
    pub time: Duration,
}
