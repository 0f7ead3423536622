//! What a live game says: its prompt, its help, and the reply to each line.

use std::path::Path;

use anyhow::Result;
use bowling_score::{
    Change, LiveGame, LiveReply, ParseGameError, ParseGameErrorKind, Player, Turn,
};

use super::card::Scoreboard;
use crate::diagnostic::{Diagnostic, Excerpt};
use crate::output::Output;
use crate::text::{for_shell, printable, start_of};

const MAX_NAME_COLUMNS: usize = 30;
const WELCOME: &str =
    "Type each ball as pins or X / - F, or undo, fix, add, drop, rename, help or Q.";
const LAST_PROMPT: &str = "Press Enter to end, or type help, fix or undo> ";
const HELP: &str = "\
Balls, one or more to a line; each goes to whoever is then up
  0 to 10           the pins that fell
  X  /              a strike, a spare
  -  G  F           a miss, a gutter ball, a foul
  S8  (8)           a split of eight pins
Commands
  fix Ana 3 7/      make Ana's frame 3 a spare of 7 and 3; later frames stay
  add Cy            let Cy join between two frames, and catch up
  drop Bo           take Bo and Bo's frames out of the game
  rename Al to Ali  change a name; the player's place and balls stay
  undo              take back the last ball or command
  help, Q           show this, or quit and print the games
Leaving a finished game prints the command that starts the next.";

pub fn welcome(live: &LiveGame, screen: &Output) -> Result<()> {
    screen.line(format_args!("{}\n{WELCOME}", Scoreboard(live.players())))
}

pub fn question(live: &LiveGame) -> String {
    match live.turn() {
        Some(Turn { player, frame, ball, .. }) => {
            format!("{}, frame {frame}, ball {ball}> ", name(player))
        }
        None => LAST_PROMPT.to_owned(),
    }
}

/// `before` are the players as the line found them.
pub fn print(reply: LiveReply, before: &[Player], live: &LiveGame, screen: &Output) -> Result<()> {
    let now = live.players();
    let has_balls = now.iter().any(|player| player.game.turn_count() > 0);
    match reply {
        LiveReply::Rolled => {}
        LiveReply::Undone(mark) => screen.line(format_args!("Undone: {mark}"))?,
        LiveReply::Changed(change) => screen.line(done(change, before, now))?,
        LiveReply::ChangeUndone(change) => screen.line(undone(change, before, now))?,
        LiveReply::NothingToUndo if has_balls => {
            return screen.line("Nothing to undo. To mend an earlier frame, type fix.");
        }
        LiveReply::NothingToUndo => return screen.line("Nothing to undo."),
        LiveReply::Help => return screen.line(HELP),
        LiveReply::Nothing | LiveReply::Quit => return Ok(()),
    }
    screen.line(Scoreboard(now))?;
    match verdict(live) {
        Some(verdict) => screen.line(verdict),
        None => Ok(()),
    }
}

pub fn refusal(error: &ParseGameError, text: &str) -> Diagnostic {
    let is_log = error.kind() == ParseGameErrorKind::LogOfBalls;
    let as_log = is_log.then_some("if they are balls, give just those to --players, in turn");
    let refusal = Diagnostic::new(error).quoting(Excerpt::new(text, error.span()));
    refusal.with_advice(error.help()).with_advice(as_log)
}

pub fn how_to_resume(path: &Path) -> String {
    format!("To go on with this game: katas bowling {}\n", for_shell("--resume", path))
}

/// There is no such command if a name has a comma or holds a game, as one from a file may.
pub fn how_to_play_again(players: &[Player], path: Option<&Path>) -> Option<String> {
    let names: Vec<&str> = players.iter().map(|player| player.name.as_str()).collect();
    let mut flags = vec![for_shell("--players", names.join(","))];
    flags.extend(path.map(|path| for_shell("--save", path)));
    let can_be_named =
        names.iter().all(|name| !name.contains(',')) && LiveGame::new(&names).is_ok();
    can_be_named.then(|| format!("For the next game: katas bowling {}\n", flags.join(" ")))
}

fn done(change: Change, before: &[Player], now: &[Player]) -> String {
    match change {
        Change::Fix { player, frame } => format!("Fixed: {}, frame {frame}", name(&now[player])),
        Change::Add(player) => format!("Added: {}", name(&now[player])),
        // This is the last place where the player's balls are shown.
        Change::Drop(player) => format!("Dropped: {}", printable(&before[player].to_string())),
        Change::Rename(player) => {
            format!("Renamed: {} to {}", name(&before[player]), name(&now[player]))
        }
    }
}

fn undone(change: Change, before: &[Player], now: &[Player]) -> String {
    match change {
        Change::Fix { player, frame } => format!("Undone: fix {} {frame}", name(&now[player])),
        Change::Add(player) => format!("Undone: add {}", name(&before[player])),
        Change::Drop(player) => format!("Undone: drop {}", name(&now[player])),
        Change::Rename(player) => {
            format!("Undone: rename {} to {}", name(&now[player]), name(&before[player]))
        }
    }
}

fn verdict(live: &LiveGame) -> Option<String> {
    let score = live.winners().next()?.game.current_score();
    let mut names: Vec<String> = live.winners().map(name).collect();
    let last = names.pop()?;
    Some(match names.is_empty() {
        true => format!("{last} wins with {score}."),
        false => format!("{} and {last} tie with {score}.", names.join(", ")),
    })
}

fn name(player: &Player) -> String {
    start_of(&player.name, MAX_NAME_COLUMNS)
}
