//! Bowls the balls of one word.

use super::error::{Fault, ParseGameError};
use super::words::{Word, WrittenBall, balls, is_marks, is_pin_count};
use crate::ball::Ball;
use crate::game::Bowling;
use crate::mark::{BAR, Mark};

/// Where balls go.
pub trait Target: Clone {
    /// The game that gets the next ball.
    fn game(&mut self) -> &mut Bowling;
}

impl Target for Bowling {
    fn game(&mut self) -> &mut Bowling {
        self
    }
}

/// What the source of a word says about how to read it.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub numbers: Numbers,
    /// The frame that every ball must fall in.
    pub frame: Option<usize>,
}

impl Layout {
    /// For words that have no heading to go by.
    pub fn among<'line>(words: impl Iterator<Item = Word<'line>>) -> Self {
        Self { numbers: Numbers::among(words), frame: None }
    }
}

/// Whether a number is one ball, or a ball for each digit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Numbers {
    Balls,
    Marks,
    MarksButTen,
}

impl Numbers {
    /// Numbers are balls unless they stand among marks. A word that is neither is refused in any
    /// case, and should not get a `10` blamed first.
    pub fn among<'line>(mut words: impl Iterator<Item = Word<'line>>) -> Self {
        let has_marks = words.any(|word| !is_pin_count(word.text) && is_marks(word.text));
        if has_marks { Self::Marks } else { Self::Balls }
    }

    /// Whether `word` is taken whole, and not mark by mark.
    pub fn takes_whole(self, word: &str) -> bool {
        word == "10" || (self == Self::Balls && is_pin_count(word))
    }
}

#[inline]
pub fn roll_word(
    target: &mut impl Target,
    word: Word<'_>,
    layout: Layout,
) -> Result<(), ParseGameError> {
    let outcome = match word.text {
        bars if bars.starts_with(BAR) => pass_bars(target.game(), bars),
        "10" if layout.numbers == Numbers::Marks => Err(Fault::TenAmongMarks),
        count if layout.numbers.takes_whole(count) => roll_count(target, count, layout),
        // Word processors turn both `-` and `--` into these.
        "–" | "—" => Err(Fault::LoneLongDash),
        _ => return roll_marks(target, word, layout),
    };
    outcome.map_err(|fault| {
        let error = ParseGameError::of_ball(fault, target.game(), word);
        let help = (fault == Fault::NotAPinCount).then(|| as_balls(target, word.text, layout));
        // `81` could be two balls, and is then no mere slip.
        match help.flatten() {
            Some(help) => error.with_help(Some(help)).in_doubt(),
            None => error,
        }
    })
}

fn pass_bars(game: &Bowling, bars: &str) -> Result<(), Fault> {
    let before_fill_balls = bars == "||" && game.current_frame().awaits_bonus();
    if game.is_in_mid_frame() && !before_fill_balls { Err(Fault::BarInsideFrame) } else { Ok(()) }
}

fn roll_count(target: &mut impl Target, count: &str, layout: Layout) -> Result<(), Fault> {
    let ball = match WrittenBall::at_start_of(count) {
        Some(ball) if ball.text.len() == count.len() => ball,
        _ if count == "10" => WrittenBall { text: count, mark: Mark::Pins(10), is_noted: false },
        _ if target.game().is_complete() => return Err(Fault::GameIsOver),
        _ => return Err(Fault::NotAPinCount),
    };
    roll_ball(target, ball, layout)
}

/// Rolls each character of a number that is refused. If that works, it is the advice.
fn as_balls(target: &mut impl Target, number: &str, layout: Layout) -> Option<String> {
    let mut counts = Vec::new();
    for ball in balls(number) {
        roll_ball(target, ball, layout).ok()?;
        counts.push(if ball.mark == Mark::Miss { "0" } else { ball.text });
    }
    Some(format!("if each character is a ball, write {}", counts.join(" ")))
}

fn roll_marks(
    target: &mut impl Target,
    word: Word<'_>,
    layout: Layout,
) -> Result<(), ParseGameError> {
    let mut rest = word.text;
    while let Some(symbol) = rest.chars().next() {
        let ball = WrittenBall::at_start_of(rest);
        let text = ball.map_or(&rest[..symbol.len_utf8()], |ball| ball.text);
        let rolled = ball.ok_or(Fault::NotAMark).and_then(|ball| roll_ball(target, ball, layout));
        if let Err(fault) = rolled {
            let start = word.span().end - rest.len();
            return Err(ParseGameError::of_ball(fault, target.game(), Word { text, start }));
        }
        rest = &rest[text.len()..];
    }
    Ok(())
}

#[inline(always)]
pub fn roll_ball(
    target: &mut impl Target,
    ball: WrittenBall<'_>,
    layout: Layout,
) -> Result<(), Fault> {
    let game = target.game();
    if layout.frame.is_some_and(|frame| frame != game.current_frame().number) {
        return Err(Fault::PastItsFrame);
    }
    let rack = game.rack();
    let bowled = match ball.mark {
        _ if game.is_complete() => return Err(Fault::GameIsOver),
        Mark::Strike if !rack.fresh => return Err(Fault::StrikeOnSecondBall),
        Mark::Spare if rack.fresh => return Err(Fault::SpareOnFirstBall),
        Mark::Strike | Mark::Spare => Ball::Pins(rack.standing),
        Mark::Pins(pins) if ball.is_noted => Ball::Split(pins),
        Mark::Pins(pins) => Ball::Pins(pins),
        Mark::Miss if ball.is_noted => Ball::Gutter,
        Mark::Miss => Ball::Pins(0),
        Mark::Foul => Ball::Foul,
    };
    game.bowl(bowled).map_err(|_| Fault::TooManyPins { standing: rack.standing })
}
