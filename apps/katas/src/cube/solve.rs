//! `katas cube solve`.

use anyhow::Result;
use rubiks_cube::{Algorithm, Cube, Solver};
use serde::Serialize;

use super::batch;
use super::read;
use crate::diagnostic::Diagnostic;
use crate::input::{Input, Lines};
use crate::output::Output;

const EXAMPLES: &str = "Examples:
  katas cube solve \"R U R' F2\"
  katas cube solve UUUUUULLLURRURRURRFFFFFFFFFRRRDDDDDDLLDLLDLLDBBBBBBBBB
  katas cube scramble -n 3 | katas cube solve --json

A file holds a cube on each line.";

/// Solve cubes, as they are held, in face turns
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("words", |words| {
    words.value_name("CUBE").help("A scramble, or 54 stickers in the order U R F D L B")
}))]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// Fail rather than give a longer solution
    #[arg(long, value_name = "N")]
    max_length: Option<usize>,

    /// Print JSON Lines
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct SolutionJson {
    line: usize,
    solution: String,
    length: usize,
}

/// What one line of the input holds or gets.
struct OnLine<T> {
    line: usize,
    value: T,
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    if let Some(text) = args.input.arguments() {
        let cube = read::cube(&text).map_err(|refusal| args.input.advise(refusal))?;
        return args.print(&OnLine { line: 1, value: solve(&cube, args.max_length)? }, out);
    }
    let jobs = cubes(args.input.lines("a scramble or a state on each line", out)?);
    let bar = batch::progress(|| match args.input.is_typed() {
        true => Some(1),
        false => Some(args.input.lines_again(out)?.filter(is_job).count()),
    })?;
    let max_length = args.max_length;
    let work = move |job: Result<OnLine<Cube>>| {
        let OnLine { line, value: cube } = job?;
        anyhow::Ok(OnLine {
            line,
            value: solve(&cube, max_length).map_err(|bad| bad.on_line(line))?,
        })
    };
    batch::run(jobs, work, bar, out, |answer| match answer {
        Ok(solution) => args.print(&solution, out),
        Err(error) => out.error(error.downcast()?),
    })
}

fn solve(cube: &Cube, max_length: Option<usize>) -> Result<Algorithm, Diagnostic> {
    Solver::new().solve_within(cube, max_length.unwrap_or(usize::MAX)).map_err(Diagnostic::new)
}

fn cubes(lines: Lines) -> impl Iterator<Item = Result<OnLine<Cube>>> {
    lines.zip(1..).filter(|(text, _)| is_job(text)).map(|(text, line)| {
        Ok(OnLine { line, value: read::cube(&text?).map_err(|bad| bad.on_line(line))? })
    })
}

/// A line that cannot be read is a job too, whose answer is its error.
fn is_job(line: &Result<String>) -> bool {
    !line.as_ref().is_ok_and(|text| Cube::is_absent_from(text))
}

impl Args {
    fn print(&self, OnLine { line, value }: &OnLine<Algorithm>, out: &Output) -> Result<()> {
        if self.json {
            let (solution, length) = (value.to_string(), value.moves().len());
            out.json(&SolutionJson { line: *line, solution, length })
        } else {
            out.line(value)
        }
    }
}
