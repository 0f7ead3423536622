//! `--seconds` and `--shortest`: one search on all cores, until it is settled or told to stop.

use std::cell::Cell;
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{process, thread};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use rubiks_cube::{Search, Solution};

use super::batch::{cores, may_show_progress};
use crate::output::Output;
use crate::signal;

/// What a shell reports for a command that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;
/// How long an answer may wait for the next. A write for every easy cube would cost more than
/// solving that does.
const FLUSH_EVERY: Duration = Duration::from_micros(500);
const REDRAW_EVERY: Duration = Duration::from_millis(100);

pub struct Timer {
    out: Output,
    last_flush: Instant,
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
    pub fn new(limit: Duration, out: &Output) -> Result<Self> {
        let is_searching = Arc::new(AtomicBool::new(false));
        let shared = is_searching.clone();
        signal::watch(move || {
            if !shared.swap(false, Ordering::Relaxed) {
                process::exit(INTERRUPTED);
            }
        })?;
        let (out, last_flush) = (out.clone(), Instant::now());
        Ok(Self { out, last_flush, limit, is_searching, was_interrupted: false })
    }

    pub fn flush_if_due(&mut self) -> Result<()> {
        if self.last_flush.elapsed() >= FLUSH_EVERY {
            self.out.flush()?;
            self.last_flush = Instant::now();
        }
        Ok(())
    }

    pub fn run(&mut self, search: &Search) -> Result<()> {
        if is_settled(search) {
            return Ok(());
        }
        self.out.flush()?;
        let start = Instant::now();
        self.is_searching.store(true, Ordering::Relaxed);
        let keep_going =
            || start.elapsed() < self.limit && self.is_searching.load(Ordering::Relaxed);
        // The ordinary search comes first, so that more time never gives a longer solution.
        search.run();
        if keep_going() && !is_settled(search) {
            run_on_all_cores(search, keep_going, start)?;
        }
        self.was_interrupted = !self.is_searching.swap(false, Ordering::Relaxed);
        Ok(())
    }
}

fn is_settled(search: &Search) -> bool {
    match search.best() {
        Ok(solution) => solution.is_shortest,
        Err(none) => none.is_proved(),
    }
}

fn run_on_all_cores(
    search: &Search,
    keep_going: impl Fn() -> bool + Sync,
    start: Instant,
) -> Result<()> {
    let spinner = may_show_progress().then(|| Spinner::since(start)).transpose()?;
    thread::scope(|scope| {
        for _ in 1..cores() {
            let helper =
                thread::Builder::new().spawn_scoped(scope, || search.run_while(&keep_going));
            helper.context("cannot start a thread")?;
        }
        search.run_while(|| {
            if let Some(spinner) = &spinner {
                spinner.show(search);
            }
            keep_going()
        });
        Ok(())
    })
}

/// The line that says how far a long search has come. Dropping it clears the line.
struct Spinner {
    bar: ProgressBar,
    next_redraw: Cell<Instant>,
}

impl Spinner {
    fn since(start: Instant) -> Result<Self> {
        let style = ProgressStyle::with_template("{spinner} {elapsed}: {msg}; Ctrl-C stops")?;
        let bar = ProgressBar::new_spinner().with_style(style).with_elapsed(start.elapsed());
        Ok(Self { bar, next_redraw: Cell::new(start) })
    }

    fn show(&self, search: &Search) {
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
