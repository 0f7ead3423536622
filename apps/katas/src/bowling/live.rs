//! `katas bowling --players`: reads lines, and words the live game's replies.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use bowling_score::{LiveGame, LiveReply, ParseGameError, Turn};

use super::card::Scoreboard;
use super::json;
use super::save::SaveFile;
use crate::diagnostic::{Diagnostic, Excerpt};
use crate::output::{self, Output};
use crate::prompt::Prompt;
use crate::signal;
use crate::text::{printable, start_of};

const MAX_NAME_COLUMNS: usize = 30;
const WELCOME: &str = "Type each ball as pins or a mark (X / - F), or undo, help, or Q to quit.";
const LAST_PROMPT: &str = "Press Enter to end, or type undo> ";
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

/// The game, for whichever thread ends it. It is locked while it is saved, so no signal cuts in.
#[derive(Clone)]
struct Shared(Arc<Mutex<LiveGame>>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, LiveGame> {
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
    let shared = Shared(Arc::new(Mutex::new(live)));
    let same_game = shared.clone();
    let same_screen = screen.clone();
    signal::leave_with(out, move |out| {
        let live = same_game.lock();
        // This ends the prompt's line, on a screen that may be gone.
        let _ = same_screen.line("").and_then(|()| same_screen.flush());
        out.conclude(results(&live, json)?)
    })?;

    // Whatever becomes of the screen, the results are printed.
    let played = play(&shared, file, &screen, out).and_then(|()| screen.flush());
    out.conclude(results(&shared.lock(), json)?)?;
    played
}

fn play(shared: &Shared, mut file: Option<SaveFile>, screen: &Output, out: &Output) -> Result<()> {
    let is_typed = io::stdin().is_terminal();
    let mut live = shared.lock().clone();
    let mut prompt = Prompt::new(screen)?;
    screen.line(format_args!("{}\n{WELCOME}", Scoreboard(live.players())))?;
    loop {
        let question = match live.turn() {
            Some(turn) => asking(turn),
            // The last ball can be mistyped like any other.
            None if is_typed => LAST_PROMPT.to_owned(),
            None => return Ok(()),
        };
        let Some(line) = prompt.ask(&question)? else { return Ok(()) };
        match live.run(&line) {
            Ok(LiveReply::Quit) => return Ok(()),
            Ok(LiveReply::Nothing) if live.turn().is_none() => return Ok(()),
            Ok(reply) => {
                let mut kept = shared.lock();
                if *kept != live {
                    kept.clone_from(&live);
                    if let Some(file) = &mut file {
                        file.save(&live, out)?;
                    }
                }
                drop(kept);
                print_reply(reply, &live, screen)?;
            }
            Err(error) => screen.forgiven_error(refusal(&error, &line))?,
        }
    }
}

fn print_reply(reply: LiveReply, live: &LiveGame, screen: &Output) -> Result<()> {
    let board = Scoreboard(live.players());
    let has_balls = live.players().iter().any(|player| player.game.turn_count() > 0);
    match reply {
        LiveReply::Rolled => match verdict(live) {
            Some(verdict) => screen.line(format_args!("{board}\n{verdict}")),
            None => screen.line(board),
        },
        LiveReply::Undone(mark) => screen.line(format_args!("Undone: {mark}\n{board}")),
        LiveReply::NothingToUndo if has_balls => {
            screen.line("Nothing to undo. To mend an earlier ball, quit and edit the file.")
        }
        LiveReply::NothingToUndo => screen.line("Nothing to undo."),
        LiveReply::Help => screen.line(HELP),
        _ => Ok(()),
    }
}

fn refusal(error: &ParseGameError, line: &str) -> Diagnostic {
    Diagnostic::new(error).at(Excerpt::new(line, error.span())).help(error.help()).at_prompt()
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
