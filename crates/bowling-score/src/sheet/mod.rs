//! Files of games: a game on each [`line`](mod@line), or a spreadsheet's [`table`].
//!
//! The first lines tell the [`form`]. A line loses its [`quotes`], and is then a [`heading`], or a
//! name and [`balls`], or else gets [`advice`]. [`titles`] watches for headings that may be players.
//! A table is a [`record`] of cells for each [`row`], under a [`header`] that says what each
//! [`column`](mod@column) holds. [`after_frames`] looks at the cells to the right of the game's.

mod advice;
mod after_frames;
mod balls;
mod column;
mod form;
mod header;
pub mod heading;
pub mod line;
mod quotes;
mod record;
pub mod row;
mod table;
mod titles;

use std::convert::Infallible;

use form::{Form, Lookahead};
use heading::Role;
use line::Line;
use record::Record;
use row::Row;
use titles::Titles;

use crate::notation::error::ParseGameErrorKind::LogOfBalls;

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
    /// None until the first row is asked for.
    form: Option<Form>,
    titles: Titles,
}

impl<Lines: Iterator<Item = Result<String, E>>, E> Sheet<Lines> {
    /// Reads from `lines`, which come without their line ends.
    pub fn new(lines: Lines) -> Self {
        Self { lines: Lookahead::new(lines), form: None, titles: Titles::default() }
    }

    /// The line of the header, if the rows so far came from a table with no column of names.
    pub fn header_without_names(&self) -> Option<usize> {
        let Some(Form::Table { table, header_line }) = &self.form else { return None };
        table.header.name.is_empty().then_some(*header_line)
    }

    /// The line of a title that may be a player, if complete games with no name, or with one like
    /// `Game 1`, have so far stood under different titles.
    pub fn title_without_names(&self) -> Option<usize> {
        self.titles.other
    }

    /// Reads the row that starts with `text`, and takes any more lines that belong to it.
    fn read_row(&mut self, text: String) -> Option<Row> {
        let (number, lines) = (self.lines.taken, &mut self.lines);
        match self.form.as_mut()? {
            Form::Refused(row) if row.line == number => Some(row.clone()),
            Form::Table { header_line, .. } if number < *header_line => None,
            form if form.has_in_sheet(&text) => {
                let line = Line::read(&text);
                match line.role(|| lines.peek(0)) {
                    Role::Game => {
                        let row = line.row(number);
                        self.titles.note_game(&row);
                        return Some(row);
                    }
                    Role::Title => self.titles.note_title(number, line.bare_text()),
                    Role::Comment | Role::Break => {}
                }
                None
            }
            Form::Table { table, .. } => {
                let record = Record::new(text, lines.peek_from(0), table.delimiter);
                for _ in record.text.matches('\n') {
                    lines.take();
                }
                table.read(number, record)
            }
            Form::Lines | Form::Refused(_) => None,
        }
    }
}

impl<Lines: Iterator<Item = Result<String, E>>, E> Iterator for Sheet<Lines> {
    type Item = Result<Row, E>;

    fn next(&mut self) -> Option<Self::Item> {
        self.form.get_or_insert_with(|| self.lines.find_form());
        loop {
            if let Some(row) = self.lines.take()?.map(|text| self.read_row(text)).transpose() {
                return Some(row);
            }
        }
    }
}

/// Whether `lines` are no sheet that a game could be added to.
pub fn is_table<'text>(mut lines: impl Iterator<Item = &'text str> + Clone) -> bool {
    let owned = lines.clone().map(|line| Ok::<_, Infallible>(line.to_owned()));
    match Lookahead::new(owned).find_form() {
        Form::Lines => false,
        Form::Refused(Row { game: Err(error), .. }) if error.kind() == LogOfBalls => false,
        form => !lines.any(|line| form.has_in_sheet(line)),
    }
}
