//! The rows of a table, read under its header.

use std::ops::Range;
use std::{iter, mem};

use super::column::{GameColumn, TOTAL_WORDS};
use super::header::Header;
use super::record::{Cell, Record};
use super::row::{Row, number};
use crate::date::is_number;
use crate::game::Bowling;
use crate::mark::is_separator;
use crate::notation::error::{Fault, ParseGameError};
use crate::notation::read::read;
use crate::notation::roll::{Layout, Numbers};
use crate::notation::words::{Word, is_marks, without_decimal_comma, words};

const DITTO_MARKS: [&str; 8] = ["\"", "\"\"", "”", "“", "″", "''", "’’", "〃"];

#[derive(Debug)]
pub struct Table {
    pub header: Header,
    pub delimiter: char,
    /// What the header says of every row, worked out once.
    pub columns: Vec<GameColumn>,
    pub fill_columns: Range<usize>,
    numbers: Option<Numbers>,
    numbers_the_frames: bool,
    is_right_under_header: bool,
    /// A row has had a name since the header last stood.
    has_name_above: bool,
}

impl Table {
    pub fn new(header: Header, delimiter: char) -> Self {
        let (numbers, numbers_the_frames) = (header.numbers(), header.numbers_the_frames());
        let (columns, fill_columns) = (header.columns_of_balls(), header.fill_columns());
        Self {
            header,
            delimiter,
            columns,
            fill_columns,
            numbers,
            numbers_the_frames,
            is_right_under_header: false,
            has_name_above: false,
        }
    }

    pub fn read(&mut self, line: usize, record: Record) -> Option<Row> {
        if let Some(error) = self.doubtful_quote(line, &record).or_else(|| self.ditto_name(&record))
        {
            return Some(Row::refused(line, record.text, error));
        }
        if record.width() == 0 || self.is_of_header(&record) {
            return None;
        }
        let name = self.name(&record);
        let title = if name.is_empty() { record.cell(0) } else { &name };
        if TOTAL_WORDS.iter().any(|total| total.eq_ignore_ascii_case(title)) {
            return None;
        }
        let mut game = match record.is_comment() {
            true => Err(self.comment_with_balls(&record)?),
            false => self.game(&record),
        };
        self.has_name_above |= !name.is_empty();
        if name.is_empty()
            && self.has_name_above
            && self.header.plainly_heads_a_name()
            && game.as_ref().is_ok_and(|game| game.turn_count() > 0)
        {
            game = Err(lost_name(&record));
        }
        let cell =
            |index: Option<usize>| index.map(|it| record.cell(it)).filter(|it| !it.is_empty());
        let score = || game.as_ref().map_or(0, Bowling::current_score);
        let with_handicap =
            cell(self.header.handicap).and_then(number).map(|it| it.saturating_add(score()));
        let total = cell(self.header.total)
            .filter(|it| with_handicap.is_none() || number(it) != with_handicap);
        Some(Row::new(line, name, record.text.clone(), game, total))
    }

    /// Whether `record` is the header, or is right under that and only numbers its balls.
    fn is_of_header(&mut self, record: &Record) -> bool {
        let is_header = self.header.is_repeated_by(record);
        let is_right_under = mem::replace(&mut self.is_right_under_header, is_header);
        self.has_name_above &= !is_header;
        is_header || (is_right_under && self.header.is_continued_by(record))
    }

    fn ditto_name(&self, record: &Record) -> Option<ParseGameError> {
        let index = self.header.name.iter().find(|&&it| DITTO_MARKS.contains(&record.cell(it)))?;
        let help = "put the name that it repeats in its place";
        Some(ParseGameError::invalid(
            "a ditto mark is no name",
            help,
            record.cells[*index].span.clone(),
        ))
    }

    fn name(&self, record: &Record) -> String {
        let part = |&index: &usize| match record.cells.get(index) {
            Some(Cell { is_quoted: true, .. }) => record.cell(index).replace("\"\"", "\""),
            _ => record.cell(index).to_owned(),
        };
        Vec::from_iter(self.header.name.iter().map(part)).join(" ").trim().to_owned()
    }

    pub fn words<'row>(
        &self,
        record: &'row Record,
        column: &GameColumn,
    ) -> impl Iterator<Item = Word<'row>> + Clone + use<'row> {
        let span = record.cells.get(column.index).map_or(0..0, |cell| cell.span.clone());
        let is_one_ball = column.names_a_ball || self.header.has_a_column_for_each_ball();
        let cell = record.cell(column.index);
        let has_decimals = is_one_ball && without_decimal_comma(cell) != cell;
        words(&record.text, span).take(if has_decimals { 1 } else { usize::MAX })
    }

    fn game(&self, record: &Record) -> Result<Bowling, ParseGameError> {
        let all_words = self.columns.iter().flat_map(|column| self.words(record, column));
        let numbers = self.numbers.unwrap_or_else(|| Numbers::among(all_words));
        let (mut game, mut heading, mut frame) = (Bowling::new(), None, None);
        for column in &self.columns {
            let words = self.words(record, column);
            let Some(first) = words.clone().next() else { continue };
            if self.header.has_whole_games && is_number(record.cell(column.index)) {
                let help = "if it is the only ball, write it as a mark after a bar: |7 or |X";
                return Err(ParseGameError::ambiguous(
                    "this could be a count, or a ball",
                    help,
                    first.span(),
                ));
            }
            if self.numbers_the_frames && heading.replace(column.number) != Some(column.number) {
                if game.is_in_mid_frame() {
                    return Err(ParseGameError::of_ball(Fault::BeforeItsFrame, &game, first));
                }
                frame = Some(game.current_frame().number);
            }
            game = read(&game, words, Layout { numbers, frame }).map_err(|error| {
                let is_unheaded = self.heading(column.index).is_empty();
                let is_one_too_many = is_unheaded && !game.is_in_mid_frame() && frame.is_some();
                let help = "if it is a running total, give its column a heading, such as Sum";
                error.with_help(is_one_too_many.then(|| help.to_owned()))
            })?;
        }
        self.read_after_frames(record, game, Layout { numbers, frame: None })
    }

    pub fn heading(&self, index: usize) -> &str {
        self.header.headings.get(index).map_or("", |heading| &heading.text)
    }

    /// People put a space after a comment's `#`, and a spreadsheet puts none in `#N/A`.
    fn comment_with_balls(&self, record: &Record) -> Option<ParseGameError> {
        let span = record.cells[0].span.clone();
        let first = record.text[span.clone()].trim_start_matches(is_separator);
        (self.has_balls(record) && !first.starts_with("# ")).then(|| {
            let rest = &first[1..];
            let help = format!("for a row, write \"{first}\"\nfor a comment, write # {rest}");
            ParseGameError::ambiguous("this could be a comment, or a row", &help, span)
        })
    }

    fn has_balls(&self, record: &Record) -> bool {
        self.columns.iter().any(|column| has_marks(record, column.index))
    }

    /// The error for quotes that CSV pairs, though they may belong to cells or rows of their own.
    fn doubtful_quote(&self, line: usize, record: &Record) -> Option<ParseGameError> {
        record.cells.iter().find(|cell| cell.is_quoted)?;
        let width = self.header.headings.len();
        let is_row = |line: &&str| {
            let row = Record::new((*line).to_owned(), iter::empty(), self.delimiter);
            row.cells.len() == width && self.has_balls(&row)
        };
        let lines: Vec<&str> = record.text.split('\n').collect();
        let mut last = 0;
        for Cell { span, .. } in record.cells.iter().filter(|cell| cell.is_quoted) {
            let first = last;
            last += record.text[span.clone()].matches('\n').count();
            let help = if record.has_ditto_marks_round(span.clone(), width) {
                "if it is a ditto mark, put what it repeats in its place"
            } else if lines[first + 1..=last].iter().any(is_row) && is_row(&lines[first]) {
                "if they are rows, take the quotes out"
            } else {
                continue;
            };
            let message = match lines.len() - 1 {
                0 => format!("a quote joins cells of line {line}"),
                more => format!("a quote joins lines {line} to {}", line + more),
            };
            let help = format!("{help}\nif it opens a note, put that on one line, from a word");
            return Some(ParseGameError::ambiguous(message, &help, span.start - 1..span.start));
        }
        None
    }
}

/// A spreadsheet saves merged cells with their text in the first row alone.
fn lost_name(record: &Record) -> ParseGameError {
    let message = "this game has no name, though one above it has";
    let help = "repeat the player's name on each row, also where cells are merged";
    ParseGameError::invalid(message, help, 0..record.text.len())
}

pub fn has_marks(record: &Record, index: usize) -> bool {
    !record.cell(index).is_empty() && is_marks(record.cell(index))
}
