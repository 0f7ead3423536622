//! `--seconds`: one search on all cores, until its time is up or the user has had enough.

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
        // indicatif clears the line when the bar is dropped.
        let style = ProgressStyle::with_template("{spinner} {elapsed}: {msg}; Ctrl-C stops")?;
        let bar = if may_show_progress() {
            ProgressBar::new_spinner().with_style(style)
        } else {
            ProgressBar::hidden()
        };
        self.is_searching.store(true, Ordering::Relaxed);
        let start = Instant::now();
        let keep_going =
            || start.elapsed() < self.limit && self.is_searching.load(Ordering::Relaxed);
        thread::scope(|scope| {
            for _ in 1..cores() {
                (thread::Builder::new().spawn_scoped(scope, || search.run_while(keep_going)))
                    .context("cannot start a thread")?;
            }
            search.run_while(|| {
                let so_far = |best: Solution| format!("{} moves so far", best.algorithm.len());
                bar.set_message(
                    search.best().map_or_else(|_| "no solution yet".to_owned(), so_far),
                );
                keep_going()
            });
            anyhow::Ok(())
        })?;
        self.was_interrupted = !self.is_searching.swap(false, Ordering::Relaxed);
        Ok(())
    }
}
