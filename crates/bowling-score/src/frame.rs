//! One frame: how long it lasts and what it scores.

use crate::ball::Ball;
use crate::mark::{Mark, PINS, Rack};

pub(crate) const FRAMES: usize = 10;

/// A frame that has been begun.
#[derive(Clone, Copy, Debug)]
pub struct Frame<'game> {
    pub(crate) number: usize,
    /// The pins of this frame's first ball and every later one, since a bonus reaches into later frames.
    pub(crate) onward: &'game [u8],
    /// What was bowled in the whole game.
    pub(crate) balls: &'game [Ball],
    /// The index of this frame's first ball there. Scoring is slower if it is derived from `onward`.
    pub(crate) start: usize,
    pub(crate) points_before: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum FrameKind {
    Strike,
    Spare,
    Open,
}

impl<'game> Frame<'game> {
    /// Which frame of the game this is, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The pins that each ball knocked down. The tenth frame holds its fill balls.
    pub fn rolls(&self) -> &'game [u8] {
        self.first(self.length())
    }

    /// Each ball, as it was bowled.
    pub fn balls(&self) -> impl Iterator<Item = Ball> + use<'game> {
        self.balls[self.start..][..self.rolls().len()].iter().copied()
    }

    /// The mark of each ball.
    pub fn marks(&self) -> impl Iterator<Item = Mark> + use<'game> {
        self.balls().scan(Rack::FRESH, |rack, ball| {
            let mark = if ball == Ball::Foul { Mark::Foul } else { rack.mark(ball.pins()) };
            *rack = rack.after(ball.pins());
            Some(mark)
        })
    }

    /// The frame's pins and bonus, once no later ball can change them.
    pub fn score(&self) -> Option<u32> {
        (self.onward.len() >= self.scoring_balls()).then(|| self.points())
    }

    /// The game's score up to and including this frame, once that is settled.
    pub fn total(&self) -> Option<u32> {
        Some(self.points_before + self.score()?)
    }

    /// Whether the first ball knocked down all ten pins.
    pub fn is_strike(&self) -> bool {
        self.kind() == FrameKind::Strike
    }

    /// Whether the second ball knocked down all that the first had left.
    pub fn is_spare(&self) -> bool {
        self.kind() == FrameKind::Spare
    }

    fn kind(&self) -> FrameKind {
        match *self.onward {
            [PINS, ..] => FrameKind::Strike,
            [first, second, ..] if first + second == PINS => FrameKind::Spare,
            _ => FrameKind::Open,
        }
    }

    /// How many balls the frame takes, fill balls aside.
    fn own_balls(&self) -> usize {
        if self.is_strike() { 1 } else { 2 }
    }

    /// How many of the following balls count towards this frame.
    fn bonus_balls(&self) -> usize {
        match self.kind() {
            FrameKind::Strike => 2,
            FrameKind::Spare => 1,
            FrameKind::Open => 0,
        }
    }

    fn scoring_balls(&self) -> usize {
        self.own_balls() + self.bonus_balls()
    }

    /// No frame follows the tenth, so it is given its bonus balls as fill balls.
    #[inline]
    fn length(&self) -> usize {
        if self.number == FRAMES { self.scoring_balls() } else { self.own_balls() }
    }

    fn first(&self, balls: usize) -> &'game [u8] {
        self.onward.get(..balls).unwrap_or(self.onward)
    }

    /// What the frame has earned so far.
    pub(crate) fn points(&self) -> u32 {
        self.first(self.scoring_balls()).iter().copied().map(u32::from).sum()
    }

    #[inline]
    pub(crate) fn is_finished(&self) -> bool {
        self.onward.len() >= self.length()
    }

    /// Whether the frame's own balls have been rolled, and none after them.
    pub(crate) fn awaits_bonus(&self) -> bool {
        self.onward.len() == self.own_balls()
    }

    /// The following frame, if that has been begun.
    #[inline]
    pub(crate) fn next(&self) -> Option<Self> {
        let onward = self.onward.get(self.length()..).filter(|onward| !onward.is_empty())?;
        Some(Self {
            number: self.number + 1,
            onward,
            balls: self.balls,
            start: self.start + self.length(),
            points_before: self.points_before + self.points(),
        })
    }
}
