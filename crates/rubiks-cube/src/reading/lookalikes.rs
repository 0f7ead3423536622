//! Moves that look like a name or a part of a state, and other text that looks like moves.

use super::classify::is_surely_state;
use crate::algorithm::Algorithm;
use crate::model::moves::Move;
use crate::notation::characters::is_space;
use crate::notation::comment::without_comments;
use crate::notation::warning::Warning;
use crate::state::symbols::colour_of;

/// A face in one word, a face in rows, and a long row of the net, with a dot for each sticker.
const SHAPES: [&str; 3] = [".........", "... ... ...", ". . .     . . .     . . .     . . ."];
/// Only its indent tells a short row of the net from three moves.
const SHORT_NET_ROW: &str = ". . .";
const NET_INDENT: &str = "          ";
/// A longer line is not looked at for stickers.
const MAX_BYTES: usize = 256;

/// The warnings for how `moves` begin. They stand in `text`, with spaces in place of all else.
pub fn warnings(moves: &str, text: &str) -> Vec<Warning> {
    let bare = without_comments(moves);
    let rest = bare.trim_start_matches(is_space);
    let start = bare.len() - rest.len();
    let line = rest.lines().next().unwrap_or_default().trim_end_matches(is_space);
    let word = line.split(is_space).next().unwrap_or_default().trim_end_matches(',');

    let mut warnings = Vec::new();
    if is_like_a_name(word) {
        let help = "put a colon after a name, or spaces between moves";
        warnings.push(Warning::new(start..start + word.len(), "this word is read as moves", help));
    }
    if line.len() <= MAX_BYTES && is_like_stickers(&text[..start], line) {
        let message = "this line is read as moves, not as stickers";
        let help = "give a state's lines together and alone, or put ( ) round moves";
        warnings.push(Warning::new(start..start + line.len(), message, help));
    }
    warnings
}

/// Whether each of the first `count` words is a move, brackets aside.
pub fn starts_with_moves(text: &str, count: usize) -> bool {
    let words = text.split(|c| is_space(c) || "([,:".contains(c)).filter(|word| !word.is_empty());
    words.take(count).filter(|word| word.parse::<Move>().is_ok()).count() == count
}

/// `Ub` and `Sexy`, but not `Rw`, which is one move.
fn is_like_a_name(word: &str) -> bool {
    word.len() > 1
        && word.starts_with(|c: char| c.is_ascii_uppercase())
        && word.chars().skip(1).all(|c| c.is_ascii_lowercase())
        && word.parse::<Algorithm>().is_ok_and(|moves| moves.len() > 1)
}

fn is_like_stickers(before: &str, line: &str) -> bool {
    let has_shape = |shape: &str| {
        line.len() == shape.len()
            && line.chars().map(|c| if colour_of(c).is_some() { '.' } else { c }).eq(shape.chars())
    };
    let is_indented = || before.rsplit('\n').next().is_some_and(|it| it.starts_with(NET_INDENT));
    let is_short_net_row = has_shape(SHORT_NET_ROW) && is_indented();
    !line.contains('.')
        && (SHAPES.into_iter().any(has_shape) || is_short_net_row || is_surely_state(line))
}
