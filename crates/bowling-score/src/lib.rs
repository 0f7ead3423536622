#![doc = include_str!("../README.md")]

mod ball;
mod change;
mod date;
mod frame;
mod game;
mod live;
mod mark;
mod name;
mod notation;
mod saved;
mod sheet;
mod stats;

pub use ball::Ball;
pub use change::{Change, ChangeError};
pub use frame::Frame;
pub use game::{Bowling, BowlingError};
pub use live::lineup::PlayersError;
pub use live::player::Player;
pub use live::{LiveGame, LiveReply, Turn};
pub use mark::Mark;
pub use name::PlayersErrorKind;
pub use notation::error::{ParseGameError, ParseGameErrorKind};
pub use saved::SavedGame;
pub use saved::error::SaveError;
pub use sheet::Sheet;
pub use sheet::row::{Row, RowWarning};
pub use stats::{PlayerStats, Stats};
