//! Why notation was refused, where, and how to mend it.

use std::ops::Range;

use thiserror::Error;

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
    pub(crate) fault: Fault,
    span: Range<usize>,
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
    #[error("this may be a length, which is not read here")]
    MayBeLength,
    #[error("{0:?} has no bracket to close here")]
    Unopened(char),
    #[error("this bracket is never closed")]
    Unclosed,
    #[error("{0:?} must stand once, directly inside square brackets")]
    StrayDivider(char),
    #[error("square brackets round one or two moves are ambiguous")]
    OnePart,
    #[error("groups nest past the limit of {MAX_DEPTH}")]
    TooDeep,
    #[error("this goes past the limit of {} million moves", MAX_MOVES / 1_000_000)]
    TooLong,
    #[error("this is not exactly one move")]
    NotOneMove,
    #[error("this could be a repeat, or a rotation")]
    RotationAfterGroup,
    #[error("this could be a repeat, or a rotation")]
    LongRotation,
    #[error("this could be the sign of a repeat, or a rotation")]
    RotationAfterCount,
    #[error("this could part plain moves, or the halves of a commutator")]
    DividerAmongMoves,
    #[error("this word could be moves, a name or another notation")]
    WordOrMoves,
    // The rest are outside the grammar, for text that is an entry of a file.
    #[error("nothing follows this label")]
    LoneLabel,
    #[error("this number is not taken for the length of the moves")]
    NotALength,
    #[error("a state is written in letters, not digits")]
    DigitsForStickers,
    #[error("this word could be moves, a name or another notation")]
    FirstWordOrMoves,
    #[error("this could be a label, or moves")]
    LabelOrMoves,
    #[error("this could be a title, or moves")]
    TitleOrMoves,
    #[error("this could be a name, or a move")]
    NameOrMove,
    #[error("this line could be stickers, or moves")]
    StickersOrMoves,
    #[error("the lines of this cell could be steps, or alternatives")]
    StepsOrAlternatives,
}

impl Fault {
    pub fn at(self, span: Range<usize>) -> ParseMovesError {
        ParseMovesError { fault: self, span }
    }

    /// How to write each meaning, if this is a doubt.
    fn meanings(self) -> Option<&'static str> {
        Some(match self {
            Self::RotationAfterGroup => "to repeat, write (R U)2\nto rotate, write (R U) [x2]",
            Self::LongRotation => "to repeat, write (R U)3\nto rotate, write R U [x3]",
            Self::RotationAfterCount => "to repeat, write (R U)3\nto rotate too, write (R U)3 x",
            Self::DividerAmongMoves => {
                "for a commutator, write [R U, D]\nfor plain moves, write R U D"
            }
            Self::WordOrMoves => {
                "for moves, put spaces in: write U b\n\
                 for a name or another notation, give its moves: write R U R' U'"
            }
            Self::FirstWordOrMoves => {
                "for moves, put spaces in: write U b\n\
                 for a name or another notation, give its moves: write R U R' U'\n\
                 for a label, write Ub: M2 U"
            }
            Self::LabelOrMoves => {
                "for moves, write [F: [R, U]] or [U2, B2 M']\n\
                 for a label, write F: ([R, U]) or U2: B2 M'"
            }
            Self::TitleOrMoves => "for a title, write # F2L\nfor moves, write F2 L",
            Self::NameOrMove => "for a name, write Y: F R U'\nfor a move, write Y F R U'",
            Self::StickersOrMoves => {
                "for stickers, give all the lines of one state, together and alone\n\
                 for moves, put spaces in and brackets round: write (R U R U)"
            }
            Self::StepsOrAlternatives => {
                "for steps, write them on one line\nfor alternatives, give each a row or a column"
            }
            _ => return None,
        })
    }
}

impl ParseMovesError {
    /// Whether the text is valid notation, and is refused only as it may mean something else.
    pub(crate) fn is_doubt(&self) -> bool {
        self.fault.meanings().is_some()
    }

    /// The bytes that are to blame, counted from the start of all the text.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// Advice on how to write what was meant, with a line for each meaning.
    pub fn help(&self) -> Option<&'static str> {
        match self.fault {
            Fault::NotAMove('"') => Some("quotes must stand round a whole cell"),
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
            fault => fault.meanings(),
        }
    }
}
