//! One ball, as it was bowled.

use std::fmt;

/// What was bowled. Only its pins count towards the score.
///
/// It displays as `7`, `10`, `S8`, `G` or `F`. Joined by spaces, a game's balls parse as that game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ball {
    /// It knocked down this many pins, from 0 to 10.
    Pins(u8),
    /// It knocked down this many pins, from 1 to 9, and left a split.
    Split(u8),
    /// It ran in the gutter.
    Gutter,
    /// The bowler crossed the foul line, so no pins count.
    Foul,
}

impl Ball {
    /// The pins that count.
    pub fn pins(self) -> u8 {
        match self {
            Self::Pins(pins) | Self::Split(pins) => pins,
            Self::Gutter | Self::Foul => 0,
        }
    }
}

impl fmt::Display for Ball {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pins(pins) => f.pad(&pins.to_string()),
            Self::Split(pins) => f.pad(&format!("S{pins}")),
            Self::Gutter => f.pad("G"),
            Self::Foul => f.pad("F"),
        }
    }
}
