//! One ball, as it was bowled.

/// What was bowled. Only its pins count towards the score.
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
