//! Why a command is refused, and what to type instead.

use thiserror::Error;

use super::words::Words;
use crate::notation::error::ParseGameError;

#[derive(Debug, Error)]
pub enum Refusal<'game> {
    #[error("this is neither a ball nor a command")]
    NotACommand,
    #[error("this command takes nothing after it")]
    TakesNothing,
    #[error("fix needs a name, a frame and its balls")]
    FixIsShort { example: &'game str },
    #[error("add needs a name, as in add Cy")]
    AddIsShort,
    #[error("drop needs a name")]
    DropIsShort { players: Vec<&'game str> },
    #[error("rename needs a player, the word to and a new name")]
    RenameIsShort { example: &'game str },
    #[error("there is no such player")]
    Unknown { players: Vec<&'game str> },
    #[error("this could be meant for {0} or for {1}")]
    TwoNamesFit(&'game str, &'game str),
    #[error("this could rename {0} or {1}")]
    TwoToRename(&'game str, &'game str),
    #[error("this is not a frame from 1 to 10")]
    NotAFrame { example: &'game str },
    #[error("{name} has not begun frame {frame}")]
    NotBegun { name: &'game str, frame: usize },
    #[error("these balls are more than one frame")]
    MoreThanAFrame,
    #[error("this leaves frame {frame} unfinished, but {name} has bowled on")]
    LessThanAFrame { name: &'game str, frame: usize },
    #[error("a name cannot hold a comma or a control character")]
    NotOneName,
    #[error("a name cannot have a colon and balls, as a game has")]
    GameInName,
    #[error("{0} is playing already")]
    Taken(&'game str),
    #[error("{name} is in the middle of frame {frame}")]
    HalfBowled { name: &'game str, frame: usize },
    #[error("{0} is the only player")]
    OnlyPlayer(&'game str),
    #[error("{0} has finished, and a complete game stays")]
    Complete(&'game str),
}

impl Refusal<'_> {
    pub fn blaming(&self, words: Words<'_>) -> ParseGameError {
        ParseGameError::new(self.to_string(), self.help().unwrap_or_default(), words.span())
    }

    fn help(&self) -> Option<String> {
        Some(match self {
            Self::NotACommand | Self::TakesNothing => {
                "the commands are fix, add, drop, rename, undo, help and Q".to_owned()
            }
            Self::RenameIsShort { example } => format!("for example, rename {example} to Cy"),
            Self::TwoToRename(..) => "first give the one with the shorter name another".to_owned(),
            Self::FixIsShort { example } | Self::NotAFrame { example } => {
                format!("for a spare in frame 3, type fix {example} 3 7/")
            }
            Self::DropIsShort { players } | Self::Unknown { players } => {
                format!("the players are {}", players.join(", "))
            }
            Self::TwoNamesFit(..) => "put | before the balls".to_owned(),
            Self::MoreThanAFrame => "give one frame, such as X, 7/ or 6 3".to_owned(),
            Self::LessThanAFrame { .. } => "give both balls, with - for a miss".to_owned(),
            Self::NotOneName => "name one player at a time".to_owned(),
            Self::GameInName => "give the name alone".to_owned(),
            Self::HalfBowled { .. } => "add the player once that frame is finished".to_owned(),
            Self::OnlyPlayer(_) => "Q ends the game".to_owned(),
            Self::AddIsShort | Self::NotBegun { .. } | Self::Taken(_) | Self::Complete(_) => {
                return None;
            }
        })
    }
}
