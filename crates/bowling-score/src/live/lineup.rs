//! The players on a lane: their names must differ, and whose turn it is follows from their games.

use std::collections::HashSet;

use thiserror::Error;

use super::player::Player;
use crate::game::Bowling;
use crate::mark::Mark;
use crate::name::PlayersErrorKind::{self, GameInName, LineBreakInName, NameTaken, NoName};
use crate::name::{NameKey, Origin, checked_name};
use crate::notation::roll::Target;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup {
    /// At least one, in the order in which they bowl.
    players: Vec<Player>,
    /// How many balls each player had when this lineup was made. It cannot take those back.
    balls_given: Vec<usize>,
}

/// A name that a player of a game cannot have.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{message}")]
pub struct PlayersError {
    kind: PlayersErrorKind,
    player: usize,
    message: String,
}

impl PlayersError {
    fn new(kind: PlayersErrorKind, player: usize, name: &str) -> Self {
        let number = player + 1;
        let message = match kind {
            NoName => format!("player {number} has no name"),
            LineBreakInName => format!("the name of player {number} has a line break"),
            GameInName => {
                format!("the name of player {number} has a colon and balls, as a game has")
            }
            NameTaken => format!("two players are named '{name}'"),
        };
        Self { kind, player, message }
    }

    /// What is wrong, for a program to act on.
    pub fn kind(&self) -> PlayersErrorKind {
        self.kind
    }

    /// The index of the player who is to blame.
    pub fn player(&self) -> usize {
        self.player
    }
}

impl Lineup {
    pub fn new(mut players: Vec<Player>, origin: Origin) -> Result<Self, PlayersError> {
        if players.is_empty() {
            return Err(PlayersError::new(NoName, 0, ""));
        }
        let mut seen = HashSet::new();
        for (index, Player { name, .. }) in players.iter_mut().enumerate() {
            *name =
                checked_name(name, origin).map_err(|kind| PlayersError::new(kind, index, name))?;
            if !seen.insert(NameKey::of(name)) {
                return Err(PlayersError::new(NameTaken, index, name));
            }
        }
        Ok(Self::of_checked(players))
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
