//! The quotes on a line of a sheet, which guard a name or are a spreadsheet's wrapping.

use std::ops::Range;

use super::record::{DELIMITERS, lone_quote};
use crate::mark::is_separator;
use crate::notation::words::{Word, words};

/// A line, and the stretches of it that stand in quotes.
pub struct Quotes<'line> {
    line: &'line str,
    quoted: Vec<Range<usize>>,
}

impl<'line> Quotes<'line> {
    /// A quote counts at the start of a cell. Text may follow its end, as in `"#1": X`.
    pub fn of(line: &'line str) -> Self {
        let mut quoted = Vec::new();
        if line.contains('"') {
            let mut outside = line.split('"').step_by(2).flat_map(str::chars);
            let delimiter = outside.find(|c| DELIMITERS.contains(c)).unwrap_or(',');
            let mut cell = Some(0);
            while let Some(mut at) = cell {
                if let Some(inside) = line[at..].strip_prefix('"') {
                    // On its own it is a ditto mark, and is the cell's text.
                    let unclosed = inside.starts_with(|c| c != delimiter).then_some(inside.len());
                    if let Some(length) = lone_quote(inside).or(unclosed) {
                        quoted.push(at + 1..at + 1 + length);
                        at += 1 + length;
                    }
                }
                cell = line[at..].find(delimiter).map(|offset| at + offset + 1);
            }
        }
        Self { line, quoted }
    }

    /// Whether a byte stands in quotes that more text follows, before the byte `end`. A spreadsheet
    /// also puts quotes round a whole line, and those guard nothing.
    pub fn guard(&self, end: usize) -> impl Fn(usize) -> bool {
        let end = self.line[..end].trim_end_matches(|c| is_separator(c) || c == '"').len();
        move |byte| self.around(byte).is_some_and(|quoted| quoted.end < end)
    }

    fn around(&self, byte: usize) -> Option<&Range<usize>> {
        let next = self.quoted.partition_point(|quoted| quoted.end <= byte);
        self.quoted.get(next).filter(|quoted| quoted.contains(&byte))
    }

    /// Within a line only a lone `#` starts a comment: `Lane #3` is a name, and `#N/A` a bad cell.
    pub fn comment_start(&self) -> Option<usize> {
        let (line, is_guarded) = (self.line, self.guard(self.line.len()));
        let mut hashes = line.match_indices('#').map(|(at, _)| at).peekable();
        hashes.peek()?;
        let first = self.words(0..line.len()).next()?.start;
        hashes.filter(|&at| !is_guarded(at)).find(|&at| {
            let quoted = self.around(at);
            let start = at - usize::from(quoted.is_some_and(|quoted| quoted.start == at));
            let is_last = quoted.is_some_and(|quoted| quoted.end == at + 1);
            let ends_word = is_last || line[at + 1..].chars().next().is_none_or(is_separator);
            at == first || (line[..start].ends_with(is_separator) && ends_word)
        })
    }

    pub fn words(&self, span: Range<usize>) -> impl Iterator<Item = Word<'line>> {
        self.pieces(span).flat_map(|piece| words(self.line, piece))
    }

    /// The text of `span` without the quotes.
    pub fn text(&self, span: Range<usize>) -> String {
        let mut text = String::new();
        for piece in self.pieces(span) {
            match self.around(piece.start) {
                Some(_) => text += &self.line[piece].replace("\"\"", "\""),
                None => text += &self.line[piece],
            }
        }
        text
    }

    /// The parts of `span` between the quotes that open and close.
    fn pieces(&self, span: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let quotes = self.quoted.iter().flat_map(|quoted| [quoted.start - 1, quoted.end]);
        let Range { mut start, end } = span;
        let ends = quotes.filter(move |quote| span.contains(quote)).chain([end]);
        ends.map(move |end| std::mem::replace(&mut start, end + 1)..end)
    }
}
