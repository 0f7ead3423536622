//! The rows of a table, read under its header.

use super::cells::{Cell, Record};
use super::column::TOTAL_WORDS;
use super::header::Header;
use super::row::{Row, RowWarning};
use crate::notation::read::Layout;
use crate::notation::words::{BAR, is_marks, is_separator, without_decimal_comma};

#[derive(Debug)]
pub struct Table {
    pub header: Header,
    pub delimiter: char,
    layout: Layout,
}

impl Table {
    pub fn new(header: Header, delimiter: char) -> Self {
        Self { layout: header.layout(), header, delimiter }
    }

    pub fn read(&self, line: usize, text: &str) -> Option<Row> {
        let record = Record::split(text, self.delimiter);
        let name = self.name(&record);
        let is_blank = record.cells.iter().all(|cell| cell.tidy().is_empty());
        let is_sum = TOTAL_WORDS.iter().any(|total| total.eq_ignore_ascii_case(&name));
        if is_blank || is_sum || self.is_header_again(&record) {
            return None;
        }
        if record.is_comment() {
            return self.may_be_data(&record).then(|| Row::skipped_as_comment(line, &name));
        }
        let mut row = Row::new(line, &name, self.balls(&record), self.layout);
        let Ok(computed) = row.game.as_ref().map(|game| game.current_score()) else {
            return Some(row);
        };
        let is_score = |cell: &str| without_decimal_comma(cell).parse() == Ok(computed);

        let recorded = record.cell(self.header.total);
        if row.warning != Some(RowWarning::NoBalls) && !recorded.is_empty() && !is_score(recorded) {
            row.warn(RowWarning::WrongTotal { recorded: recorded.to_owned(), computed });
        }
        let mut beyond = record.cells.iter().skip(self.header.headings.len()).map(Cell::tidy);
        if beyond.any(|cell| !cell.is_empty() && is_marks(cell) && !is_score(cell)) {
            row.warn(RowWarning::BeyondHeader);
        }
        Some(row)
    }

    /// Whether lines that quotes join into one record hold more games when they are read apart.
    pub fn loses_games(&self, joined: &str) -> bool {
        let holds_game = |text: &str| {
            let is_full =
                || Record::split(text, self.delimiter).cells.len() >= self.header.headings.len();
            self.read(0, text)
                .is_some_and(|row| !row.balls.is_empty() && (row.game.is_ok() || is_full()))
        };
        joined.split('\n').filter(|line| holds_game(line)).count() > usize::from(holds_game(joined))
    }

    fn name(&self, record: &Record<'_>) -> String {
        let parts: Vec<&str> =
            self.header.name.iter().map(|&index| record.cell(Some(index))).collect();
        parts.join(" ").trim().to_owned()
    }

    /// People put a space after a comment's `#`, and a spreadsheet puts none in `#N/A`.
    fn may_be_data(&self, comment: &Record<'_>) -> bool {
        let mut cells = self.header.game.iter().map(|column| comment.cell(Some(column.index)));
        !comment.cells[0].text.trim_start_matches(is_separator).starts_with("# ")
            && cells.any(|cell| !cell.is_empty() && is_marks(cell))
    }

    /// Files that are joined end to end bring their headers with them.
    fn is_header_again(&self, record: &Record<'_>) -> bool {
        let mut headings = self.header.headings.iter().enumerate();
        headings.all(|(index, heading)| record.cell(Some(index)).to_lowercase() == heading.text)
    }

    /// The game's cells as one text, with a bar before each frame if the header numbers those.
    fn balls(&self, record: &Record<'_>) -> String {
        let mut balls = String::new();
        let mut frame = None;
        for column in &self.header.game {
            let mut cell = record.cell(Some(column.index));
            if column.names_a_ball || self.header.has_a_column_for_each_ball() {
                cell = without_decimal_comma(cell);
            }
            if !cell.is_empty() {
                let starts_frame = self.layout.bars_part_frames && frame != Some(column.number);
                balls.extend(if starts_frame { Some(BAR) } else { frame.map(|_| ' ') });
                balls.push_str(cell);
                frame = Some(column.number);
            }
        }
        balls
    }
}
