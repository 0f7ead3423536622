//! The four ways to face.

use std::fmt;

/// The way that a robot faces. It displays as a word: `north`.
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

    pub(crate) fn turned_right(self, quarter_turns: usize) -> Self {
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

    /// Reads a letter or a word, in any case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|way| {
            name.eq_ignore_ascii_case(way.word()) || name.eq_ignore_ascii_case(&way.word()[..1])
        })
    }
}

impl fmt::Display for Orientation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}
