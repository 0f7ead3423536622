//! Runs many searches on all cores, in order and in bounded memory, behind a progress bar.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};

use crate::output::Output;
use crate::terminal;

/// How far the threads may run ahead of the printing: enough that they seldom wait for a slow job.
const JOBS_AHEAD_PER_THREAD: usize = 512;
/// How long the printer rests after each turn. Waking it for every easy cube would cost more than
/// solving that does.
const REST: Duration = Duration::from_micros(500);

/// The jobs, and the queue of the places where their answers will arrive.
struct Desk<Jobs, Answer> {
    jobs: Jobs,
    places: SyncSender<Receiver<Answer>>,
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// A bar cannot clear its line once the program that reads a pipe has written to the terminal.
pub fn may_show_progress() -> bool {
    io::stderr().is_terminal() && !terminal::stdout_is_pipe()
}

/// A bar that calls `count_jobs` only if it will show.
pub fn progress(count_jobs: impl FnOnce() -> Option<usize>) -> Result<ProgressBar> {
    if !may_show_progress() {
        return Ok(ProgressBar::hidden());
    }
    let (bar, template) = match count_jobs() {
        Some(0 | 1) => return Ok(ProgressBar::hidden()),
        Some(jobs) => (ProgressBar::new(jobs as u64), "{wide_bar} {pos}/{len} cubes, {eta} left"),
        None => (ProgressBar::new_spinner(), "{spinner} {pos} cubes in {elapsed}"),
    };
    Ok(bar.with_style(ProgressStyle::with_template(template)?))
}

/// Prints each answer as soon as those before it are printed. Dropping `bar` clears it.
pub fn run<Job, Answer: Send + 'static>(
    jobs: impl Iterator<Item = Job> + Send + 'static,
    work: impl Fn(Job) -> Answer + Clone + Send + 'static,
    bar: ProgressBar,
    out: &Output,
    mut print: impl FnMut(Answer) -> Result<()>,
) -> Result<()> {
    let cores = cores();
    let (places, in_order) = mpsc::sync_channel(JOBS_AHEAD_PER_THREAD * cores);
    let desk = Arc::new(Mutex::new(Desk { jobs: jobs.fuse(), places }));
    // The threads are never joined: one may be waiting for input when the output has failed.
    for desk in vec![desk; cores] {
        let work = work.clone();
        thread::Builder::new()
            .spawn(move || serve(&desk, work))
            .context("cannot start a thread")?;
    }
    let mut awaited = None;
    while let Some(place) = awaited.take().or_else(|| in_order.recv().ok()) {
        let mut ready = vec![place.recv().context("a search has failed")?];
        for place in in_order.try_iter().take(JOBS_AHEAD_PER_THREAD * cores) {
            let Ok(answer) = place.try_recv() else {
                awaited = Some(place);
                break;
            };
            ready.push(answer);
        }
        bar.inc(ready.len() as u64);
        bar.suspend(|| ready.into_iter().try_for_each(&mut print).and_then(|()| out.flush()))?;
        thread::sleep(REST);
    }
    Ok(())
}

/// Works until the jobs run out, or nobody wants their answers.
fn serve<Job, Answer>(
    desk: &Mutex<Desk<impl Iterator<Item = Job>, Answer>>,
    work: impl Fn(Job) -> Answer,
) -> Option<()> {
    loop {
        let (reply, place) = mpsc::sync_channel(1);
        let job = {
            let mut desk = desk.lock().ok()?;
            let job = desk.jobs.next()?;
            desk.places.send(place).ok()?;
            job
        };
        reply.send(work(job)).ok()?;
    }
}
