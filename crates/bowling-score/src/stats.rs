//! Averages and counts for each player.

use std::collections::HashMap;

use crate::game::Bowling;
use crate::mark::Mark;

/// Running statistics over complete games, by player.
///
/// ```
/// let mut stats = bowling_score::Stats::default();
/// stats.add(Some("Mina"), &"XXXXXXXXXXXX".parse()?);
/// stats.add(Some("Mina"), &"9- 9- 9- 9- 9- 9- 9- 9- 9- 9/X".parse()?);
/// let mina = &stats.players()[0];
/// assert_eq!((mina.games, mina.average(), mina.strikes, mina.spares), (2, 200.5, 13, 1));
/// # Ok::<(), bowling_score::ParseGameError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Stats {
    players: Vec<PlayerStats>,
    index_by_name: HashMap<Option<String>, usize>,
}

/// The sum of one player's complete games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerStats {
    /// The player's name. All games without a name count as one player's.
    pub name: Option<String>,
    /// How many games.
    pub games: u64,
    /// The best score.
    pub high: u32,
    /// How many strikes, fill balls included.
    pub strikes: u64,
    /// How many spares, fill balls included.
    pub spares: u64,
    points: u64,
}

impl Stats {
    /// Counts `game` for the player `name`, unless it is unfinished.
    pub fn add(&mut self, name: Option<&str>, game: &Bowling) {
        let Ok(score) = game.score() else { return };
        let index = self.index_by_name.entry(name.map(str::to_owned)).or_insert_with_key(|name| {
            let name = name.clone();
            let player = PlayerStats { name, games: 0, high: 0, strikes: 0, spares: 0, points: 0 };
            self.players.push(player);
            self.players.len() - 1
        });
        let player = &mut self.players[*index];
        player.games += 1;
        player.points += u64::from(score);
        player.high = player.high.max(score);
        for mark in game.frames().flat_map(|frame| frame.marks()) {
            player.strikes += u64::from(mark == Mark::Strike);
            player.spares += u64::from(mark == Mark::Spare);
        }
    }

    /// The players, in the order of their first complete games.
    pub fn players(&self) -> &[PlayerStats] {
        &self.players
    }
}

impl PlayerStats {
    /// The mean score.
    pub fn average(&self) -> f64 {
        self.points as f64 / self.games as f64
    }
}
