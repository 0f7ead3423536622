//! Finds a table's header among the first lines, and its column of cubes.

use std::iter;

use super::body::{RowError, Table, has_cube_in};
use super::record::Record;
use crate::notation::characters::is_padding;
use crate::reading::asides::{holds_no_cube, is_blank};
use crate::reading::entry::Entry;
use crate::reading::file::unquoted;
use crate::reading::label::{DELIMITERS, Origin};
use crate::reading::lookahead::{FileLines, LineSource};
use crate::reading::multiline;

/// A header starts within this many lines of the top.
const HEADER_LINES: usize = 10;
/// How many blank lines and comments are passed over, to see the row under a header.
const MAX_GAP_LINES: usize = 100;
const HEADINGS: [&str; 5] = ["scramble", "alg", "algorithm", "state", "facelet"];

/// What a file has turned out to be.
#[derive(Debug)]
pub enum Form {
    Unknown,
    Lines,
    Table(Table),
    Refused(RowError),
}

/// A record that may be the header.
struct Candidate {
    line: usize,
    record: Record,
}

/// Looks for one of the usual headings, in the next line alone unless it `may_wait`.
pub fn find_usual(lines: &mut FileLines<impl LineSource>, may_wait: bool) -> Form {
    // `Algorithms` on its own may be the title above a header.
    let mut lone_heading = None;
    for skipped in 0..HEADER_LINES.saturating_sub(lines.taken) {
        if matches!(lines.peek(skipped), Some(Ok(text)) if starts_a_cube(text)) {
            break;
        }
        for candidate in Candidate::at(lines, skipped) {
            match candidate.usual_column().filter(|&column| !candidate.tops_a_list(column, lines)) {
                Some(column) if candidate.record.values().len() > 1 => {
                    return candidate.heading(column);
                }
                Some(column) => lone_heading = lone_heading.or(Some(candidate.heading(column))),
                None => {}
            }
        }
        if !may_wait && lone_heading.is_none() {
            return Form::Unknown;
        }
    }
    lone_heading.unwrap_or(Form::Lines)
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
        let by_cubes = index.filter(|_| candidates.len() > 1).and_then(|column| {
            candidates.iter().position(|it| parts_a_cube(lines, it.record.delimiter, column))
        });
        let best = by_cubes.or_else(|| candidates.iter().position(|it| column_of(it).is_some()));
        let candidate = candidates.swap_remove(best.unwrap_or(0));
        let column = column_of(&candidate);
        match column {
            Some(column) if index.is_some() && has_cube_in(&candidate.record, column) => {
                let first_row = above.first().map_or(1, Candidate::next_line);
                return Form::Table(Table::new(&candidate.record, first_row, column, Vec::new()));
            }
            Some(column) if !above.iter().any(|title| has_cube_in(&title.record, column)) => {
                return candidate.heading(column);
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
        Some(index) if index < header.record.cells.len() => header.heading(index),
        _ => {
            let mut headings = header.record.values();
            headings.retain(|heading| !heading.is_empty());
            let headings = headings.join(", ");
            let message = format!("there is no column '{wanted}'; the headings are {headings}");
            Form::Refused(RowError::refused(header.line, message, None))
        }
    }
}

/// Whether `delimiter` parts one of the first lines, and leaves it a cube in `column`.
fn parts_a_cube(lines: &mut FileLines<impl LineSource>, delimiter: char, column: usize) -> bool {
    (0..HEADER_LINES).flat_map(|skipped| Candidate::at(lines, skipped)).any(
        |Candidate { record, .. }| {
            record.delimiter == delimiter && record.cells.len() > 1 && has_cube_in(&record, column)
        },
    )
}

/// A word on its own that is in doubt, such as `F2L`, may be a title.
fn starts_a_cube(line: &str) -> bool {
    let entry = line_of(line);
    let is_one_word = !entry.text().trim_matches(is_padding).contains(is_padding);
    is_surely_a_cube(&entry) || (!is_one_word && entry.is_cube())
}

fn is_surely_a_cube(entry: &Entry) -> bool {
    multiline::layout_of(entry.text()).is_some()
        || entry.is_state()
        || (entry.is_cube() && entry.setup().is_ok())
}

fn line_of(text: &str) -> Entry {
    Entry::new(1, unquoted(text.to_owned()), Origin::Line)
}

impl Candidate {
    /// The line as its tabs, its semicolons and its commas each part it.
    fn at(lines: &mut FileLines<impl LineSource>, skipped: usize) -> Vec<Self> {
        let line = lines.taken + skipped + 1;
        // A `#` alone in its cell heads a column of numbers.
        let may_be_header = |text: &String| !holds_no_cube(text) || text.starts_with("#\t");
        let Some(first) = lines.peek_from(skipped).next().filter(may_be_header) else {
            return Vec::new();
        };
        let mut candidates = Vec::new();
        for delimiter in DELIMITERS {
            let record = Record::new(first.clone(), lines.peek_from(skipped + 1), delimiter);
            let is_parted = record.text.split('"').step_by(2).any(|it| it.contains(delimiter));
            // A line that nothing parts is one cell.
            if is_parted || (delimiter == ',' && candidates.is_empty()) {
                candidates.push(Self { line, record });
            }
        }
        candidates
    }

    /// Whether the next row is a cube as a plain line, but has something else in this column.
    fn tops_a_list(&self, column: usize, lines: &mut FileLines<impl LineSource>) -> bool {
        let skipped = self.next_line() - lines.taken - 1;
        let mut following = lines.peek_from(skipped).take(MAX_GAP_LINES);
        self.record.values().len() > 1
            && following.find(|line| !holds_no_cube(line)).is_some_and(|next| {
                let row = Record::new(next, iter::empty(), self.record.delimiter);
                // A cell that runs on is not known from one line.
                let is_known = row.text.matches('"').count().is_multiple_of(2)
                    && !is_blank(&row.value(column));
                is_known && is_surely_a_cube(&line_of(&row.text)) && !has_cube_in(&row, column)
            })
    }

    /// `alg`, `algs`, `alg 2` or `alg_2`. `moves` comes last, as it may head a count.
    fn usual_column(&self) -> Option<usize> {
        let is_one_of = |heading: &str, words: &[&str]| {
            let word =
                heading.trim_end_matches(|c: char| c.is_ascii_digit() || " _#.-".contains(c));
            words.contains(&word) || word.strip_suffix('s').is_some_and(|it| words.contains(&it))
        };
        let usual = self.column_where(|heading| is_one_of(heading, &HEADINGS));
        usual.or_else(|| self.column_where(|heading| is_one_of(heading, &["moves"])))
    }

    /// The first column whose heading, in lower case, `is_wanted`.
    fn column_where(&self, is_wanted: impl Fn(&str) -> bool) -> Option<usize> {
        self.record.values().iter().position(|heading| is_wanted(&heading.to_lowercase()))
    }

    fn next_line(&self) -> usize {
        self.line + self.record.text.split('\n').count()
    }

    /// The table that has this for its header, and its cubes in `column`.
    fn heading(&self, column: usize) -> Form {
        let mut headings = self.record.values();
        headings.resize(headings.len().max(column + 1), String::new());
        Form::Table(Table::new(&self.record, self.line, column, headings))
    }
}
