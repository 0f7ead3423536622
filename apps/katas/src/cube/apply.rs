//! `katas cube apply`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::ValueHint;
use serde::Serialize;

use super::{net, read};
use crate::file;
use crate::input::Input;
use crate::output::Output;

const EXAMPLES: &str = "Examples:
  katas cube apply \"R U R' U'\"
  katas cube apply --from \"R U\" --json \"(R U)'\"
  katas cube apply M2 E2 S2 --svg chequers.svg";

/// Apply moves, and print the net
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("words", |words| {
    words.value_name("MOVES").help("One sequence, of any length")
}))]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// Start from this state or scramble
    #[arg(long, value_name = "CUBE")]
    from: Option<String>,

    /// Also save the net as a picture
    #[arg(long, value_name = "PATH", value_hint = ValueHint::FilePath)]
    svg: Option<PathBuf>,

    /// Print JSON Lines
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct CubeJson {
    facelets: String,
    solved: bool,
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    if let Some(path) = args.svg.as_deref().filter(|path| args.input.is_file_at(path)) {
        bail!("{} is the input, which the picture would replace", path.display());
    }
    let cube = read::moves(&args.input, read::start(args.from.as_deref())?.cube, out)?;
    if let Some(path) = &args.svg {
        file::write(path, &cube.facelets().net().svg().to_string())
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    if args.json {
        out.json(&CubeJson { facelets: cube.to_string(), solved: cube.is_solved() })
    } else {
        out.line(net::coloured(cube.facelets().net()))
    }
}
