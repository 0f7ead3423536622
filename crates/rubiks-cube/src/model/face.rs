//! The six faces, and how they meet. All other geometry is derived from this.

use std::fmt;

/// A face of the cube, or the colour of the stickers that belong on it. It displays as its letter.
///
/// ```
/// let up = rubiks_cube::Face::U;
/// assert_eq!((up.to_string().as_str(), up.colour()), ("U", "white"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    /// Up: white.
    U,
    /// Right: red.
    R,
    /// Front: green.
    F,
    /// Down: yellow.
    D,
    /// Left: orange.
    L,
    /// Back: blue.
    B,
}

use Face::{B, D, F, L, R, U};

impl Face {
    /// Every face, in the order of [`Facelets`](crate::Facelets).
    pub const ALL: [Self; 6] = [U, R, F, D, L, B];

    /// Every face, in the order in which the net is read.
    pub(crate) const NET_ORDER: [Self; 6] = [U, L, F, R, B, D];

    /// The initial of the face's colour, as the net shows it.
    pub const fn colour_letter(self) -> char {
        ['W', 'R', 'G', 'Y', 'O', 'B'][self as usize]
    }

    /// The name of the face's colour.
    pub const fn colour(self) -> &'static str {
        ["white", "red", "green", "yellow", "orange", "blue"][self as usize]
    }

    pub(crate) const fn name(self) -> &'static str {
        ["up", "right", "front", "down", "left", "back"][self as usize]
    }

    pub(crate) const fn letter(self) -> char {
        ['U', 'R', 'F', 'D', 'L', 'B'][self as usize]
    }

    /// `==`, which a `const fn` cannot call.
    pub(crate) const fn is(self, other: Self) -> bool {
        self as u8 == other as u8
    }

    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 3) % 6]
    }

    /// The colour that a cube with blue opposite white has in this one's place.
    pub(crate) const fn with_blue_for_yellow(self) -> Self {
        match self {
            D => B,
            B => D,
            other => other,
        }
    }

    /// The neighbours above, right of, below and left of this face on the net.
    pub(crate) const fn ring(self) -> [Self; 4] {
        match self {
            U => [B, R, F, L],
            R => [U, B, D, F],
            F => [U, R, D, L],
            D => [F, R, B, L],
            L => [U, F, D, B],
            B => [U, L, D, R],
        }
    }

    /// The face whose stickers come to this one on a clockwise quarter turn about `axis`.
    pub(crate) const fn before_turn(self, axis: Self) -> Self {
        let ring = axis.ring();
        let mut side = 0;
        while side < 4 {
            if ring[side].is(self) {
                return ring[(side + 3) % 4];
            }
            side += 1;
        }
        self
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.letter().encode_utf8(&mut [0; 4]))
    }
}
