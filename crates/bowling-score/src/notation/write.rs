//! A game as marks that read back as the same game.

use std::fmt;

use super::words::is_pin_count;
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
    let balls = frame.marks().zip(frame.rolls()).enumerate();
    let texts = balls.map(|(ball, (mark, pins))| match (frame.notes >> ball & 1, pins) {
        (0, _) => mark.to_string(),
        (_, 0) => "G".to_owned(),
        _ => format!("S{pins}"),
    });
    texts.collect()
}
