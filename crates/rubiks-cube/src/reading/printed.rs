//! A label and its moves, as a line that reads back as they are.

use std::fmt::{self, Write};

use super::asides::holds_no_cube;
use super::classify::is_surely_state;
use super::file::is_json;
use super::label::{Origin, label_in};
use super::labelled::Labelled;
use super::quoted::in_quotes;
use super::setup::{LABEL_ENDS, is_spelt_like_a_move};
use crate::algorithm::Algorithm;
use crate::notation::characters::PRIMES;
use crate::notation::spot::outside_brackets;

/// It displays as a line of a file of cubes, with the label in quotes only if it must be.
///
/// ```
/// let moves = &"R U".parse()?;
/// let line = |label| rubiks_cube::LabelledMoves { label, moves }.to_string();
/// assert_eq!([line("ZBLL U"), line("Ua y'")], ["ZBLL U: R U", "\"Ua y'\": R U"]);
/// # Ok::<(), rubiks_cube::ParseMovesError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct LabelledMoves<'line> {
    /// Any text on one line. Spaces at its ends do not read back.
    pub label: &'line str,
    /// With none, the label is written as it would be before `R U`.
    pub moves: &'line Algorithm,
}

impl fmt::Display for LabelledMoves<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { label, moves } = self;
        let mut line = String::with_capacity(label.len() + 2 + 3 * moves.len());
        write!(line, "{label}: {moves}")?;
        let trial = if moves.is_empty() { &format!("{line}R U") } else { &line };
        match is_plain_name(label, trial) || is_read_from(label, trial) {
            true => f.pad(&line),
            false => f.pad(&format!("{}: {moves}", in_quotes(label))),
        }
    }
}

fn is_read_from(label: &str, line: &str) -> bool {
    let read = Labelled::new(line, Origin::Line);
    read.label.as_deref() == Some(label)
        && read.doubt.is_none()
        && !holds_no_cube(line)
        && !is_json(line)
}

/// A name always reads back if it has no prime, quote, comment or open bracket, and at most one move,
/// which follows no label. Reading each back would add a tenth to the time of an easy solve.
fn is_plain_name(label: &str, line: &str) -> bool {
    let words = label.split(|c: char| !c.is_alphanumeric());
    let most_moves = if label.contains(LABEL_ENDS) { 0 } else { 1 };
    label_in(label) == label
        && !label.contains(|c| c == '"' || c == '*' || PRIMES.contains(&c))
        && !label.contains("//")
        && outside_brackets(line, &[':']).any(|colon| colon.start == label.len())
        && words.filter(|word| is_spelt_like_a_move(word)).count() <= most_moves
        && !is_surely_state(line)
}
