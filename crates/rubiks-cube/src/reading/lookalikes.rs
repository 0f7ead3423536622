//! Moves that may be a name or a part of a state, and other text that looks like moves.

use std::ops::Range;

use super::classify::is_surely_state;
use super::faults::{NAME_OR_MOVES, STEPS_OR_ALTERNATIVES, STICKERS_OR_MOVES, TITLE_OR_MOVES};
use super::label::Origin;
use super::quoted;
use crate::model::moves::Move;
use crate::notation::characters::{is_padding, is_space};
use crate::notation::comment::without_comments;
use crate::notation::error::ParseMovesError;
use crate::notation::spot::trimmed;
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

/// Refuses `moves` that mean something else too where they come from. They are `text`, with spaces
/// in place of all else, such as a label.
pub fn refuse(moves: &str, text: &str, origin: Origin) -> Result<(), ParseMovesError> {
    let span = first_line(moves);
    let (before, line) = (&text[..span.start], &moves[span.clone()]);
    let wants_a_cube = !matches!(origin, Origin::Stream | Origin::Played);
    if is_row_or_state(before, line) || (wants_a_cube && is_face(line)) {
        return Err(STICKERS_OR_MOVES.at(span));
    }
    let goes_on = || !first_line(&without_comments(moves)[span.end..]).is_empty();
    if matches!(origin, Origin::Line | Origin::Cell) && moves.contains('\n') && goes_on() {
        return Err(STEPS_OR_ALTERNATIVES.at(span));
    }
    if origin != Origin::Line || !quoted::bare(before).chars().all(is_padding) {
        return Ok(());
    }
    let is_in_brackets = line.starts_with('[') && line.ends_with(']');
    let title =
        if is_in_brackets { trimmed(moves, span.start + 1..span.end - 1) } else { span.clone() };
    if TITLES.contains(&&moves[title.clone()]) {
        return Err(TITLE_OR_MOVES.at(title));
    }
    match name_set_off(line) {
        Some(name) => Err(NAME_OR_MOVES.at(span.start..span.start + name.len())),
        None => Ok(()),
    }
}

/// Whether `line` is a row of the net, or a whole state.
fn is_row_or_state(before: &str, line: &str) -> bool {
    let is_indented = before.rsplit('\n').next().is_some_and(|it| it.starts_with(NET_INDENT));
    has_shape(line, LONG_NET_ROW)
        || (is_indented && has_shape(line, SHORT_NET_ROW))
        || (line.len() <= MAX_BYTES && !line.contains('.') && is_surely_state(line))
}

pub fn is_face(line: &str) -> bool {
    // Three words may well be three triggers, but nobody writes `RR` in one of those.
    let has_pair = || line.as_bytes().windows(2).any(|pair| pair[0] == pair[1]);
    has_shape(line, FACE) || (has_shape(line, FACE_IN_ROWS) && has_pair())
}

/// The first word, if it stands in a column of its own.
fn name_set_off(line: &str) -> Option<&str> {
    let (name, after) = line.split_at(line.find(is_space)?);
    let mut gaps = after.split(|c| !is_space(c)).map(|gap| gap.chars().count());
    let gap = gaps.next().filter(|&gap| gap >= MIN_GAP_AFTER_NAME)?;
    (gaps.all(|later| later < gap) && !name.contains(['(', '[', ',', ':', '/'])).then_some(name)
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
