//! `--seconds` and `--shortest`: one search on all cores, until it is settled or told to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{process, thread};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use rubiks_cube::{Search, Solution};

use super::batch::{cores, may_show_progress};
use crate::signal;

/// What a shell reports for a command that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

pub struct Timer {
    limit: Duration,
    is_searching: Arc<AtomicBool>,
    pub was_interrupted: bool,
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("give a number of seconds, such as 10 or 0.5")
}

impl Timer {
    /// From now on, a signal ends the search if there is one, and otherwise the process.
    pub fn new(limit: Duration) -> Result<Self> {
        let is_searching = Arc::new(AtomicBool::new(false));
        let shared = is_searching.clone();
        signal::watch(move || {
            if !shared.swap(false, Ordering::Relaxed) {
                process::exit(INTERRUPTED);
            }
        })?;
        Ok(Self { limit, is_searching, was_interrupted: false })
    }

    pub fn run(&mut self, search: &Search) -> Result<()> {
        let start = Instant::now();
        self.is_searching.store(true, Ordering::Relaxed);
        let keep_going =
            || start.elapsed() < self.limit && self.is_searching.load(Ordering::Relaxed);
        // The ordinary search comes first, so that more time never gives a longer solution.
        search.run();
        if keep_going() {
            run_on_all_cores(search, keep_going, start)?;
        }
        self.was_interrupted = !self.is_searching.swap(false, Ordering::Relaxed);
        Ok(())
    }
}

fn run_on_all_cores(
    search: &Search,
    keep_going: impl Fn() -> bool + Sync,
    start: Instant,
) -> Result<()> {
    // indicatif clears the line when the bar is dropped.
    let bar = if may_show_progress() {
        let style = ProgressStyle::with_template("{spinner} {elapsed}: {msg}; Ctrl-C stops")?;
        ProgressBar::new_spinner().with_style(style).with_elapsed(start.elapsed())
    } else {
        ProgressBar::hidden()
    };
    thread::scope(|scope| {
        for _ in 1..cores() {
            let helper =
                thread::Builder::new().spawn_scoped(scope, || search.run_while(&keep_going));
            helper.context("cannot start a thread")?;
        }
        search.run_while(|| {
            bar.set_message(match search.best() {
                Ok(Solution { algorithm, lower_bound, .. }) => {
                    format!("{} moves so far, and at least {lower_bound} needed", algorithm.len())
                }
                Err(_) => "no solution yet".to_owned(),
            });
            keep_going()
        });
        Ok(())
    })
}
