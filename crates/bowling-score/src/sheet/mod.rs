//! Files of games: a game on each [`plain_line`], or a spreadsheet's [`table`].
//!
//! Lines become records of [`cells`], with their quoting intact. With some [`lookahead`], one of
//! the first may prove a [`header`], which says what each [`column`](mod@column) holds. Every other
//! is then read as a [`row`], which a plain line is without its [`date`].

mod cells;
mod column;
mod date;
mod header;
mod lookahead;
pub mod plain_line;
pub mod row;
mod table;

use std::convert::Infallible;

use cells::{DELIMITERS, Record};
use header::Header;
use lookahead::Lookahead;
use row::{Row, RowWarning};
use table::Table;

/// This many rows running, with one ball each, are likelier a log of balls than so many games.
const ROWS_OF_A_LOG: usize = 10;
/// A table's header starts within this many lines of the top.
const HEADER_LINES: usize = 10;

/// Reads games from the lines of a sheet or of a spreadsheet's export, a few lines at a time.
///
/// Errors of the source of the lines are passed on, and each counts as a line.
///
/// ```
/// use std::io::BufRead;
///
/// let file = "League night\nName;1;2;3;4;5;6;7;8;9;10\nMina;X;5/;9-\n";
/// let row = bowling_score::Sheet::new(file.as_bytes().lines()).next().unwrap()?;
/// assert_eq!((row.line, row.name.as_deref()), (3, Some("Mina")));
/// assert_eq!(row.game?.current_score(), 48);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Sheet<Lines: Iterator> {
    lines: Lookahead<Lines, Lines::Item>,
    form: Form,
    gives_skipped_rows: bool,
    /// How many rows running have had one ball. It stops at [`ROWS_OF_A_LOG`].
    single_balls: usize,
}

#[derive(Debug)]
enum Form {
    Unknown,
    Lines,
    Table { table: Table, header_line: usize, first_row_line: usize },
    OnlyScores { header_line: usize, has_names: bool },
}

impl<Lines, E> Sheet<Lines>
where
    Lines: Iterator<Item = Result<String, E>>,
{
    /// Reads from `lines`, which come without their line ends.
    pub fn new(lines: Lines) -> Self {
        Self {
            lines: Lookahead::new(lines),
            form: Form::Unknown,
            gives_skipped_rows: false,
            single_balls: 0,
        }
    }

    /// Also gives a row, with no game, to carry each [`RowWarning::SkippedAsComment`].
    #[must_use]
    pub fn with_skipped_rows(self) -> Self {
        Self { gives_skipped_rows: true, ..self }
    }

    /// The line of the header, if the rows so far came from a table with no column of names.
    pub fn header_without_names(&self) -> Option<usize> {
        match &self.form {
            Form::Table { table, header_line, .. } if table.header.name.is_empty() => {
                Some(*header_line)
            }
            _ => None,
        }
    }

    fn find_form(&mut self) -> Form {
        let mut only_scores = None;
        for header_line in 1..=HEADER_LINES {
            let text = match self.lines.peek(header_line - 1) {
                Some(Ok(text)) => text.clone(),
                Some(Err(_)) => continue,
                None => break,
            };
            let game = plain_line::read(header_line, &text).filter(|row| row.game.is_ok());
            if let Some(row) = &game
                && row.is_surely_a_game()
                && (only_scores.is_none() || is_game_among_scores(row, &text))
            {
                return Form::Lines;
            }
            for delimiter in DELIMITERS {
                let joined = self.lines.run_on(&text, header_line, delimiter);
                let text = joined.as_ref().unwrap_or(&text);
                let Some(header) = Header::new(&Record::split(text, delimiter)) else { continue };
                if header.heads_games() {
                    let first_row_line = header_line + text.split('\n').count();
                    return Form::Table {
                        table: Table::new(header, delimiter),
                        header_line,
                        first_row_line,
                    };
                }
                if header.heads_only_scores() && game.is_none() {
                    let has_names = !header.name.is_empty();
                    only_scores.get_or_insert(Form::OnlyScores { header_line, has_names });
                }
            }
        }
        only_scores.unwrap_or(Form::Lines)
    }

    fn read_row(&mut self, text: String) -> Option<Row> {
        let line = self.lines.taken;
        match &self.form {
            Form::Unknown | Form::Lines => {
                let mut row = plain_line::read(line, &text)?;
                self.watch_for_log(&mut row);
                Some(row)
            }
            Form::OnlyScores { header_line, has_names } if line == *header_line => {
                Some(Row::only_scores(line, text, *has_names))
            }
            Form::OnlyScores { .. } => {
                plain_line::read(line, &text).filter(|row| is_game_among_scores(row, &text))
            }
            Form::Table { first_row_line, .. } if line < *first_row_line => None,
            Form::Table { table, .. } => {
                let row = read_record(table, text, &mut self.lines)?;
                let is_skipped = row.warning == Some(RowWarning::SkippedAsComment);
                (self.gives_skipped_rows || !is_skipped).then_some(row)
            }
        }
    }

    fn watch_for_log(&mut self, row: &mut Row) {
        if self.single_balls == ROWS_OF_A_LOG {
            return;
        }
        let has_one_ball = row.game.as_ref().is_ok_and(|game| game.turn_count() == 1);
        self.single_balls = if has_one_ball { self.single_balls + 1 } else { 0 };
        if self.single_balls == ROWS_OF_A_LOG {
            row.warn(RowWarning::BallToALine);
        }
    }
}

/// A short date and scores can read as a whole game. A saved game, as `Ana: 7`, is one in any case.
fn is_game_among_scores(row: &Row, text: &str) -> bool {
    let is_saved = row.game.is_ok() && text.split(' ').any(|word| word.ends_with(':'));
    let is_dated = matches!(row.warning, Some(RowWarning::MayBeDate(_)));
    is_saved || (row.is_surely_a_game() && !is_dated)
}

/// Whether `lines` are no sheet that a line could be added to. Scores with a game below are one.
pub fn is_table<'text>(lines: impl Iterator<Item = &'text str>) -> bool {
    let mut sheet = Sheet::new(lines.map(|line| Ok::<_, Infallible>(line.to_owned())));
    sheet.form = sheet.find_form();
    match sheet.form {
        Form::OnlyScores { .. } => sheet.flatten().all(|row| row.game.is_err()),
        form => !matches!(form, Form::Lines),
    }
}

/// Reads the row that starts with `first`, and takes any more lines that belong to it.
fn read_record<E>(
    table: &Table,
    first: String,
    lines: &mut Lookahead<impl Iterator<Item = Result<String, E>>, Result<String, E>>,
) -> Option<Row> {
    let line = lines.taken;
    match lines.run_on(&first, 0, table.delimiter) {
        None => table.read(line, &first),
        Some(joined) if table.loses_games(&joined) => {
            let mut row = table.read(line, &first)?;
            // A ditto mark leaves no doubt.
            if Record::split(&first, table.delimiter).cells.iter().all(|cell| cell.tidy() != "\"") {
                row.warn(RowWarning::StrayQuote);
            }
            Some(row)
        }
        Some(joined) => {
            for _ in joined.matches('\n') {
                lines.take();
            }
            table.read(line, &joined)
        }
    }
}

impl<Lines, E> Iterator for Sheet<Lines>
where
    Lines: Iterator<Item = Result<String, E>>,
{
    type Item = Result<Row, E>;

    fn next(&mut self) -> Option<Self::Item> {
        if matches!(self.form, Form::Unknown) {
            self.form = self.find_form();
        }
        loop {
            if let Some(row) = self.lines.take()?.map(|text| self.read_row(text)).transpose() {
                return Some(row);
            }
        }
    }
}
