//! The four ways to face.

use std::fmt;
use std::str::FromStr;

use crate::error::{ParsePoseError, PoseFault};

/// The way that a robot faces. It displays as a word, and parses from that or its initial.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Orientation {
    /// Towards +y.
    #[default]
    North,
    /// Towards +x.
    East,
    /// Towards -y.
    South,
    /// Towards -x.
    West,
}

impl Orientation {
    /// Every orientation, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub(crate) const fn turned_right(self, quarter_turns: usize) -> Self {
        Self::ALL[(self as usize + quarter_turns) % 4]
    }

    /// How x and y change on one step this way.
    pub(crate) const fn step(self) -> [i64; 2] {
        match self {
            Self::North => [0, 1],
            Self::East => [1, 0],
            Self::South => [0, -1],
            Self::West => [-1, 0],
        }
    }

    pub(crate) fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }

    fn word(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }
}

impl FromStr for Orientation {
    type Err = ParsePoseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is = |name: &str| name.eq_ignore_ascii_case(text.trim());
        let way = Self::ALL.into_iter().find(|way| is(way.word()) || is(&way.word()[..1]));
        way.ok_or(ParsePoseError(PoseFault::Direction))
    }
}

impl fmt::Display for Orientation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}
