//! Why the text of a game was refused, where, and how to mend it.

use std::fmt;
use std::ops::Range;

use thiserror::Error;

use crate::game::Bowling;
use crate::mark::Mark;

/// A message quotes no more of the text than this.
const MAX_QUOTED_CHARS: usize = 12;

/// Text that is not a game. Its message names the frame and the ball.
///
/// ```
/// let error = "X 78".parse::<bowling_score::Bowling>().unwrap_err();
/// assert_eq!(error.to_string(), "'8' in frame 2, ball 2 is more pins than the 3 standing");
/// assert_eq!(error.span(), 3..4);
/// ```
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub struct ParseGameError {
    fault: Fault,
    quoted: String,
    frame: usize,
    ball: usize,
    span: Range<usize>,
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
    #[error("this table has names and scores, but no balls")]
    OnlyScores,
}

impl fmt::Display for ParseGameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { fault, quoted, frame, ball, .. } = self;
        if *fault != Fault::OnlyScores {
            write!(f, "'{}' in frame {frame}, ball {ball} ", quoted.escape_debug())?;
        }
        write!(f, "{fault}")
    }
}

impl ParseGameError {
    /// Blames `text`, which stands at `span` and would have been the next ball of `game`.
    pub(crate) fn new(fault: Fault, game: &Bowling, text: &str, span: Range<usize>) -> Self {
        let mut quoted: String = text.chars().take(MAX_QUOTED_CHARS).collect();
        if quoted.len() < text.len() {
            quoted.push('…');
        }
        let frame = game.current_frame();
        Self { fault, quoted, frame: frame.number, ball: frame.onward.len() + 1, span }
    }

    /// The same error, with no advice about sheets.
    pub(crate) fn outside_sheet(self) -> Self {
        if self.fault == Fault::NotAMark { Self { fault: Fault::NotABall, ..self } } else { self }
    }

    /// The bytes of the text that are to blame.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// Advice on how to write what was meant.
    pub fn help(&self) -> Option<String> {
        let advice = match self.fault {
            Fault::NotAMark => {
                "marks are X, /, -, F and digits; in a sheet, a name ends with a colon"
            }
            Fault::NotABall => "marks are X, /, -, F and digits",
            Fault::NotAPinCount => return self.as_separate_balls(),
            Fault::StrikeOnSecondBall => "write / for a second ball that clears the deck",
            Fault::TenAmongMarks => "write X for a strike, / for a spare, or 1- for 1 and a miss",
            Fault::LoneLongDash => "write - for one miss, or -- for two",
            Fault::BarInsideFrame => "write - for a miss; only || may stand before fill balls",
            Fault::PastItsFrame => "a frame ends after two balls or a strike; leave the rest empty",
            Fault::OnlyScores => {
                "head the balls 1 to 10, Frame 1 or Ball 1; scores alone are not read"
            }
            Fault::TooManyPins { .. } | Fault::GameIsOver | Fault::SpareOnFirstBall => return None,
        };
        Some(advice.to_owned())
    }

    fn as_separate_balls(&self) -> Option<String> {
        let pins = |symbol| match Mark::from_symbol(symbol)? {
            Mark::Pins(pins) => Some(pins.to_string()),
            _ => Some("0".to_owned()),
        };
        let balls = self.quoted.chars().map(pins).collect::<Option<Vec<String>>>()?;
        Some(format!("if each character is a ball, write {}", balls.join(" ")))
    }
}
