//! Notation that is valid, but may not say what its writer meant.

use std::fmt;
use std::ops::Range;

/// What a text was read as, and the doubts about that reading.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed<T> {
    /// The reading.
    pub value: T,
    /// At most one warning of each kind.
    pub warnings: Vec<Warning>,
}

/// Text that was read one way, and could have been meant another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub(crate) doubt: Doubt,
    pub(crate) span: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// `(R U)x2`, and how many more like it.
    RotationOrRepeat { number: usize, more: usize },
    /// `R' F R, S`.
    LoneDivider,
    /// Several lines of nine letters.
    FaceOrScramble,
}

impl<T> Parsed<T> {
    pub(crate) fn sure(value: T) -> Self {
        Self { value, warnings: Vec::new() }
    }

    pub(crate) fn map<U>(self, change: impl FnOnce(T) -> U) -> Parsed<U> {
        Parsed { value: change(self.value), warnings: self.warnings }
    }
}

impl Warning {
    /// The bytes that are in doubt, counted from the start of all the text.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// Advice on how to leave no doubt.
    pub fn help(&self) -> &'static str {
        match self.doubt {
            Doubt::RotationOrRepeat { .. } => "write (R U)2 to repeat, or (R U) [x2] to rotate",
            Doubt::LoneDivider => {
                "a commutator needs brackets, [A, B], and a name a colon, Ub: M2 U"
            }
            Doubt::FaceOrScramble => "a state is six such lines in a row, with nine of each colour",
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.doubt {
            Doubt::RotationOrRepeat { number, more } => {
                write!(f, "x{number} after a group is read as a rotation")?;
                if more > 0 { write!(f, ", here and {more} more like it") } else { Ok(()) }
            }
            Doubt::LoneDivider => f.write_str("both sides of this are read as plain moves"),
            Doubt::FaceOrScramble => f.write_str("this is read as a scramble, not part of a state"),
        }
    }
}

/// What a parser has seen that may earn a warning. It stays small whatever the text.
#[derive(Clone, Debug, Default)]
pub(super) struct Doubts {
    rotation: Option<Warning>,
    has_moves: bool,
    /// A comma or a tab after moves, which no move has followed yet.
    open_divider: Option<Range<usize>>,
    first_divider: Option<Range<usize>>,
    dividers: usize,
}

impl Doubts {
    pub fn note_rotation(&mut self, number: usize, span: Range<usize>) {
        if let Some(Warning { doubt: Doubt::RotationOrRepeat { more, .. }, .. }) =
            &mut self.rotation
        {
            *more += 1;
        } else {
            self.rotation =
                Some(Warning { doubt: Doubt::RotationOrRepeat { number, more: 0 }, span });
        }
    }

    /// A comma or a tab stands outside all brackets.
    pub fn note_divider(&mut self, span: Range<usize>) {
        if self.has_moves {
            self.open_divider.get_or_insert(span);
        }
    }

    /// A move or a group begins.
    pub fn note_move(&mut self) {
        self.has_moves = true;
        if let Some(span) = self.open_divider.take() {
            self.first_divider.get_or_insert(span);
            self.dividers += 1;
        }
    }

    pub fn spans(&self) -> [Option<Range<usize>>; 2] {
        let divider = self.first_divider.as_ref().or(self.open_divider.as_ref());
        [self.rotation.as_ref().map(Warning::span), divider.cloned()]
    }

    pub fn warnings(self) -> Vec<Warning> {
        let lone_divider = self.first_divider.filter(|_| self.dividers == 1);
        let lone_divider = lone_divider.map(|span| Warning { doubt: Doubt::LoneDivider, span });
        self.rotation.into_iter().chain(lone_divider).collect()
    }
}
