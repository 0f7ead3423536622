//! `katas bowling --players`: reads lines, and keeps the game safe however it ends.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use bowling_score::{LiveGame, LiveReply, Player};

use super::json;
use super::replies;
use super::save::SaveFile;
use crate::diagnostic::{Diagnostic, PROMPT_HELP};
use crate::input::MAX_LINE_BYTES;
use crate::output::{self, Output};
use crate::prompt::Prompt;
use crate::signal;
use crate::text::printable;

pub fn players(names: &str) -> Result<LiveGame, String> {
    let advice = if names.ends_with(',') { "; no space follows a comma, as in Ana,Bo" } else { "" };
    LiveGame::new(names.split(',')).map_err(|error| printable(&format!("{error}{advice}")))
}

/// The game and its file, for whichever thread ends it.
struct Kept {
    live: LiveGame,
    file: Option<SaveFile>,
}

#[derive(Clone)]
struct Shared(Arc<Mutex<Kept>>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What is left to say once the last save has been tried.
struct Ending {
    saved: Result<Option<Diagnostic>, Diagnostic>,
    farewell: String,
    results: Result<String>,
}

impl Kept {
    fn save(&mut self) -> Result<Option<Diagnostic>, Diagnostic> {
        self.file.as_mut().map_or(Ok(None), |file| file.save(&self.live))
    }

    fn end(&mut self, json: bool, is_typed: bool) -> Ending {
        let saved = self.save();
        let farewell = is_typed.then(|| self.way_on()).flatten().unwrap_or_default();
        Ending { saved, farewell, results: results(self.live.players(), json) }
    }

    /// The command for the next game or, if the file allows it, for the rest of this one.
    fn way_on(&self) -> Option<String> {
        let (players, file) = (self.live.players(), self.file.as_ref());
        if self.live.turn().is_none() {
            return replies::how_to_play_again(players, file.map(SaveFile::path));
        }
        file.filter(|file| file.would_resume(players)).map(|it| replies::how_to_resume(it.path()))
    }
}

impl Ending {
    /// `screen` is none where it is `out`. Whatever has become of it, the results are printed.
    fn say(self, start: &str, screen: Option<&Output>, out: &Output) -> Result<()> {
        let _ = match self.saved {
            Ok(warning) => out.warnings(warning),
            Err(error) => out.error(error),
        };
        let last_words = format!("{start}{}", self.farewell);
        let Some(screen) = screen else {
            // In one piece, or the other thread's next prompt could fall between the two.
            return out.conclude(last_words + &self.results?);
        };
        let _ = screen.conclude(last_words);
        out.conclude(self.results?)
    }
}

pub fn run(live: LiveGame, file: Option<SaveFile>, json: bool, out: &Output) -> Result<()> {
    // Results that go to a file or a program go there alone, and only a person needs the board.
    let is_typed = io::stdin().is_terminal();
    let screen = match (!json && (out.is_terminal() || !is_typed), is_typed) {
        (true, _) => None,
        (false, true) => Some(Output::stderr()),
        (false, false) => Some(Output::nowhere()),
    };
    let shared = Shared(Arc::new(Mutex::new(Kept { live: live.clone(), file })));
    let (same_game, same_screen) = (shared.clone(), screen.clone());
    signal::leave_after(
        out,
        move || same_game.lock().end(json, is_typed),
        // The line break ends the prompt's line.
        move |out, ending| ending.say("\n", same_screen.as_ref(), out),
    )?;

    let played = play(live, &shared, screen.as_ref().unwrap_or(out), out);
    signal::uninterrupted(|| shared.lock().end(json, is_typed)).say("", screen.as_ref(), out)?;
    played
}

fn play(mut live: LiveGame, shared: &Shared, screen: &Output, out: &Output) -> Result<()> {
    let is_typed = io::stdin().is_terminal();
    let mut prompt = Prompt::new(screen, MAX_LINE_BYTES)?;
    replies::welcome(&live, screen)?;
    for number in 1.. {
        // At a terminal the prompt stays, since the last ball can be mistyped like any other.
        if live.turn().is_none() && !is_typed {
            break;
        }
        let before = live.players().to_vec();
        let reply = match prompt.ask_once(&replies::question(&live))? {
            None => break,
            Some(Ok(line)) => live.run(&line).map_err(|error| {
                replies::refusal(&error, &line).on_line((!is_typed).then_some(number))
            }),
            Some(Err(failure)) => Err(failure.refusal()?),
        };
        match reply {
            Ok(LiveReply::Quit) => break,
            Ok(LiveReply::Nothing) if live.turn().is_none() => break,
            Ok(reply) => {
                keep(&live, shared, out)?;
                replies::print(reply, &before, &live, screen)?;
            }
            Err(refusal) if is_typed => {
                keep(&live, shared, out)?;
                screen.forgiven_error(refusal.with_advice([PROMPT_HELP]))?;
            }
            // Nobody is there to type it again, so every later ball would go to the wrong frame.
            Err(refusal) => {
                return out.error(refusal.with_advice(["no later line was read"]));
            }
        }
    }
    Ok(())
}

/// Makes the game safe from a signal and, if there is a file, from anything else.
fn keep(live: &LiveGame, shared: &Shared, out: &Output) -> Result<()> {
    // Without all that `undo` remembers, which a long script makes large.
    let copy = LiveGame::resume(live.players().to_vec())?;
    let saved = signal::uninterrupted(|| {
        let mut kept = shared.lock();
        kept.live = copy;
        kept.save()
    });
    match saved {
        Ok(warning) => out.warnings(warning),
        Err(error) => out.forgiven_error(
            error.with_advice(["play goes on, and each line tries the save again"]),
        ),
    }
}

/// Each player's object, or each game begun as a line of a sheet.
fn results(players: &[Player], json: bool) -> Result<String> {
    let mut lines = String::new();
    for player in players {
        if json {
            lines += &(output::json(&json::game(Some(&player.name), &player.game, None))? + "\n");
        } else if player.game.turn_count() > 0 {
            lines += &(printable(&player.to_string()) + "\n");
        }
    }
    Ok(lines)
}
