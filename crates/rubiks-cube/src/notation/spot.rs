//! A doubt in its line, and the ways to find what stands round it.

use std::borrow::Cow;
use std::ops::Range;

use super::characters::is_padding;
use super::comment::without_comments;

/// A line, its moves, and the bytes among them that are blamed.
pub struct Spot<'line> {
    pub line: &'line str,
    /// With spaces for its comments, and nothing in its label that could pass for notation.
    pub bare: Cow<'line, str>,
    pub moves: Range<usize>,
    pub span: Range<usize>,
}

/// New text for some bytes of a line.
pub struct Edit {
    pub span: Range<usize>,
    pub text: String,
}

impl<'line> Spot<'line> {
    /// `body` is `line` with spaces for all that is no move, such as a label.
    pub fn new(line: &'line str, bare: Cow<'line, str>, body: &str, span: Range<usize>) -> Self {
        let body = trimmed(&without_comments(body), 0..body.len());
        let moves = body.start.min(span.start)..body.end.max(span.end);
        Self { line, bare, moves, span }
    }

    pub fn blamed(&self) -> &str {
        &self.bare[self.span.clone()]
    }

    /// The inside of the innermost brackets round the blamed bytes, or else all the moves.
    pub fn enclosure(&self) -> Range<usize> {
        self.enclosure_of(self.span.clone())
    }

    pub fn enclosure_of(&self, span: Range<usize>) -> Range<usize> {
        let before = self.moves.start.min(span.start)..span.start;
        let after = span.end..self.moves.end.max(span.end);
        let open = unmatched(self.bare[before.clone()].char_indices().rev(), ")]", "([");
        let close = unmatched(self.bare[after.clone()].char_indices(), "([", ")]");
        open.map_or(before.start, |at| before.start + at + 1)
            ..close.map_or(after.end, |at| after.start + at)
    }

    /// `inside` with the round brackets that hold it, if they do.
    pub fn with_round_brackets(&self, inside: Range<usize>) -> Range<usize> {
        let is_held =
            self.bare[..inside.start].ends_with('(') && self.bare[inside.end..].starts_with(')');
        if is_held { inside.start - 1..inside.end + 1 } else { inside }
    }

    pub fn parts(&self, span: Range<usize>, dividers: &[char]) -> Vec<Range<usize>> {
        parts(&self.bare, span, |c| dividers.contains(&c))
    }

    /// The blamed bytes, and the spaces and dividers after them.
    pub fn up_to_next_word(&self) -> Range<usize> {
        self.span.start..trimmed(&self.bare, self.span.end..self.moves.end).start
    }
}

/// `span` without padding at either end.
pub fn trimmed(text: &str, span: Range<usize>) -> Range<usize> {
    let rest = text[span.clone()].trim_start_matches(is_padding);
    let start = span.end - rest.len();
    start..start + rest.trim_end_matches(is_padding).len()
}

/// What dividers outside any brackets part `span` into. Nothing blank is among it.
pub fn parts(
    text: &str,
    span: Range<usize>,
    is_divider: impl Fn(char) -> bool,
) -> Vec<Range<usize>> {
    let (mut parts, mut start) = (Vec::new(), span.start);
    for divider in unbracketed(&text[span.clone()], is_divider) {
        parts.push(trimmed(text, start..span.start + divider.start));
        start = span.start + divider.end;
    }
    parts.push(trimmed(text, start..span.end));
    parts.retain(|part| !part.is_empty());
    parts
}

pub fn outside_brackets(line: &str, wanted: &[char]) -> impl Iterator<Item = Range<usize>> {
    unbracketed(line, |c| wanted.contains(&c))
}

fn unbracketed(line: &str, is_wanted: impl Fn(char) -> bool) -> impl Iterator<Item = Range<usize>> {
    let mut depth = 0_usize;
    line.char_indices().filter_map(move |(start, c)| {
        match c {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        (depth == 0 && is_wanted(c)).then(|| start..start + c.len_utf8())
    })
}

/// The place of the first of `outward` that matches none of `inward` before it.
fn unmatched(
    mut chars: impl Iterator<Item = (usize, char)>,
    inward: &str,
    outward: &str,
) -> Option<usize> {
    let mut depth = 0;
    let found = chars.find(|&(_, c)| {
        depth += i32::from(inward.contains(c)) - i32::from(outward.contains(c));
        depth < 0
    });
    found.map(|(at, _)| at)
}
