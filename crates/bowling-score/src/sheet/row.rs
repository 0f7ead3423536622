//! What one row of a file says.

use std::fmt;

use crate::game::Bowling;
use crate::notation::error::ParseGameError;
use crate::notation::read::{Layout, PartedWord, Reading, read_onto};
use crate::notation::words::{hyphen_advice, is_separator};

/// One player's game, as a sheet or a table gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The line that the row starts on, from 1.
    pub line: usize,
    /// The player's name.
    pub name: Option<String>,
    /// The text of the balls, which the span of an error refers to.
    pub balls: String,
    /// The game, which is empty if the row has no balls.
    pub game: Result<Bowling, ParseGameError>,
    /// Something that deserves a look, though it is no error. [`Row::warnings`] gives any more.
    pub warning: Option<RowWarning>,
    more_warnings: Vec<RowWarning>,
    /// The dates that were skipped on its line, each with any time.
    pub(crate) dates: Vec<String>,
}

/// Something odd about a [`Row`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RowWarning {
    /// The row has no balls, so there is nothing to score.
    NoBalls,
    /// The total in the table is not what the balls score.
    WrongTotal {
        /// The cell as written.
        recorded: String,
        /// The score of the balls.
        computed: u32,
    },
    /// Cells beyond the header's last hold balls, which are not scored.
    BeyondHeader,
    /// A quote would take the next rows into one of this row's cells. They are read as rows.
    StrayQuote,
    /// The first cell, such as `S72`, is read as a split, but could be a name.
    SplitOrName,
    /// A word such as `X-` or `6-4` looks like one frame, but falls in two.
    #[non_exhaustive]
    PartedWord {
        /// The word.
        word: String,
        /// The frame of its first mark. Its last went to the next.
        frame: usize,
    },
    /// This is the tenth row running that has one ball, as in a log with a ball on each line.
    BallToALine,
    /// A table's row has balls, but starts with `#`. Its game is left empty. Only
    /// [`Sheet::with_skipped_rows`](crate::Sheet::with_skipped_rows) gives such a row.
    SkippedAsComment,
    /// A word such as `3/4/24` is not skipped as a date. It holds the [advice](Self::help).
    MayBeDate(String),
    /// The hyphens of a word such as `36-72-81` are read as misses. It holds the [advice](Self::help).
    MayPartFrames(String),
}

impl Row {
    /// Everything that deserves a look.
    pub fn warnings(&self) -> impl Iterator<Item = &RowWarning> {
        self.warning.iter().chain(&self.more_warnings)
    }

    pub(super) fn new(line: usize, name: &str, balls: String, layout: Layout) -> Self {
        let name = name.trim_matches(is_separator);
        let name = (!name.is_empty()).then(|| name.to_owned());
        let (game, warning) = match read_onto(Bowling::new(), &balls, layout) {
            Err(error) => (Err(error), None),
            Ok(Reading { lane, frames_advice: Some(advice), .. }) => {
                (Ok(lane), Some(RowWarning::MayPartFrames(advice)))
            }
            Ok(Reading { lane, parted_word: Some(PartedWord { span, first_frame }), .. }) => {
                let word = balls[span].to_owned();
                (Ok(lane), Some(RowWarning::PartedWord { word, frame: first_frame }))
            }
            Ok(Reading { lane, .. }) if lane.turn_count() == 0 => {
                (Ok(lane), Some(RowWarning::NoBalls))
            }
            Ok(Reading { lane, .. }) => (Ok(lane), None),
        };
        Self { line, name, balls, game, warning, more_warnings: Vec::new(), dates: Vec::new() }
    }

    pub(super) fn skipped_as_comment(line: usize, name: &str) -> Self {
        let empty = Self::new(line, name, String::new(), Layout::default());
        Self { warning: Some(RowWarning::SkippedAsComment), ..empty }
    }

    /// The one row that stands for a table with no balls.
    pub(super) fn only_scores(line: usize, header: String, has_names: bool) -> Self {
        let keys = if has_names { "names" } else { "dates" };
        let message = format!("this table has {keys} and scores, but no balls");
        let help = "head the balls 1 to 10, Frame 1 or Ball 1; scores alone are not read";
        let error = ParseGameError::in_words(message, Some(help.to_owned()), 0..header.len());
        let empty = Self::new(line, "", String::new(), Layout::default());
        Self { balls: header, game: Err(error), warning: None, ..empty }
    }

    /// Short dates and lane numbers read as games too, but not as whole ones, and not with strikes.
    pub(super) fn is_surely_a_game(&self) -> bool {
        self.game.as_ref().is_ok_and(|game| {
            let has_strike = game.frames().any(|frame| frame.is_strike());
            game.is_complete() || (game.turn_count() >= 3 && has_strike)
        })
    }

    /// Puts the advice on a short date before all else: in the error, or as the first warning.
    pub(super) fn doubt_date(&mut self, advice: String) {
        self.warning.take_if(|warning| matches!(warning, RowWarning::MayPartFrames(_)));
        match &mut self.game {
            Ok(_) => self.more_warnings.extend(self.warning.replace(RowWarning::MayBeDate(advice))),
            Err(error) => *error = error.clone().with_help(Some(advice)),
        }
    }

    pub(super) fn warn(&mut self, warning: RowWarning) {
        match self.warning {
            None => self.warning = Some(warning),
            Some(_) => self.more_warnings.push(warning),
        }
    }
}

impl RowWarning {
    /// Advice on how to write what was meant, where the warning itself gives none.
    pub fn help(&self) -> Option<String> {
        let (Self::MayBeDate(advice) | Self::MayPartFrames(advice)) = self else { return None };
        Some(advice.clone())
    }
}

impl fmt::Display for RowWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoBalls => f.write_str("this row has no balls"),
            Self::BeyondHeader => f.write_str("the balls beyond the last heading are not scored"),
            Self::StrayQuote => {
                f.write_str("a quote runs on into the next rows, which are read as rows")
            }
            Self::SplitOrName => {
                f.write_str("the first cell is read as a split; a name needs a colon")
            }
            Self::PartedWord { word, frame } => match hyphen_advice(word) {
                Some(advice) => f.write_str(&advice),
                None => {
                    write!(f, "the two marks of '{word}' go to frames {frame} and {}", frame + 1)
                }
            },
            Self::MayBeDate(_) => f.write_str("a date with a short year is read as balls"),
            Self::MayPartFrames(_) => f.write_str("the hyphens are read as balls"),
            Self::BallToALine => f.write_str("a line is a game"),
            Self::SkippedAsComment => {
                f.write_str("this row is skipped as a comment; quote its first cell to keep it")
            }
            Self::WrongTotal { recorded, computed } => {
                write!(f, "the recorded total is {recorded:.20}, but the balls score {computed}")
            }
        }
    }
}
