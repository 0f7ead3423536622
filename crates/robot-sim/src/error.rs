//! Why a program or a pose was refused.

use std::ops::Range;

use thiserror::Error;

/// A program that the robot refused to run.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{kind} (character {position})")]
pub struct RobotError {
    kind: RobotErrorKind,
    span: Range<usize>,
    position: usize,
}

/// What is wrong with a program.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum RobotErrorKind {
    /// A character that is neither an instruction nor a separator.
    #[error("{0:?} is not an instruction")]
    UnknownInstruction(char),
    /// An advance past the range of `i64`.
    #[error("this advance would overflow the robot's 64-bit coordinates")]
    Overflow,
}

impl RobotError {
    /// Blames the character that starts at byte `offset` of `program`.
    #[cold]
    pub(crate) fn new(kind: RobotErrorKind, program: &str, offset: usize) -> Self {
        let (before, rest) = program.split_at(offset);
        let length = rest.chars().next().map_or(0, char::len_utf8);
        Self { kind, span: offset..offset + length, position: before.chars().count() + 1 }
    }

    /// What went wrong, without the place.
    pub fn kind(&self) -> RobotErrorKind {
        self.kind
    }

    /// The bytes of the program that are to blame.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// Advice on how to mend the program.
    pub fn help(&self) -> Option<&'static str> {
        match self.kind {
            RobotErrorKind::UnknownInstruction(_) => {
                Some("R turns right, L turns left and A advances")
            }
            RobotErrorKind::Overflow => None,
        }
    }
}

/// Text that is not a [`Pose`](crate::Pose), or not an [`Orientation`](crate::Orientation).
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error(transparent)]
pub struct ParsePoseError(pub(crate) PoseFault);

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub(crate) enum PoseFault {
    #[error("a pose has three parts, X,Y,DIR, as in 7,3,N")]
    Shape,
    #[error("{axis} must be a whole number, and '{}' is not", .text.escape_debug())]
    NoNumber { axis: char, text: String },
    #[error("{axis} does not fit in 64 bits")]
    TooLarge { axis: char },
    #[error("the direction must be N, E, S or W, or north, east, south or west")]
    Direction,
}
