//! Which lines an open quote takes in, in a time that is linear in the file.

use super::record::Record;

/// As long as a line may be. A quote that is still open there is never closed.
const MAX_RECORD_BYTES: usize = 64 << 10;

#[derive(Debug)]
pub struct Splitter {
    pub separator: char,
    /// The last line that an open quote was followed to. A quote that opens above it would go the
    /// same way, so no line is looked at twice.
    followed_to: usize,
}

impl Splitter {
    pub fn new(separator: char) -> Self {
        Self { separator, followed_to: 0 }
    }

    /// `first` and the lines that its open quote takes in, if it closes before a row of its own.
    pub fn run_on(
        &mut self,
        line: usize,
        first: &str,
        following: impl Iterator<Item = String>,
        is_a_row: impl Fn(&str) -> bool,
    ) -> Option<Record> {
        if line < self.followed_to {
            return None;
        }
        let mut text = first.to_owned();
        for (next, number) in following.zip(line + 1..) {
            self.followed_to = number;
            text.extend(["\n", &next]);
            // Inside a quoted cell, a line reads as it would after an opening quote.
            let rest = Record::new(format!("\"{next}"), self.separator);
            if text.len() > MAX_RECORD_BYTES || is_closed_by_a_later_cell(&rest) || is_a_row(&next)
            {
                return None;
            }
            if rest.open_quote.is_none() {
                return Some(Record::new(text, self.separator));
            }
        }
        None
    }
}

/// CSV lets a later row's opening quote close an earlier one, which would lose the rows.
fn is_closed_by_a_later_cell(rest: &Record) -> bool {
    let cell = rest.text[rest.cells[0].span.clone()].trim_end();
    rest.open_quote != Some(0) && (!cell.ends_with('"') || cell.matches('"').count() % 2 == 1)
}
