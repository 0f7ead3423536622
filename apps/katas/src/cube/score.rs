//! The moves and the time that end a session, however it ends.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

/// Displays as the session's last two lines.
#[derive(Clone)]
pub struct Score {
    started: Instant,
    moves: Arc<AtomicU64>,
}

/// Displays as `00:31`, or as `1:02:03` past an hour.
pub struct Clock(pub Duration);

impl Score {
    pub fn start() -> Self {
        Self { started: Instant::now(), moves: Arc::default() }
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn set_moves(&self, moves: u64) {
        self.moves.store(moves, Ordering::Relaxed);
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Moves: {}\nTime: {}", self.moves.load(Ordering::Relaxed), Clock(self.elapsed()))
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.0.as_secs();
        if seconds >= 3600 {
            write!(f, "{}:", seconds / 3600)?;
        }
        write!(f, "{:02}:{:02}", seconds / 60 % 60, seconds % 60)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_shows_hours_only_past_an_hour() {
        let shown = [31, 3599, 3600, 3723].map(|time| Clock(Duration::from_secs(time)).to_string());
        assert_eq!(shown, ["00:31", "59:59", "1:00:00", "1:02:03"]);
    }
}
