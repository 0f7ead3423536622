//! `katas cube guide`: reads lines, and words the guide's replies.

use std::io::{self, IsTerminal};

use anyhow::Result;
use rubiks_cube::{Algorithm, Cube, Face, Guide, GuideError, GuideReply, GuideStage, Slip};

use super::net;
use super::solution::{ALREADY_SOLVED, how_to_hold};
use crate::diagnostic::{Diagnostic, Excerpt, PROMPT_HELP};
use crate::input::MAX_LINE_BYTES;
use crate::output::Output;
use crate::prompt::Prompt;
use crate::signal;

pub const EXAMPLES: &str = "Examples:
  katas cube guide

It asks for the colours of each face, and then gives one move at a time.";

const WELCOME: &str = "\
Let's solve your cube. Its six faces, named by their centres, fill in this net:
the cube unfolded. Q quits. Type help if stuck, or if blue is opposite white.";

const HOW_TO_TYPE: &str = "\
Type its nine colours in rows from the top left, by their initials:
White, Orange, Green, Red, Blue, Yellow. For example: rgb wwy oob";

const HOW_TO_READ: &str = "\
Read white with blue on top, yellow with green on top, the others with white.";

const CHECK: &str = "\
Then check that your cube matches the net. If it does not, type the nine
colours of the green face, as they are now.";

const AS_EXPECTED: &str = "\
Those faces are as expected. If another face differs from the net, type that.";

const HELP: &str = "\
The net shows the top; then the left, front, right and back; then the bottom.
White is opposite yellow, red orange, and green blue. If your cube has blue
opposite white, swap blue and yellow, in all that you read and type here.
  nine letters   a face, known by its centre; later, any that is unlike the net
  Enter, back    once the cube is known: the next move, or take one back
  done           say that you have twisted, flipped or swapped pieces as told
  help, Q        show this, or quit";

pub fn run(out: &Output) -> Result<()> {
    signal::leave_with(out, |out| out.conclude("\n"))?;
    let mut prompt = Prompt::new(out, MAX_LINE_BYTES)?;
    let mut guide = Guide::new();
    out.line(WELCOME)?;
    net::print(guide.net(), out)?;
    while let Some(line) = ask(&guide, &mut prompt, out)? {
        let before = guide.stage();
        if before == GuideStage::Solved && line.trim().is_empty() {
            break;
        }
        match guide.run(&line) {
            Ok(GuideReply::Quit) => break,
            Ok(reply) => print_reply(reply, before, &guide, out)?,
            Err(error) => {
                keep_net_in_view(&guide, out)?;
                out.forgiven_error(diagnostic(&error, &line).with_advice([PROMPT_HELP]))?;
            }
        }
    }
    Ok(())
}

/// Says what is wanted and reads it, unless the guide is over.
fn ask(guide: &Guide, prompt: &mut Prompt, out: &Output) -> Result<Option<String>> {
    let or_back = |can_go_back: bool| if can_go_back { ", or back for the moves" } else { "" };
    match guide.stage() {
        stage @ (GuideStage::Asking(face)
        | GuideStage::Checking(face)
        | GuideStage::CheckingAll(face)) => {
            out.line(format_args!("Hold the cube with {}.\n{HOW_TO_TYPE}", face.hold_in_words()))?;
            let or_back = or_back(stage != GuideStage::Asking(face));
            prompt.ask(&format!("{} face{or_back}> ", face.colour()))
        }
        GuideStage::Mending { needs_hands, can_go_back } => {
            out.line(format_args!(
                "Type a face again if it differs from your cube.\n{HOW_TO_READ}"
            ))?;
            let done = if needs_hands { "Type done once it is mended, or " } else { "" };
            prompt.ask(&format!("{done}any face{}> ", or_back(can_go_back)))
        }
        GuideStage::Turning => {
            prompt.ask("Press Enter for the next move, or type back or a face> ")
        }
        // Many people look at their cube only now.
        GuideStage::Solved if io::stdin().is_terminal() => {
            prompt.ask("Press Enter to end, or type back or a face> ")
        }
        GuideStage::Solved => Ok(None),
    }
}

fn print_reply(reply: GuideReply, before: GuideStage, guide: &Guide, out: &Output) -> Result<()> {
    // The guide holds every cube as the solved one is held.
    let words = |turn| format!("{} ({turn})", Cube::SOLVED.move_in_words(turn));
    match reply {
        GuideReply::Took(face) => print_taken(face, before, guide, out),
        GuideReply::NoCube(error) => {
            net::print(guide.net(), out)?;
            out.forgiven_error(diagnostic(&error, ""))
        }
        GuideReply::Planned { turned, slip, solution } => {
            net::print(guide.net(), out)?;
            print_plan(&turned, slip, &solution, out)
        }
        GuideReply::Moved { turn, number, of } => {
            out.line(format_args!("\nMove {number} of {of}: {}.", words(turn)))?;
            print_check(guide, out)
        }
        GuideReply::TookBack { turn, number } => {
            out.line(format_args!("\nTo take back move {number}, {}.", words(turn)))?;
            print_check(guide, out)
        }
        GuideReply::Returned => print_check(guide, out),
        GuideReply::NoSlip => {
            net::print(guide.net(), out)?;
            let hold = Cube::SOLVED.hold_in_words();
            out.line(format_args!("{AS_EXPECTED}\n{HOW_TO_READ}"))?;
            out.line(format_args!("To go on, hold the cube with {hold}."))?;
            congratulate_if_solved(guide, out)
        }
        GuideReply::Help => {
            keep_net_in_view(guide, out)?;
            out.line(format_args!("{HELP}\n"))
        }
        // Among the moves, only a `back` before the first does nothing.
        GuideReply::Nothing if matches!(before, GuideStage::Turning | GuideStage::Solved) => {
            keep_net_in_view(guide, out)?;
            out.line("No move has been made yet.")
        }
        GuideReply::Nothing => keep_net_in_view(guide, out),
        GuideReply::Quit => Ok(()),
    }
}

fn print_taken(face: Face, before: GuideStage, guide: &Guide, out: &Output) -> Result<()> {
    use GuideStage::{Asking, Checking, CheckingAll};
    if matches!(before, Asking(asked) | Checking(asked) | CheckingAll(asked) if asked != face) {
        out.line(format_args!("By its centre, that was the {} face.", face.colour()))?;
    }
    net::print(guide.net(), out)?;
    match guide.stage() {
        Checking(_) => out.line("One more face is usually enough to tell what went wrong."),
        CheckingAll(_) if !matches!(before, CheckingAll(_)) => {
            out.line("No single wrong turn explains that, so all six faces are needed.")
        }
        _ => Ok(()),
    }
}

fn print_plan(
    turned: &[Face],
    slip: Option<Slip>,
    solution: &Algorithm,
    out: &Output,
) -> Result<()> {
    if let Some(slip) = slip {
        out.line(format_args!("Your cube is as if {slip}."))?;
        out.line("Take nothing back: this net shows it as it is now.")?;
    }
    if !turned.is_empty() {
        let colours: Vec<&str> = turned.iter().map(|face| face.colour()).collect();
        out.line(format_args!(
            "To make a real cube, these faces were turned round:\n  {}",
            colours.join(", ")
        ))?;
    }
    if solution.is_empty() {
        return out.line(format_args!("{}\n{CHECK}\n{ALREADY_SOLVED}", keep_hold()));
    }
    out.line(format_args!("Solution: {solution}\n{}\n{CHECK}", how_to_hold(&Cube::SOLVED)))
}

fn print_check(guide: &Guide, out: &Output) -> Result<()> {
    net::print(guide.net(), out)?;
    out.line(format_args!("{}\n{CHECK}", keep_hold()))?;
    congratulate_if_solved(guide, out)
}

fn congratulate_if_solved(guide: &Guide, out: &Output) -> Result<()> {
    if guide.stage() == GuideStage::Solved {
        out.line("If it does match: Congratulations! The cube is solved.")?;
    }
    Ok(())
}

fn keep_hold() -> String {
    format!("Keep {}.", Cube::SOLVED.hold_in_words())
}

/// What follows would push the net off a small screen.
fn keep_net_in_view(guide: &Guide, out: &Output) -> Result<()> {
    if out.is_terminal() { net::print(guide.net(), out) } else { Ok(()) }
}

fn diagnostic(error: &GuideError, line: &str) -> Diagnostic {
    let excerpt = error.span().map(|span| Excerpt::new(line, span));
    Diagnostic::new(error).quoting(excerpt).with_advice([error.help()])
}
