//! Why the text of a game was refused, where, and how to mend it.

use std::ops::Range;

use thiserror::Error;

use super::words::Word;
use crate::change::ChangeError;
use crate::game::{Bowling, BowlingError};

/// A message quotes no more of the text than this.
const MAX_QUOTED_CHARS: usize = 12;

/// Text that is not a game or could be two, or a command that a live game refuses. If a ball is to
/// blame, the message names it and its frame.
///
/// ```
/// let error = "X 78".parse::<bowling_score::Bowling>().unwrap_err();
/// assert_eq!(error.to_string(), "'8' in frame 2, ball 2 is more pins than the 3 standing");
/// assert_eq!(error.span(), 3..4);
/// ```
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{message}")]
pub struct ParseGameError {
    kind: ParseGameErrorKind,
    message: String,
    help: Option<String>,
    span: Range<usize>,
    pub(crate) fault: Option<Fault>,
}

/// What a [`ParseGameError`] is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParseGameErrorKind {
    /// The text is not written as a game or a command is.
    Invalid,
    /// The text can mean two things.
    Ambiguous,
    /// A ball is understood, but cannot be bowled.
    Impossible(BowlingError),
    /// A command is understood, but the live game does not allow it.
    Refused(ChangeError),
    /// A file has one ball on each line, as a [`LiveGame`](crate::LiveGame) takes them.
    LogOfBalls,
}

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum Fault {
    #[error("is not a mark")]
    NotAMark,
    #[error("is not a pin count from 0 to 10")]
    NotAPinCount,
    #[error("is more pins than the {standing} standing")]
    TooManyPins { standing: u8 },
    #[error("comes after the game is over")]
    GameIsOver,
    #[error("is a strike, which needs a fresh rack")]
    StrikeOnSecondBall,
    #[error("is a spare, which needs a ball before it")]
    SpareOnFirstBall,
    #[error("is ambiguous among marks")]
    TenAmongMarks,
    #[error("could be one miss or two")]
    LoneLongDash,
    #[error("ends a frame that needs another ball")]
    BarInsideFrame,
    #[error("stands in the cells of the frame before")]
    PastItsFrame,
    #[error("stands in the cells of a later frame")]
    BeforeItsFrame,
    #[error("looks like one frame, but falls in two")]
    InTwoFrames,
    #[error("has three marks, but is no tenth frame")]
    ThreeMarks,
    #[error("could have misses, or hyphens that only part its balls")]
    HyphenMayPart,
    #[error("could be a date, or balls")]
    MayBeDate,
    #[error("and the lines below could be games of one ball each, or a log of balls")]
    BallToALine,
}

impl ParseGameError {
    /// Blames `ball`, which would have been the next of `game`.
    #[cold]
    pub(crate) fn of_ball(fault: Fault, game: &Bowling, ball: Word<'_>) -> Self {
        let frame = game.current_frame();
        let place = format!("in frame {}, ball {}", frame.number, frame.onward.len() + 1);
        Self { message: format!("{} {place} {fault}", quoted(ball)), ..Self::of_word(fault, ball) }
    }

    pub(crate) fn of_word(fault: Fault, word: Word<'_>) -> Self {
        let (message, help) =
            (format!("{} {fault}", quoted(word)), fault.help().unwrap_or_default());
        Self { fault: Some(fault), ..Self::new(fault.kind(), message, help, word.span()) }
    }

    pub(crate) fn new(
        kind: ParseGameErrorKind,
        message: String,
        help: &str,
        span: Range<usize>,
    ) -> Self {
        let help = (!help.is_empty()).then(|| help.to_owned());
        Self { kind, message, help, span, fault: None }
    }

    pub(crate) fn invalid(message: impl Into<String>, help: &str, span: Range<usize>) -> Self {
        Self::new(ParseGameErrorKind::Invalid, message.into(), help, span)
    }

    pub(crate) fn ambiguous(message: impl Into<String>, help: &str, span: Range<usize>) -> Self {
        Self::invalid(message, help, span).in_doubt()
    }

    pub(crate) fn in_doubt(self) -> Self {
        Self { kind: ParseGameErrorKind::Ambiguous, ..self }
    }

    /// The same error, with one more line of advice if there is one.
    pub(crate) fn with_help(self, more: Option<String>) -> Self {
        let lines = self.help.into_iter().chain(more);
        Self { help: lines.reduce(|earlier, more| format!("{earlier}\n{more}")), ..self }
    }

    pub(crate) fn without_help(self) -> Self {
        Self { help: None, ..self }
    }

    /// What is wrong, for a program to act on.
    pub fn kind(&self) -> ParseGameErrorKind {
        self.kind.clone()
    }

    /// The bytes of the text that are to blame.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// Advice on how to write what was meant, with a line for each meaning.
    pub fn help(&self) -> Option<String> {
        self.help.clone()
    }
}

fn quoted(word: Word<'_>) -> String {
    let start: String = word.text.chars().take(MAX_QUOTED_CHARS).collect();
    format!("'{}{}'", start.escape_debug(), if start.len() < word.text.len() { "…" } else { "" })
}

impl Fault {
    fn kind(self) -> ParseGameErrorKind {
        use ParseGameErrorKind::{Ambiguous, Impossible, Invalid, LogOfBalls};
        match self {
            Self::NotAPinCount => Impossible(BowlingError::InvalidNumberOfPins),
            Self::TooManyPins { .. } => Impossible(BowlingError::TooManyPinsInFrame),
            Self::GameIsOver => Impossible(BowlingError::GameIsOver),
            Self::TenAmongMarks | Self::LoneLongDash | Self::InTwoFrames => Ambiguous,
            Self::ThreeMarks | Self::HyphenMayPart | Self::MayBeDate => Ambiguous,
            Self::BallToALine => LogOfBalls,
            _ => Invalid,
        }
    }

    fn help(self) -> Option<&'static str> {
        Some(match self {
            Self::NotAMark => "marks are X, /, -, F, G and digits",
            Self::StrikeOnSecondBall => "write / for a second ball that clears the deck",
            Self::TenAmongMarks => "write X for a strike, / for a spare, or 1- for 1 and a miss",
            Self::LoneLongDash => "write - for one miss, or -- for two",
            Self::BarInsideFrame => "write - for a miss; only || may stand before fill balls",
            Self::PastItsFrame => "a frame ends after two balls or a strike; leave the rest empty",
            Self::BeforeItsFrame => "a frame needs two balls or a strike; write - for a miss",
            Self::ThreeMarks => {
                "a tenth frame follows nine others, and has X or / if it has three balls"
            }
            Self::BallToALine => "if they are games, write a name and a colon before each: Ana: 7",
            _ => return None,
        })
    }
}
