//! Runs many searches on all cores, in order and in bounded memory, behind a progress bar.

use std::io::{self, IsTerminal};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use crate::output::Output;

/// Enough that the cores seldom wait for a batch's slowest job.
const JOBS_PER_THREAD: usize = 128;

pub struct Batches {
    size: usize,
    bar: ProgressBar,
}

impl Batches {
    /// For jobs that each want their answer at once.
    pub fn one_at_a_time() -> Self {
        Self { size: 1, bar: ProgressBar::hidden() }
    }

    /// `count_jobs` is called only if there is a terminal to show the bar on.
    pub fn on_all_cores(count_jobs: impl FnOnce() -> Option<usize>) -> Result<Self> {
        let size = JOBS_PER_THREAD * rayon::current_num_threads();
        if !io::stderr().is_terminal() {
            return Ok(Self { size, bar: ProgressBar::hidden() });
        }
        let (bar, template) = match count_jobs() {
            Some(jobs) => {
                (ProgressBar::new(jobs as u64), "{wide_bar} {pos}/{len} cubes, {eta} left")
            }
            None => (ProgressBar::new_spinner(), "{spinner} {pos} cubes in {elapsed}"),
        };
        Ok(Self { size, bar: bar.with_style(ProgressStyle::with_template(template)?) })
    }

    pub fn run<Job: Send, Answer: Send>(
        self,
        jobs: impl Iterator<Item = Job>,
        work: impl Fn(Job) -> Answer + Sync,
        out: &mut Output,
        print: impl Fn(Answer, &mut Output) -> Result<()>,
    ) -> Result<()> {
        let mut jobs = jobs.fuse();
        loop {
            let batch: Vec<Job> = jobs.by_ref().take(self.size).collect();
            if batch.is_empty() {
                // Dropping the bar clears it.
                return Ok(());
            }
            let answers = batch.into_par_iter().with_max_len(1).map(&work);
            let answers: Vec<Answer> = answers.inspect(|_| self.bar.inc(1)).collect();
            self.bar.suspend(|| {
                answers.into_iter().try_for_each(|answer| print(answer, out))?;
                out.flush()
            })?;
        }
    }
}
