//! Whether a record is a table's header, and what it says about the rows.

use std::collections::HashSet;
use std::ops::Range;

use super::column::{
    GameColumn, HANDICAP_WORDS, HeaderCell, NAME_WORDS, WHOLE_GAME_WORDS, has_scores, name_columns,
    total_column,
};
use super::record::Record;
use crate::frame::FRAMES;
use crate::notation::error::ParseGameError;
use crate::notation::roll::Numbers;

/// Ten frames and two fill balls. A table with more columns than this has one for each ball.
const MAX_FRAME_COLUMNS: usize = FRAMES + 2;
/// What the column of names may hold in a header's second row, besides its heading.
const SECOND_ROW_NAMES: [&str; 3] = ["", "ball", "roll"];

/// A record, read as headings.
#[derive(Debug)]
pub struct Header {
    pub headings: Vec<HeaderCell>,
    /// How many there are, up to the last that is not empty.
    pub width: usize,
    /// None, one, or those of a first and a last name.
    pub name: Vec<usize>,
    pub total: Option<usize>,
    pub handicap: Option<usize>,
    /// In playing order.
    pub game: Vec<GameColumn>,
    /// The game has one column, headed `Frames` or the like.
    pub has_whole_games: bool,
}

impl Header {
    pub fn new(record: &Record) -> Option<Self> {
        // A lone `#` heads a column of ranks.
        if record.width() == 0 || (record.is_comment() && record.cell(0) != "#") {
            return None;
        }
        let headings =
            Vec::from_iter((0..record.cells.len()).map(|it| HeaderCell::new(record.cell(it))));
        let filled = headings.iter().filter(|heading| !heading.text.is_empty()).count();
        let headed = |words: &[&str]| headings.iter().position(|heading| heading.is_only(words));
        let numbered = headings.iter().enumerate().filter_map(|(index, it)| it.game_column(index));
        let mut game = Vec::from_iter(numbered);
        let whole_games = headed(&WHOLE_GAME_WORDS).filter(|_| game.is_empty() && filled > 1);
        game.extend(whole_games.map(GameColumn::at));
        let mut header = Self {
            width: record.width(),
            name: name_columns(&headings),
            total: total_column(&headings),
            handicap: headed(&HANDICAP_WORDS),
            game,
            has_whole_games: whole_games.is_some(),
            headings,
        };
        // Some tools sort columns by name. Bare numbers in any other order could be a game.
        if header.words_its_columns()
            || (header.plainly_heads_a_name() && header.game.len() >= FRAMES)
        {
            put_in_playing_order(&mut header.game);
        }
        Some(header)
    }

    /// Whether this is the header of a table with numbered frames or balls.
    pub fn heads_games(&self) -> bool {
        self.words_its_columns() || self.numbers_every_frame() || self.names_and_numbers()
    }

    /// The error for `text`, this header's line, if it has scores beside names or, as one bowler's
    /// own log has, beside dates.
    pub fn refuse_only_scores(&self, text: &str) -> Option<ParseGameError> {
        let has_keys = !self.name.is_empty() || self.headings.iter().any(HeaderCell::is_of_dates);
        let keys = if self.name.is_empty() { "dates" } else { "names" };
        let message = format!("this table has {keys} and scores, but no balls");
        let help = "head the balls 1 to 10, Frame 1, Ball 1 or Frames; scores alone are not read";
        (has_keys && has_scores(&self.headings))
            .then(|| ParseGameError::invalid(message, help, 0..text.len()))
    }

    /// Files that are joined end to end bring their headers with them.
    pub fn is_repeated_by(&self, record: &Record) -> bool {
        let mut headings = self.headings.iter().enumerate();
        headings.all(|(index, heading)| record.cell(index).to_lowercase() == heading.text)
    }

    /// Whether `record` has `1,2,1,2,…` or `Ball 1,Ball 2,…` for ten frames, and names no player.
    pub fn is_continued_by(&self, record: &Record) -> bool {
        let column = |index| HeaderCell::new(record.cell(index)).game_column(index);
        let numbered = Vec::from_iter((0..record.cells.len()).filter_map(column));
        numbered.windows(2 * FRAMES).any(|run| {
            // Pasted from a page, the numbers may start under the heading for names.
            let is_no_player = |&index: &usize| {
                let name = record.cell(index).to_lowercase();
                SECOND_ROW_NAMES.contains(&name.as_str())
                    || name == self.headings[index].text
                    || run.iter().any(|column| column.index == index)
            };
            run.iter().map(|column| column.number).eq([1, 2].repeat(FRAMES))
                && self.name.iter().all(is_no_player)
        })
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
    pub fn plainly_heads_a_name(&self) -> bool {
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

    /// The game's columns, with those between them whose heading is merged with a frame's.
    pub fn columns_of_balls(&self) -> Vec<GameColumn> {
        let last = self.fill_columns().start;
        let mut columns = Vec::new();
        for &column in &self.game {
            let is_frame = !column.names_a_ball && !self.has_a_column_for_each_ball();
            let merged =
                (column.index + 1..last).take_while(|&it| self.headings[it].text.is_empty());
            columns.push(column);
            columns.extend(merged.filter(|_| is_frame).map(|index| GameColumn { index, ..column }));
        }
        columns
    }

    /// Those right after the game's that go on with its tenth frame.
    pub fn fill_columns(&self) -> Range<usize> {
        let start = self.game.iter().map(|column| column.index + 1).max().unwrap_or(0);
        start..start + self.headings[start..].iter().take_while(|it| it.is_of_fill_balls()).count()
    }

    pub fn has_a_column_for_each_ball(&self) -> bool {
        self.game.len() > MAX_FRAME_COLUMNS
    }

    fn has_ten_balls(&self) -> bool {
        self.game.len() == FRAMES && self.game.iter().all(|column| column.names_a_ball)
    }

    /// Whether each ball must fall in the frame that heads it.
    pub fn numbers_the_frames(&self) -> bool {
        self.counts_up_to() == FRAMES && !self.has_ten_balls()
    }

    /// What a number in a cell is, unless each row must tell.
    pub fn numbers(&self) -> Option<Numbers> {
        if self.has_a_column_for_each_ball() {
            Some(Numbers::Balls)
        } else if self.has_ten_balls() || self.columns_of_balls().len() > MAX_FRAME_COLUMNS {
            Some(Numbers::MarksButTen)
        } else {
            self.numbers_the_frames().then_some(Numbers::Marks)
        }
    }
}

/// Where headings repeat, left to right is all there is to go by.
fn put_in_playing_order(columns: &mut [GameColumn]) {
    let place = |column: &GameColumn| (column.number, column.ball_in_frame);
    if columns.iter().map(place).collect::<HashSet<_>>().len() == columns.len() {
        columns.sort_by_key(place);
    }
}
