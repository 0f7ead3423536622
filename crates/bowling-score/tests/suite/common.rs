//! What several modules need: random games, live games played from a script, and a file's rows.

use std::convert::Infallible;

use bowling_score::{LiveGame, Row, Sheet};
use rand::{RngExt, rngs::ChaCha8Rng};

/// A legal game, made without the crate.
pub fn random_frames(rng: &mut ChaCha8Rng) -> Vec<Vec<u8>> {
    let mut ball = |up| if rng.random_ratio(2, 5) { up } else { rng.random_range(0..=up) };
    let mut rack = || match ball(10) {
        10 => vec![10],
        first => vec![first, ball(10 - first)],
    };
    let mut frames: Vec<Vec<u8>> = (0..10).map(|_| rack()).collect();
    if frames[9].iter().sum::<u8>() == 10 {
        frames[9].extend([rack(), rack()].concat());
        frames[9].truncate(3);
    }
    frames
}

/// Commas part the names, and semicolons the lines.
pub fn played(names: &str, lines: &str) -> LiveGame {
    let mut live = LiveGame::new(names.split(',')).unwrap();
    lines.split(';').for_each(|line| assert!(live.run(line).is_ok(), "{line}"));
    live
}

pub fn sheet(live: &LiveGame) -> Vec<String> {
    live.players().iter().map(ToString::to_string).collect()
}

pub fn rows(file: &str) -> Vec<Row> {
    Sheet::new(file.lines().map(|line| Ok::<_, Infallible>(line.to_owned()))).flatten().collect()
}
