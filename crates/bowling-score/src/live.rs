//! A game among friends, ball by ball, as a value: lines go in and replies come out.

use std::collections::HashSet;
use std::fmt;

use thiserror::Error;

use crate::game::{Bowling, BowlingError};
use crate::mark::Mark;
use crate::name::NameKey;
use crate::notation::error::ParseGameError;
use crate::notation::read::{Lane, Layout, read_onto};
use crate::notation::words::{BAR, is_separator};
use crate::sheet::row::Row;

/// Players who take turns on one lane, a frame each.
///
/// ```
/// let mut live = bowling_score::LiveGame::new(["Ana", "Bo"])?;
/// live.run("X 7")?;
/// let turn = live.turn().unwrap();
/// assert_eq!((turn.player.name.as_str(), turn.frame, turn.ball), ("Bo", 1, 2));
/// live.run("/ 9-")?;
/// assert_eq!(live.players()[0].to_string(), "Ana: X 9-");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LiveGame {
    /// At least one. Whose turn it is follows from their games.
    players: Vec<Player>,
    /// How many balls each player had when the game was resumed. Those cannot be undone.
    balls_resumed: Vec<usize>,
}

/// One player of a [`LiveGame`]. It displays as a line of a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// The player's name.
    pub name: String,
    /// The player's balls so far.
    pub game: Bowling,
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
#[non_exhaustive]
pub enum LiveReply {
    /// The line was blank.
    Nothing,
    /// Its balls were scored.
    Rolled,
    /// This ball was taken back, and whoever threw it is up again.
    Undone(Mark),
    /// No ball has been thrown since the game was begun or resumed.
    NothingToUndo,
    /// The players want the lines explained.
    Help,
    /// The players want to stop.
    Quit,
}

/// Names that cannot tell the players of a game apart.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{fault}")]
pub struct PlayersError {
    fault: NameFault,
    player: usize,
}

impl PlayersError {
    /// The index of the player who is to blame.
    pub(crate) fn player(&self) -> usize {
        self.player
    }
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
enum NameFault {
    #[error("player {0} has no name")]
    Missing(usize),
    #[error("two players are named '{0}'")]
    Twice(String),
}

impl LiveGame {
    /// A game in which `names` bowl in this order.
    ///
    /// # Errors
    ///
    /// There is no name, or one is empty, or two are the same to [`Stats`](crate::Stats).
    pub fn new(names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, PlayersError> {
        let players = names.into_iter().map(|name| Player {
            name: name.as_ref().trim_matches(is_separator).to_owned(),
            game: Bowling::new(),
        });
        Self::resume(players.collect())
    }

    pub(crate) fn resume(players: Vec<Player>) -> Result<Self, PlayersError> {
        if players.is_empty() {
            return Err(PlayersError { fault: NameFault::Missing(1), player: 0 });
        }
        let mut seen = HashSet::new();
        for (player, Player { name, .. }) in players.iter().enumerate() {
            if name.is_empty() {
                return Err(PlayersError { fault: NameFault::Missing(player + 1), player });
            }
            if !seen.insert(NameKey::of(name)) {
                return Err(PlayersError { fault: NameFault::Twice(name.clone()), player });
            }
        }
        let balls_resumed = players.iter().map(|player| player.game.turn_count()).collect();
        Ok(Self { players, balls_resumed })
    }

    /// The players, in the order in which they bowl.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The next ball, unless the game is over.
    pub fn turn(&self) -> Option<Turn<'_>> {
        let player = &self.players[self.up()];
        let frame = player.game.current_frame();
        let turn = Turn { player, frame: frame.number, ball: frame.onward.len() + 1 };
        (!player.game.is_complete()).then_some(turn)
    }

    /// Those with the best score, once the game is over.
    pub fn winners(&self) -> impl Iterator<Item = &Player> {
        let best = self.players.iter().map(|player| player.game.current_score()).max();
        let best = best.filter(|_| self.turn().is_none());
        self.players.iter().filter(move |player| Some(player.game.current_score()) == best)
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
        self.game().roll(pins)
    }

    /// Takes back the last ball, whoever threw it, and returns its mark.
    pub fn undo(&mut self) -> Option<Mark> {
        // Balls are thrown by frame and then by player, also while a late player catches up.
        let last = (0..self.players.len())
            .filter(|&index| self.players[index].game.turn_count() > self.balls_resumed[index])
            .max_by_key(|&index| (self.players[index].game.frames().count(), index))?;
        let game = &mut self.players[last].game;
        let mark = game.frames().last()?.marks().last();
        game.undo();
        mark
    }

    /// Carries out a line: balls, each for whoever is then up, or `undo`, `help` or `Q` in any
    /// case.
    ///
    /// # Errors
    ///
    /// A ball is unreadable or impossible. Then none of the line's balls is scored.
    pub fn run(&mut self, line: &str) -> Result<LiveReply, ParseGameError> {
        Ok(match line.trim_matches(is_separator).to_ascii_lowercase().as_str() {
            "" => LiveReply::Nothing,
            "undo" => self.undo().map_or(LiveReply::NothingToUndo, LiveReply::Undone),
            "help" => LiveReply::Help,
            "q" | "quit" | "exit" => LiveReply::Quit,
            _ => {
                let read = read_onto(self.clone(), line, Layout::default());
                *self = read.map_err(ParseGameError::outside_sheet)?.lane;
                LiveReply::Rolled
            }
        })
    }

    /// The first of those who have finished the fewest frames.
    fn up(&self) -> usize {
        let finished =
            |game: &Bowling| game.current_frame().number + usize::from(game.is_complete());
        (0..self.players.len())
            .min_by_key(|&index| finished(&self.players[index].game))
            .unwrap_or(0)
    }
}

impl Lane for LiveGame {
    fn game(&mut self) -> &mut Bowling {
        let up = self.up();
        &mut self.players[up].game
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let marks = self.game.to_string();
        // One ball is the same as a number and as a mark, and needs no bar to say which.
        let marks =
            if self.game.turn_count() == 1 { marks.trim_start_matches(BAR) } else { &marks };
        let line = format!("{}: {marks}", self.name);
        if Row::from_line(&line).is_some_and(|row| row.name.as_ref() == Some(&self.name)) {
            f.write_str(&line)
        } else {
            write!(f, "\"{}\": {marks}", self.name.replace('"', "\"\""))
        }
    }
}
