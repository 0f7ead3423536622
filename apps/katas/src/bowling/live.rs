//! `katas bowling --players`: reads lines, and keeps the game safe however it ends.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use bowling_score::{LiveGame, LiveReply, ParseGameError, Player};

use super::json;
use super::replies;
use super::save::{self, SaveFile};
use crate::diagnostic::{Diagnostic, Excerpt};
use crate::output::{self, Output};
use crate::prompt::Prompt;
use crate::signal;
use crate::text::printable;

pub fn players(names: &str) -> Result<LiveGame, String> {
    let advice = if names.ends_with(',') { "; no space follows a comma, as in Ana,Bo" } else { "" };
    LiveGame::new(names.split(',')).map_err(|error| printable(&format!("{error}{advice}")))
}

/// The players' games, for whichever thread prints them at the end.
#[derive(Clone)]
struct Shared(Arc<Mutex<Vec<Player>>>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Vec<Player>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn run(live: LiveGame, file: Option<SaveFile>, json: bool, out: &Output) -> Result<()> {
    // Results that go to a file or a program go there alone, and only a person needs the board.
    let is_typed = io::stdin().is_terminal();
    let shares_stdout = !json && (out.is_terminal() || !is_typed);
    let screen = match (shares_stdout, is_typed) {
        (true, _) => out.clone(),
        (false, true) => Output::stderr(),
        (false, false) => Output::nowhere(),
    };
    let shared = Shared(Arc::new(Mutex::new(live.players().to_vec())));
    let path = file.as_ref().map(|file| file.path().to_owned());
    let farewell = move |players: &[Player]| {
        is_typed.then(|| way_on(players, path.as_deref())).flatten().unwrap_or_default()
    };
    let (same_game, same_screen, same_farewell) =
        (shared.clone(), screen.clone(), farewell.clone());
    signal::leave_with(out, move |out| {
        let players = same_game.lock();
        // The line break ends the prompt's line.
        let last_words = format!("\n{}", same_farewell(&players));
        let results = results(&players, json)?;
        if shares_stdout {
            // In one piece, or the other thread's next prompt could fall between the two.
            return out.conclude(last_words + &results);
        }
        // The screen may be gone.
        let _ = same_screen.conclude(last_words);
        out.conclude(results)
    })?;

    // Whatever becomes of the screen, the results are printed.
    let played = play(live, &shared, file, &screen, out);
    let players = shared.lock().clone();
    let played =
        played.and_then(|()| screen.text(farewell(&players))).and_then(|()| screen.flush());
    out.conclude(results(&players, json)?)?;
    played
}

/// The command for the next game or, if the file at `path` allows it, for the rest of this one.
fn way_on(players: &[Player], path: Option<&Path>) -> Option<String> {
    if players.iter().all(|player| player.game.is_complete()) {
        return replies::how_to_play_again(players, path);
    }
    path.filter(|path| save::would_resume(path, players)).map(replies::how_to_resume)
}

fn play(
    mut live: LiveGame,
    shared: &Shared,
    mut file: Option<SaveFile>,
    screen: &Output,
    out: &Output,
) -> Result<()> {
    let is_typed = io::stdin().is_terminal();
    let mut prompt = Prompt::new(screen)?;
    replies::welcome(&live, screen)?;
    // At a terminal the prompt stays, since the last ball can be mistyped like any other.
    while live.turn().is_some() || is_typed {
        let Some(line) = prompt.ask(&replies::question(&live))? else { break };
        let before = live.players().to_vec();
        match live.run(&line) {
            Ok(LiveReply::Quit) => break,
            Ok(LiveReply::Nothing) if live.turn().is_none() => break,
            Ok(reply) => {
                if live.players() != before {
                    keep(&live, shared, file.as_mut(), out)?;
                }
                replies::print(reply, &before, &live, screen)?;
            }
            Err(error) => screen.forgiven_error(refusal(&error, &line))?,
        }
    }
    Ok(())
}

/// Makes the game safe from a signal and, if there is a file, from anything else.
fn keep(live: &LiveGame, shared: &Shared, file: Option<&mut SaveFile>, out: &Output) -> Result<()> {
    let share = || *shared.lock() = live.players().to_vec();
    let Some(file) = file else {
        share();
        return Ok(());
    };
    let written = signal::uninterrupted(|| {
        share();
        file.write(live)
    });
    file.report(written, out)
}

fn refusal(error: &ParseGameError, line: &str) -> Diagnostic {
    Diagnostic::new(error).at(Excerpt::new(line, error.span())).help(error.help()).at_prompt()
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
