//! Whether a record is a table's header, and what it says about the rows.

use std::collections::HashSet;

use super::cells::Record;
use super::column::{GameColumn, Heading, NAME_WORDS, has_scores, name_columns, total_column};
use crate::frame::FRAMES;
use crate::notation::read::{Layout, Numbers};

/// Ten frames and two fill balls. A table with more columns than this has one for each ball.
const MAX_FRAME_COLUMNS: usize = FRAMES + 2;

/// A record, read as headings.
#[derive(Debug)]
pub struct Header {
    /// Up to the last that is not empty.
    pub headings: Vec<Heading>,
    /// None, one, or those of a first and a last name.
    pub name: Vec<usize>,
    pub total: Option<usize>,
    /// In playing order.
    pub game: Vec<GameColumn>,
}

impl Header {
    pub fn new(record: &Record<'_>) -> Option<Self> {
        // A lone `#` heads a column of ranks.
        if record.is_comment() && record.cell(Some(0)) != "#" {
            return None;
        }
        let last = record.cells.iter().rposition(|cell| !cell.tidy().is_empty())?;
        let headings =
            Vec::from_iter(record.cells[..=last].iter().map(|it| Heading::new(it.tidy())));
        let game = headings.iter().enumerate().filter_map(|(index, it)| it.game_column(index));
        let name = name_columns(&headings);
        let total = total_column(&headings);
        let mut header = Self { name, total, game: game.collect(), headings };
        // Some tools sort columns by name. Bare numbers in any other order could be a game.
        if header.words_its_columns()
            || (header.plainly_heads_a_name() && header.game.len() >= FRAMES)
        {
            put_in_playing_order(&mut header.game);
        }
        Some(header)
    }

    /// Whether this is the header of a table of games.
    pub fn heads_games(&self) -> bool {
        self.words_its_columns() || self.numbers_every_frame() || self.names_and_numbers()
    }

    /// One bowler's own log has dates in place of names.
    pub fn heads_only_scores(&self) -> bool {
        (!self.name.is_empty() || self.headings.iter().any(Heading::is_of_dates))
            && has_scores(&self.headings)
    }

    /// `Frame 1,Frame 2`.
    fn words_its_columns(&self) -> bool {
        self.game.iter().filter(|column| column.is_worded).count() >= 2
    }

    /// `1,2,…,10`. No game counts up to ten.
    fn numbers_every_frame(&self) -> bool {
        self.counts_up_to() >= FRAMES
    }

    /// `Name,1,2`. With any other first cell, that is a game.
    fn names_and_numbers(&self) -> bool {
        self.plainly_heads_a_name() && self.counts_up_to() >= 2
    }

    /// `Player A` may be somebody's name, but `Player name` is not.
    fn plainly_heads_a_name(&self) -> bool {
        match self.name[..] {
            [] => false,
            [index] => self.headings[index].is_only(&NAME_WORDS),
            [_, _, ..] => true,
        }
    }

    /// The last of the columns' numbers if they count up from 1, repeats aside, and otherwise 0.
    fn counts_up_to(&self) -> usize {
        let mut numbers: Vec<usize> = self.game.iter().map(|column| column.number).collect();
        numbers.dedup();
        if numbers.iter().copied().eq(1..=numbers.len()) { numbers.len() } else { 0 }
    }

    pub fn has_a_column_for_each_ball(&self) -> bool {
        self.game.len() > MAX_FRAME_COLUMNS
    }

    /// How to read the cells of a row, once they are joined.
    pub fn layout(&self) -> Layout {
        let is_ten_balls = self.game.len() == FRAMES && self.game.iter().all(|it| it.names_a_ball);
        let numbers = if self.has_a_column_for_each_ball() {
            Numbers::AlwaysBalls
        } else if is_ten_balls {
            Numbers::MarksButTen
        } else {
            Numbers::BallsUnlessAmongMarks
        };
        Layout { numbers, bars_part_frames: self.counts_up_to() == FRAMES && !is_ten_balls }
    }
}

/// Where headings repeat, left to right is all there is to go by.
fn put_in_playing_order(columns: &mut [GameColumn]) {
    let place = |column: &GameColumn| (column.number, column.ball_in_frame);
    if columns.iter().map(place).collect::<HashSet<_>>().len() == columns.len() {
        columns.sort_by_key(place);
    }
}
