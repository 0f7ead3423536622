//! What a file is, by a look at its first lines.

use std::collections::VecDeque;
use std::iter::Fuse;

use super::header::Header;
use super::heading::Role;
use super::line::Line;
use super::record::{DELIMITERS, Record};
use super::row::Row;
use super::table::Table;
use crate::notation::error::{Fault, ParseGameError};

/// A table's header starts within this many lines of the top.
const HEADER_LINES: usize = 10;
/// This many games of one ball each are likelier a log of balls.
const ROWS_OF_A_LOG: usize = 10;

#[derive(Debug)]
pub enum Form {
    Lines,
    Table {
        table: Table,
        header_line: usize,
    },
    /// A table with no balls or a ball on each line, and the one error that stands for it.
    Refused(Row),
}

/// What one of the first lines says of the form.
enum Clue {
    NumberedColumns(Table),
    WholeGames(Table),
    OnlyScores(Row),
    /// It cannot be a title, so no header follows.
    Game,
}

impl Form {
    /// Whether `text` is a line of a sheet in a file of this form. A game may have been saved below
    /// what is refused, or below a header that was meant as a title.
    pub fn has_in_sheet(&self, text: &str) -> bool {
        match self {
            Self::Lines => true,
            Self::Refused(_) => {
                let line = Line::read(text);
                line.is_saved() || is_surely_a_game(&line)
            }
            Self::Table { table, .. } if !table.header.has_whole_games => false,
            // Most rows end here, and so are not read twice.
            Self::Table { table, .. } if text.contains(table.delimiter) && !text.contains('#') => {
                false
            }
            Self::Table { table, .. } => {
                let line = Line::read(text);
                line.is_saved() && !text[..line.end].contains(table.delimiter)
            }
        }
    }
}

/// The lines of a file, counted, with a look at those to come.
#[derive(Debug)]
pub struct Lookahead<Lines, Line> {
    lines: Fuse<Lines>,
    ahead: VecDeque<Line>,
    /// The number of the last line that was taken.
    pub taken: usize,
}

impl<Lines: Iterator<Item = Result<String, E>>, E> Lookahead<Lines, Result<String, E>> {
    pub fn new(lines: Lines) -> Self {
        Self { lines: lines.fuse(), ahead: VecDeque::new(), taken: 0 }
    }

    pub fn take(&mut self) -> Option<Lines::Item> {
        self.taken += 1;
        self.ahead.pop_front().or_else(|| self.lines.next())
    }

    /// The line that has `skipped` lines before it, unless that is an error.
    pub fn peek(&mut self, skipped: usize) -> Option<String> {
        while self.ahead.len() <= skipped {
            self.ahead.push_back(self.lines.next()?);
        }
        self.ahead[skipped].as_ref().ok().cloned()
    }

    /// The lines after the next `skipped`. Each is read only on demand.
    pub fn peek_from(&mut self, skipped: usize) -> impl Iterator<Item = String> {
        (skipped..).map_while(|skipped| self.peek(skipped))
    }

    /// A header that numbers its columns makes a table. Failing that, so does one for whole games.
    /// Failing that, a table of scores alone and a log of balls are refused.
    pub fn find_form(&mut self) -> Form {
        let (mut whole_games, mut only_scores) = (None, None);
        for line in 1..=HEADER_LINES {
            match self.clue_on(line) {
                Some(Clue::NumberedColumns(table)) => {
                    return Form::Table { table, header_line: line };
                }
                Some(Clue::WholeGames(table)) => {
                    whole_games.get_or_insert(Form::Table { table, header_line: line });
                }
                Some(Clue::OnlyScores(row)) => only_scores = only_scores.or(Some(row)),
                Some(Clue::Game) => {
                    // What stands above a game is a title, whatever it says of scores.
                    only_scores = None;
                    break;
                }
                None => {}
            }
        }
        let refused = || only_scores.or_else(|| self.log_of_balls()).map(Form::Refused);
        whole_games.or_else(refused).unwrap_or(Form::Lines)
    }

    fn clue_on(&mut self, number: usize) -> Option<Clue> {
        let text = self.peek(number - 1)?;
        let line = Line::read(&text);
        if is_surely_a_game(&line) {
            return Some(Clue::Game);
        }
        // `Player;1;2;3: X` is a saved game, unless a row of a table follows it.
        if line.is_saved() && !self.peek(number).is_some_and(|next| may_be_a_row(&next)) {
            return None;
        }
        let mut tables = Vec::new();
        for delimiter in DELIMITERS {
            let record = Record::new(text.clone(), self.peek_from(number), delimiter);
            match Header::new(&record).map(|header| Table::new(header, delimiter)) {
                Some(table) if table.header.heads_games() => {
                    return Some(Clue::NumberedColumns(table));
                }
                table => tables.extend(table.filter(|_| line.balls.game.is_err())),
            }
        }
        let only_scores = tables.iter().find_map(|table| table.header.refuse_only_scores(&text));
        let whole_games = tables.into_iter().find(|table| table.header.has_whole_games);
        let refused = only_scores.map(|error| Row::refused(number, text.clone(), error));
        whole_games.map(Clue::WholeGames).or(refused.map(Clue::OnlyScores))
    }

    /// The first of the file's games, if ten have one ball each and no colon.
    fn log_of_balls(&mut self) -> Option<Row> {
        let (mut first, mut games, mut number) = (None, 0, 0);
        while games < ROWS_OF_A_LOG {
            number += 1;
            let text = self.peek(number - 1).filter(|_| number <= HEADER_LINES * (games + 1))?;
            let line = Line::read(&text);
            if line.role(|| None) != Role::Game || line.balls.game.is_err() {
                continue;
            }
            let has_one_ball = line.balls.game.as_ref().is_ok_and(|game| game.turn_count() == 1);
            let ball = line.balls.words.first().filter(|_| has_one_ball && line.colon.is_none())?;
            first.get_or_insert_with(|| {
                let error = ParseGameError::of_word(Fault::BallToALine, *ball);
                Row::refused(number, text.clone(), error)
            });
            games += 1;
        }
        first
    }
}

fn may_be_a_row(text: &str) -> bool {
    let line = Line::read(text);
    !line.is_saved() && line.role(|| None) == Role::Game
}

/// Lane numbers and the like read as games too, but not as whole ones, and not with strikes.
fn is_surely_a_game(line: &Line<'_>) -> bool {
    line.balls.game.as_ref().is_ok_and(|game| {
        let has_strike = game.frames().any(|frame| frame.is_strike());
        game.is_complete() || (game.turn_count() >= 3 && has_strike)
    })
}
