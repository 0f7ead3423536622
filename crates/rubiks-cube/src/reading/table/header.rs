//! Finds a table's header among the first lines, and its column of cubes.

use super::body::Table;
use super::quotes::Doubt;
use super::record::Record;
use super::row::Notice;
use super::shape::Shape;
use super::splitter::Splitter;
use crate::cube::Cube;
use crate::reading::asides::is_blank;
use crate::reading::file::entry_of_line;
use crate::reading::label::CELL_ENDS;
use crate::reading::lookahead::{FileLines, LineSource};
use crate::reading::lookalikes::starts_with_moves;
use crate::reading::multiline;

/// A header starts within this many lines of the top.
const HEADER_LINES: usize = 10;
/// How many blank lines and comments are passed over, to see the row under a header.
const MAX_GAP_LINES: usize = 100;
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
    separator: char,
}

/// Looks for one of the usual headings, in the next line alone unless it `may_wait`.
pub fn find_usual(lines: &mut FileLines<impl LineSource>, may_wait: bool) -> Form {
    for skipped in 0..HEADER_LINES.saturating_sub(lines.taken) {
        if matches!(lines.peek(skipped), Some(Ok(text)) if starts_a_cube(text)) {
            break;
        }
        for candidate in Candidate::at(lines, skipped) {
            if let Some(column) = candidate.column_where(is_usual_heading)
                && !candidate.tops_a_list(column, lines)
            {
                return candidate.into_header(column);
            }
        }
        if !may_wait {
            return Form::Unknown;
        }
    }
    Form::Lines
}

/// Looks for the column that has the heading `wanted`, or that number.
pub fn find_chosen(lines: &mut FileLines<impl LineSource>, wanted: &str) -> Form {
    let index = wanted.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let mut above: Vec<Candidate> = Vec::new();
    for skipped in 0..HEADER_LINES {
        let column_of = |candidate: &Candidate| match index {
            Some(index) => Some(index).filter(|&index| !candidate.record.value(index).is_empty()),
            None => candidate.column_where(|heading| heading == wanted.to_lowercase()),
        };
        let mut candidates = Candidate::at(lines, skipped);
        if candidates.is_empty() {
            continue;
        }
        let best = candidates.iter().position(|it| column_of(it).is_some()).unwrap_or(0);
        let candidate = candidates.swap_remove(best);
        let column = column_of(&candidate);
        match column {
            Some(column) if index.is_some() && candidate.record.has_cube_in(column) => {
                let first_row = above.first().map_or(1, Candidate::next_line);
                return Form::Table(candidate.table(column, Vec::new(), first_row));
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

fn starts_a_cube(line: &str) -> bool {
    multiline::layout_of(line).is_some() || entry_of_line(1, line.to_owned()).is_cube()
}

impl Candidate {
    /// The line as its tabs, its semicolons and its commas each part it.
    fn at(lines: &mut FileLines<impl LineSource>, skipped: usize) -> Vec<Self> {
        let line = lines.taken + skipped + 1;
        // A `#` alone in its cell heads a column of numbers.
        let may_be_header = |text: &String| !Cube::is_absent_from(text) || text.starts_with("#\t");
        let Some(first) = lines.peek_from(skipped).next().filter(may_be_header) else {
            return Vec::new();
        };
        let mut candidates = Vec::new();
        for separator in CELL_ENDS {
            let mut record = Record::new(first.clone(), separator);
            if record.open_quote.is_some() {
                let following = lines.peek_from(skipped + 1);
                let joined = Splitter::new(separator).run_on(line, &first, following, |_| false);
                let Some(joined) = joined else { continue };
                record = joined;
            }
            let is_parted = record.text.split('"').step_by(2).any(|it| it.contains(separator));
            // A line that nothing parts is one cell.
            if is_parted || (separator == ',' && candidates.is_empty()) {
                candidates.push(Self { line, record, separator });
            }
        }
        candidates
    }

    /// Whether the next row is a cube as a plain line, but has something else in this column.
    fn tops_a_list(&self, column: usize, lines: &mut FileLines<impl LineSource>) -> bool {
        let skipped = self.next_line() - lines.taken - 1;
        let mut following = lines.peek_from(skipped).take(MAX_GAP_LINES);
        self.record.cells.len() > 1
            && following.find(|line| !Cube::is_absent_from(line)).is_some_and(|next| {
                let row = Record::new(next, self.separator);
                // A cell that runs on is not known from one line.
                let is_known = row.open_quote.is_none() && !is_blank(row.value(column));
                starts_a_cube(&row.text) && is_known && !row.has_cube_in(column)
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
        let mut table = self.table(column, headings, self.next_line());
        table.header_line = Some(self.line);
        if starts_with_moves(self.record.value(column), 2) {
            table.doubt = Some(Notice::new(self.line, "these moves are taken for a heading"));
        } else if self.record.text.lines().skip(1).any(|line| table.is_row(line)) {
            table.doubt = Some(Notice::new(self.line, "a quote in this header takes in rows"));
        }
        if let Some(ditto) = Doubt::of_pairs(&self.record, self.line, |_| false) {
            table.doubt = Some(match table.doubt {
                Some(notice) => notice.with_doubt(ditto),
                None => Notice::of_doubt(self.line, ditto),
            });
        }
        Form::Table(table)
    }

    fn table(&self, column: usize, headings: Vec<String>, first_row_line: usize) -> Table {
        let shape = Shape { width: self.record.cells.len(), column };
        Table::new(self.separator, shape, headings, first_row_line)
    }
}
