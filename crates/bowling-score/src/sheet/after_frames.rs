//! The cells to the right of a game's columns, which may go on with its tenth frame.

use super::column::GameColumn;
use super::record::Record;
use super::row::number;
use super::table::{Table, has_marks};
use crate::frame::FRAMES;
use crate::game::Bowling;
use crate::notation::error::ParseGameError;
use crate::notation::read::read;
use crate::notation::roll::Layout;

const STRAY_BALLS_HELP: &str = "\
if they are balls, put them in their frame's cell: XXX is one tenth frame
if not, move their column to the left of the frames, under a heading";

impl Table {
    /// `game` with its fill balls, unless some other cell could hold balls.
    pub fn read_after_frames(
        &self,
        record: &Record,
        game: Bowling,
        layout: Layout,
    ) -> Result<Bowling, ParseGameError> {
        self.refuse_unread_tenth(record)?;
        let game = self.read_fill_balls(record, game, layout)?;
        self.refuse_later_balls(record, &game, layout)?;
        Ok(game)
    }

    /// After nine frames, refuses marks under a heading such as `10-1` or `10th`.
    fn refuse_unread_tenth(&self, record: &Record) -> Result<(), ParseGameError> {
        let has_nine_frames = self.columns.last().is_some_and(|last| last.number == FRAMES - 1);
        if !has_nine_frames {
            return Ok(());
        }
        for index in self.fill_columns.end..self.header.width {
            if self.header.headings[index].starts_with_ten() && has_marks(record, index) {
                let help = "head the tenth frame 10, or its balls 10a, 10b and 10c";
                return Err(self.stray_balls(record, index, help));
            }
        }
        Ok(())
    }

    /// The cells under `Bonus` and the like go on with a begun tenth frame, and hold no other balls.
    fn read_fill_balls(
        &self,
        record: &Record,
        mut game: Bowling,
        layout: Layout,
    ) -> Result<Bowling, ParseGameError> {
        for index in self.fill_columns.clone() {
            // People put a miss where no fill ball was earned.
            let is_unused = !has_marks(record, index) || matches!(record.cell(index), "0" | "-");
            if self.is_score(record, index, &game) {
                continue;
            } else if is_in_tenth_frame(&game) {
                game = read(&game, self.words(record, &GameColumn::at(index)), layout)?;
            } else if !is_unused {
                return Err(self.stray_balls(record, index, STRAY_BALLS_HELP));
            }
        }
        Ok(game)
    }

    /// Refuses balls under no heading, and those that a begun tenth frame lacks in the next column.
    fn refuse_later_balls(
        &self,
        record: &Record,
        game: &Bowling,
        layout: Layout,
    ) -> Result<(), ParseGameError> {
        for index in self.fill_columns.end..record.cells.len() {
            let goes_on = index == self.fill_columns.end
                && is_in_tenth_frame(game)
                && read(game, self.words(record, &GameColumn::at(index)), layout).is_ok();
            let is_unheaded = index >= self.header.width;
            if (goes_on || is_unheaded)
                && has_marks(record, index)
                && !self.is_score(record, index, game)
            {
                return Err(self.stray_balls(record, index, STRAY_BALLS_HELP));
            }
        }
        Ok(())
    }

    /// Whether a cell holds the score of `game`, under the heading for totals or under none.
    fn is_score(&self, record: &Record, index: usize, game: &Bowling) -> bool {
        (self.header.total == Some(index) || self.heading(index).is_empty())
            && number(record.cell(index)).is_some_and(|it| it > 10 && it == game.current_score())
    }

    fn stray_balls(&self, record: &Record, index: usize, help: &str) -> ParseGameError {
        let message = match self.heading(index) {
            "" => "this row has balls under no heading".to_owned(),
            heading => format!("the column '{heading:.30}' could hold balls"),
        };
        ParseGameError::ambiguous(message, help, record.cells[index].span.clone())
    }
}

fn is_in_tenth_frame(game: &Bowling) -> bool {
    game.is_in_mid_frame() && game.current_frame().number == FRAMES
}
