//! `katas cube`: the session, and the one-shot commands.

mod apply;
mod batch;
mod info;
mod net;
mod read;
mod score;
mod scramble;
mod session;
mod solution;
mod solve;
mod timed;

use anyhow::Result;

use crate::output::Output;

const EXAMPLES: &str = "Examples:
  katas cube
  katas cube --from \"R U R' U'\" --practice
  echo shuffle | katas cube --seed 7

In the session, type moves such as R U R' U', or shuffle, hint, undo, help or Q.";

/// Play with a Rubik's cube, or apply, describe, solve and scramble
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    command: Option<OneShot>,

    #[command(flatten)]
    session: session::SessionArgs,
}

#[derive(clap::Subcommand)]
enum OneShot {
    Apply(apply::Args),
    Info(info::Args),
    Solve(solve::Args),
    Scramble(scramble::Args),
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    match &args.command {
        None => session::run(&args.session, out),
        Some(OneShot::Apply(args)) => apply::run(args, out),
        Some(OneShot::Info(args)) => info::run(args, out),
        Some(OneShot::Solve(args)) => solve::run(args, out),
        Some(OneShot::Scramble(args)) => scramble::run(args, out),
    }
}
