//! A game among friends, ball by ball, as a value.
//!
//! Balls go to the [`lineup`], which knows whose turn it is. Each call of [`mend`] makes a new lineup,
//! and the old one is kept for `undo`. A line of the prompt is parted into [`words`], and read as a
//! [`command`] into those same calls.

mod command;
pub mod lineup;
mod mend;
pub mod player;
mod words;

use std::mem;

use lineup::{Lineup, PlayersError};
use player::Player;

use crate::ball::Ball;
use crate::change::Change;
use crate::game::{Bowling, BowlingError};
use crate::mark::Mark;
use crate::name::Origin;
use crate::notation::roll::Target;

/// Players who take turns on one lane, a frame each.
///
/// Two games are equal only if `undo` reaches the same in both. Otherwise compare their `players`.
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
    /// One for each change that stands, oldest first.
    earlier: Vec<Earlier>,
}

/// The game as it was just before a change.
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
    /// A game in which `names` bowl in this order. Each loses the spaces, commas and semicolons at
    /// its ends, so whatever a live game holds can be saved and resumed.
    ///
    /// # Errors
    ///
    /// There is no name, or one has a fault that [`PlayersErrorKind`](crate::PlayersErrorKind) lists.
    pub fn new(names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, PlayersError> {
        let players = names.into_iter().map(|name| Player::new(name.as_ref(), Bowling::new()));
        Ok(Self { lineup: Lineup::new(players.collect(), Origin::New)?, earlier: Vec::new() })
    }

    /// A game that goes on from the balls of `players`, which `undo` does not reach.
    ///
    /// # Errors
    ///
    /// As [`new`](Self::new), but a name may hold a game.
    pub fn resume(players: Vec<Player>) -> Result<Self, PlayersError> {
        Ok(Self { lineup: Lineup::new(players, Origin::Resumed)?, earlier: Vec::new() })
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

    /// As [`roll`](Self::roll), for any kind of ball.
    ///
    /// # Errors
    ///
    /// As [`Bowling::roll`].
    pub fn bowl(&mut self, ball: Ball) -> Result<(), BowlingError> {
        self.lineup.game().bowl(ball)
    }

    /// Takes back the last ball, whoever threw it, and returns its mark. It stops at a [`Change`].
    pub fn undo(&mut self) -> Option<Mark> {
        self.lineup.take_back_ball()
    }

    /// Takes back the last change, if no ball has come since.
    pub fn undo_change(&mut self) -> Option<Change> {
        let Earlier { lineup, change } =
            self.earlier.pop_if(|_| self.lineup.last_up().is_none())?;
        self.lineup = lineup;
        Some(change)
    }

    /// Makes a change that the rules allow.
    fn make(&mut self, change: Change, edit: impl FnOnce(&mut Vec<Player>)) -> Change {
        let mut players = self.players().to_vec();
        edit(&mut players);
        let lineup = mem::replace(&mut self.lineup, Lineup::of_checked(players));
        self.earlier.push(Earlier { lineup, change });
        change
    }
}
