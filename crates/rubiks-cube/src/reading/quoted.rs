//! A label in quotes, which may hold anything. It is masked before any other rule sees the line.

use std::borrow::Cow;
use std::ops::Range;

use crate::notation::characters::{COLONS, is_space};
use crate::notation::comment::without_comments;

/// No rule takes this for a move, a sticker, a bracket or a comment.
const MASK: &str = "_";

/// `line` with a plain name in place of a label in quotes, so that every other byte keeps its place.
pub fn masked(line: &str) -> Cow<'_, str> {
    let Some(Range { start, end }) = quoted_label(line) else { return line.into() };
    [&line[..start], &MASK.repeat(end - start), &line[end..]].concat().into()
}

/// `line`, masked, and then with spaces in place of its comments.
pub fn bare(line: &str) -> Cow<'_, str> {
    match masked(line) {
        Cow::Borrowed(line) => without_comments(line),
        Cow::Owned(line) => without_comments(&line).into_owned().into(),
    }
}

/// `label`, which was read from the masked `line`, with its own text in place of the mask.
pub fn unmasked(label: String, line: &str) -> String {
    let Some(span) = quoted_label(line) else { return label };
    let text = line[span.start + 1..span.end - 1].replace("\"\"", "\"");
    label.replacen(&MASK.repeat(span.len()), text.trim_matches(is_space), 1)
}

pub fn in_quotes(label: &str) -> String {
    format!("\"{}\"", label.replace('"', "\"\""))
}

/// The label that starts `line`, with its quotes. As after any label, no digit follows its colon.
fn quoted_label(line: &str) -> Option<Range<usize>> {
    let inside = line.trim_start_matches(is_space).strip_prefix('"')?;
    let start = line.len() - inside.len();
    // Two quotes together stand for one.
    let end = start + inside.replace("\"\"", "  ").find('"')?;
    let rest = line[end + 1..].trim_start_matches(is_space).strip_prefix(COLONS)?;
    (!rest.starts_with(|c: char| c.is_ascii_digit())).then_some(start - 1..end + 1)
}
