//! `katas cube info`.

use anyhow::Result;
use rubiks_cube::{Algorithm, Metric};
use serde::Serialize;

use super::read;
use crate::input::Input;
use crate::output::Output;

const EXAMPLES: &str = "Examples:
  katas cube info \"[F: [R, U]]\"
  katas cube info --json R U";

/// Describe an algorithm: its inverse, simplified form, order and move counts
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("words", |words| {
    words.value_name("MOVES").help("One sequence, of up to 10 million moves")
}))]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// Print JSON Lines
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Info {
    moves: String,
    inverse: String,
    simplified: String,
    order: usize,
    htm: usize,
    qtm: usize,
    stm: usize,
    etm: usize,
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    let algorithm = read::moves(&args.input, Algorithm::default(), out)?;
    let info = Info {
        moves: algorithm.to_string(),
        inverse: algorithm.inverse().to_string(),
        simplified: algorithm.simplified().to_string(),
        order: algorithm.order(),
        htm: algorithm.count(Metric::HalfTurn),
        qtm: algorithm.count(Metric::QuarterTurn),
        stm: algorithm.count(Metric::SliceTurn),
        etm: algorithm.count(Metric::Execution),
    };
    if args.json {
        return out.json(&info);
    }
    let Info { moves, inverse, simplified, order, htm, qtm, stm, etm } = info;
    for (label, moves) in [("Moves:", moves), ("Inverse:", inverse), ("Simplified:", simplified)] {
        out.line(format_args!("{label:12}{}", if moves.is_empty() { "(none)" } else { &moves }))?;
    }
    out.line(format_args!("Order:      {order}"))?;
    out.line(format_args!("Length:     {htm} HTM, {qtm} QTM, {stm} STM, {etm} ETM"))
}
