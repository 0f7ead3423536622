//! Finds a table's header among the first lines, and its column of cubes.

use super::record::{Record, Splitter};
use super::row::{Notice, Table};
use crate::cube::Cube;
use crate::reading::file::entry_of_line;
use crate::reading::lookahead::FileLines;
use crate::reading::multiline;

/// A header starts within this many lines of the top.
const HEADER_LINES: usize = 10;
const HEADINGS: [&str; 6] = ["scramble", "alg", "algorithm", "moves", "state", "facelets"];

/// What a file has turned out to be.
#[derive(Debug)]
pub enum Form {
    Unknown,
    Lines,
    Table(Table),
    Refused(Notice),
}

/// A record that may be the header.
struct Candidate {
    line: usize,
    record: Record,
    splitter: Splitter,
}

/// Looks for one of the usual headings, in the next line alone unless it `may_wait`.
pub fn find_usual<Lines, E>(lines: &mut FileLines<Lines, E>, may_wait: bool) -> Form
where
    Lines: Iterator<Item = Result<String, E>>,
{
    for skipped in 0..HEADER_LINES.saturating_sub(lines.taken) {
        if let Some(Ok(text)) = lines.peek(skipped)
            && (multiline::layout_of(text).is_some() || entry_of_line(1, text.clone()).is_cube())
        {
            break;
        }
        if let Some(candidate) = Candidate::at(lines, skipped)
            && let Some(column) = candidate.column_where(is_usual_heading)
        {
            return candidate.into_header(column);
        }
        if !may_wait {
            return Form::Unknown;
        }
    }
    Form::Lines
}

/// Looks for the column that has the heading `wanted`, or that number.
pub fn find_chosen<Lines, E>(lines: &mut FileLines<Lines, E>, wanted: &str) -> Form
where
    Lines: Iterator<Item = Result<String, E>>,
{
    let index = wanted.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let mut above: Vec<Candidate> = Vec::new();
    for skipped in 0..HEADER_LINES {
        let Some(candidate) = Candidate::at(lines, skipped) else { continue };
        let column = match index {
            Some(index) => Some(index).filter(|&index| !candidate.record.value(index).is_empty()),
            None => candidate.column_where(|heading| heading == wanted.to_lowercase()),
        };
        match column {
            Some(column) if index.is_some() && candidate.record.has_cube_in(column) => {
                let first_row = above.first().map_or(1, Candidate::next_line);
                return candidate.into_table(column, Vec::new(), first_row);
            }
            Some(column) if !above.iter().any(|title| title.record.has_cube_in(column)) => {
                return candidate.into_header(column);
            }
            _ => above.push(candidate),
        }
    }
    if above.is_empty() {
        return find_usual(lines, true);
    }
    // A title has one cell.
    let header =
        above.swap_remove(above.iter().position(|it| it.record.values().len() > 1).unwrap_or(0));
    match index {
        Some(index) if index < header.record.cells.len() => header.into_header(index),
        _ => Form::Refused(Notice::no_such_column(header.line, wanted, header.record.values())),
    }
}

/// `alg`, `alg 2` or `alg_2`.
fn is_usual_heading(heading: &str) -> bool {
    let word = heading.trim_end_matches(|c: char| c.is_ascii_digit() || " _#.-".contains(c));
    HEADINGS.contains(&word)
}

impl Candidate {
    /// Its cells are parted by its tabs, else its semicolons, else its commas.
    fn at<Lines, E>(lines: &mut FileLines<Lines, E>, skipped: usize) -> Option<Self>
    where
        Lines: Iterator<Item = Result<String, E>>,
    {
        let first = lines.peek_from(skipped).next()?;
        // A `#` alone in its cell heads a column of numbers.
        if Cube::is_absent_from(&first) && !first.starts_with("#\t") {
            return None;
        }
        [b'\t', b';', b','].into_iter().find_map(|delimiter| {
            let mut splitter = Splitter::new(delimiter);
            let record = splitter.split(&first, lines.peek_from(skipped + 1))?;
            let mut outside_quotes = record.text.split('"').step_by(2);
            let is_parted = outside_quotes.any(|text| text.contains(char::from(delimiter)));
            let line = lines.taken + skipped + 1;
            (is_parted || delimiter == b',').then_some(Self { line, record, splitter })
        })
    }

    /// The first column whose heading, in lower case, `is_wanted`.
    fn column_where(&self, is_wanted: impl Fn(&str) -> bool) -> Option<usize> {
        self.record.cells.iter().position(|cell| is_wanted(&cell.value.to_lowercase()))
    }

    fn next_line(&self) -> usize {
        self.line + self.record.text.split('\n').count()
    }

    fn into_header(self, column: usize) -> Form {
        let mut headings = self.record.values();
        headings.resize(headings.len().max(column + 1), String::new());
        let first_row = self.next_line();
        self.into_table(column, headings, first_row)
    }

    fn into_table(self, column: usize, headings: Vec<String>, first_row_line: usize) -> Form {
        let is_list = self.record.cells.len() == 1;
        Form::Table(Table { splitter: self.splitter, column, headings, first_row_line, is_list })
    }
}
