//! The players on a lane: their names must differ, and whose turn it is follows from their games.

use std::collections::HashSet;

use thiserror::Error;

use super::player::Player;
use crate::game::Bowling;
use crate::mark::Mark;
use crate::name::{NameKey, holds_a_game};
use crate::notation::roll::Target;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup {
    /// At least one, in the order in which they bowl.
    players: Vec<Player>,
    /// How many balls each player had when this lineup was made. It cannot take those back.
    balls_given: Vec<usize>,
}

/// Names that cannot tell the players of a game apart.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{fault}")]
pub struct PlayersError {
    fault: NameFault,
    player: usize,
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
enum NameFault {
    #[error("player {0} has no name")]
    Missing(usize),
    #[error("two players are named '{0}'")]
    Twice(String),
    #[error("the name of player {0} has a colon and balls, as a game has")]
    HoldsAGame(usize),
}

impl PlayersError {
    /// The index of the player who is to blame.
    pub(crate) fn player(&self) -> usize {
        self.player
    }
}

impl Lineup {
    pub fn new(players: Vec<Player>) -> Result<Self, PlayersError> {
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
        Ok(Self::of_checked(players))
    }

    /// As [`new`](Self::new), for names that are typed. A file may give any name, in quotes.
    pub fn of_typed(players: Vec<Player>) -> Result<Self, PlayersError> {
        match players.iter().position(|player| holds_a_game(&player.name)) {
            Some(player) => Err(PlayersError { fault: NameFault::HoldsAGame(player + 1), player }),
            None => Self::new(players),
        }
    }

    /// As [`new`](Self::new), for players whose names are known to be good.
    pub fn of_checked(players: Vec<Player>) -> Self {
        let balls_given = players.iter().map(|player| player.game.turn_count()).collect();
        Self { players, balls_given }
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The first of those who have finished the fewest frames.
    pub fn up(&self) -> usize {
        let finished =
            |game: &Bowling| game.current_frame().number + usize::from(game.is_complete());
        (0..self.players.len())
            .min_by_key(|&index| finished(&self.players[index].game))
            .unwrap_or(0)
    }

    /// Who threw the last ball, if any has come since this lineup was made.
    pub fn last_up(&self) -> Option<usize> {
        // Balls are thrown by frame and then by player, also while a late player catches up.
        (0..self.players.len())
            .filter(|&index| self.players[index].game.turn_count() > self.balls_given[index])
            .max_by_key(|&index| (self.players[index].game.frames().count(), index))
    }

    pub fn take_back_ball(&mut self) -> Option<Mark> {
        let last = self.last_up()?;
        let game = &mut self.players[last].game;
        let mark = game.frames().last()?.marks().last();
        game.undo();
        mark
    }
}

impl Target for Lineup {
    fn game(&mut self) -> &mut Bowling {
        let up = self.up();
        &mut self.players[up].game
    }
}
