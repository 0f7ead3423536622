//! Files of games: a game on each line, or a spreadsheet's table.

mod cells;
mod line;
pub mod row;
mod table;

use std::collections::VecDeque;
use std::iter::Fuse;

use cells::CellReader;
use row::Row;
use table::Table;

/// A table's header stands within this many rows of the top.
const HEADER_ROWS: usize = 10;
/// A quote that is still open after this many more lines is a stray one.
const MAX_BREAKS_IN_ROW: usize = 20;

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
    lines: Fuse<Lines>,
    ahead: VecDeque<Lines::Item>,
    lines_taken: usize,
    form: Form,
    cells: CellReader,
}

#[derive(Debug)]
enum Form {
    Unknown,
    Lines,
    Table { table: Table, header_line: usize },
}

impl<Lines, E> Sheet<Lines>
where
    Lines: Iterator<Item = Result<String, E>>,
{
    /// Reads from `lines`, which come without their line ends.
    pub fn new(lines: Lines) -> Self {
        let (lines, ahead) = (lines.fuse(), VecDeque::new());
        Self { lines, ahead, lines_taken: 0, form: Form::Unknown, cells: CellReader::new() }
    }

    fn take_line(&mut self) -> Option<Lines::Item> {
        self.lines_taken += 1;
        self.ahead.pop_front().or_else(|| self.lines.next())
    }

    /// Reads ahead as far as the line that has `skipped` lines before it.
    fn look_ahead(&mut self, skipped: usize) -> Option<()> {
        while self.ahead.len() <= skipped {
            self.ahead.push_back(self.lines.next()?);
        }
        Some(())
    }

    fn find_table(&mut self) -> Option<Form> {
        for row in 0..HEADER_ROWS {
            self.look_ahead(row)?;
            let Ok(text) = &self.ahead[row] else { continue };
            if line::read(row + 1, text, &mut self.cells).is_some_and(|row| row.is_surely_a_game())
            {
                return None;
            }
            if let Some(table) = Table::from_header(text, &mut self.cells) {
                return Some(Form::Table { table, header_line: row + 1 });
            }
        }
        None
    }

    /// Joins the following lines to `text` while a quoted cell runs on.
    fn complete_row(&mut self, text: &mut String, delimiter: u8) {
        let first_line_length = text.len();
        for breaks in 0..=MAX_BREAKS_IN_ROW {
            if !self.cells.ends_inside_quotes(text, delimiter) {
                self.ahead.drain(..breaks);
                self.lines_taken += breaks;
                return;
            }
            self.look_ahead(breaks);
            let Some(Ok(more)) = self.ahead.get(breaks) else { break };
            text.push('\n');
            text.push_str(more);
        }
        text.truncate(first_line_length);
    }

    fn read_row(&mut self, mut text: String) -> Option<Row> {
        let line = self.lines_taken;
        if let Form::Table { table, header_line } = &self.form {
            if line <= *header_line {
                return None;
            }
            self.complete_row(&mut text, table.delimiter);
        }
        match &self.form {
            Form::Table { table, .. } => table.read(line, &text, &mut self.cells),
            _ => line::read(line, &text, &mut self.cells),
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
            self.form = self.find_table().unwrap_or(Form::Lines);
        }
        loop {
            if let Some(row) = self.take_line()?.map(|text| self.read_row(text)).transpose() {
                return Some(row);
            }
        }
    }
}
