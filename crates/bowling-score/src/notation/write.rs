//! A game as marks that read back as the same game.

use std::fmt;

use super::words::{BAR, is_pin_count};
use crate::frame::Frame;
use crate::game::Bowling;

impl fmt::Display for Bowling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let frames: Vec<String> = self.frames().map(written).collect();
        // With nothing but spaces, `81 72` would read back as two pin counts.
        if !frames.is_empty() && frames.iter().all(|frame| is_pin_count(frame)) {
            write!(f, "|{}", frames.join("|"))
        } else {
            f.write_str(&frames.join(" "))
        }
    }
}

fn written(frame: Frame<'_>) -> String {
    let mut text = String::new();
    for (ball, mark) in frame.marks().enumerate() {
        text += &match frame.splits >> ball & 1 {
            0 => mark.to_string(),
            _ => format!("S{}", frame.onward[ball]),
        };
    }
    text
}

/// `game` in a form that a shell passes on: as marks, or as pin counts where those need bars.
pub fn without_bars(game: &Bowling) -> String {
    let (marks, counts) = (game.to_string(), game.rolls().iter().map(u8::to_string));
    if marks.contains(BAR) { Vec::from_iter(counts).join(" ") } else { marks }
}
