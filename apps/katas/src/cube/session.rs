//! `katas cube` with no subcommand: reads lines, and words the session's replies.

use anyhow::Result;
use rubiks_cube::{Algorithm, Command, Cube, Entry, ParseCommandError, Reply, Session, Setup, Win};

use super::net;
use super::read;
use super::score::{Clock, Score};
use super::scramble::Seed;
use super::solution::ALREADY_SOLVED;
use crate::diagnostic::{Diagnostic, PROMPT_HELP};
use crate::output::Output;
use crate::prompt::Prompt;
use crate::signal;

/// Room for the 10 million moves that a line may hold.
const MAX_LINE_BYTES: usize = 64 << 20;
const PROMPT: &str = "CUBE> ";
const WELCOME: &str = "Type moves such as R U R' U', or shuffle, hint, undo, help, or Q to quit.";

const HELP: &str = "\
Moves
  U D L R F B      turn a face clockwise; R' turns it back, R2 twice
  r or Rw          turn two layers
  M E S            turn a slice, as L, D and F do
  x y z            rotate the cube, as R, U and F do
  (R U)3           repeat a group; [A, B] is A B A' B', and [A: B] is A B A'
Commands
  shuffle, reset   start from a random cube, or from the solved one
  undo, redo       take back a line, or play it again
  hint, solve      show the next move, or a whole solution
  show, state      draw the cube, or print its 54 stickers
  history          list the lines so far
  help, Q          show this, or quit
Paste a state or a net to start from that cube.";

#[derive(clap::Args)]
pub struct SessionArgs {
    /// Start from this state or scramble
    #[arg(long, value_name = "CUBE")]
    from: Option<String>,

    #[command(flatten)]
    seed: Seed,

    /// Show the net after each move, not just after each line
    #[arg(long)]
    steps: bool,

    /// Stay after solving the cube
    #[arg(long)]
    practice: bool,
}

pub fn run(args: &SessionArgs, out: &Output) -> Result<()> {
    let Setup { cube, scramble, .. } = read::start(args.from.as_deref())?;
    let mut session =
        Session::new(cube, args.seed.scrambler()).scrambled_by(scramble.unwrap_or_default());
    let score = Score::start();
    let shared = score.clone();
    signal::leave_with(out, move |out| out.conclude(format_args!("\n{shared}\n")))?;
    let mut prompt = Prompt::new(out, MAX_LINE_BYTES)?;
    net::print(session.cube().facelets().net(), out)?;
    out.line(WELCOME)?;
    loop {
        let command = ask(&mut prompt, out)?;
        let before = session.cube();
        let reply = session.run(command, score.elapsed());
        score.set_moves(session.moves());
        match &reply {
            Reply::Played { algorithm, .. } if args.steps => print_steps(before, algorithm, out)?,
            Reply::History => print_history(&session, out)?,
            _ => print_reply(&reply, &session.cube(), out)?,
        }
        let mut is_over = reply == Reply::Quit;
        if let Reply::Played { win: Some(win), .. } = reply {
            out.line(congratulations(win))?;
            is_over = !args.practice;
        }
        if is_over {
            return out.conclude(format_args!("{score}\n"));
        }
    }
}

/// Asks until a line is good.
fn ask(prompt: &mut Prompt, out: &Output) -> Result<Command> {
    while let Some(mut text) = prompt.ask(PROMPT)? {
        let command = Command::read(&mut text, prompt.peek());
        for _ in text.matches('\n') {
            prompt.skip_line();
        }
        match command {
            Ok(command) => return Ok(command),
            Err(error) => out.forgiven_error(refusal(&error, &text))?,
        }
    }
    Ok(Command::Quit)
}

fn refusal(error: &ParseCommandError, text: &str) -> Diagnostic {
    match error {
        ParseCommandError::Moves(error) => {
            read::moves_error(error, &Entry::played(text)).with_advice([PROMPT_HELP])
        }
        ParseCommandError::State(error) => read::cube_error(error, text),
        ParseCommandError::Mistyped(_) => Diagnostic::new(error),
    }
}

fn print_steps(mut cube: Cube, algorithm: &Algorithm, out: &Output) -> Result<()> {
    for &turn in algorithm {
        cube.turn(turn);
        out.line(turn)?;
        net::print(cube.facelets().net(), out)?;
    }
    Ok(())
}

fn print_history(session: &Session, out: &Output) -> Result<()> {
    let mut lines = session.history().filter_map(|reply| words(&reply)).peekable();
    if lines.peek().is_none() {
        return out.line("Nothing has been played.");
    }
    for (line, number) in lines.zip(session.lines_forgotten() + 1..) {
        out.line(format_args!("{number:3}. {line}"))?;
    }
    Ok(())
}

fn print_reply(reply: &Reply, cube: &Cube, out: &Output) -> Result<()> {
    if let Some(words) = words(reply) {
        out.line(words)?;
    }
    match reply {
        Reply::Played { .. }
        | Reply::Shuffled(_)
        | Reply::Loaded(_)
        | Reply::Reset
        | Reply::Undone(_)
        | Reply::Show => net::print(cube.facelets().net(), out),
        Reply::Hint(turn) => out.line(format_args!("      {}", cube.move_in_words(*turn))),
        _ => Ok(()),
    }
}

fn words(reply: &Reply) -> Option<String> {
    Some(match reply {
        Reply::Played { algorithm, .. } => algorithm.to_string(),
        Reply::Shuffled(scramble) => format!("Scramble: {scramble}"),
        Reply::Loaded(facelets) => format!("State: {facelets}"),
        Reply::Reset => "Reset".to_owned(),
        Reply::Undone(line) => format!("Undone: {}", words(line)?),
        Reply::NothingToUndo => "Nothing to undo.".to_owned(),
        Reply::NothingToRedo => "Nothing to redo.".to_owned(),
        Reply::State(facelets) => facelets.to_string(),
        Reply::Hint(turn) => format!("Hint: {turn}"),
        Reply::Solution(solution) => format!("Solution: {solution}"),
        Reply::AlreadySolved => ALREADY_SOLVED.to_owned(),
        Reply::Help => HELP.to_owned(),
        Reply::Nothing | Reply::History | Reply::Show | Reply::Quit => return None,
    })
}

fn congratulations(Win { moves, time, .. }: Win) -> String {
    let plural = if moves == 1 { "" } else { "s" };
    format!("Congratulations! Solved in {moves} move{plural} and {}.", Clock(time))
}
