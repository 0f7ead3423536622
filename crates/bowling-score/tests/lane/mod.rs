//! Live games, played from a script.

use bowling_score::LiveGame;

/// Commas part the names, and semicolons the lines.
pub fn played(names: &str, lines: &str) -> LiveGame {
    let mut live = LiveGame::new(names.split(',')).unwrap();
    lines.split(';').for_each(|line| assert!(live.run(line).is_ok(), "{line}"));
    live
}

pub fn sheet(live: &LiveGame) -> Vec<String> {
    live.players().iter().map(ToString::to_string).collect()
}
