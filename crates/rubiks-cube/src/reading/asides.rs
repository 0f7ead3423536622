//! What stands in a file and is no part of a cube: blank lines and comments.

use super::label::has_label;
use super::quoted::masked;
use crate::notation::characters::{PAUSES, is_padding, is_space};
use crate::notation::comment::{blank, without_comments};

/// Whether a line of a file of cubes is blank, a comment or empty cells.
pub fn holds_no_cube(line: &str) -> bool {
    is_blank(&masked(line)) || is_hash_comment(line)
}

pub fn is_blank(text: &str) -> bool {
    without_comments(text).chars().all(|c| is_padding(c) || PAUSES.contains(&c))
}

/// `# PLL`, but neither `#1 R U` nor `# 1: R U`.
fn is_hash_comment(line: &str) -> bool {
    let Some(rest) = line.trim_start_matches(is_space).strip_prefix('#') else { return false };
    rest.trim_start_matches('#').chars().next().is_none_or(is_space) && !has_label(line)
}

/// `text` with spaces in place of its `#` comments, so that every other byte keeps its place.
pub fn without_hash_comments(text: &str) -> String {
    let mut kept = text.to_owned();
    let mut start = 0;
    for line in text.split('\n') {
        // Inside `/* … */` a `#` is no comment of its own, and its line may close that one.
        if is_hash_comment(line) && !line.contains("*/") {
            blank(&mut kept, start..start + line.len());
        }
        start += line.len() + 1;
    }
    kept
}

/// `text` with spaces in place of its `#` comments and those of the notation.
pub fn without_any_comments(text: &str) -> String {
    without_comments(&without_hash_comments(text)).into_owned()
}
