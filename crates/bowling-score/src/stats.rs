//! Averages and counts for each player.

use std::collections::HashMap;

use crate::date::undated;
use crate::game::Bowling;
use crate::mark::{Mark, Rack};
use crate::name::NameKey;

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
    index_by_name: HashMap<Option<NameKey>, usize>,
    unfinished: u64,
}

/// The sum of one player's complete games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerStats {
    /// The player's name, as it was first spelt but for any date. All games without a name count as one player's.
    pub name: Option<String>,
    /// How many games.
    pub games: u64,
    /// The best score.
    pub high: u32,
    /// How many strikes, fill balls included.
    pub strikes: u64,
    /// How many spares, fill balls included.
    pub spares: u64,
    /// The sum of the scores.
    pub pins: u64,
    /// How many frames did not begin with a strike or a spare.
    pub open_frames: u64,
    /// The balls thrown at a fresh rack, and the pins that they knocked down.
    first_balls: u64,
    first_ball_pins: u64,
    second_balls: u64,
}

impl Stats {
    /// Counts `game` for the player `name`, unless it is unfinished.
    ///
    /// Names are one player's if they differ only in letter case, Unicode normalisation (NFKC), the
    /// spaces between their words, the shape of an apostrophe, or a date.
    pub fn add(&mut self, name: Option<&str>, game: &Bowling) {
        if !game.is_complete() {
            self.unfinished += 1;
            return;
        }
        let name = name.map(undated).filter(|name| !name.is_empty());
        let index = self
            .index_by_name
            .entry(name.as_deref().map(NameKey::loosely_of))
            .or_insert_with(|| {
                self.players.push(PlayerStats::new(name));
                self.players.len() - 1
            });
        self.players[*index].add(game);
    }

    /// How many games were left out as unfinished.
    pub fn unfinished(&self) -> u64 {
        self.unfinished
    }

    /// The players, in the order of their first complete games.
    pub fn players(&self) -> &[PlayerStats] {
        &self.players
    }
}

impl PlayerStats {
    /// The mean score.
    pub fn average(&self) -> f64 {
        self.pins as f64 / self.games as f64
    }

    /// Strikes, out of a hundred balls thrown at a fresh rack.
    pub fn strike_percent(&self) -> f64 {
        100.0 * self.strikes as f64 / self.first_balls as f64
    }

    /// Spares, out of a hundred second balls, if there were any.
    pub fn spare_percent(&self) -> Option<f64> {
        (self.second_balls > 0).then(|| 100.0 * self.spares as f64 / self.second_balls as f64)
    }

    /// The mean pins of the balls thrown at a fresh rack.
    pub fn first_ball_average(&self) -> f64 {
        self.first_ball_pins as f64 / self.first_balls as f64
    }

    fn new(name: Option<String>) -> Self {
        Self {
            name,
            games: 0,
            high: 0,
            strikes: 0,
            spares: 0,
            pins: 0,
            open_frames: 0,
            first_balls: 0,
            first_ball_pins: 0,
            second_balls: 0,
        }
    }

    fn add(&mut self, game: &Bowling) {
        let mut score = 0;
        for frame in game.frames() {
            score += frame.points();
            self.open_frames += u64::from(!frame.is_strike() && !frame.is_spare());
        }
        self.games += 1;
        self.pins += u64::from(score);
        self.high = self.high.max(score);
        let mut rack = Rack::FRESH;
        for &pins in game.rolls() {
            self.strikes += u64::from(rack.mark(pins) == Mark::Strike);
            self.spares += u64::from(rack.mark(pins) == Mark::Spare);
            if rack.fresh {
                self.first_balls += 1;
                self.first_ball_pins += u64::from(pins);
            } else {
                self.second_balls += 1;
            }
            rack = rack.after(pins);
        }
    }
}
