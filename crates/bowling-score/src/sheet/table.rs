//! A spreadsheet's table: what its header says, and how that reads a row.

use std::collections::HashSet;

use super::cells::{CellReader, DELIMITERS};
use super::row::Row;
use crate::frame::FRAMES;
use crate::notation::read::Layout;
use crate::notation::words::{is_marks, is_separator, without_decimals};

const NAME_HEADINGS: [&str; 3] = ["name", "player", "bowler"];
const TOTAL_HEADINGS: [&str; 2] = ["score", "total"];
/// The words that may stand beside the numbers in the heading of a frame or a ball.
const FRAME_WORDS: [&str; 3] = ["frame", "fr", "f"];
const BALL_WORDS: [&str; 6] = ["ball", "b", "roll", "r", "throw", "t"];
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
    /// The frame's number if the heading has it, and otherwise the ball's.
    number: u8,
    ball_in_frame: Option<u8>,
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
        let mut balls: Vec<BallColumn> = (headings.iter().enumerate())
            .filter_map(|(index, heading)| BallColumn::new(index, heading))
            .collect();
        let worded = balls.iter().filter(|column| !is_marks(&headings[column.index])).count();
        if worded >= 2 || (name.is_some() && balls.len() >= FRAMES) {
            put_in_playing_order(&mut balls);
        }
        let mut numbers: Vec<usize> = balls.iter().map(|column| column.number.into()).collect();
        numbers.dedup();

        // Bare numbers could be a game, so they must count up, and no game counts up to ten.
        let counts_up = numbers.iter().copied().eq(1..=numbers.len());
        let words_its_columns = worded >= 2;
        let numbers_every_frame = counts_up && numbers.len() >= FRAMES;
        let names_and_numbers = name.is_some() && counts_up && numbers.len() >= 2;
        let is_header = words_its_columns || numbers_every_frame || names_and_numbers;
        // A lone `#` heads a column of ranks.
        let is_comment = headings.first().is_some_and(|cell| cell != "#" && is_comment(cell));

        let by_frame = counts_up && numbers.len() == FRAMES;
        (is_header && !is_comment).then_some(Self { delimiter, name, total, balls, by_frame })
    }

    pub fn read(&self, line: usize, text: &str, cells: &mut CellReader) -> Option<Row> {
        let cells = cells.split(text, self.delimiter);
        let cell = |index: Option<usize>| index.and_then(|index| cells.get(index)).map_or("", tidy);
        let is_blank = cells.iter().all(|cell| tidy(cell).is_empty());
        let is_sum = TOTAL_HEADINGS.iter().any(|total| total.eq_ignore_ascii_case(cell(self.name)));
        if is_blank || is_sum || is_comment(cell(Some(0))) {
            return None;
        }
        let mut balls = String::new();
        let mut frame = None;
        for column in &self.balls {
            let marks = cell(Some(column.index));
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
        row.check_total(cell(self.total));
        Some(row)
    }
}

impl BallColumn {
    /// Reads a heading such as `7`, `frame 7` or `f7_t2`.
    fn new(index: usize, heading: &str) -> Option<Self> {
        let runs = |is_wanted: fn(char) -> bool| {
            heading.split(move |c| !is_wanted(c)).filter(|run| !run.is_empty())
        };
        let words: Vec<&str> = runs(char::is_alphabetic).collect();
        let mut numbers: Vec<u8> =
            runs(char::is_numeric).map(|digits| digits.parse().ok()).collect::<Option<_>>()?;
        if words.first().is_some_and(|word| BALL_WORDS.contains(word)) {
            numbers.reverse();
        }
        let is_known = |word| FRAME_WORDS.contains(word) || BALL_WORDS.contains(word);
        // With no word, anything but one number is a date or the like.
        let is_ball =
            words.iter().all(is_known) && (!words.is_empty() || heading.parse::<u8>().is_ok());
        let (number, ball_in_frame) = (*numbers.first()?, numbers.get(1).copied());
        is_ball.then_some(Self { index, number, ball_in_frame })
    }
}

/// Some tools sort columns by name. Where headings repeat, left to right is all there is to go by.
fn put_in_playing_order(balls: &mut [BallColumn]) {
    let place = |column: &BallColumn| (column.number, column.ball_in_frame);
    if balls.iter().map(place).collect::<HashSet<_>>().len() == balls.len() {
        balls.sort_by_key(place);
    }
}

/// `#1` is a rank.
fn is_comment(cell: &str) -> bool {
    cell.strip_prefix('#').is_some_and(|rest| !rest.starts_with(char::is_numeric))
}

fn tidy(cell: &str) -> &str {
    without_decimals(cell.trim_matches(is_separator))
}
