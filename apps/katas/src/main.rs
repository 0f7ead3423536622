//! The `katas` command. It reads arguments and files and prints results. The crates hold the rules.

mod bowling;
mod cube;
mod diagnostic;
mod file;
mod input;
mod output;
mod prompt;
mod robot;
mod signal;
mod terminal;
mod text;

use std::env;
use std::process::ExitCode;

use anyhow::Result;
use clap::error::{ContextKind, ContextValue};
use clap::{CommandFactory, Parser};
use clap_complete::Shell;

use diagnostic::KEYBOARD_HELP;
use output::Output;
use text::{is_hangul, printable};

const EXAMPLES: &str = "Examples:
  katas robot --start 7,3,N RAALAL
  katas bowling 10 5 5 9 0
  katas cube";

const COMPLETIONS_EXAMPLES: &str = "Examples:
  katas completions bash > katas.bash
  katas completions zsh > _katas";

/// A grid robot, a ten-pin bowling scorer and a Rubik's cube
#[derive(Parser)]
#[command(name = "katas", version, after_help = EXAMPLES)]
enum Katas {
    Robot(robot::Args),
    Bowling(bowling::Args),
    Cube(cube::Args),
    /// Print a completion script for a shell
    #[command(after_help = COMPLETIONS_EXAMPLES)]
    Completions {
        /// The shell that will read the script
        shell: Shell,
    },
}

fn main() -> ExitCode {
    signal::outlive_the_size_limit();
    let out = Output::stdout();
    let outcome = match Katas::try_parse_from(bowling::shield_marks(env::args_os().collect())) {
        Ok(command) => run(command, &out),
        Err(help) if !help.use_stderr() => out.text(help.render().ansi()),
        Err(error) => return refuse_usage(error),
    };
    out.report_end(outcome);
    out.exit_code().into()
}

fn run(command: Katas, out: &Output) -> Result<()> {
    match command {
        Katas::Robot(args) => robot::run(&args, out),
        Katas::Bowling(args) => bowling::run(&args, out),
        Katas::Cube(args) => cube::run(&args, out),
        Katas::Completions { shell } => {
            // clap_complete panics on a failed write, and writing to memory cannot fail.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Katas::command(), "katas", &mut script);
            out.text(String::from_utf8_lossy(&script))
        }
    }
}

/// Prints clap's refusal, made safe for a terminal.
fn refuse_usage(mut error: clap::Error) -> ExitCode {
    let quoted = error.context().filter_map(|(kind, value)| match value {
        ContextValue::String(text) => Some((kind, ContextValue::String(printable(text)))),
        _ => None,
    });
    for (kind, value) in quoted.collect::<Vec<_>>() {
        error.insert(kind, value);
    }
    // The tip to write `--` quotes the argument raw, and is never right: for bowling that is a
    // frame, and no other command's input starts with a hyphen.
    error.remove(ContextKind::Suggested);
    let mut message = error.render().to_string().trim_end().to_owned();
    // Names are the one value that may be in Hangul.
    let argument = error.get(ContextKind::InvalidArg).map(ContextValue::to_string);
    let is_about_names = argument.is_some_and(|argument| argument.starts_with("--players "));
    if message.contains(is_hangul) && !is_about_names {
        message.extend(["\n", KEYBOARD_HELP]);
    }
    let _ = output::to_stderr(message);
    ExitCode::from(2)
}
