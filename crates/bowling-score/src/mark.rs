//! The mark that a ball earns, which depends on the pins that it faced.

use std::fmt;

pub(crate) const PINS: u8 = 10;
pub(crate) const MINUS_SIGNS: [char; 4] = ['-', '–', '—', '−'];
pub(crate) const BAR: char = '|';

/// What stands between the words of a game.
#[inline]
pub(crate) fn is_separator(c: char) -> bool {
    if c.is_ascii() {
        return matches!(c, ' ' | ',' | ';' | '\t'..='\r');
    }
    // Pasted text brings zero-width spaces, and joined files bring byte order marks.
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
}

/// What a scorecard shows for one ball. It displays as one character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// `X`: all ten pins with the first ball at them.
    Strike,
    /// `/`: the remaining pins with the second ball.
    Spare,
    /// `-`: no pins.
    Miss,
    /// `F`: a foul, which counts no pins.
    Foul,
    /// A digit: some of the standing pins, but not all.
    Pins(u8),
}

impl Mark {
    #[inline]
    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        Some(match symbol {
            'X' | 'x' | '×' => Self::Strike,
            '/' => Self::Spare,
            '0' | 'G' | 'g' => Self::Miss,
            'F' | 'f' => Self::Foul,
            '1'..='9' => Self::Pins(symbol as u8 - b'0'),
            // A split is written as a circled digit.
            '①'..='⑨' => Self::Pins((symbol as u32 - '①' as u32) as u8 + 1),
            _ if MINUS_SIGNS.contains(&symbol) => Self::Miss,
            _ => return None,
        })
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Strike => f.pad("X"),
            Self::Spare => f.pad("/"),
            Self::Miss => f.pad("-"),
            Self::Foul => f.pad("F"),
            Self::Pins(pins) => f.pad(&pins.to_string()),
        }
    }
}

/// The pins that the next ball faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rack {
    pub standing: u8,
    /// Ten pins also stand after a miss, but clearing those is a spare.
    pub fresh: bool,
}

impl Rack {
    pub const FRESH: Self = Self { standing: PINS, fresh: true };

    /// The pins are reset once they are all down or have faced two balls.
    pub fn after(self, pins: u8) -> Self {
        if self.fresh && pins < self.standing {
            Self { standing: self.standing - pins, fresh: false }
        } else {
            Self::FRESH
        }
    }

    pub fn mark(self, pins: u8) -> Mark {
        match pins {
            0 => Mark::Miss,
            _ if pins < self.standing => Mark::Pins(pins),
            _ if self.fresh => Mark::Strike,
            _ => Mark::Spare,
        }
    }
}
