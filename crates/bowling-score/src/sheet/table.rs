//! A spreadsheet's table: what its header says, and how that reads a row.

use super::Row;
use super::cells::{CellReader, DELIMITERS};
use crate::frame::FRAMES;
use crate::notation::{Layout, is_marks, is_separator};

const NAME_HEADINGS: [&str; 3] = ["name", "player", "bowler"];
const TOTAL_HEADINGS: [&str; 2] = ["score", "total"];
/// The words that may stand beside the numbers in the heading of a frame or a ball.
const BALL_WORDS: [&str; 9] = ["frame", "fr", "f", "ball", "b", "roll", "r", "throw", "t"];
/// Ten frames and two fill balls. A table with more columns than this has one for each ball.
const MAX_FRAME_COLUMNS: usize = FRAMES + 2;

#[derive(Debug)]
pub(super) struct Table {
    pub delimiter: u8,
    name: Option<usize>,
    total: Option<usize>,
    balls: Vec<BallColumn>,
    /// Whether the columns' numbers are those of the ten frames.
    by_frame: bool,
}

#[derive(Debug)]
struct BallColumn {
    index: usize,
    /// The first number in the heading.
    number: usize,
}

impl Table {
    pub fn from_header(text: &str, cells: &mut CellReader) -> Option<Self> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            let headings = cells.split(text, delimiter).iter();
            let headings: Vec<String> = headings.map(|cell| tidy(cell).to_lowercase()).collect();
            Self::from_headings(&headings, delimiter)
        })
    }

    fn from_headings(headings: &[String], delimiter: u8) -> Option<Self> {
        let column = |names: &[&str]| headings.iter().position(|cell| names.contains(&&**cell));
        let (name, total) = (column(&NAME_HEADINGS), column(&TOTAL_HEADINGS));
        let balls: Vec<BallColumn> = (headings.iter().enumerate())
            .filter_map(|(index, heading)| Some(BallColumn { index, number: number_in(heading)? }))
            .collect();
        let mut numbers: Vec<usize> = balls.iter().map(|column| column.number).collect();
        numbers.dedup();

        // Bare numbers could be a game, so they must count up, and no game counts up to ten.
        let counts_up = numbers.iter().copied().eq(1..=numbers.len());
        let enough_numbers = if name.is_some() { 2 } else { FRAMES };
        let worded = balls.iter().filter(|column| !is_marks(&headings[column.index])).count();
        let is_header = worded >= 2 || (counts_up && numbers.len() >= enough_numbers);
        // A lone `#` heads a column of ranks.
        let is_comment = headings.first().is_some_and(|cell| cell != "#" && is_comment(cell));

        let by_frame = counts_up && numbers.len() == FRAMES;
        (is_header && !is_comment).then_some(Self { delimiter, name, total, balls, by_frame })
    }

    pub fn read(&self, line: usize, text: &str, cells: &mut CellReader) -> Option<Row> {
        let cells = cells.split(text, self.delimiter);
        let cell = |index: Option<usize>| index.and_then(|index| cells.get(index)).map_or("", tidy);
        if cells.iter().all(|cell| tidy(cell).is_empty()) || is_comment(cell(Some(0))) {
            return None;
        }
        let mut balls = String::new();
        let mut frame = None;
        for column in &self.balls {
            let marks = without_decimals(cell(Some(column.index)));
            if !marks.is_empty() {
                let starts_frame = self.by_frame && frame != Some(column.number);
                balls.push(if starts_frame { '|' } else { ' ' });
                balls.push_str(marks);
                frame = Some(column.number);
            }
        }
        let layout = Layout {
            numbers_are_balls: self.balls.len() > MAX_FRAME_COLUMNS,
            bars_part_frames: self.by_frame,
        };
        let mut row = Row::new(line, cell(self.name), balls.trim_start().to_owned(), layout);
        row.check_total(without_decimals(cell(self.total)));
        Some(row)
    }
}

/// The first number in a heading such as `7`, `frame 7` or `f7_t2`.
fn number_in(heading: &str) -> Option<usize> {
    let mut words = heading.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let digits = heading.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?;
    // A date or a year in a heading is no ball.
    let is_plain = heading == digits || heading.starts_with(char::is_alphabetic);
    let is_ball = is_plain && digits.len() <= 2 && words.all(|word| BALL_WORDS.contains(&word));
    digits.parse().ok().filter(|_| is_ball)
}

/// `#1` is a rank.
fn is_comment(cell: &str) -> bool {
    cell.strip_prefix('#').is_some_and(|rest| !rest.starts_with(char::is_numeric))
}

fn tidy(cell: &str) -> &str {
    cell.trim_matches(is_separator)
}

/// Spreadsheets and data frames write 7 as `7.0`.
fn without_decimals(cell: &str) -> &str {
    match cell.split_once('.') {
        Some((whole, zeros)) if !whole.is_empty() && zeros.bytes().all(|b| b == b'0') => whole,
        _ => cell,
    }
}
