//! `katas bowling --players`: reads lines, and words the live game's replies.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;
use bowling_score::{LiveGame, LiveReply, Turn};

use super::card::Scoreboard;
use super::json;
use crate::diagnostic::{Diagnostic, Excerpt};
use crate::output::{self, Output};
use crate::prompt::Prompt;
use crate::signal;
use crate::text::{printable, start_of};

const MAX_NAME_COLUMNS: usize = 30;
const WELCOME: &str = "Type each ball as pins or a mark (X / - F), or undo, help, or Q to quit.";
const HELP: &str = "\
Balls, one or more to a line; each goes to whoever is then up
  0 to 10    the pins that fell
  X  /       a strike, a spare
  -  F       a miss, a foul
  S8         a split of eight pins
Commands
  undo       take back the last ball, whoever threw it
  help, Q    show this, or quit and print the games";

pub fn players(names: &str) -> Result<LiveGame, String> {
    LiveGame::new(names.split(',')).map_err(|error| printable(&error.to_string()))
}

pub fn run(mut live: LiveGame, json: bool, out: &Output) -> Result<()> {
    // With JSON, stdout holds the results alone, and only a person needs to see the board.
    let screen = match (json, io::stdin().is_terminal()) {
        (false, _) => out.clone(),
        (true, true) => Output::new(anstream::stderr()),
        (true, false) => Output::new(io::sink()),
    };
    let last_words = Arc::new(Mutex::new(results(&live, json)?));
    let (shared, gap) = (last_words.clone(), if json { "" } else { "\n" });
    signal::leave_with(out, move || {
        gap.to_owned() + &shared.lock().unwrap_or_else(PoisonError::into_inner)
    })?;

    let mut prompt = Prompt::new(&screen)?;
    screen.line(format_args!("{}\n{WELCOME}", Scoreboard(live.players())))?;
    while let Some(turn) = live.turn()
        && let Some(line) = prompt.ask(&asking(turn))?
    {
        let reply = live.run(&line);
        *last_words.lock().unwrap_or_else(PoisonError::into_inner) = results(&live, json)?;
        let board = Scoreboard(live.players());
        match reply {
            Ok(LiveReply::Rolled) => screen.line(board)?,
            Ok(LiveReply::Undone(mark)) => screen.line(format_args!("Undone: {mark}\n{board}"))?,
            Ok(LiveReply::NothingToUndo) => screen.line("Nothing to undo.")?,
            Ok(LiveReply::Help) => screen.line(HELP)?,
            Ok(LiveReply::Quit) => break,
            Ok(_) => {}
            Err(error) => {
                let refusal = Diagnostic::new(&error).at(Excerpt::new(&line, error.span()));
                screen.forgiven_error(refusal.help(error.help()))?;
            }
        }
    }
    verdict(&live).iter().try_for_each(|verdict| screen.line(verdict))?;
    screen.flush()?;
    out.conclude(results(&live, json)?)
}

fn asking(Turn { player, frame, ball, .. }: Turn<'_>) -> String {
    format!("{}, frame {frame}, ball {ball}> ", start_of(&player.name, MAX_NAME_COLUMNS))
}

fn verdict(live: &LiveGame) -> Option<String> {
    let score = live.winners().next()?.game.current_score();
    let mut names: Vec<String> =
        live.winners().map(|it| start_of(&it.name, MAX_NAME_COLUMNS)).collect();
    let last = names.pop()?;
    Some(match names.is_empty() {
        true => format!("{last} wins with {score}."),
        false => format!("{} and {last} tie with {score}.", names.join(", ")),
    })
}

/// Each player's object, or each game begun as a line of a sheet.
fn results(live: &LiveGame, json: bool) -> Result<String> {
    let mut lines = String::new();
    for player in live.players() {
        if json {
            lines += &(output::json(&json::game(Some(&player.name), &player.game, None))? + "\n");
        } else if player.game.turn_count() > 0 {
            lines += &(printable(&player.to_string()) + "\n");
        }
    }
    Ok(lines)
}
