//! Reads the words of a game, ball by ball.

use std::ops::Range;
use std::str::FromStr;

use super::error::{Fault, ParseGameError};
use super::words::{BAR, after_split, has_marks, hyphen_advice, is_pin_count, tokens};
use super::write::without_bars;
use crate::frame::FRAMES;
use crate::game::{Bowling, BowlingError};
use crate::mark::{MINUS_SIGNS, Mark};

/// What the source of a text says about how to read it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    pub numbers: Numbers,
    /// Only a bar starts a new frame.
    pub bars_part_frames: bool,
}

/// When a number is one ball, rather than a ball for each digit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Numbers {
    /// Where every word is a number.
    #[default]
    BallsUnlessAmongMarks,
    AlwaysBalls,
    /// Only where it is 10.
    MarksButTen,
}

/// Where balls go.
pub trait Lane {
    /// The game that gets the next ball.
    fn game(&mut self) -> &mut Bowling;
}

impl Lane for Bowling {
    fn game(&mut self) -> &mut Bowling {
        self
    }
}

impl FromStr for Bowling {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(read_onto(Self::new(), text, Layout::default())?.lane)
    }
}

/// What a text has done to a lane.
pub struct Reading<L> {
    pub lane: L,
    /// The first word that looks like one frame but fell in two, such as `X-` or `6-4`.
    pub parted_word: Option<PartedWord>,
    /// What to write instead, if the hyphens of a word such as `36-72-81` were meant to part frames.
    pub frames_advice: Option<String>,
}

pub struct PartedWord {
    pub span: Range<usize>,
    pub first_frame: usize,
}

pub fn read_onto<L: Lane>(
    mut lane: L,
    text: &str,
    mut layout: Layout,
) -> Result<Reading<L>, ParseGameError> {
    let first = tokens(text).next().map_or("", |span| &text[span]);
    // A first word that is no pin count is marks or is refused, so the others need no look.
    if layout.numbers == Numbers::BallsUnlessAmongMarks && is_pin_count(first) && !has_marks(text) {
        layout.numbers = Numbers::AlwaysBalls;
    }
    let starts_a_game = lane.game().turn_count() == 0 && !layout.bars_part_frames;
    // No frame is longer than `S72`, so a look at the first word rules out most games.
    let has_hyphen = first.chars().take(4).skip(1).any(|c| MINUS_SIGNS.contains(&c));
    let frames_advice = if starts_a_game && has_hyphen { frames_advice(text) } else { None };
    let mut reader = Reader::new(lane, layout);
    for span in tokens(text) {
        let read = reader.read_token(&text[span.clone()], span);
        if let Err(error) = read {
            let help = reader.hyphen_help(text).filter(|_| error.help().is_none());
            return Err(error.with_help(frames_advice.or(help)));
        }
    }
    Ok(Reading { lane: reader.lane, parted_word: reader.parted_word, frames_advice })
}

/// The game that `text` is if its hyphens part frames, as those of its first word must be able to.
fn frames_advice(text: &str) -> Option<String> {
    let mut words = tokens(text).map(|span| &text[span]);
    let mut reader = Reader::new(Bowling::new(), Layout::default());
    reader.lane = with_frames(reader.lane, words.next()?)?;
    for word in words {
        match with_frames(reader.lane.clone(), word) {
            Some(game) => reader.lane = game,
            None => reader.read_token(word, 0..0).ok()?,
        }
    }
    Some(format!("- is a miss; if it parts the frames, write {}", without_bars(&reader.lane)))
}

/// `game` and the pieces between the hyphens of `word`, if each of those is one frame or fill balls.
fn with_frames(game: Bowling, word: &str) -> Option<Bowling> {
    let mut reader = Reader::new(game, Layout::default());
    for piece in word.split(MINUS_SIGNS) {
        if piece.is_empty() || piece == word {
            return None;
        }
        let number = reader.lane.current_frame().number;
        reader.read_marks(piece, 0).ok()?;
        let frame = reader.lane.frames().nth(number - 1)?;
        if !(frame.awaits_bonus() || (number == FRAMES && frame.onward.len() > 1)) {
            return None;
        }
    }
    Some(reader.lane)
}

struct Reader<L> {
    lane: L,
    layout: Layout,
    frame_at_bar: usize,
    parted_word: Option<PartedWord>,
}

impl<L: Lane> Reader<L> {
    fn new(mut lane: L, layout: Layout) -> Self {
        let frame_at_bar = lane.game().current_frame().number;
        Self { lane, layout, frame_at_bar, parted_word: None }
    }

    fn read_token(&mut self, token: &str, span: Range<usize>) -> Result<(), ParseGameError> {
        let numbers = self.layout.numbers;
        let outcome = match token {
            _ if token.starts_with(BAR) => self.read_bars(token),
            _ if numbers == Numbers::AlwaysBalls && is_pin_count(token) => self.read_count(token),
            "10" if numbers == Numbers::MarksButTen => self.read_count(token),
            "10" => Err(Fault::TenAmongMarks),
            // Word processors turn both `-` and `--` into these.
            "–" | "—" => Err(Fault::LoneLongDash),
            _ => return self.read_marks(token, span.start),
        };
        let Err(fault) = outcome else { return Ok(()) };
        let error = ParseGameError::new(fault, self.lane.game(), token, span);
        let help = if fault == Fault::NotAPinCount { self.try_as_balls(token) } else { None };
        Err(error.with_help(help))
    }

    /// Rolls each character of a refused word. If that works, it is the advice.
    fn try_as_balls(&mut self, word: &str) -> Option<String> {
        let mut balls = Vec::new();
        for symbol in word.chars() {
            let pins = if let Mark::Pins(pins) = Mark::from_symbol(symbol)? { pins } else { 0 };
            self.roll(Mark::Pins(pins)).ok()?;
            balls.push(pins.to_string());
        }
        Some(format!("if each character is a ball, write {}", balls.join(" ")))
    }

    /// A `6-4` puts every later ball in the wrong place, where it may be impossible.
    fn hyphen_help(&self, text: &str) -> Option<String> {
        hyphen_advice(&text[self.parted_word.as_ref()?.span.clone()])
    }

    fn read_bars(&mut self, bars: &str) -> Result<(), Fault> {
        let frame = self.lane.game().current_frame();
        let before_fill_balls = bars == "||" && frame.awaits_bonus();
        self.frame_at_bar = frame.number;
        if frame.onward.is_empty() || frame.is_finished() || before_fill_balls {
            Ok(())
        } else {
            Err(Fault::BarInsideFrame)
        }
    }

    fn read_count(&mut self, word: &str) -> Result<(), Fault> {
        match word.as_bytes() {
            [b'F' | b'f'] => self.roll(Mark::Foul),
            [digit] => self.roll(Mark::Pins(digit - b'0')),
            b"10" => self.roll(Mark::Pins(10)),
            _ => {
                let digit = after_split(word).ok_or(Fault::NotAPinCount)?;
                self.roll_noting(Mark::Pins(digit.as_bytes()[0] - b'0'), true)
            }
        }
    }

    fn read_marks(&mut self, word: &str, start: usize) -> Result<(), ParseGameError> {
        let first_frame = self.lane.game().current_frame().number;
        let mut last_frame = first_frame;
        let mut marks = 0;
        for (offset, symbol) in word.char_indices() {
            if after_split(&word[offset..]).is_some() {
                continue;
            }
            last_frame = self.lane.game().current_frame().number;
            marks += 1;
            let mark = Mark::from_symbol(symbol).ok_or(Fault::NotAMark);
            let is_split = ('①'..='⑨').contains(&symbol) || word[..offset].ends_with(['S', 's']);
            if let Err(fault) = mark.and_then(|mark| self.roll_noting(mark, is_split)) {
                let end = offset + symbol.len_utf8();
                let span = start + offset..start + end;
                return Err(ParseGameError::new(fault, self.lane.game(), &word[offset..end], span));
            }
        }
        if last_frame != first_frame
            && self.parted_word.is_none()
            && (marks == 2 || hyphen_advice(word).is_some())
        {
            self.parted_word = Some(PartedWord { span: start..start + word.len(), first_frame });
        }
        Ok(())
    }

    fn roll(&mut self, mark: Mark) -> Result<(), Fault> {
        self.roll_noting(mark, false)
    }

    fn roll_noting(&mut self, mark: Mark, is_split: bool) -> Result<(), Fault> {
        let game = self.lane.game();
        if self.layout.bars_part_frames && game.current_frame().number != self.frame_at_bar {
            return Err(Fault::PastItsFrame);
        }
        let rack = game.rack();
        let rolled = match mark {
            _ if game.is_complete() => Err(BowlingError::GameIsOver),
            Mark::Strike if !rack.fresh => return Err(Fault::StrikeOnSecondBall),
            Mark::Spare if rack.fresh => return Err(Fault::SpareOnFirstBall),
            Mark::Strike | Mark::Spare => game.roll(rack.standing.into()),
            Mark::Pins(pins) => game.roll(pins.into()),
            Mark::Miss => game.roll(0),
            Mark::Foul => game.roll_foul(),
        };
        if is_split && rolled.is_ok() {
            game.note_split();
        }
        rolled.map_err(|error| match error {
            BowlingError::GameIsOver => Fault::GameIsOver,
            _ => Fault::TooManyPins { standing: rack.standing },
        })
    }
}
