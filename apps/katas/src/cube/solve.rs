//! `katas cube solve`.

use anyhow::Result;
use rubiks_cube::{Algorithm, Cube, Entries, Entry, Setup, Solver};
use serde::Serialize;

use super::batch;
use super::read::{self, Read};
use crate::diagnostic::Diagnostic;
use crate::input::Input;
use crate::output::Output;
use crate::text::printable;

const EXAMPLES: &str = "Examples:
  katas cube solve \"R U R' F2\"
  katas cube solve --explain wwwwwwooo ooyooyooy ggggggggg wrrwrrwrr bbbbbbbbb rrryyyyyy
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
}

/// An entry, its cube, and what the search made of that.
struct Answer {
    entry: Entry,
    setup: Read<Setup>,
    solution: Result<Algorithm, Diagnostic>,
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    let max_length = args.max_length.unwrap_or(usize::MAX);
    let answer = move |entry: Entry| {
        let setup = read::setup(&entry)?;
        let solution = Solver::new().solve_within(&setup.value.cube, max_length);
        Ok::<_, Diagnostic>(Answer { entry, setup, solution: solution.map_err(Diagnostic::new) })
    };
    if let Some(text) = args.input.arguments() {
        let answer = answer(Entry::from_text(&text)).map_err(|bad| args.input.advise(bad))?;
        return args.print(answer, None, out);
    }
    let entries = Entries::new(args.input.lines(WHAT_TO_TYPE, out)?);
    let bar = batch::progress(|| match args.input.is_typed() {
        true => Some(1),
        false => Some(Entries::new(args.input.lines_again(out)?).count()),
    })?;
    let work = move |entry: Result<Entry>| {
        let line = entry.as_ref().ok().map(Entry::line);
        anyhow::Ok(answer(entry?).map_err(|bad| bad.on_line(line))?)
    };
    batch::run(entries, work, bar, out, |answer| match answer {
        Ok(answer) => {
            let line = answer.entry.line();
            args.print(answer, Some(line), out)
        }
        Err(error) => out.error(error.downcast()?),
    })
}

impl Args {
    fn print(&self, answer: Answer, line: Option<usize>, out: &Output) -> Result<()> {
        let Answer { entry, setup, solution } = answer;
        let cube = setup.warned(line, out)?.cube;
        let moves = match solution {
            Ok(moves) => moves,
            Err(refusal) => return out.error(refusal.on_line(line)),
        };
        let label = entry.label();
        if self.json {
            let (solution, length) = (moves.to_string(), moves.len());
            return out.json(&SolutionJson { line: entry.line(), label, solution, length });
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
