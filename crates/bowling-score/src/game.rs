//! A game: which balls it allows, and its score.

use std::iter;

use thiserror::Error;

use crate::ball::Ball;
use crate::frame::{FRAMES, Frame};
use crate::mark::{PINS, Rack};

/// Two balls a frame, and one fill ball.
pub(crate) const MAX_BALLS: usize = 2 * FRAMES + 1;

/// One player's game, finished or not.
///
/// It parses from pin counts (`10 5 5 9 0`) or marks (`X 5/ 9-`), and displays as marks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bowling {
    balls: [Ball; MAX_BALLS],
    /// The pins of each ball, which are all that the score needs.
    rolls: [u8; MAX_BALLS],
    rolled: usize,
    rack: Rack,
    /// The frame of the next ball, from 1. It stays at 10 when the game is over.
    frame_number: usize,
    frame_start: usize,
}

/// A ball that cannot be rolled, or a final score that is not yet known.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq, Hash)]
pub enum BowlingError {
    /// The pin count is not from 0 to 10, or for a split from 1 to 9.
    #[error("a ball knocks down 0 to 10 pins, and 1 to 9 if it leaves a split")]
    InvalidNumberOfPins,
    /// The last ball has been rolled.
    #[error("the game is over")]
    GameIsOver,
    /// The pin count is more than are standing.
    #[error("more pins than are standing")]
    TooManyPinsInFrame,
    /// The last ball has not been rolled.
    #[error("the game is still in progress")]
    GameInProgress,
}

impl Bowling {
    /// How many frames a game has.
    pub const FRAMES: usize = FRAMES;

    /// A game in which no ball has been rolled.
    #[inline]
    pub fn new() -> Self {
        Self {
            balls: [Ball::Pins(0); MAX_BALLS],
            rolls: [0; MAX_BALLS],
            rolled: 0,
            rack: Rack::FRESH,
            frame_number: 1,
            frame_start: 0,
        }
    }

    /// Records a ball that knocked down `pins`.
    ///
    /// # Errors
    ///
    /// The first that applies of [`InvalidNumberOfPins`](BowlingError::InvalidNumberOfPins),
    /// [`GameIsOver`](BowlingError::GameIsOver) and
    /// [`TooManyPinsInFrame`](BowlingError::TooManyPinsInFrame). A refused ball changes nothing.
    #[inline]
    pub fn roll(&mut self, pins: i32) -> Result<(), BowlingError> {
        let pins = u8::try_from(pins).map_err(|_| BowlingError::InvalidNumberOfPins)?;
        self.bowl(Ball::Pins(pins))
    }

    /// As [`roll`](Self::roll), for any kind of ball.
    ///
    /// # Errors
    ///
    /// As [`roll`](Self::roll).
    #[inline(always)]
    pub fn bowl(&mut self, ball: Ball) -> Result<(), BowlingError> {
        if ball.pins() > PINS || matches!(ball, Ball::Split(0 | PINS)) {
            return Err(BowlingError::InvalidNumberOfPins);
        }
        if self.is_complete() {
            return Err(BowlingError::GameIsOver);
        }
        if ball.pins() > self.rack.standing {
            return Err(BowlingError::TooManyPinsInFrame);
        }
        self.record(ball);
        Ok(())
    }

    #[inline(always)]
    fn record(&mut self, ball: Ball) {
        self.balls[self.rolled] = ball;
        self.rolls[self.rolled] = ball.pins();
        self.rolled += 1;
        self.rack = self.rack.after(ball.pins());
        // Before the tenth, a frame ends when the pins are reset.
        if self.frame_number < FRAMES && self.rack.fresh {
            self.frame_number += 1;
            self.frame_start = self.rolled;
        }
    }

    /// The game as it was after `count` balls.
    pub(crate) fn first_balls(&self, count: usize) -> Self {
        let mut game = Self::new();
        self.balls().take(count).for_each(|ball| game.record(ball));
        game
    }

    /// Takes back the last ball, and returns its pins.
    ///
    /// ```
    /// let mut game: bowling_score::Bowling = "X 7".parse()?;
    /// assert_eq!(game.pins_standing(), 3);
    /// assert_eq!((game.undo(), game.pins_standing()), (Some(7), 10));
    /// # Ok::<(), bowling_score::ParseGameError>(())
    /// ```
    pub fn undo(&mut self) -> Option<u8> {
        let last = *self.rolls().last()?;
        *self = self.first_balls(self.rolled - 1);
        Some(last)
    }

    /// How many pins the next ball faces: none, once the game is over.
    pub fn pins_standing(&self) -> u8 {
        if self.is_complete() { 0 } else { self.rack.standing }
    }

    /// The final score.
    ///
    /// # Errors
    ///
    /// [`GameInProgress`](BowlingError::GameInProgress) until the last ball.
    pub fn score(&self) -> Result<u32, BowlingError> {
        if self.is_complete() {
            Ok(self.current_score())
        } else {
            Err(BowlingError::GameInProgress)
        }
    }

    /// Every point earned so far, which is the final score if every later ball misses.
    pub fn current_score(&self) -> u32 {
        self.frames().last().map_or(0, |frame| frame.points_before + frame.points())
    }

    /// The final score if every later ball clears the deck.
    pub fn max_possible(&self) -> u32 {
        let mut best = self.clone();
        while best.roll(best.rack.standing.into()).is_ok() {}
        best.current_score()
    }

    /// Whether the last ball has been rolled.
    #[inline]
    pub fn is_complete(&self) -> bool {
        self.frame_number == FRAMES && self.current_frame().is_finished()
    }

    /// How many balls have been rolled.
    pub fn turn_count(&self) -> usize {
        self.rolled
    }

    /// The pins that each ball knocked down.
    pub fn rolls(&self) -> &[u8] {
        &self.rolls[..self.rolled]
    }

    /// Each ball, as it was bowled.
    pub fn balls(&self) -> impl Iterator<Item = Ball> {
        self.balls[..self.rolled].iter().copied()
    }

    /// The frames that have been begun.
    ///
    /// ```
    /// let game: bowling_score::Bowling = "X 5/ 9- X".parse()?;
    /// let totals: Vec<_> = game.frames().map(|frame| frame.total()).collect();
    /// assert_eq!(totals, [Some(20), Some(39), Some(48), None]);
    /// # Ok::<(), bowling_score::ParseGameError>(())
    /// ```
    pub fn frames(&self) -> impl Iterator<Item = Frame<'_>> {
        let first = self.frame_at(1, 0);
        iter::successors((self.rolled > 0).then_some(first), Frame::next)
    }

    #[inline]
    pub(crate) fn is_in_mid_frame(&self) -> bool {
        self.rolled > self.frame_start && !self.is_complete()
    }

    pub(crate) fn rack(&self) -> Rack {
        self.rack
    }

    /// The frame of the next ball, which may be empty. It knows nothing of totals.
    #[inline]
    pub(crate) fn current_frame(&self) -> Frame<'_> {
        self.frame_at(self.frame_number, self.frame_start)
    }

    #[inline]
    fn frame_at(&self, number: usize, start: usize) -> Frame<'_> {
        let onward = &self.rolls[start..self.rolled];
        Frame { number, onward, balls: &self.balls, start, points_before: 0 }
    }
}

impl Default for Bowling {
    fn default() -> Self {
        Self::new()
    }
}
