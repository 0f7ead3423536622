//! `katas cube solve`.

use std::time::Duration;

use anyhow::Result;
use indicatif::ProgressBar;
use rubiks_cube::{Entries, Entry, Search, Setup};

use super::batch;
use super::read::{self, Read};
use super::solution::Form;
use super::timed::{self, Timer};
use crate::diagnostic::Diagnostic;
use crate::input::Input;
use crate::output::Output;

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
    words.value_name("CUBE").help("A scramble, or faces in the order U R F D L B or U L F R B D")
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

    fn answer(self, form: Form) -> Answer {
        let Self { entry, line, setup: Read { value: setup, warnings }, search } = self;
        let solution =
            search.best().map_err(|refusal| Diagnostic::new(refusal).on_line(line).into());
        let text = solution.and_then(|solution| form.text(&entry, &setup.cube, &solution));
        Answer { line, text: Read { value: text, warnings } }
    }
}

/// All that there is to print for one entry.
struct Answer {
    line: Option<usize>,
    text: Read<Result<String>>,
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    let max_length = args.max_length.unwrap_or(usize::MAX);
    let form = match (args.json, args.explain) {
        (true, _) => Form::Json,
        (_, true) => Form::Words,
        _ => Form::Moves,
    };
    let timer = args.seconds.filter(|limit| !limit.is_zero()).map(Timer::new).transpose()?;
    if let Some(text) = args.input.arguments() {
        let job = Job::new(Entry::from_text(&text), None, max_length);
        let job = job.map_err(|refusal| args.input.advise(refusal))?;
        args.input.warn_of_named_file(out)?;
        match timer {
            Some(mut timer) => timer.run(&job.search)?,
            None => job.search.run(),
        }
        return print(Ok(job.answer(form)), out);
    }
    let entries = Entries::new(args.input.lines(WHAT_TO_TYPE, out)?);
    if let Some(timer) = timer {
        return run_timed(entries.map(|entry| Job::in_file(entry, max_length)), timer, form, out);
    }
    let bar = if args.input.is_typed() {
        ProgressBar::hidden()
    } else {
        batch::progress(|| Some(Entries::new(args.input.lines_again(out)?).count()))?
    };
    let work = move |entry| {
        let job = Job::in_file(entry, max_length)?;
        job.search.run();
        Ok(job.answer(form))
    };
    batch::run(entries, work, bar, out, |answer| print(answer, out))
}

/// Each cube in turn has all the cores.
fn run_timed(
    jobs: impl Iterator<Item = Result<Job>>,
    mut timer: Timer,
    form: Form,
    out: &Output,
) -> Result<()> {
    for job in jobs {
        let line = job.as_ref().ok().and_then(|job| job.line);
        job.iter().try_for_each(|job| timer.run(&job.search))?;
        print(job.map(|job| job.answer(form)), out)?;
        out.flush()?;
        if timer.was_interrupted {
            return out.error(Diagnostic::new("interrupted; no later cube was read").on_line(line));
        }
    }
    Ok(())
}

fn print(answer: Result<Answer>, out: &Output) -> Result<()> {
    match answer.and_then(|Answer { line, text }| text.warned(line, out)?) {
        Ok(text) => out.line(text),
        Err(error) => out.error(error.downcast()?),
    }
}
