//! One game, as an alley's scorecard or as JSON.

use std::{array, fmt};

use bowling_score::{Bowling, Frame};
use serde::Serialize;

use crate::text::start_of;

const MAX_NAME_COLUMNS: usize = 80;
/// The inner width of each box. The tenth has room for a third mark.
const WIDTHS: [usize; Bowling::FRAMES] = [5, 5, 5, 5, 5, 5, 5, 5, 5, 7];

type Cells = [String; Bowling::FRAMES];

pub struct Card<'game> {
    pub name: Option<&'game str>,
    pub game: &'game Bowling,
}

impl Card<'_> {
    fn cells(&self, text: impl Fn(Frame<'_>) -> String) -> Cells {
        let mut frames = self.game.frames();
        WIDTHS.map(|width| format!("{:>width$}", frames.next().map(&text).unwrap_or_default()))
    }
}

impl fmt::Display for Card<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.name {
            writeln!(f, "{}", start_of(name, MAX_NAME_COLUMNS))?;
        }
        let rule = WIDTHS.map(|width| "─".repeat(width));
        let numbers: Cells = array::from_fn(|frame| format!("{:^1$}", frame + 1, WIDTHS[frame]));
        let marks = self.cells(|frame| frame.marks().map(|mark| format!("{mark} ")).collect());
        let totals =
            self.cells(|frame| frame.total().map_or(String::new(), |sum| format!("{sum} ")));

        writeln!(f, "┌{}┐\n│{}│\n├{}┤", rule.join("┬"), numbers.join("│"), rule.join("┼"))?;
        writeln!(f, "│{}│\n│{}│\n└{}┘", marks.join("│"), totals.join("│"), rule.join("┴"))?;
        write!(f, "Score: {}", self.game.current_score())?;
        if !self.game.is_complete() {
            write!(f, " (in progress, {} still possible)", self.game.max_possible())?;
        }
        Ok(())
    }
}

#[derive(Serialize)]
pub struct GameJson<'game> {
    name: Option<&'game str>,
    rolls: &'game [u8],
    frames: Vec<FrameJson<'game>>,
    score: u32,
    complete: bool,
    max_possible: u32,
}

#[derive(Serialize)]
struct FrameJson<'game> {
    rolls: &'game [u8],
    score: Option<u32>,
    total: Option<u32>,
}

pub fn json<'game>(name: Option<&'game str>, game: &'game Bowling) -> GameJson<'game> {
    let frames = game.frames().map(|frame| FrameJson {
        rolls: frame.rolls(),
        score: frame.score(),
        total: frame.total(),
    });
    GameJson {
        name,
        rolls: game.rolls(),
        frames: frames.collect(),
        score: game.current_score(),
        complete: game.is_complete(),
        max_possible: game.max_possible(),
    }
}
