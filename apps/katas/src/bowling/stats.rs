//! A row for each player, as a table or as JSON.

use std::array;

use anyhow::Result;
use bowling_score::{PlayerStats, Stats};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::output::Output;
use crate::text::{MAX_COLUMNS, padded, start_of};

/// Names keep this much, however large the figures.
const MIN_NAME_COLUMNS: usize = "Player".len();
const HEADINGS: [&str; 10] =
    ["Games", "Average", "High", "Strikes", "Spares", "Pins", "X%", "/%", "Open", "First"];

#[derive(Serialize)]
struct PlayerRow<'stats> {
    name: Option<&'stats str>,
    games: u64,
    average: f64,
    high: u32,
    strikes: u64,
    spares: u64,
    pins: u64,
    strike_percent: f64,
    spare_percent: Option<f64>,
    open_frames: u64,
    first_ball_average: f64,
}

impl<'stats> PlayerRow<'stats> {
    fn new(player: &'stats PlayerStats) -> Self {
        let PlayerStats { games, high, strikes, spares, pins, open_frames, .. } = *player;
        let rounded = |number: f64| (number * 10.0).round() / 10.0;
        Self {
            name: player.name.as_deref(),
            games,
            average: rounded(player.average()),
            high,
            strikes,
            spares,
            pins,
            strike_percent: rounded(player.strike_percent()),
            spare_percent: player.spare_percent().map(rounded),
            open_frames,
            first_ball_average: rounded(player.first_ball_average()),
        }
    }

    /// In the order of [`HEADINGS`].
    fn figures(&self) -> [String; HEADINGS.len()] {
        let decimal = |number: f64| format!("{number:.1}");
        [
            self.games.to_string(),
            decimal(self.average),
            self.high.to_string(),
            self.strikes.to_string(),
            self.spares.to_string(),
            self.pins.to_string(),
            decimal(self.strike_percent),
            self.spare_percent.map_or("-".to_owned(), decimal),
            self.open_frames.to_string(),
            decimal(self.first_ball_average),
        ]
    }
}

pub fn print(stats: &Stats, json: bool, out: &Output) -> Result<()> {
    let mut rows = stats.players().iter().map(PlayerRow::new);
    if json {
        return rows.try_for_each(|row| out.json(&row));
    }
    let mut widths = HEADINGS.map(str::len);
    for figures in rows.clone().map(|row| row.figures()) {
        widths = array::from_fn(|column| widths[column].max(figures[column].len()));
    }
    let room = |gap: usize| MAX_COLUMNS.saturating_sub(widths.iter().map(|it| gap + it).sum());
    let name = |row: &PlayerRow<'_>| {
        start_of(row.name.unwrap_or("(no name)"), room(1).max(MIN_NAME_COLUMNS))
    };
    let name_width = rows.clone().map(|row| name(&row).width()).fold(MIN_NAME_COLUMNS, usize::max);
    let gap = if name_width <= room(2) { 2 } else { 1 };

    let print = |name: &str, figures: [String; HEADINGS.len()]| {
        let cells =
            figures.iter().zip(widths).map(|(figure, width)| format!("{figure:>0$}", gap + width));
        out.line(padded(name, name_width) + &cells.collect::<String>())
    };
    print("Player", HEADINGS.map(str::to_owned))?;
    rows.try_for_each(|row| print(&name(&row), row.figures()))
}
