//! `katas cube info`.

use std::{fmt, mem};

use anyhow::Result;
use rubiks_cube::{Algorithm, Cube, Cycle, Entry, Metric};
use serde::{Serialize, Serializer};

use super::read;
use crate::diagnostic::Failure;
use crate::input::Input;
use crate::output::Output;
use crate::text::printable;

const EXAMPLES: &str = "Examples:
  katas cube info \"[F: [R, U]]\"
  katas cube info --json R U
  echo \"Sune: R U R' U R U2 R'\" | katas cube info --each";

/// Print what an algorithm does to the pieces, and its inverse, order and length
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("words", |words| {
    words.value_name("MOVES").help("One sequence, of up to 10 million moves")
}))]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// Take each line, or each row of a table, on its own; a line may start with a label
    #[arg(long)]
    each: bool,

    /// Read this column of a table, by its heading or its number from 1
    #[arg(long, value_name = "C", requires = "each")]
    column: Option<String>,

    /// Print JSON Lines
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Info<'entry> {
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'entry str>,
    moves: String,
    inverse: String,
    simplified: String,
    order: usize,
    htm: usize,
    qtm: usize,
    stm: usize,
    etm: usize,
    #[serde(serialize_with = "as_json")]
    corners: Vec<Cycle>,
    #[serde(serialize_with = "as_json")]
    edges: Vec<Cycle>,
}

#[derive(Serialize)]
struct CycleJson<'cycle> {
    cycle: &'cycle [String],
    twist: u8,
}

fn as_json<S: Serializer>(cycles: &[Cycle], json: S) -> Result<S::Ok, S::Error> {
    json.collect_seq(cycles.iter().map(|it| CycleJson { cycle: &it.pieces, twist: it.twist }))
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    let mut gap = "";
    let mut print = |info: Info<'_>| match args.json {
        true => out.json(&info),
        false => out.text(format_args!("{}{info}", mem::replace(&mut gap, "\n"))),
    };
    if !args.each {
        return print(Info::new(&read::moves(&args.input, Algorithm::default(), out)?, None));
    }
    let lines = args.input.lines("an algorithm on each line", out)?;
    for entry in read::entries(lines, args.column.as_deref())? {
        let read = entry.and_then(|entry| match read::algorithm(&entry) {
            Ok(algorithm) => Ok((algorithm, entry)),
            Err(refusal) => Err(Failure::Refused(args.input.advise(refusal.on_line(entry.line())))),
        });
        match read {
            Ok((algorithm, entry)) => {
                args.input.refuse_named_file()?;
                print(Info::new(&algorithm, Some(&entry)))?;
            }
            Err(failure) => out.failure(failure)?,
        }
    }
    Ok(())
}

impl<'entry> Info<'entry> {
    fn new(algorithm: &Algorithm, entry: Option<&'entry Entry>) -> Self {
        let cycles = Cube::from(algorithm).cycles();
        Self {
            line: entry.map(Entry::line),
            label: entry.and_then(Entry::label),
            moves: algorithm.to_string(),
            inverse: algorithm.inverse().to_string(),
            simplified: algorithm.simplified().to_string(),
            order: algorithm.order(),
            htm: algorithm.count(Metric::HalfTurn),
            qtm: algorithm.count(Metric::QuarterTurn),
            stm: algorithm.count(Metric::SliceTurn),
            etm: algorithm.count(Metric::Execution),
            corners: cycles.corners,
            edges: cycles.edges,
        }
    }
}

impl fmt::Display for Info<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The headings come padded, since `{:12}` writes each space on its own.
        let mut row = |heading: &str, text: &str| {
            writeln!(f, "{heading}{}", if text.is_empty() { "(none)" } else { text })
        };
        let list = |cycles: &[Cycle]| Vec::from_iter(cycles.iter().map(Cycle::to_string)).join(" ");
        let Self { htm, qtm, stm, etm, .. } = self;
        if let Some(label) = self.label {
            row("Label:      ", &printable(label))?;
        }
        row("Moves:      ", &self.moves)?;
        row("Inverse:    ", &self.inverse)?;
        row("Simplified: ", &self.simplified)?;
        row("Order:      ", &self.order.to_string())?;
        row("Length:     ", &format!("{htm} HTM, {qtm} QTM, {stm} STM, {etm} ETM"))?;
        row("Corners:    ", &list(&self.corners))?;
        row("Edges:      ", &list(&self.edges))
    }
}
