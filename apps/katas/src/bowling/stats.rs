//! A row for each player, as a table or as JSON.

use anyhow::Result;
use bowling_score::{PlayerStats, Stats};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::output::Output;
use crate::text::{padded, start_of};

/// What is left of 80 columns beside the figures.
const MAX_NAME_COLUMNS: usize = 35;

#[derive(Serialize)]
struct PlayerRow<'stats> {
    name: Option<&'stats str>,
    games: u64,
    average: f64,
    high: u32,
    strikes: u64,
    spares: u64,
}

impl<'stats> PlayerRow<'stats> {
    fn new(player: &'stats PlayerStats) -> Self {
        let PlayerStats { games, high, strikes, spares, .. } = *player;
        let average = (player.average() * 10.0).round() / 10.0;
        Self { name: player.name.as_deref(), games, average, high, strikes, spares }
    }

    fn shown_name(&self) -> String {
        start_of(self.name.unwrap_or("(no name)"), MAX_NAME_COLUMNS)
    }
}

pub fn print(stats: &Stats, json: bool, out: &Output) -> Result<()> {
    let mut rows = stats.players().iter().map(PlayerRow::new);
    if json {
        return rows.try_for_each(|row| out.json(&row));
    }
    let width = rows.clone().map(|row| row.shown_name().width()).fold("Player".len(), usize::max);
    let heading = padded("Player", width);
    out.line(format_args!("{heading}    Games  Average     High  Strikes   Spares"))?;
    rows.try_for_each(|row| {
        let PlayerRow { games, average, high, strikes, spares, .. } = row;
        let name = padded(&row.shown_name(), width);
        out.line(format_args!("{name} {games:8} {average:8.1} {high:8} {strikes:8} {spares:8}"))
    })
}
