//! A game as marks that read back as the same game.

use std::fmt;

use super::words::is_pin_count;
use crate::ball::Ball;
use crate::frame::Frame;
use crate::game::Bowling;

impl fmt::Display for Bowling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let frames: Vec<String> = self.frames().map(written).collect();
        // With nothing but spaces, `81 72` would read back as two pin counts.
        if !frames.is_empty() && frames.iter().all(|frame| is_pin_count(frame)) {
            f.pad(&format!("|{}", frames.join("|")))
        } else {
            f.pad(&frames.join(" "))
        }
    }
}

fn written(frame: Frame<'_>) -> String {
    let texts = frame.balls().zip(frame.marks()).map(|(ball, mark)| match ball {
        Ball::Split(_) | Ball::Gutter => ball.to_string(),
        Ball::Pins(_) | Ball::Foul => mark.to_string(),
    });
    texts.collect()
}
