//! Why the text of a game was refused, where, and how to mend it.

use std::ops::Range;

use thiserror::Error;

use crate::game::Bowling;

/// A message quotes no more of the text than this.
const MAX_QUOTED_CHARS: usize = 12;

/// Text that is not a game, or a command that a live game refuses. If a ball is to blame, the
/// message names it and its frame.
///
/// ```
/// let error = "X 78".parse::<bowling_score::Bowling>().unwrap_err();
/// assert_eq!(error.to_string(), "'8' in frame 2, ball 2 is more pins than the 3 standing");
/// assert_eq!(error.span(), 3..4);
/// ```
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{cause}")]
pub struct ParseGameError {
    cause: Cause,
    span: Range<usize>,
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
enum Cause {
    #[error("'{}' in frame {frame}, ball {ball} {fault}", .quoted.escape_debug())]
    Ball { fault: Fault, quoted: String, frame: usize, ball: usize },
    #[error("{message}")]
    Other { message: String, help: Option<String> },
}

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum Fault {
    #[error("is not a mark")]
    NotAMark,
    /// As `NotAMark`, where no name could have been meant.
    #[error("is not a mark")]
    NotABall,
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
}

impl ParseGameError {
    /// Blames `text`, which stands at `span` and would have been the next ball of `game`.
    pub(crate) fn new(fault: Fault, game: &Bowling, text: &str, span: Range<usize>) -> Self {
        let mut quoted: String = text.chars().take(MAX_QUOTED_CHARS).collect();
        if quoted.len() < text.len() {
            quoted.push('…');
        }
        let frame = game.current_frame();
        let cause =
            Cause::Ball { fault, quoted, frame: frame.number, ball: frame.onward.len() + 1 };
        Self { cause, span }
    }

    /// An error that no one ball is to blame for.
    pub(crate) fn in_words(message: String, help: Option<String>, span: Range<usize>) -> Self {
        Self { cause: Cause::Other { message, help }, span }
    }

    /// The same error, with no advice about sheets.
    pub(crate) fn outside_sheet(mut self) -> Self {
        if let Cause::Ball { fault: fault @ Fault::NotAMark, .. } = &mut self.cause {
            *fault = Fault::NotABall;
        }
        self
    }

    /// The same error, with this advice, if there is any, in place of its own.
    pub(crate) fn with_help(self, help: Option<String>) -> Self {
        if help.is_some() { Self::in_words(self.to_string(), help, self.span) } else { self }
    }

    /// The same error, in a text that has `bytes` more before it.
    pub(crate) fn moved_by(self, bytes: usize) -> Self {
        Self { span: self.span.start + bytes..self.span.end + bytes, ..self }
    }

    pub(crate) fn is_past_its_frame(&self) -> bool {
        matches!(self.cause, Cause::Ball { fault: Fault::PastItsFrame, .. })
    }

    /// The bytes of the text that are to blame.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// Advice on how to write what was meant.
    pub fn help(&self) -> Option<String> {
        match &self.cause {
            Cause::Ball { fault, .. } => fault.help(),
            Cause::Other { help, .. } => help.clone(),
        }
    }
}

impl Fault {
    fn help(self) -> Option<String> {
        let advice = match self {
            Self::NotAMark => {
                "marks are X, /, -, F and digits; in a sheet, a name ends with a colon"
            }
            Self::NotABall => "marks are X, /, -, F and digits",
            Self::StrikeOnSecondBall => "write / for a second ball that clears the deck",
            Self::TenAmongMarks => "write X for a strike, / for a spare, or 1- for 1 and a miss",
            Self::LoneLongDash => "write - for one miss, or -- for two",
            Self::BarInsideFrame => "write - for a miss; only || may stand before fill balls",
            Self::PastItsFrame => "a frame ends after two balls or a strike; leave the rest empty",
            Self::NotAPinCount
            | Self::TooManyPins { .. }
            | Self::GameIsOver
            | Self::SpareOnFirstBall => return None,
        };
        Some(advice.to_owned())
    }
}
