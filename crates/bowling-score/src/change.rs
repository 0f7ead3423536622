//! What can be changed in a live game, and why a change is refused.

use thiserror::Error;

use crate::game::BowlingError;

/// A change to a [`LiveGame`](crate::LiveGame).
///
/// A player is an index into the [players](crate::LiveGame::players) as they are while that player is
/// among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// `fix Ana 3 7/` replaces a frame.
    Fix {
        /// Whose frame.
        player: usize,
        /// Which frame, from 1.
        frame: usize,
    },
    /// `add Cy` makes this player the last.
    Add(usize),
    /// `drop Bo` takes this player out.
    Drop(usize),
    /// `rename Anna to Ana` gives this player a new name.
    Rename(usize),
}

/// A [`Change`] that the rules do not allow. The game stays as it was.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum ChangeError {
    /// No player has that index, or that name.
    #[error("there is no such player")]
    NoSuchPlayer,
    /// The frame is not from 1 to 10.
    #[error("this is not a frame from 1 to 10")]
    NoSuchFrame,
    /// Only a frame that has been begun can be fixed.
    #[error("{name} has not begun frame {frame}")]
    NotBegun { name: String, frame: usize },
    /// A ball of the new frame cannot be bowled.
    #[error(transparent)]
    Ball(#[from] BowlingError),
    /// The new frame has no ball.
    #[error("a frame needs a ball")]
    NoBalls,
    /// The balls run past the frame.
    #[error("these balls are more than one frame")]
    MoreThanAFrame,
    /// Only a player's last frame may be unfinished.
    #[error("this leaves frame {frame} unfinished, but {name} has bowled on")]
    LessThanAFrame { name: String, frame: usize },
    /// The name is empty.
    #[error("a player needs a name")]
    NoName,
    /// No line of a sheet could keep the name.
    #[error("a name cannot hold a line break")]
    LineBreakInName,
    /// On a line that is [typed](crate::LiveGame::run), the name could be two, or a stray key.
    #[error("a name cannot hold a comma or a control character")]
    NotOneName,
    /// The name would read as a game.
    #[error("a name cannot have a colon and balls, as a game has")]
    GameInName,
    /// A player has the name, in this spelling.
    #[error("{name} is playing already")]
    NameTaken { name: String },
    /// A newcomer would be up, and get this frame's next ball.
    #[error("{name} is in the middle of frame {frame}")]
    HalfBowled { name: String, frame: usize },
    /// A game needs a player.
    #[error("{name} is the only player")]
    OnlyPlayer { name: String },
    /// A complete game is never dropped.
    #[error("{name} has finished, and a complete game stays")]
    GameIsComplete { name: String },
}
