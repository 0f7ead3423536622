//! `katas cube`: the session, the guide, and the one-shot commands.

mod apply;
mod batch;
mod guide;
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
  katas cube guide
  katas cube --from \"R U R' U'\" --practice
  echo shuffle | katas cube --seed 7

In the session, type moves such as R U R' U', or shuffle, hint, undo, help or Q.
To solve the cube in your hand, with no notation to learn, run katas cube guide.";

/// Play with a Rubik's cube, or use guide, apply, info, solve or scramble
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Subcommand>,

    #[command(flatten)]
    session: session::SessionArgs,
}

#[derive(clap::Subcommand)]
enum Subcommand {
    /// Solve the cube in your hand, face by face and then move by move
    #[command(after_help = guide::EXAMPLES)]
    Guide,
    Apply(apply::Args),
    Info(info::Args),
    Solve(solve::Args),
    Scramble(scramble::Args),
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    match &args.command {
        None => session::run(&args.session, out),
        Some(Subcommand::Guide) => guide::run(out),
        Some(Subcommand::Apply(args)) => apply::run(args, out),
        Some(Subcommand::Info(args)) => info::run(args, out),
        Some(Subcommand::Solve(args)) => solve::run(args, out),
        Some(Subcommand::Scramble(args)) => scramble::run(args, out),
    }
}
