#![doc = include_str!("../README.md")]

mod frame;
mod game;
mod mark;
mod notation;
mod notation_error;
mod sheet;
mod stats;

pub use frame::Frame;
pub use game::{Bowling, BowlingError};
pub use mark::Mark;
pub use notation_error::ParseGameError;
pub use sheet::{Row, RowWarning, Sheet};
pub use stats::{PlayerStats, Stats};
