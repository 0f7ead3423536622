//! A label and its moves, as a line that reads back as they are.

use std::fmt;

use super::asides::holds_no_cube;
use super::classify::is_surely_state;
use super::file::is_json;
use super::label::Origin;
use super::labelled::Labelled;
use super::quoted::in_quotes;
use super::setup::is_spelt_like_a_move;
use crate::algorithm::Algorithm;
use crate::notation::characters::PRIMES;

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
        let (label, moves) = (self.label, self.moves.to_string());
        let trial = [label, ": ", if moves.is_empty() { "R U" } else { &moves }].concat();
        let reads_back = is_plain_name(label, &trial) || is_read_from(label, &trial);
        let written = if reads_back { label } else { &in_quotes(label) };
        f.pad(&[written, ": ", &moves].concat())
    }
}

fn is_read_from(label: &str, line: &str) -> bool {
    let read = Labelled::new(line, Origin::Line);
    read.label.as_deref() == Some(label)
        && read.doubt.is_none()
        && !holds_no_cube(line)
        && !is_json(line)
}

/// Plain words with at most one move among them, and none after a label, always read back. Trying
/// each would add a quarter to the time of an easy solve.
fn is_plain_name(label: &str, line: &str) -> bool {
    let is_plain = |c: char| (c.is_alphanumeric() && !PRIMES.contains(&c)) || " -.:".contains(c);
    let moves = label.split([' ', '.', ':']).filter(|word| is_spelt_like_a_move(word)).count();
    label.chars().all(is_plain)
        && label.trim() == label
        && (moves == 0 || (moves == 1 && !label.contains(':')))
        && !is_surely_state(line)
}
