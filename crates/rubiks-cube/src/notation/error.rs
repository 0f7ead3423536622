//! Why notation was refused, where, and how to mend it.

use std::fmt;
use std::ops::Range;

use thiserror::Error;

use super::spot::{Edit, Spot};

/// How many moves may be held at once, so that a short text cannot cost much memory.
pub const MAX_MOVES: usize = 10_000_000;
/// How many brackets may be open at once.
pub const MAX_DEPTH: usize = 64;

/// Text that is not a sequence of moves, can mean two things, or is past a limit.
///
/// ```
/// let error = "R U K F".parse::<rubiks_cube::Algorithm>().unwrap_err();
/// assert_eq!((error.to_string().as_str(), error.span()), ("'K' is not a move", 4..5));
/// ```
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{fault}")]
pub struct ParseMovesError {
    fault: Fault,
    span: Range<usize>,
}

/// What a [`ParseMovesError`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParseMovesErrorKind {
    /// The text is not notation.
    Invalid,
    /// The text can mean two things.
    Ambiguous,
    /// A bracket or a comment is still open, so more text could mend it.
    Unclosed,
    /// There are too many moves, or brackets nest too deep.
    PastLimit,
}

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Fault {
    #[error("{0:?} is not a move")]
    NotAMove(char),
    #[error("this amount has no move or group of its own")]
    StrayAmount,
    #[error("only a face turn can be wide")]
    StrayWide,
    #[error("a sign for repeats must stand between a group and a number")]
    StrayStar,
    #[error("a comment starts with two slashes, or with /*")]
    LoneSlash,
    #[error("this comment is never closed")]
    UnclosedComment,
    #[error("a number before a face is notation for larger cubes")]
    LargerCube,
    #[error("{0:?} has no bracket to close here")]
    Unopened(char),
    #[error("this bracket is never closed")]
    Unclosed,
    #[error("{0:?} must stand once, directly inside square brackets")]
    StrayDivider(char),
    #[error("these square brackets hold no move")]
    EmptySquare,
    #[error("groups nest past the limit of {MAX_DEPTH}")]
    TooDeep,
    #[error("this goes past the limit of {} million moves", MAX_MOVES / 1_000_000)]
    TooLong,
    #[error("this is not exactly one move")]
    NotOneMove,
    #[error("{}", .0.cause)]
    Mendable(&'static Mendable),
}

/// A fault whose text is known, and can often be mended.
#[derive(PartialEq, Eq)]
pub struct Mendable {
    pub cause: &'static str,
    /// The text is valid notation, and is refused only as it may mean something else.
    pub is_doubt: bool,
    pub meanings: &'static [Meaning],
    /// Advice that no edit can give.
    pub note: Option<&'static str>,
}

/// What a text may mean, and how to make it mean that alone.
#[derive(Eq)]
pub struct Meaning {
    pub name: &'static str,
    edit: fn(&Spot<'_>) -> Option<Edit>,
}

impl fmt::Debug for Mendable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cause.fmt(f)
    }
}

impl PartialEq for Meaning {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Meaning {
    pub const fn new(name: &'static str, edit: fn(&Spot<'_>) -> Option<Edit>) -> Self {
        Self { name, edit }
    }

    /// The mended line, if it can have this meaning.
    pub fn spell(&self, spot: &Spot<'_>) -> Option<String> {
        let Edit { span, text } = (self.edit)(spot)?;
        let mended = [&spot.line[..span.start], &text, &spot.line[span.end..]].concat();
        (mended != spot.line && !mended.is_empty()).then_some(mended)
    }
}

impl Mendable {
    pub const fn doubt(cause: &'static str, meanings: &'static [Meaning]) -> Self {
        Self { cause, is_doubt: true, meanings, note: None }
    }

    pub const fn fault(cause: &'static str, meanings: &'static [Meaning]) -> Self {
        Self { cause, is_doubt: false, meanings, note: None }
    }

    pub const fn with_note(self, note: &'static str) -> Self {
        Self { note: Some(note), ..self }
    }

    pub fn at(&'static self, span: Range<usize>) -> ParseMovesError {
        Fault::Mendable(self).at(span)
    }
}

impl Fault {
    pub fn at(self, span: Range<usize>) -> ParseMovesError {
        ParseMovesError { fault: self, span }
    }
}

impl ParseMovesError {
    pub(crate) fn mendable(&self) -> Option<&'static Mendable> {
        if let Fault::Mendable(mendable) = self.fault { Some(mendable) } else { None }
    }

    pub(crate) fn is_doubt(&self) -> bool {
        self.kind() == ParseMovesErrorKind::Ambiguous
    }

    pub(crate) fn moved_to(&self, start: usize) -> Self {
        self.fault.at(start..start.saturating_add(self.span.len()))
    }

    /// What is wrong, for a program to act on.
    pub fn kind(&self) -> ParseMovesErrorKind {
        match self.fault {
            Fault::Mendable(mendable) if mendable.is_doubt => ParseMovesErrorKind::Ambiguous,
            Fault::Unclosed | Fault::UnclosedComment => ParseMovesErrorKind::Unclosed,
            Fault::TooDeep | Fault::TooLong => ParseMovesErrorKind::PastLimit,
            _ => ParseMovesErrorKind::Invalid,
        }
    }

    /// The bytes that are to blame, counted from the start of all the text.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// Advice that holds whatever the text. [`spellings`](Self::spellings) mends the text itself.
    pub fn help(&self) -> Option<&'static str> {
        match self.fault {
            Fault::NotAMove('"') => Some("quotes must stand round a whole cell"),
            Fault::NotAMove('#') => Some("among moves, a comment starts with //"),
            Fault::NotAMove(_) => Some("moves are U D L R F B, u d l r f b, M E S and x y z"),
            Fault::StrayAmount | Fault::LargerCube => {
                Some("an amount follows with no space, as in R', R2 or (R U)3")
            }
            Fault::EmptySquare | Fault::StrayDivider(_) => {
                Some("[A, B] is a commutator, [A: B] a conjugate, (A) a group, x y z rotations")
            }
            _ => self.mendable()?.note,
        }
    }
}
