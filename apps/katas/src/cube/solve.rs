//! `katas cube solve`.

use std::time::Duration;

use anyhow::Result;
use rubiks_cube::{Algorithm, Cube, Entries, Entry, Search, Setup, Solution};
use serde::Serialize;

use super::batch;
use super::read::{self, Read};
use super::timed::{self, Timer};
use crate::diagnostic::Diagnostic;
use crate::input::Input;
use crate::output::Output;
use crate::text::printable;

const EXAMPLES: &str = "Examples:
  katas cube solve \"R U R' F2\"
  katas cube solve --explain wwwwwwooo ooyooyooy ggggggggg wrrwrrwrr bbbbbbbbb rrryyyyyy
  katas cube solve --seconds 10 \"R U R' U' R' F R2 U' R' U' R U R' F'\"
  katas cube scramble -n 3 | katas cube solve --json

A file holds a cube on each line, or a state as a face to a line or as a net.
To type in the cube in your hand, give no cube: katas cube solve --explain";

const WHAT_TO_TYPE: &str = "a scramble on each line, or the cube in your hand, a face to a line.
With white on top and green in front, type each face's colours (W O G R B Y)
as nine letters without spaces, in rows from the top left:
  1. the top, with green at its lower edge
  2-5. the left, front, right and back, each with white at its upper edge
  6. the bottom, with green at its upper edge";

/// Solve cubes, as they are held, in face turns
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("words", |words| {
    words.value_name("CUBE").help("A scramble, or six faces in the order U R F D L B or U L F R B D")
}))]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// Fail rather than give a longer solution
    #[arg(long, value_name = "N")]
    max_length: Option<usize>,

    /// Look for shorter solutions for up to this long a cube, or until one is proved shortest
    #[arg(long, value_name = "S", value_parser = timed::seconds, allow_negative_numbers = true)]
    seconds: Option<Duration>,

    /// Say how to hold the cube, and put each move in words
    #[arg(long, conflicts_with = "json")]
    explain: bool,

    /// Print JSON Lines
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct SolutionJson<'entry> {
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'entry str>,
    solution: String,
    length: usize,
    shortest: bool,
}

/// An entry, its cube, and the search for its solution.
struct Job {
    entry: Entry,
    /// The line to name in diagnostics. Arguments have none.
    line: Option<usize>,
    setup: Read<Setup>,
    search: Search,
}

impl Job {
    fn new(entry: Entry, line: Option<usize>, max_length: usize) -> Result<Self, Diagnostic> {
        let setup = read::setup(&entry).map_err(|refusal| refusal.on_line(line))?;
        let search = Search::new(&setup.value.cube, max_length);
        setup.value.scramble.iter().for_each(|scramble| search.take_back(scramble));
        Ok(Self { entry, line, setup, search })
    }

    fn in_file(entry: Result<Entry>, max_length: usize) -> Result<Self> {
        let entry = entry?;
        let line = Some(entry.line());
        Ok(Self::new(entry, line, max_length)?)
    }
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    let max_length = args.max_length.unwrap_or(usize::MAX);
    let timer = args.seconds.filter(|limit| !limit.is_zero()).map(Timer::new).transpose()?;
    if let Some(text) = args.input.arguments() {
        let job = Job::new(Entry::from_text(&text), None, max_length);
        let job = job.map_err(|refusal| args.input.advise(refusal))?;
        match timer {
            Some(mut timer) => timer.run(&job.search)?,
            None => job.search.run(),
        }
        return args.print(Ok(job), out);
    }
    let entries = Entries::new(args.input.lines(WHAT_TO_TYPE, out)?);
    if let Some(timer) = timer {
        return args.run_timed(entries.map(|entry| Job::in_file(entry, max_length)), timer, out);
    }
    let bar = batch::progress(|| match args.input.is_typed() {
        true => Some(1),
        false => Some(Entries::new(args.input.lines_again(out)?).count()),
    })?;
    let work = move |entry| Job::in_file(entry, max_length).inspect(|job| job.search.run());
    batch::run(entries, work, bar, out, |job| args.print(job, out))
}

impl Args {
    /// Each cube in turn has all the cores.
    fn run_timed(
        &self,
        jobs: impl Iterator<Item = Result<Job>>,
        mut timer: Timer,
        out: &Output,
    ) -> Result<()> {
        for job in jobs {
            let line = job.as_ref().ok().and_then(|job| job.line);
            job.iter().try_for_each(|job| timer.run(&job.search))?;
            self.print(job, out)?;
            out.flush()?;
            if timer.was_interrupted {
                return out
                    .error(Diagnostic::new("interrupted; no later cube was read").on_line(line));
            }
        }
        Ok(())
    }

    fn print(&self, job: Result<Job>, out: &Output) -> Result<()> {
        let Job { entry, line, setup, search } = match job {
            Ok(job) => job,
            Err(error) => return out.error(error.downcast()?),
        };
        let cube = setup.warned(line, out)?.cube;
        let Solution { algorithm: moves, is_shortest: shortest, .. } = match search.best() {
            Ok(solution) => solution,
            Err(refusal) => return out.error(Diagnostic::new(refusal).on_line(line)),
        };
        let label = entry.label();
        if self.json {
            let (line, solution, length) = (entry.line(), moves.to_string(), moves.len());
            return out.json(&SolutionJson { line, label, solution, length, shortest });
        }
        let label = label.map_or(String::new(), |label| printable(label) + ": ");
        if self.explain {
            explain(&label, &cube, &moves, out)
        } else {
            out.line(format_args!("{label}{moves}"))
        }
    }
}

fn explain(label: &str, cube: &Cube, moves: &Algorithm, out: &Output) -> Result<()> {
    if moves.is_empty() {
        return out.line(format_args!("{label}The cube is already solved."));
    }
    out.line(format_args!("{label}Hold the cube with {}.", cube.hold_in_words()))?;
    out.line("Clockwise is as you would see it when looking straight at that face.")?;
    let width = moves.len().to_string().len();
    moves.into_iter().zip(1..).try_for_each(|(&turn, number)| {
        out.line(format_args!(
            "{number:width$}. {:3} {}",
            turn.to_string(),
            cube.move_in_words(turn)
        ))
    })
}
