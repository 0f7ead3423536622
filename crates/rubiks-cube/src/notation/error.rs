//! Why notation was refused, where, and how to mend it.

use std::ops::Range;

use thiserror::Error;

use super::limits::{MAX_DEPTH, MAX_MOVES};

/// Text that is not a sequence of moves, or is past a limit.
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
    suggests_a_table: bool,
}

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Fault {
    #[error("{0:?} is not a move")]
    NotAMove(char),
    #[error("this amount has no move or group of its own")]
    StrayAmount,
    #[error("only a face turn can be wide")]
    StrayWide,
    #[error("'*' must stand between a group and a number")]
    StrayStar,
    #[error("a comment starts with two slashes, or with /*")]
    LoneSlash,
    #[error("this comment is never closed")]
    UnclosedComment,
    #[error("a number before a face is notation for larger cubes")]
    LargerCube,
    #[error("this may be a length, which is not read here")]
    MayBeLength,
    #[error("{0:?} has no bracket to close here")]
    Unopened(char),
    #[error("this bracket is never closed")]
    Unclosed,
    #[error("{0:?} must stand once, directly inside square brackets")]
    StrayDivider(char),
    #[error("square brackets round one part are ambiguous")]
    OnePart,
    #[error("groups nest past the limit of {MAX_DEPTH}")]
    TooDeep,
    #[error("this goes past the limit of {} million moves", MAX_MOVES / 1_000_000)]
    TooLong,
    #[error("this is not exactly one move")]
    NotOneMove,
    // The rest are outside the grammar, for text that is an entry of a file.
    #[error("nothing follows this label")]
    LoneLabel,
    #[error("this number is not taken for the length of the moves")]
    NotALength,
    #[error("a state is written in letters, not digits")]
    DigitsForStickers,
}

impl Fault {
    pub fn at(self, span: Range<usize>) -> ParseMovesError {
        ParseMovesError { fault: self, span, suggests_a_table: false }
    }
}

impl ParseMovesError {
    /// The same error, on a line of a file where a separator of cells follows it.
    pub(crate) fn before_a_cell(self) -> Self {
        Self { suggests_a_table: matches!(self.fault, Fault::NotAMove(_)), ..self }
    }

    /// Whether the line may be a row of a table, to be read [by a column](crate::Rows::in_column).
    pub fn suggests_a_table(&self) -> bool {
        self.suggests_a_table
    }

    /// The bytes that are to blame, counted from the start of all the text.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// Advice on how to write what was meant.
    pub fn help(&self) -> Option<&'static str> {
        match self.fault {
            _ if self.suggests_a_table => {
                Some("if this line starts with a name, put a colon after it")
            }
            Fault::NotAMove('#') => Some("among moves, a comment starts with //"),
            Fault::NotAMove(_) => Some("moves are U D L R F B, u d l r f b, M E S and x y z"),
            Fault::StrayAmount | Fault::LargerCube => {
                Some("an amount follows with no space, as in R', R2 or (R U)3")
            }
            Fault::OnePart | Fault::StrayDivider(_) => {
                Some("[A, B] is a commutator, [A: B] a conjugate, (A) a group, x y z rotations")
            }
            Fault::MayBeLength => Some("leave a length out, and write a repeat as (R U)2"),
            Fault::NotALength => Some("write a length as R U (2f), and a repeat as (R U)2"),
            Fault::DigitsForStickers => {
                Some("give each sticker's face (U R F D L B) or its colour (W R G Y O B)")
            }
            _ => None,
        }
    }
}
