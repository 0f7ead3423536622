//! Games as an alley draws them: one on a card, or several on a scoreboard.

use std::{fmt, iter};

use bowling_score::{Bowling, Frame, Player};
use unicode_width::UnicodeWidthStr;

use crate::text::{MAX_COLUMNS, padded, start_of};

/// The inner width of each box. The tenth has room for a third mark.
const WIDTHS: [usize; Bowling::FRAMES] = [5, 5, 5, 5, 5, 5, 5, 5, 5, 7];
/// What the boxes leave of 80 columns.
const MAX_BOARD_NAME_COLUMNS: usize = 14;

pub struct Card<'game> {
    pub name: Option<&'game str>,
    pub game: &'game Bowling,
}

pub struct Scoreboard<'game>(pub &'game [Player]);

/// Draws the frames' boxes, after a box of this inner width if there is one.
struct Grid {
    margin: Option<usize>,
}

impl Grid {
    fn rule(&self, f: &mut fmt::Formatter<'_>, [left, middle, right]: [&str; 3]) -> fmt::Result {
        let mut rule = String::with_capacity(MAX_COLUMNS * '─'.len_utf8());
        for (index, width) in self.margin.into_iter().chain(WIDTHS).enumerate() {
            rule.push_str(if index == 0 { left } else { middle });
            rule.extend(iter::repeat_n('─', width));
        }
        write!(f, "{rule}{right}")
    }

    fn row(
        &self,
        f: &mut fmt::Formatter<'_>,
        margin: &str,
        cells: impl Iterator<Item = String>,
    ) -> fmt::Result {
        f.write_str("\n│")?;
        if let Some(width) = self.margin {
            write!(f, "{}│", padded(margin, width))?;
        }
        let mut cells = cells.fuse();
        for width in WIDTHS {
            write!(f, "{:>width$}│", cells.next().unwrap_or_default())?;
        }
        Ok(())
    }

    fn draw<'game>(
        &self,
        f: &mut fmt::Formatter<'_>,
        cards: impl Iterator<Item = Card<'game>>,
    ) -> fmt::Result {
        self.rule(f, ["┌", "┬", "┐"])?;
        self.row(f, "", WIDTHS.iter().zip(1..).map(|(width, number)| format!("{number:^width$}")))?;
        for Card { name, game } in cards {
            let marks = |frame: Frame<'_>| frame.marks().map(|mark| format!("{mark} ")).collect();
            let total =
                |frame: Frame<'_>| frame.total().map_or(String::new(), |sum| format!("{sum} "));
            let name = format!(" {}", board_name(name.unwrap_or_default()));
            let score = format!("{:>1$}", game.current_score(), self.margin.unwrap_or(1) - 1);
            self.rule(f, ["\n├", "┼", "┤"])?;
            self.row(f, &name, game.frames().map(marks))?;
            self.row(f, &score, game.frames().map(total))?;
        }
        self.rule(f, ["\n└", "┴", "┘"])
    }
}

fn board_name(name: &str) -> String {
    start_of(name, MAX_BOARD_NAME_COLUMNS)
}

impl fmt::Display for Card<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.name {
            writeln!(f, "{}", start_of(name, MAX_COLUMNS))?;
        }
        Grid { margin: None }.draw(f, [Card { name: None, game: self.game }].into_iter())?;
        write!(f, "\nScore: {}", self.game.current_score())?;
        if !self.game.is_complete() {
            write!(f, " (in progress, {} still possible)", self.game.max_possible())?;
        }
        Ok(())
    }
}

impl fmt::Display for Scoreboard<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let widest =
            self.0.iter().map(|it| board_name(&it.name).width()).fold("300".len(), usize::max);
        let cards =
            self.0.iter().map(|player| Card { name: Some(&player.name), game: &player.game });
        Grid { margin: Some(widest + 2) }.draw(f, cards)
    }
}
