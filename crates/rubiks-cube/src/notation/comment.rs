//! Comments: `//` to the end of the line, and `/* … */`.

use std::borrow::Cow;
use std::ops::Range;

/// How far a comment has been read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comment {
    /// One slash, which may prove to be no comment.
    Slash,
    Line,
    Block,
    BlockAfterStar,
    Closed,
}

impl Comment {
    /// The comment after `c`, if `c` belongs to it.
    pub fn continued_by(self, c: char) -> Option<Self> {
        match (self, c) {
            (Self::Slash, '/') => Some(Self::Line),
            (Self::Slash, '*') => Some(Self::Block),
            (Self::Slash | Self::Closed, _) | (Self::Line, '\n' | '\r') => None,
            (Self::Line, _) => Some(Self::Line),
            (Self::BlockAfterStar, '/') => Some(Self::Closed),
            (Self::Block | Self::BlockAfterStar, '*') => Some(Self::BlockAfterStar),
            (Self::Block | Self::BlockAfterStar, _) => Some(Self::Block),
        }
    }
}

/// `text` with spaces in place of its comments, so that every other byte keeps its place.
pub fn without_comments(text: &str) -> Cow<'_, str> {
    let mut kept = Cow::Borrowed(text);
    let mut end = 0;
    while let Some(start) = text[end..].find('/').map(|offset| end + offset) {
        let mut comment = Comment::Slash;
        end = start + 1;
        for c in text[end..].chars() {
            let Some(longer) = comment.continued_by(c) else { break };
            comment = longer;
            end += c.len_utf8();
        }
        if matches!(comment, Comment::Line | Comment::Closed) {
            blank(kept.to_mut(), start..end);
        }
    }
    kept
}

pub fn blank(text: &mut String, span: Range<usize>) {
    text.replace_range(span.clone(), &" ".repeat(span.len()));
}
