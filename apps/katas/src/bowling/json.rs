//! One game as JSON.

use bowling_score::Bowling;
use serde::Serialize;

#[derive(Serialize)]
pub struct GameJson<'game> {
    name: Option<&'game str>,
    rolls: &'game [u8],
    frames: Vec<FrameJson<'game>>,
    score: u32,
    complete: bool,
    max_possible: u32,
    line: Option<usize>,
}

#[derive(Serialize)]
struct FrameJson<'game> {
    rolls: &'game [u8],
    score: Option<u32>,
    total: Option<u32>,
}

pub fn game<'game>(
    name: Option<&'game str>,
    game: &'game Bowling,
    line: Option<usize>,
) -> GameJson<'game> {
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
        line,
    }
}
