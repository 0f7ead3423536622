//! `katas cube solve`.

use std::time::Duration;

use anyhow::Result;
use indicatif::ProgressBar;
use rubiks_cube::{Entry, Search, Setup};

use super::batch;
use super::read;
use super::solution::{Direction, Form};
use super::timed::{self, Timer};
use crate::diagnostic::{Diagnostic, Failure};
use crate::input::Input;
use crate::output::Output;

const EXAMPLES: &str = "Examples:
  katas cube solve \"R U R' F2\"
  katas cube solve --explain wwwwwwooo ooyooyooy ggggggggg wrrwrrwrr bbbbbbbbb rrryyyyyy
  katas cube solve --shortest --inverse \"R U R' U' R' F R2 U' R' U' R U R' F'\"
  katas cube scramble -n 3 | katas cube solve --json

A file holds a cube on each line, or is a table with a header such as Case,Alg.
A state may also be a face to a line, or a net.
To solve the cube in your hand, run katas cube guide.";

const WHAT_TO_TYPE: &str = "a scramble or a state on each line.
For the cube in your hand, leave this and run katas cube guide";

/// Solve cubes, as they are held, in face turns
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("words", |words| {
    words.value_name("CUBE").help("A scramble, or faces in the order U R F D L B or U L F R B D")
}))]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// Read this column of a table, by its heading or its number from 1
    #[arg(long, value_name = "C", conflicts_with = "words")]
    column: Option<String>,

    /// Fail rather than give a longer solution
    #[arg(long, value_name = "N")]
    max_length: Option<usize>,

    /// Look for shorter solutions for up to this long a cube, or until one is proved shortest
    #[arg(long, value_name = "S", value_parser = timed::seconds, allow_negative_numbers = true)]
    seconds: Option<Duration>,

    /// Look until a solution is proved shortest; a random cube can take minutes
    #[arg(long, conflicts_with = "seconds")]
    shortest: bool,

    /// Print the moves that make the cube from a solved one, as an algorithm or a pattern needs
    #[arg(long)]
    inverse: bool,

    /// Say how to hold the cube, and put each move in words
    #[arg(long, conflicts_with = "json")]
    explain: bool,

    /// Print JSON Lines
    #[arg(long)]
    json: bool,
}

/// What is asked for each cube.
#[derive(Clone, Copy)]
struct Request {
    max_length: usize,
    form: Form,
    direction: Direction,
    /// Whether a solution without its proof deserves a warning.
    wants_proof: bool,
}

struct Answer {
    text: String,
    warning: Option<Diagnostic>,
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    let form = match (args.json, args.explain) {
        (true, _) => Form::Json,
        (_, true) => Form::Words,
        _ => Form::Moves,
    };
    let request = Request {
        max_length: args.max_length.unwrap_or(usize::MAX),
        form,
        direction: if args.inverse { Direction::FromSolved } else { Direction::ToSolved },
        wants_proof: args.shortest,
    };
    let limit = if args.shortest { Some(Duration::MAX) } else { args.seconds };
    let mut timer = limit.filter(|it| !it.is_zero()).map(|it| Timer::new(it, out)).transpose()?;
    if let Some(text) = args.input.arguments() {
        let entry = Entry::from_text(&text);
        let setup = read::setup(&entry).map_err(|refusal| args.input.advise(refusal))?;
        args.input.refuse_named_file()?;
        return print(request.solve(&entry, setup, None, timer.as_mut()), out);
    }
    let column = args.column.as_deref();
    let rows = read::entries(args.input.lines(WHAT_TO_TYPE, out)?, column)?;
    let Some(mut timer) = timer else {
        let bar = if args.input.is_typed() {
            ProgressBar::hidden()
        } else {
            let rows_again = || read::entries(args.input.lines_again(out)?, column).ok();
            batch::progress(|| rows_again().map(Iterator::count))?
        };
        return batch::run(
            rows,
            move |row| request.answer(row, None),
            bar,
            out,
            |it| print(it, out),
        );
    };
    // Each cube in turn has all the cores.
    for row in rows {
        let line = row.as_ref().ok().map(Entry::line);
        print(request.answer(row, Some(&mut timer)), out)?;
        timer.flush_if_due()?;
        if timer.was_interrupted {
            return out.error(Diagnostic::new("interrupted; no later cube was read").on_line(line));
        }
    }
    Ok(())
}

impl Request {
    fn answer(
        self,
        row: Result<Entry, Failure>,
        timer: Option<&mut Timer>,
    ) -> Result<Answer, Failure> {
        let entry = row?;
        let line = Some(entry.line());
        let setup =
            read::setup(&entry).map_err(|refusal| Failure::Refused(refusal.on_line(line)))?;
        self.solve(&entry, setup, line, timer)
    }

    /// `line` is for diagnostics. Arguments have none.
    fn solve(
        self,
        entry: &Entry,
        Setup { cube, scramble, .. }: Setup,
        line: Option<usize>,
        timer: Option<&mut Timer>,
    ) -> Result<Answer, Failure> {
        let search = Search::new(&cube, self.max_length);
        if let Some(scramble) = &scramble {
            search.take_back(scramble);
        }
        match timer {
            Some(timer) => timer.run(&search).map_err(Failure::Fatal)?,
            None => search.run(),
        }
        let solution = search
            .best()
            .map_err(|error| Failure::Refused(Diagnostic::new(error).on_line(line)))?;
        let warning = (self.wants_proof && !solution.is_shortest).then(|| {
            let bound = solution.lower_bound;
            let warning = format!("this is not proved shortest; at least {bound} moves are needed");
            Diagnostic::new(warning).on_line(line)
        });
        let text =
            self.form.text(self.direction, entry, &cube, solution).map_err(Failure::Fatal)?;
        Ok(Answer { text, warning })
    }
}

fn print(answer: Result<Answer, Failure>, out: &Output) -> Result<()> {
    match answer {
        Ok(Answer { text, warning: Some(warning) }) => out.warning(warning).and(out.line(text)),
        Ok(Answer { text, warning: None }) => out.line(text),
        Err(failure) => out.failure(failure),
    }
}
