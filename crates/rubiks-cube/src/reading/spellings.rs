//! Advice in the user's own text: a line that is in doubt, mended for each of its meanings.

use std::fmt;
use std::ops::Range;

use super::asides::holds_no_cube;
use super::entry::Entry;
use super::error::ParseCubeError;
use super::label::Origin;
use super::quoted::{bare, masked};
use crate::notation::characters::is_space;
use crate::notation::error::{Meaning, ParseMovesError};
use crate::notation::spot::Spot;

/// Of a longer line, only the part round the doubt is spelt out.
const MAX_LINE_BYTES: usize = 200;
const CONTEXT_CHARS: usize = 24;
/// While a part is mended, pauses stand for the moves that were cut off.
const CUT: &str = "...";
const MAX_SPELLINGS: usize = 8;

/// A line that was in doubt, mended to have one meaning. It displays as a line of advice.
///
/// ```
/// let entry = rubiks_cube::Entry::from_text("T: (D, L' E)");
/// let spellings = entry.spellings(&entry.algorithm().unwrap_err());
/// assert_eq!(spellings[0].to_string(), "for a commutator, write T: [D, L' E]");
/// assert_eq!(spellings[1].text, "T: (D L' E)");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spelling {
    /// What it means, such as `to repeat`, for each kind of doubt that the line had.
    pub meanings: Vec<&'static str>,
    /// The line, or in a table the cell. A long one is cut, and has `…` for the rest.
    pub text: String,
}

impl fmt::Display for Spelling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, write {}", self.meanings.join(" and "), self.text)
    }
}

impl ParseMovesError {
    /// The blamed line in each of its meanings, if `parse` or a [`Parser`](crate::Parser) has
    /// refused it. `text` is what was read from the byte `start` on, as far as that has been kept.
    pub fn spellings(&self, text: &str, start: usize) -> Vec<Spelling> {
        let Some(offset) = self.span().start.checked_sub(start) else { return Vec::new() };
        spellings(text, &self.moved_to(offset), Origin::Stream)
    }
}

impl Entry {
    /// The line or the cell that `error` blames, in each of its meanings.
    pub fn spellings(&self, error: &ParseMovesError) -> Vec<Spelling> {
        let text = if self.origin == Origin::Cell { &self.parts.body } else { self.text() };
        spellings(text, error, self.origin)
    }
}

fn spellings(text: &str, error: &ParseMovesError, origin: Origin) -> Vec<Spelling> {
    if meanings_of(error).is_empty() {
        return Vec::new();
    }
    let Some(Part { line, start, is_cut }) = Part::round(text, error.span()) else {
        return Vec::new();
    };
    let error = error.moved_to(start);
    let mut found = Vec::new();
    if read(&Entry::new(1, line.clone(), origin)) == Err(error.clone().into()) {
        mend(Spelling { meanings: Vec::new(), text: line }, origin, &mut found);
    } else {
        // The line is no text of its own, as where its brackets close on another, so nothing checks it.
        let spot = Spot::new(&line, bare(&line), &masked(&line), error.span());
        for meaning in meanings_of(&error) {
            found.extend(
                meaning.spell(&spot).map(|text| Spelling { meanings: vec![meaning.name], text }),
            );
        }
    }
    // Whoever pastes a part must not get a cube from it.
    for spelling in found.iter_mut().filter(|_| is_cut) {
        spelling.text = spelling.text.replace(CUT, "…");
    }
    found
}

/// Adds each way to mend all the doubts of a line. Those of one kind get one meaning where they can.
fn mend(line: Spelling, origin: Origin, found: &mut Vec<Spelling>) {
    let entry = Entry::new(1, line.text.clone(), origin);
    let error = match read(&entry) {
        Ok(()) => return found.push(line),
        Err(ParseCubeError::Moves(error)) => error,
        Err(_) => return,
    };
    let spot = Spot::new(&line.text, bare(&line.text), &entry.parts.body, error.span());
    let mut meanings = Vec::from_iter(meanings_of(&error));
    meanings.sort_by_key(|meaning| !line.meanings.contains(&meaning.name));
    for meaning in meanings {
        let is_chosen = line.meanings.contains(&meaning.name);
        let text = meaning.spell(&spot).filter(|text| text.len() <= 3 * MAX_LINE_BYTES);
        let Some(text) = text.filter(|_| found.len() < MAX_SPELLINGS) else { continue };
        let mut meanings = line.meanings.clone();
        meanings.extend(Some(meaning.name).filter(|_| !is_chosen));
        mend(Spelling { meanings, text }, origin, found);
        if is_chosen {
            return;
        }
    }
}

fn meanings_of(error: &ParseMovesError) -> &'static [Meaning] {
    error.mendable().map_or(&[], |mendable| mendable.meanings)
}

fn read(entry: &Entry) -> Result<(), ParseCubeError> {
    match entry.origin {
        Origin::Line if holds_no_cube(entry.text()) => Ok(()),
        Origin::Stream | Origin::Played => Ok(entry.algorithm().map(drop)?),
        Origin::Typed | Origin::Line | Origin::Cell => entry.setup().map(drop),
    }
}

/// As much of a line as is spelt out.
struct Part {
    line: String,
    /// Where the blamed bytes start in it.
    start: usize,
    is_cut: bool,
}

impl Part {
    /// None unless `span` is short, and lies in one line of `text`.
    fn round(text: &str, span: Range<usize>) -> Option<Self> {
        let blamed = text.get(span.clone()).filter(|it| !it.contains(['\n', '\r']))?;
        let before = text[..span.start].rsplit(['\n', '\r']).next()?.trim_start_matches(is_space);
        let after = text[span.end..].split(['\n', '\r']).next()?.trim_end_matches(is_space);
        let (mut head, mut tail) = (before.to_owned(), after.to_owned());
        let is_cut = before.len() + blamed.len() + after.len() > MAX_LINE_BYTES;
        if is_cut {
            if let Some((cut, _)) = before.char_indices().nth_back(CONTEXT_CHARS) {
                head = format!("{CUT}{}", &before[cut + before[cut..].find(' ').unwrap_or(0)..]);
            }
            if let Some((cut, _)) = after.char_indices().nth(CONTEXT_CHARS) {
                tail = format!("{} {CUT}", &after[..after[..cut].rfind(' ').unwrap_or(cut)]);
            }
        }
        let (start, line) = (head.len(), head + blamed + &tail);
        (blamed.len() <= MAX_LINE_BYTES).then_some(Self { line, start, is_cut })
    }
}
