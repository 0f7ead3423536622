//! The line that says how far a long search has come.

use std::cell::Cell;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use rubiks_cube::{Search, Solution};

const REDRAW_EVERY: Duration = Duration::from_millis(100);

/// Dropping it clears the line.
pub struct Spinner {
    bar: ProgressBar,
    next_redraw: Cell<Instant>,
}

impl Spinner {
    pub fn since(start: Instant) -> Result<Self> {
        let style = ProgressStyle::with_template("{spinner} {elapsed}: {msg}; Ctrl-C stops")?;
        let bar = ProgressBar::new_spinner().with_style(style).with_elapsed(start.elapsed());
        Ok(Self { bar, next_redraw: Cell::new(start) })
    }

    pub fn show(&self, search: &Search) {
        // indicatif hides the bar on a terminal that cannot redraw a line.
        if self.bar.is_hidden() || Instant::now() < self.next_redraw.get() {
            return;
        }
        self.next_redraw.set(Instant::now() + REDRAW_EVERY);
        self.bar.set_message(match search.best() {
            Ok(Solution { algorithm, lower_bound, .. }) => {
                format!("{} moves so far, and at least {lower_bound} needed", algorithm.len())
            }
            Err(_) => "no solution yet".to_owned(),
        });
        self.bar.tick();
        // indicatif leaves the cursor at the right edge. There the terminal's echo of `^C` would
        // start a new line, and that one would be cleared in place of the spinner's.
        let _ = io::stderr().write_all(b"\r");
    }
}
