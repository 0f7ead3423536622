//! One item of a file of cubes or algorithms.

use super::classify::{Wanted, as_state};
use super::error::ParseCubeError;
use super::label::{Labelled, Origin};
use super::state_parser::{Setup, read_setup, read_state};
use crate::algorithm::Algorithm;
use crate::cube::Cube;
use crate::notation::characters::{PAUSES, is_space};
use crate::notation::comment::without_comments;
use crate::notation::error::{Fault, ParseMovesError};
use crate::notation::parser::read_algorithm;
use crate::notation::warning::{Doubt, Parsed, Warning};
use crate::state::facelets::ParseFaceletsError;
use crate::state::symbols::symbols;

/// A line with its label, or a state that runs over several lines. Spans refer to its text.
///
/// ```
/// let entry = rubiks_cube::Entry::from_text("Sune: R U R' U R U2 R'");
/// assert_eq!((entry.label(), entry.algorithm()?.value.len()), (Some("Sune"), 7));
/// # Ok::<(), rubiks_cube::ParseMovesError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Entry {
    line: usize,
    text: String,
    labelled: Labelled,
    pub(super) company: Company,
}

/// What the lines around an entry say about it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Company {
    Alone,
    /// It is several lines, which are a state.
    State,
    /// It is one of several lines that look like a state's, but are none.
    NoState,
}

impl Entry {
    /// One cube or algorithm. A list's number or a colon makes a label, but a first cell does not.
    pub fn from_text(text: &str) -> Self {
        Self::new(1, text.to_owned(), Origin::Typed)
    }

    pub(super) fn new(line: usize, text: String, origin: Origin) -> Self {
        let mut labelled = Labelled::split(&text, origin);
        // What looks like a label may be the start of a state with a comma or a slip in it.
        if labelled.label.is_some()
            && as_state(&text, Wanted::Moves).is_some()
            && as_state(&labelled.body, Wanted::Moves).is_none()
        {
            labelled = Labelled::without_label(&text);
        }
        Self { line, text, labelled, company: Company::Alone }
    }

    /// The line that the entry starts on, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The entry as it was written.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The name or the number before the cube.
    pub fn label(&self) -> Option<&str> {
        self.labelled.label.as_deref()
    }

    /// Whether this is surely a state, legal or not, and so must never be played as moves.
    pub fn is_state(&self) -> bool {
        self.company == Company::State || as_state(&self.labelled.body, Wanted::Moves).is_some()
    }

    /// Reads the entry as a state or a scramble.
    ///
    /// # Errors
    ///
    /// It is neither, or it is a state that no cube can be in.
    pub fn setup(&self) -> Result<Parsed<Setup>, ParseCubeError> {
        let body = self.body()?;
        if self.company == Company::State {
            let cube = read_state(&without_comments(body))?;
            return Ok(Parsed::sure(Setup { cube, scramble: None }));
        }
        let stickers = symbols(body).map(|symbol| symbol.colour());
        match read_setup(body) {
            Ok(setup) => Ok(self.in_context(setup)),
            // Six colours or more that are no moves are a part of a state.
            Err(ParseCubeError::Moves(_))
                if stickers.clone().count() >= 6 && stickers.clone().all(|is| is.is_some()) =>
            {
                Err(ParseFaceletsError::Length(stickers.count()).into())
            }
            Err(ParseCubeError::Moves(error)) => Err(self.advised(error).into()),
            Err(error) => Err(error),
        }
    }

    /// Reads the entry as moves, whether or not it [is a state](Self::is_state).
    ///
    /// # Errors
    ///
    /// It is not valid notation.
    pub fn algorithm(&self) -> Result<Parsed<Algorithm>, ParseMovesError> {
        Ok(self.in_context(read_algorithm(self.body()?).map_err(|error| self.advised(error))?))
    }

    fn body(&self) -> Result<&str, ParseMovesError> {
        let body = &self.labelled.body;
        if self.label().is_some() && Cube::is_absent_from(body) {
            return Err(Fault::OnlyLabel.at(0..self.text.len()));
        }
        Ok(body)
    }

    fn advised(&self, error: ParseMovesError) -> ParseMovesError {
        if self.label().is_some() { error } else { error.in_unlabelled(&self.text) }
    }

    fn in_context<T>(&self, mut parsed: Parsed<T>) -> Parsed<T> {
        if self.label().is_some() {
            parsed.warnings.retain(|warning| warning.doubt != Doubt::LoneDivider);
        }
        if self.company == Company::NoState {
            parsed
                .warnings
                .push(Warning { doubt: Doubt::FaceOrScramble, span: 0..self.text.len() });
        }
        parsed
    }
}

impl Cube {
    /// Whether a line of a file of cubes is blank, a comment or empty cells, and so holds no cube.
    pub fn is_absent_from(line: &str) -> bool {
        let is_filler = |c| is_space(c) || PAUSES.contains(&c) || matches!(c, ',' | ';' | '"');
        without_comments(line).chars().all(is_filler)
    }
}
