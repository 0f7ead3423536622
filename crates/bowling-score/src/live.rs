//! A game among friends, ball by ball, as a value: lines go in and replies come out.

use std::collections::HashSet;
use std::fmt;

use thiserror::Error;

use crate::game::Bowling;
use crate::mark::Mark;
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
    /// No ball has been thrown.
    NothingToUndo,
    /// The players want the lines explained.
    Help,
    /// The players want to stop.
    Quit,
}

/// Names that cannot tell the players of a game apart.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error(transparent)]
pub struct PlayersError(NameFault);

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
    /// There is no name, or one is empty, or two differ only in letter case.
    pub fn new(names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, PlayersError> {
        let (mut players, mut seen) = (Vec::new(), HashSet::new());
        for name in names {
            let name = name.as_ref().trim_matches(is_separator).to_owned();
            if name.is_empty() {
                return Err(PlayersError(NameFault::Missing(players.len() + 1)));
            }
            if !seen.insert(name.to_lowercase()) {
                return Err(PlayersError(NameFault::Twice(name)));
            }
            players.push(Player { name, game: Bowling::new() });
        }
        if players.is_empty() {
            Err(PlayersError(NameFault::Missing(1)))
        } else {
            Ok(Self { players })
        }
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
                *self = read_onto(self.clone(), line, Layout::default())?;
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

    fn undo(&mut self) -> Option<Mark> {
        let (up, count) = (self.up(), self.players.len());
        let is_mid_frame = self.turn().is_some_and(|turn| turn.ball > 1);
        let game = &mut self.players[if is_mid_frame { up } else { (up + count - 1) % count }].game;
        let mark = game.frames().last()?.marks().last();
        game.undo().and(mark)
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
