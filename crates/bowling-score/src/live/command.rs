//! Reads a line of the prompt into calls of a live game, and says what to type if it cannot.

use std::cmp::Reverse;

use super::words::{Parted, Words};
use super::{LiveGame, LiveReply};
use crate::ball::Ball;
use crate::change::{Change, ChangeError};
use crate::notation::error::{Fault, ParseGameError, ParseGameErrorKind};
use crate::notation::read::{read, read_line};
use crate::notation::roll::{Layout, Numbers};
use crate::notation::words::{balls, is_marks};

const COMMANDS: &str = "the commands are fix, add, drop, rename, undo, help and Q";

struct Fix {
    player: usize,
    frame: usize,
    balls: Vec<Ball>,
}

impl LiveGame {
    /// Carries out a line: balls, each for whoever is then up, or a command in any case. Those are
    /// the four of [`Change`], `undo`, `help` and `Q`.
    ///
    /// # Errors
    ///
    /// A ball is unreadable, impossible or in doubt, or a command is refused. Then nothing has changed.
    pub fn run(&mut self, line: &str) -> Result<LiveReply, ParseGameError> {
        let words = Words::of(line);
        let Parted { first, rest } = words.split_first();
        let invalid =
            |message, help, words: Words<'_>| ParseGameError::invalid(message, help, words.span());
        Ok(match first.text.to_ascii_lowercase().as_str() {
            "" => LiveReply::Nothing,
            "fix" if rest.is_empty() => return Err(fix_is_short(&self.players()[0].name, first)),
            "add" if rest.is_empty() => {
                return Err(invalid("add needs a name, as in add Cy", "", first));
            }
            "drop" if rest.is_empty() => {
                return Err(invalid("drop needs a name", &self.who_plays(), first));
            }
            "rename" if rest.is_empty() => {
                return Err(rename_is_short(&self.players()[0].name, "", first));
            }
            "undo" | "help" | "q" | "quit" | "exit" if !rest.is_empty() => {
                return Err(invalid("this command takes nothing after it", COMMANDS, words));
            }
            "fix" => LiveReply::Changed(self.run_fix(rest)?),
            "add" => {
                let added = one_name(rest).and_then(|name| self.add(name));
                LiveReply::Changed(added.map_err(|it| self.refused(it, rest))?)
            }
            "drop" => {
                let player = self.find(rest.text).ok_or(ChangeError::NoSuchPlayer);
                let dropped = player.and_then(|player| self.drop(player));
                LiveReply::Changed(dropped.map_err(|it| self.refused(it, rest))?)
            }
            "rename" => LiveReply::Changed(self.run_rename(rest)?),
            "undo" => match self.undo() {
                Some(mark) => LiveReply::Undone(mark),
                None => {
                    self.undo_change().map_or(LiveReply::NothingToUndo, LiveReply::ChangeUndone)
                }
            },
            "help" => LiveReply::Help,
            "q" | "quit" | "exit" => LiveReply::Quit,
            word if is_like_a_command(word) => {
                return Err(invalid("this is neither a ball nor a command", COMMANDS, first));
            }
            _ => {
                self.lineup = read_line(&self.lineup, words.each())?;
                LiveReply::Rolled
            }
        })
    }

    /// `Ana` and `Ana 2` both fit `Ana 2 3 4`, so each name is tried, and the longest first.
    fn run_fix(&mut self, words: Words<'_>) -> Result<Change, ParseGameError> {
        let name = |player: usize| &self.players()[player].name;
        let mut players = Vec::from_iter(0..self.players().len());
        players.sort_by_key(|&player| Reverse(name(player).len()));
        let (mut fixes, mut errors) = (Vec::new(), Vec::new());
        for player in players {
            match words.after_name(name(player)).map(|rest| self.read_fix(player, words, rest)) {
                Some(Ok(fix)) => fixes.push(fix),
                Some(Err(error)) => errors.push(error),
                None => {}
            }
        }
        match (&fixes[..], errors.first()) {
            ([fix], _) => {
                self.fix(fix.player, fix.frame, &fix.balls).map_err(|it| self.refused(it, words))
            }
            ([longer, shorter, ..], _) => {
                let [longer, shorter] = [longer.player, shorter.player].map(name);
                let message = format!("this could be meant for {shorter} or for {longer}");
                Err(ParseGameError::ambiguous(message, "put | before the balls", words.span()))
            }
            ([], Some(error)) => Err(error.clone()),
            ([], None) => Err(self.refused(ChangeError::NoSuchPlayer, words.split_first().first)),
        }
    }

    /// The frame and the balls that follow the name of `player`, if that fix would be taken.
    fn read_fix(
        &self,
        player: usize,
        words: Words<'_>,
        after_name: Words<'_>,
    ) -> Result<Fix, ParseGameError> {
        let name = &self.players()[player].name;
        let Parted { first: number, rest: marks } = after_name.split_first();
        if marks.is_empty() {
            return Err(fix_is_short(name, words));
        }
        let frame = number.text.parse().unwrap_or(0);
        let before = self.game_before(player, frame).map_err(|error| {
            let help = (error == ChangeError::NoSuchFrame).then(|| how_to_fix(name));
            self.refused(error, number).with_help(help)
        })?;
        // As in a table's cell, so that no error advises balls that would run past the frame.
        let layout = Layout { frame: Some(frame), numbers: numbers_in_frame(marks) };
        let game = read(&before, marks.each(), layout).map_err(|error| match error.fault {
            Some(Fault::PastItsFrame) => self.refused(ChangeError::MoreThanAFrame, marks),
            _ => error,
        })?;
        let balls = Vec::from_iter(game.balls().skip(before.turn_count()));
        let mut trial = Self { lineup: self.lineup.clone(), earlier: Vec::new() };
        match trial.fix(player, frame, &balls) {
            Ok(_) => Ok(Fix { player, frame, balls }),
            Err(ChangeError::NoBalls) => Err(fix_is_short(name, marks)),
            Err(error) => Err(self.refused(error, marks)),
        }
    }

    /// A name may have a `to` of its own, so each player's is tried.
    fn run_rename(&mut self, words: Words<'_>) -> Result<Change, ParseGameError> {
        let (mut readings, mut without_to) = (Vec::new(), Vec::new());
        for (index, player) in self.players().iter().enumerate() {
            let Some(rest) = words.after_name(&player.name) else { continue };
            let Parted { first: to, rest: new_name } = rest.split_first();
            match to.text.eq_ignore_ascii_case("to") {
                true if !new_name.is_empty() => readings.push((index, new_name)),
                true => without_to.push((&player.name, "")),
                false => without_to.push((&player.name, rest.text)),
            }
        }
        match (&readings[..], without_to.into_iter().max_by_key(|(name, _)| name.len())) {
            (&[(player, name)], _) => {
                let renamed = one_name(name).and_then(|name| self.rename(player, name));
                renamed.map_err(|it| self.refused(it, name))
            }
            (&[(first, _), (second, _), ..], _) => {
                let [first, second] = [first, second].map(|player| &self.players()[player].name);
                let help = "first give the one with the shorter name another";
                let message = format!("this could rename {first} or {second}");
                Err(ParseGameError::ambiguous(message, help, words.span()))
            }
            ([], Some((name, new_name))) => Err(rename_is_short(name, new_name, words)),
            ([], None) => Err(self.refused(ChangeError::NoSuchPlayer, words.split_first().first)),
        }
    }

    /// `error`, with the `words` that are to blame and advice for the prompt.
    fn refused(&self, error: ChangeError, words: Words<'_>) -> ParseGameError {
        let help = match error {
            ChangeError::NoSuchPlayer => &self.who_plays(),
            ChangeError::MoreThanAFrame => "give one frame, such as X, 7/ or 6 3",
            ChangeError::LessThanAFrame { .. } => "give both balls, with - for a miss",
            ChangeError::NotOneName => "name one player at a time",
            ChangeError::GameInName => "give the name alone",
            ChangeError::HalfBowled { .. } => "add the player once that frame is finished",
            ChangeError::OnlyPlayer { .. } => "Q ends the game",
            _ => "",
        };
        let message = error.to_string();
        ParseGameError::new(ParseGameErrorKind::Refused(error), message, help, words.span())
    }

    fn who_plays(&self) -> String {
        let names = Vec::from_iter(self.players().iter().map(|player| player.name.as_str()));
        format!("the players are {}", names.join(", "))
    }
}

/// Whoever types a comma likelier means two players.
fn one_name(words: Words<'_>) -> Result<&str, ChangeError> {
    let may_be_two = words.text.contains(|c: char| c == ',' || c.is_control());
    if may_be_two { Err(ChangeError::NotOneName) } else { Ok(words.text) }
}

/// A word of two marks is a frame, as a save writes it, but for `10`.
fn numbers_in_frame(words: Words<'_>) -> Numbers {
    match Vec::from_iter(words.each())[..] {
        [only] if balls(only.text).count() == 2 => Numbers::MarksButTen,
        _ => Numbers::among(words.each()),
    }
}

/// `new` is, but `XX` is two balls, and `K` a typo for one.
fn is_like_a_command(word: &str) -> bool {
    word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_alphabetic()) && !is_marks(word)
}

fn how_to_fix(name: &str) -> String {
    format!("for a spare in frame 3, type fix {name} 3 7/")
}

fn fix_is_short(name: &str, words: Words<'_>) -> ParseGameError {
    ParseGameError::invalid(
        "fix needs a name, a frame and its balls",
        &how_to_fix(name),
        words.span(),
    )
}

fn rename_is_short(name: &str, new_name: &str, words: Words<'_>) -> ParseGameError {
    let message = "rename needs a player, the word to and a new name";
    let example = if new_name.is_empty() { &format!("{name} Jr") } else { new_name };
    let help = format!("for example, rename {name} to {example}");
    ParseGameError::invalid(message, &help, words.span())
}
