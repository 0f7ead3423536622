//! A game among friends, ball by ball, as a value: lines go in and replies come out.
//!
//! Balls go to the [`lineup`], which knows whose turn it is. A command is read as [`words`], and
//! [`mend`](mod@mend) makes a new lineup or gives a [`refusal`]. The old one is kept for `undo`.

pub mod lineup;
pub mod mend;
pub mod player;
mod refusal;
mod words;

use std::mem;

use lineup::{Lineup, PlayersError};
use mend::{Change, Mended, mend};
use player::Player;
use refusal::Refusal;
use words::{Split, Words};

use crate::game::{Bowling, BowlingError};
use crate::mark::{Mark, is_separator};
use crate::notation::error::ParseGameError;
use crate::notation::read::read_line;
use crate::notation::roll::Lane;
use crate::notation::words::is_marks;

/// Players who take turns on one lane, a frame each.
///
/// ```
/// let mut live = bowling_score::LiveGame::new(["Ana", "Bo"])?;
/// live.run("X 7")?;
/// let turn = live.turn().unwrap();
/// assert_eq!((turn.player.name.as_str(), turn.frame, turn.ball), ("Bo", 1, 2));
/// live.run("/ 9-")?;
/// assert_eq!(live.players()[0].to_string(), "Ana: X 9-");
/// live.run("fix Ana 1 8/")?;
/// assert_eq!(live.players()[0].to_string(), "Ana: 8/ 9-");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LiveGame {
    lineup: Lineup,
    /// One for each command that stands, oldest first.
    earlier: Vec<Earlier>,
}

/// The game as it was just before a command.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Earlier {
    lineup: Lineup,
    change: Change,
}

/// The next ball of a [`LiveGame`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Turn<'game> {
    /// Who is up.
    pub player: &'game Player,
    /// The frame, from 1.
    pub frame: usize,
    /// The ball of that frame, from 1.
    pub ball: usize,
}

/// What a line did to a [`LiveGame`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiveReply {
    /// The line was blank.
    Nothing,
    /// Its balls were scored.
    Rolled,
    /// This ball was taken back, and whoever threw it is up again.
    Undone(Mark),
    /// Nothing has been thrown or changed since the game was begun or resumed.
    NothingToUndo,
    /// The players want the lines explained.
    Help,
    /// The players want to stop.
    Quit,
    /// A command was carried out.
    Changed(Change),
    /// This command was taken back.
    ChangeUndone(Change),
}

impl LiveGame {
    /// A game in which `names` bowl in this order.
    ///
    /// # Errors
    ///
    /// There is no name, one is empty or holds a game, or two differ only in letter case or Unicode
    /// normalisation.
    pub fn new(names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, PlayersError> {
        let players = names.into_iter().map(|name| Player {
            name: name.as_ref().trim_matches(is_separator).to_owned(),
            game: Bowling::new(),
        });
        Ok(Self { lineup: Lineup::of_typed(players.collect())?, earlier: Vec::new() })
    }

    /// A game that goes on from the balls of `players`, which `undo` does not reach.
    ///
    /// # Errors
    ///
    /// As [`new`](Self::new), but a name may hold a game.
    pub fn resume(players: Vec<Player>) -> Result<Self, PlayersError> {
        Ok(Self { lineup: Lineup::new(players)?, earlier: Vec::new() })
    }

    /// The players, in the order in which they bowl.
    pub fn players(&self) -> &[Player] {
        self.lineup.players()
    }

    /// The next ball, unless the game is over.
    pub fn turn(&self) -> Option<Turn<'_>> {
        let player = &self.players()[self.lineup.up()];
        let frame = player.game.current_frame();
        let turn = Turn { player, frame: frame.number, ball: frame.onward.len() + 1 };
        (!player.game.is_complete()).then_some(turn)
    }

    /// Those with the best score, once the game is over.
    pub fn winners(&self) -> impl Iterator<Item = &Player> {
        let best = self.players().iter().map(|player| player.game.current_score()).max();
        let best = best.filter(|_| self.turn().is_none());
        self.players().iter().filter(move |player| Some(player.game.current_score()) == best)
    }

    /// Records a ball for whoever is up.
    ///
    /// ```
    /// let mut live = bowling_score::LiveGame::new(["Ana", "Bo"])?;
    /// live.roll(10)?;
    /// assert_eq!(live.turn().unwrap().player.name, "Bo");
    /// assert_eq!(live.undo(), Some(bowling_score::Mark::Strike));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Bowling::roll`].
    pub fn roll(&mut self, pins: i32) -> Result<(), BowlingError> {
        self.lineup.game().roll(pins)
    }

    /// Takes back the last ball, whoever threw it, and returns its mark. It stops at a command,
    /// which only the line `undo` takes back.
    pub fn undo(&mut self) -> Option<Mark> {
        self.lineup.take_back_ball()
    }

    /// Carries out a line: balls, each for whoever is then up, or a command in any case. Those are
    /// the four of [`Change`], `undo`, `help` and `Q`.
    ///
    /// # Errors
    ///
    /// A ball is unreadable, impossible or in doubt, or a command is refused. Then nothing has changed.
    pub fn run(&mut self, line: &str) -> Result<LiveReply, ParseGameError> {
        let words = Words::of(line);
        if let Some(mended) = mend(self.players(), words) {
            let Mended { players, change } = mended?;
            let lineup = mem::replace(&mut self.lineup, Lineup::of_checked(players));
            self.earlier.push(Earlier { lineup, change });
            return Ok(LiveReply::Changed(change));
        }
        let Split { first, rest } = words.split_first();
        Ok(match first.text.to_ascii_lowercase().as_str() {
            "" => LiveReply::Nothing,
            "undo" | "help" | "q" | "quit" | "exit" if !rest.is_empty() => {
                return Err(Refusal::TakesNothing.blaming(words));
            }
            "undo" => self.undo_ball_or_command(),
            "help" => LiveReply::Help,
            "q" | "quit" | "exit" => LiveReply::Quit,
            word if is_like_a_command(word) => return Err(Refusal::NotACommand.blaming(first)),
            _ => {
                self.lineup = read_line(&self.lineup, words.each())?;
                LiveReply::Rolled
            }
        })
    }

    fn undo_ball_or_command(&mut self) -> LiveReply {
        if let Some(mark) = self.undo() {
            return LiveReply::Undone(mark);
        }
        let Some(Earlier { lineup, change }) = self.earlier.pop() else {
            return LiveReply::NothingToUndo;
        };
        self.lineup = lineup;
        LiveReply::ChangeUndone(change)
    }
}

/// `new` is, but `XX` is two balls, and `K` a typo for one.
fn is_like_a_command(word: &str) -> bool {
    word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_alphabetic()) && !is_marks(word)
}
