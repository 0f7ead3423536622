//! Moves that may be a name or a part of a state, and other text that looks like moves.
//!
//! Each `moves` here has spaces in place of all else on its line, such as a label.

use std::ops::Range;

use super::classify::is_surely_state;
use super::label::is_padding;
use crate::model::moves::Move;
use crate::notation::characters::is_space;
use crate::notation::comment::without_comments;
use crate::notation::error::{Fault, ParseMovesError};
use crate::state::symbols::colour_of;

/// The shapes of stickers have a dot for each.
const FACE: &str = ".........";
const FACE_IN_ROWS: &str = "... ... ...";
const LONG_NET_ROW: &str = ". . .     . . .     . . .     . . .";
/// Only its indent tells a short row of the net from three moves.
const SHORT_NET_ROW: &str = ". . .";
const NET_INDENT: &str = "          ";
/// A longer line is not looked at for stickers.
const MAX_BYTES: usize = 256;
/// The names of sets of algorithms that are valid notation too.
const TITLES: [&str; 6] = ["F2L", "ZBLL", "ZBLS", "ELL", "LSE", "BLD"];
const MIN_GAP_AFTER_NAME: usize = 3;

/// Refuses a first line that is a row of the net, or a whole state with more after it.
pub fn refuse_state_line(moves: &str, text: &str) -> Result<(), ParseMovesError> {
    let span = first_line(moves);
    let (before, line) = (&text[..span.start], &moves[span.clone()]);
    let is_indented = before.rsplit('\n').next().is_some_and(|it| it.starts_with(NET_INDENT));
    let is_stickers = has_shape(line, LONG_NET_ROW)
        || (is_indented && has_shape(line, SHORT_NET_ROW))
        || (line.len() <= MAX_BYTES && !line.contains('.') && is_surely_state(line));
    if is_stickers { Err(Fault::StickersOrMoves.at(span)) } else { Ok(()) }
}

/// Refuses a first line that may be a face.
pub fn refuse_face(moves: &str) -> Result<(), ParseMovesError> {
    let span = first_line(moves);
    let line = &moves[span.clone()];
    // Three words may well be three triggers, but nobody writes `RR` in one of those.
    let has_pair = || line.as_bytes().windows(2).any(|pair| pair[0] == pair[1]);
    let is_face = has_shape(line, FACE) || (has_shape(line, FACE_IN_ROWS) && has_pair());
    if is_face { Err(Fault::StickersOrMoves.at(span)) } else { Ok(()) }
}

/// Refuses a line that is a title such as `F2L`, or has a name such as `Y` in a column of its own.
pub fn refuse_name(moves: &str) -> Result<(), ParseMovesError> {
    let span = first_line(moves);
    let line = &moves[span.clone()];
    if TITLES.contains(&line) {
        return Err(Fault::TitleOrMoves.at(span));
    }
    let (first, after) = line.split_at(line.find(' ').unwrap_or(line.len()));
    let rest = after.trim_start_matches(' ');
    let gap = &after[..after.len() - rest.len()];
    let is_set_off = gap.len() >= MIN_GAP_AFTER_NAME && rest.contains(' ') && !rest.contains(gap);
    if is_set_off && starts_with_moves(first, 1) {
        return Err(Fault::NameOrMove.at(span.start..span.start + first.len()));
    }
    Ok(())
}

/// Refuses moves that go on in a second line.
pub fn refuse_second_line(moves: &str) -> Result<(), ParseMovesError> {
    if !moves.contains('\n') {
        return Ok(());
    }
    let first = first_line(moves);
    let goes_on = !first_line(&without_comments(moves)[first.end..]).is_empty();
    if goes_on { Err(Fault::StepsOrAlternatives.at(first)) } else { Ok(()) }
}

/// Whether each of the first `count` words is a move, brackets aside.
pub fn starts_with_moves(text: &str, count: usize) -> bool {
    let words = text.split(|c| is_space(c) || "([,:".contains(c)).filter(|word| !word.is_empty());
    words.take(count).filter(|word| word.parse::<Move>().is_ok()).count() == count
}

/// The first line that has more than comments, without those at its ends.
fn first_line(moves: &str) -> Range<usize> {
    let bare = without_comments(moves);
    let rest = bare.trim_start_matches(is_padding);
    let start = bare.len() - rest.len();
    start..start + rest.lines().next().unwrap_or_default().trim_end_matches(is_padding).len()
}

fn has_shape(line: &str, shape: &str) -> bool {
    let fits =
        |(c, place): (char, char)| if place == '.' { colour_of(c).is_some() } else { c == place };
    line.len() == shape.len() && line.chars().zip(shape.chars()).all(fits)
}
