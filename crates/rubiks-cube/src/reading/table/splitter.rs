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

/// Where an open quote leads.
pub enum RunOn {
    Closed(Record),
    /// A line that is a row of its own would close it, at the end of a cell.
    ClosedByRow,
    /// It never closes, or only after a line that is a row of its own.
    Open,
}

impl Splitter {
    pub fn new(separator: char) -> Self {
        Self { separator, followed_to: 0 }
    }

    /// Follows the open quote of `first` through the lines after it.
    pub fn run_on(
        &mut self,
        line: usize,
        first: &str,
        following: impl Iterator<Item = String>,
        is_a_row: impl Fn(&str) -> bool,
    ) -> RunOn {
        if line < self.followed_to {
            return RunOn::Open;
        }
        let mut text = first.to_owned();
        for (next, number) in following.zip(line + 1..) {
            self.followed_to = number;
            text.extend(["\n", &next]);
            // Inside a quoted cell, a line reads as it would after an opening quote.
            let rest = Record::new(format!("\"{next}"), self.separator);
            if text.len() > MAX_RECORD_BYTES || is_closed_by_a_later_cell(&rest) {
                return RunOn::Open;
            }
            if is_a_row(&next) {
                return if rest.open_quote == Some(0) { RunOn::Open } else { RunOn::ClosedByRow };
            }
            if rest.open_quote.is_none() {
                return RunOn::Closed(Record::new(text, self.separator));
            }
        }
        RunOn::Open
    }
}

/// CSV lets a later row's opening quote close an earlier one, which would lose the rows.
fn is_closed_by_a_later_cell(rest: &Record) -> bool {
    let cell = rest.text[rest.cells[0].span.clone()].trim_end();
    rest.open_quote != Some(0) && (!cell.ends_with('"') || cell.matches('"').count() % 2 == 1)
}
