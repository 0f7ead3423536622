//! `katas cube guide`: reads lines, and words the guide's replies.

use anyhow::Result;
use rubiks_cube::{Algorithm, Cube, Face, Guide, GuideError, GuideReply, GuideStage};

use super::net;
use super::solution::{ALREADY_SOLVED, how_to_hold};
use crate::diagnostic::{Diagnostic, Excerpt};
use crate::output::Output;
use crate::prompt::Prompt;
use crate::signal;

pub const EXAMPLES: &str = "Examples:
  katas cube guide

It asks for the colours of each face, and then gives one move at a time.";

const WELCOME: &str = "\
Let's solve your cube. First type its six faces, each named by its centre.
They fill in this net, which is the cube unfolded. Type help, or Q to quit.";

const HOW_TO_TYPE: &str = "\
Type its nine colours in rows from the top left, by their initials:
White, Orange, Green, Red, Blue, Yellow. For example: rgb wwy oob";

const HOW_TO_MEND: &str = "\
Type a face again to mend it. Read white with blue on top, yellow with green
on top, and the others with white on top.";

const HELP: &str = "\
The net shows the top; then the left, front, right and back; then the bottom.
White must be opposite yellow, red opposite orange, and green opposite blue.
  nine letters   a face; its centre says which, so type it again to mend it
  Enter, back    once the cube is known: the next move, or take one back
  help, Q        show this, or quit";

pub fn run(out: &Output) -> Result<()> {
    signal::leave_with(out, |out| out.conclude("\n"))?;
    let mut prompt = Prompt::new(out)?;
    let mut guide = Guide::new();
    out.line(WELCOME)?;
    net::print(guide.net(), out)?;
    while let Some(line) = ask(guide.stage(), &mut prompt, out)? {
        let asked = guide.stage();
        match guide.run(&line) {
            Ok(GuideReply::Quit) => break,
            Ok(reply) => print_reply(reply, asked, &guide, out)?,
            Err(error) => {
                keep_net_in_view(&guide, out)?;
                out.forgiven_error(diagnostic(&error, &line).at_prompt())?;
            }
        }
    }
    Ok(())
}

/// Says what is wanted and reads it, unless the cube is solved.
fn ask(stage: GuideStage, prompt: &mut Prompt, out: &Output) -> Result<Option<String>> {
    match stage {
        GuideStage::Asking(face) => {
            out.line(format_args!("Hold the cube with {}.\n{HOW_TO_TYPE}", face.hold_in_words()))?;
            prompt.ask(&format!("{} face> ", face.colour()))
        }
        GuideStage::Mending => {
            out.line(HOW_TO_MEND)?;
            prompt.ask("any face> ")
        }
        GuideStage::Turning => prompt.ask("Press Enter for the next move, or type back> "),
        GuideStage::Solved => Ok(None),
    }
}

fn print_reply(reply: GuideReply, asked: GuideStage, guide: &Guide, out: &Output) -> Result<()> {
    // The guide holds every cube as the solved one is held.
    let words = |turn| format!("{} ({turn})", Cube::SOLVED.move_in_words(turn));
    match reply {
        GuideReply::Took(face) => {
            if asked != GuideStage::Asking(face) {
                out.line(format_args!("By its centre, that was the {} face.", face.colour()))?;
            }
            net::print(guide.net(), out)
        }
        GuideReply::NoCube(error) => {
            net::print(guide.net(), out)?;
            out.forgiven_error(diagnostic(&error, ""))
        }
        GuideReply::Planned { turned, solution, .. } => print_plan(&turned, &solution, guide, out),
        GuideReply::Moved { turn, number, of, .. } => {
            out.line(format_args!("\nMove {number} of {of}: {}.", words(turn)))?;
            net::print(guide.net(), out)?;
            match guide.stage() {
                GuideStage::Solved => out.line("Congratulations! The cube is solved."),
                _ => print_check(out),
            }
        }
        GuideReply::TookBack { turn, number, .. } => {
            out.line(format_args!("\nTo take back move {number}, {}.", words(turn)))?;
            net::print(guide.net(), out)?;
            print_check(out)
        }
        GuideReply::Help => {
            keep_net_in_view(guide, out)?;
            out.line(format_args!("{HELP}\n"))
        }
        _ => {
            keep_net_in_view(guide, out)?;
            if asked == GuideStage::Turning {
                out.line("No move has been made yet.")
            } else {
                Ok(())
            }
        }
    }
}

fn print_plan(turned: &[Face], solution: &Algorithm, guide: &Guide, out: &Output) -> Result<()> {
    net::print(guide.net(), out)?;
    if !turned.is_empty() {
        let colours: Vec<&str> = turned.iter().map(|face| face.colour()).collect();
        out.line(format_args!(
            "To make a real cube, these faces were turned round:\n  {}",
            colours.join(", ")
        ))?;
        out.line("Check that the net matches your cube.")?;
    }
    if solution.is_empty() {
        return out.line(ALREADY_SOLVED);
    }
    out.line(format_args!("{}\nSolution: {solution}", how_to_hold(&Cube::SOLVED)))
}

fn print_check(out: &Output) -> Result<()> {
    let hold = Cube::SOLVED.hold_in_words();
    out.line(format_args!("Your cube should then match this net.\nKeep {hold}."))
}

/// What follows would push the net off a small screen.
fn keep_net_in_view(guide: &Guide, out: &Output) -> Result<()> {
    if out.is_terminal() { net::print(guide.net(), out) } else { Ok(()) }
}

fn diagnostic(error: &GuideError, line: &str) -> Diagnostic {
    let excerpt = error.span().map(|span| Excerpt::new(line, span));
    Diagnostic::new(error).at(excerpt).help(Some(error.help()))
}
