//! `fix`, `add`, `drop` and `rename`: the rules of each, and the players that it leaves.

use super::player::Player;
use super::refusal::Refusal;
use super::words::{Split, Words};
use crate::frame::FRAMES;
use crate::game::Bowling;
use crate::name::{NameKey, holds_a_game};
use crate::notation::error::{Fault, ParseGameError};
use crate::notation::read::read;
use crate::notation::roll::{Layout, Numbers};
use crate::notation::words::balls;

/// What a command changes in a [`LiveGame`](crate::LiveGame).
///
/// A player is an index into the [players](crate::LiveGame::players) as they are while that player
/// is among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// `fix Ana 3 7/` replaces a frame.
    Fix {
        /// Whose frame.
        player: usize,
        /// Which frame, from 1.
        frame: usize,
    },
    /// `add Cy` makes this player the last.
    Add(usize),
    /// `drop Bo` takes this player out.
    Drop(usize),
    /// `rename Anna to Ana` gives this player a new name.
    Rename(usize),
}

pub struct Mended {
    pub players: Vec<Player>,
    pub change: Change,
}

/// What `command` makes of `players`, or none if it is not one of the four.
pub fn mend(players: &[Player], command: Words<'_>) -> Option<Result<Mended, ParseGameError>> {
    let Split { first: verb, rest } = command.split_first();
    Some(match verb.text.to_ascii_lowercase().as_str() {
        "fix" if rest.is_empty() => {
            Err(Refusal::FixIsShort { example: &players[0].name }.blaming(verb))
        }
        "add" if rest.is_empty() => Err(Refusal::AddIsShort.blaming(verb)),
        "drop" if rest.is_empty() => {
            Err(Refusal::DropIsShort { players: names(players) }.blaming(verb))
        }
        "rename" if rest.is_empty() => {
            Err(Refusal::RenameIsShort { example: &players[0].name }.blaming(verb))
        }
        "fix" => fix(players, rest),
        "add" => add(players, rest),
        "drop" => drop(players, rest),
        "rename" => rename(players, rest),
        _ => return None,
    })
}

/// `Ana` and `Ana 2` both fit `Ana 2 3 4`, so each name is tried.
fn fix(players: &[Player], words: Words<'_>) -> Result<Mended, ParseGameError> {
    let mut longest_first: Vec<usize> = (0..players.len()).collect();
    longest_first.sort_by_key(|&player| std::cmp::Reverse(players[player].name.len()));

    let mut valid: Option<(&str, Mended)> = None;
    let mut first_error = None;
    for player in longest_first {
        let name = players[player].name.as_str();
        let Some(rest) = words.after_name(name) else { continue };
        let Split { first: frame, rest: balls } = rest.split_first();
        let fixed = if balls.is_empty() {
            Err(Refusal::FixIsShort { example: name }.blaming(words))
        } else {
            fix_frame(players, player, frame, balls)
        };
        match (fixed, &valid) {
            (Ok(_), Some((other, _))) => {
                return Err(Refusal::TwoNamesFit(name, other).blaming(words));
            }
            (Ok(mended), None) => valid = Some((name, mended)),
            (Err(error), _) => first_error = first_error.or(Some(error)),
        }
    }
    match (valid, first_error) {
        (Some((_, mended)), _) => Ok(mended),
        (None, Some(error)) => Err(error),
        (None, None) => {
            Err(Refusal::Unknown { players: names(players) }.blaming(words.split_first().first))
        }
    }
}

fn fix_frame(
    players: &[Player],
    player: usize,
    number: Words<'_>,
    balls: Words<'_>,
) -> Result<Mended, ParseGameError> {
    let Player { name, game: old } = &players[player];
    let Ok(frame @ 1..=FRAMES) = number.text.parse() else {
        return Err(Refusal::NotAFrame { example: name }.blaming(number));
    };
    let frames_begun = old.frames().count();
    if frame > frames_begun {
        return Err(Refusal::NotBegun { name, frame }.blaming(number));
    }

    let mut game = Bowling::new();
    game.copy_frames(old.frames().take(frame - 1));
    // As in a table's cell, so that no error advises balls that would run past the frame.
    let layout = Layout { frame: Some(frame), numbers: numbers_in_frame(balls) };
    let mut game = read(&game, balls.each(), layout).map_err(|error| match error.fault {
        Some(Fault::PastItsFrame) => Refusal::MoreThanAFrame.blaming(balls),
        _ => error,
    })?;
    if game.frames().count() < frame {
        return Err(Refusal::FixIsShort { example: name }.blaming(balls));
    }
    if game.is_in_mid_frame() && frame < frames_begun {
        return Err(Refusal::LessThanAFrame { name, frame }.blaming(balls));
    }
    game.copy_frames(old.frames().skip(frame));

    let mut players = players.to_vec();
    players[player].game = game;
    Ok(Mended { players, change: Change::Fix { player, frame } })
}

/// A word of two marks is a frame, as a save writes it, but for `10`.
fn numbers_in_frame(words: Words<'_>) -> Numbers {
    let is_two_marks =
        words.each().count() == 1 && words.each().all(|it| balls(it.text).count() == 2);
    if is_two_marks { Numbers::MarksButTen } else { Numbers::among(words.each()) }
}

fn add(players: &[Player], name: Words<'_>) -> Result<Mended, ParseGameError> {
    refuse_bad_name(name)?;
    if let Some(player) = find(players, name) {
        return Err(Refusal::Taken(&players[player].name).blaming(name));
    }
    // The newcomer would be up, and get that frame's next ball.
    if let Some(player) = players.iter().find(|player| player.game.is_in_mid_frame()) {
        let frame = player.game.current_frame().number;
        return Err(Refusal::HalfBowled { name: &player.name, frame }.blaming(name));
    }
    let change = Change::Add(players.len());
    let mut players = players.to_vec();
    players.push(Player { name: name.text.to_owned(), game: Bowling::new() });
    Ok(Mended { players, change })
}

fn drop(players: &[Player], name: Words<'_>) -> Result<Mended, ParseGameError> {
    let Some(player) = find(players, name) else {
        return Err(Refusal::Unknown { players: names(players) }.blaming(name));
    };
    if players.len() == 1 {
        return Err(Refusal::OnlyPlayer(&players[player].name).blaming(name));
    }
    if players[player].game.is_complete() {
        return Err(Refusal::Complete(&players[player].name).blaming(name));
    }
    let mut players = players.to_vec();
    players.remove(player);
    Ok(Mended { players, change: Change::Drop(player) })
}

/// A name may have a `to` of its own, so each player's is tried.
fn rename(players: &[Player], words: Words<'_>) -> Result<Mended, ParseGameError> {
    let mut named = None;
    let mut readings = Vec::new();
    for (player, Player { name, .. }) in players.iter().enumerate() {
        let Some(rest) = words.after_name(name) else { continue };
        named = Some(name);
        let Split { first: to, rest: new_name } = rest.split_first();
        if to.text.eq_ignore_ascii_case("to") && !new_name.is_empty() {
            readings.push((player, new_name));
        }
    }
    let refusal = match (&readings[..], named) {
        (&[(player, new_name)], _) => return give_name(players, player, new_name),
        (&[(first, _), (second, _), ..], _) => {
            Refusal::TwoToRename(&players[first].name, &players[second].name)
        }
        ([], Some(example)) => Refusal::RenameIsShort { example },
        ([], None) => {
            let unknown = Refusal::Unknown { players: names(players) };
            return Err(unknown.blaming(words.split_first().first));
        }
    };
    Err(refusal.blaming(words))
}

fn give_name(players: &[Player], player: usize, name: Words<'_>) -> Result<Mended, ParseGameError> {
    refuse_bad_name(name)?;
    // A player may take their own name in another spelling.
    if let Some(owner) = find(players, name)
        && (owner != player || players[owner].name == name.text)
    {
        return Err(Refusal::Taken(&players[owner].name).blaming(name));
    }
    let mut players = players.to_vec();
    players[player].name = name.text.to_owned();
    Ok(Mended { players, change: Change::Rename(player) })
}

fn refuse_bad_name(name: Words<'_>) -> Result<(), ParseGameError> {
    if name.text.contains(|c: char| c == ',' || c.is_control()) {
        return Err(Refusal::NotOneName.blaming(name));
    }
    if holds_a_game(name.text) {
        return Err(Refusal::GameInName.blaming(name));
    }
    Ok(())
}

fn find(players: &[Player], name: Words<'_>) -> Option<usize> {
    let wanted = NameKey::of(name.text);
    players.iter().position(|player| NameKey::of(&player.name) == wanted)
}

fn names(players: &[Player]) -> Vec<&str> {
    players.iter().map(|player| player.name.as_str()).collect()
}
