//! `katas cube scramble`.

use anyhow::Result;
use rubiks_cube::{Scramble, Scrambler};
use serde::Serialize;

use super::batch;
use crate::output::Output;

const EXAMPLES: &str = "Examples:
  katas cube scramble
  katas cube scramble -n 5 --seed 7";

/// Print scrambles that lead to uniformly random cubes
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many scrambles
    #[arg(short = 'n', value_name = "N", default_value_t = 1)]
    count: usize,

    #[command(flatten)]
    seed: Seed,

    /// Print JSON Lines
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct Seed {
    /// Draw the same random cubes every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Seed {
    pub fn scrambler(&self) -> Scrambler {
        self.seed.map_or_else(|| Scrambler::from_key(rand::random()), Scrambler::from_seed)
    }
}

#[derive(Serialize)]
struct ScrambleJson {
    scramble: String,
    facelets: String,
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    let cubes = args.seed.scrambler().take(args.count);
    let print = |Scramble { cube, algorithm, .. }| {
        if args.json {
            out.json(&ScrambleJson { scramble: algorithm.to_string(), facelets: cube.to_string() })
        } else {
            out.line(algorithm)
        }
    };
    batch::run(cubes, Scramble::of, batch::progress(|| Some(args.count))?, out, print)
}
