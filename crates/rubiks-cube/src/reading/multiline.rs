//! A state that runs over several lines.

use super::asides::{holds_no_cube, without_any_comments};
use super::classify::is_surely_state;
use super::face_order::{MAX_TYPOS, NET_ROWS};
use super::lookalikes::is_face;
use crate::algorithm::Algorithm;
use crate::notation::characters::{is_padding, is_space};
use crate::notation::comment::without_comments;
use crate::state::symbols::{is_separator, symbols};

/// A state's lines, with the blank ones among them, are no more than this.
const MAX_STATE_LINES: usize = 24;
/// Fewer lines than this may look like a state's by chance.
const MIN_STATE_ROWS: usize = 4;
/// How many stickers each line has, where a line is a face.
const FACE_ROWS: [usize; 6] = [9; 6];

/// `first` and the lines after it, if they are one state. It asks for no more lines than it needs.
pub fn state_from(first: &str, following: impl Iterator<Item = String>) -> Option<String> {
    let layout = layout_of(first)?;
    let mut text = first.to_owned();
    let mut rows = 1;
    let mut gap = String::new();
    for line in following.take(MAX_STATE_LINES) {
        gap.extend(["\n", &line]);
        if holds_no_cube(&line) {
            continue;
        }
        if !is_row(&without_comments(&line), layout[rows], MAX_TYPOS) {
            break;
        }
        text.extend(gap.drain(..));
        rows += 1;
        if rows == layout.len() {
            break;
        }
    }
    let is_state = rows >= MIN_STATE_ROWS
        && (!is_moves(first) || is_surely_state(&without_any_comments(&text)));
    is_state.then_some(text)
}

/// The stickers on each line of the state that `first` may begin. That line must have no typo,
/// since it holds up an answer.
pub(super) fn layout_of(first: &str) -> Option<&'static [usize]> {
    let first = without_comments(first);
    let may_be_face =
        || words(&first) == 1 || !is_moves(&first) || is_face(first.trim_matches(is_padding));
    if is_row(&first, FACE_ROWS[0], 0) && may_be_face() {
        Some(&FACE_ROWS)
    } else if is_row(&first, NET_ROWS[0], 0) && first.starts_with(is_space) {
        Some(&NET_ROWS)
    } else {
        None
    }
}

fn is_row(line: &str, stickers: usize, typos: usize) -> bool {
    let symbols = symbols(line).take(stickers + typos + 1);
    symbols.clone().count().abs_diff(stickers) <= typos
        && symbols.clone().filter(|symbol| !symbol.letter.is_alphabetic()).count() <= typos
        && symbols.filter(|symbol| symbol.colour().is_none()).count() <= MAX_TYPOS
        // A face is one word, or a word for each of its rows.
        && (stickers != FACE_ROWS[0] || matches!(words(line), 1 | 3))
}

fn words(line: &str) -> usize {
    line.split(is_separator).filter(|word| !word.is_empty()).count()
}

fn is_moves(line: &str) -> bool {
    line.parse::<Algorithm>().is_ok()
}
