//! One item of a file of cubes or algorithms.

use std::ops::Range;
use std::str::FromStr;

use super::asides::{is_blank, without_any_comments, without_hash_comments};
use super::classify::{Classified, Kind, classify};
use super::error::ParseCubeError;
use super::label::{CELL_ENDS, Labelled, Origin, is_padding};
use super::length::{blank_length, wrong_length};
use super::lookalikes;
use super::state_parser::read_state;
use crate::algorithm::Algorithm;
use crate::cube::Cube;
use crate::notation::characters::is_space;
use crate::notation::comment::without_comments;
use crate::notation::error::{Fault, ParseMovesError};
use crate::notation::parser::{Parser, read_algorithm};
use crate::notation::warning::{Parsed, Warning};
use crate::state::facelets::ParseFaceletsError;
use crate::state::symbols::{STICKERS, symbols};

/// A line with its label, a row of a table, or a state that runs over several lines. Spans refer
/// to its text.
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
    origin: Origin,
    label: Option<String>,
    /// The text with spaces in place of all but the cube.
    body: String,
    kind: Kind,
    label_warning: Option<Warning>,
    row_warnings: Vec<Warning>,
}

/// A cube as someone gave it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The cube.
    pub cube: Cube,
    /// The moves that make it, unless it was given as a state or in more than 10 million.
    pub scramble: Option<Algorithm>,
}

impl Entry {
    /// One cube or algorithm. A list's number or a colon makes a label, but a first cell makes one
    /// only before a state.
    pub fn from_text(text: &str) -> Self {
        Self::typed(1, text.to_owned())
    }

    pub(super) fn typed(line: usize, text: String) -> Self {
        let labelled = Labelled::split(without_hash_comments(&text), Origin::Typed);
        Self::new(line, text, labelled, Origin::Typed)
    }

    pub(crate) fn unlabelled(text: &str) -> Self {
        let labelled = Labelled::without_label(without_hash_comments(text));
        Self::new(1, text.to_owned(), labelled, Origin::Typed)
    }

    /// Lines that have been found to be one state.
    pub(crate) fn multiline(line: usize, text: String) -> Self {
        let body = without_any_comments(&text);
        Self {
            line,
            text,
            origin: Origin::Line,
            label: None,
            body,
            kind: Kind::State,
            label_warning: None,
            row_warnings: Vec::new(),
        }
    }

    pub(super) fn new(line: usize, text: String, labelled: Labelled, origin: Origin) -> Self {
        let Labelled { label, mut body, warning } = labelled;
        blank_length(&mut body);
        let Classified { kind, text: cube } = classify(&body);
        if kind != Kind::Moves {
            body = cube.into_owned();
        }
        Self {
            line,
            text,
            origin,
            label,
            body,
            kind,
            label_warning: warning,
            row_warnings: Vec::new(),
        }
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
        self.label.as_deref()
    }

    /// Whether this is surely a state, legal or not, and so must never be played as moves.
    pub fn is_state(&self) -> bool {
        self.kind == Kind::State
    }

    /// The doubts about how a table's row was parted into cells. A reading has them among its
    /// warnings; they are here for an entry that is refused, as they may be the cause.
    pub fn row_warnings(&self) -> &[Warning] {
        &self.row_warnings
    }

    /// Whether this is a line of a file with a cube in one of several cells. If it is refused, it
    /// may be a row of a table, to be read [by a column](crate::Rows::in_column).
    pub fn suggests_a_table(&self) -> bool {
        let text = without_comments(&self.text);
        let is_cube = |cell: &str| Self::unlabelled(cell.trim_matches(is_padding)).is_cube();
        let parts_a_cube = |end: char| text.contains(end) && text.split(end).any(is_cube);
        self.origin == Origin::Line && !self.is_state() && CELL_ENDS.into_iter().any(parts_a_cube)
    }

    pub(super) fn is_cube(&self) -> bool {
        self.is_state() || (!is_blank(&self.body) && self.setup().is_ok())
    }

    /// Where moves go on in a second line, if they do.
    pub(super) fn second_line_of_moves(&self) -> Option<Range<usize>> {
        let bare = without_comments(&self.body);
        let (first, later) = bare.trim_start_matches(is_space).split_once('\n')?;
        let later = later.trim_start_matches(is_space);
        let start = bare.len() - later.len();
        let is_moves = !is_blank(first) && !is_blank(later) && !self.is_state() && self.is_cube();
        is_moves.then(|| start..start + later.lines().next().unwrap_or_default().len())
    }

    pub(super) fn warn(&mut self, warning: Warning) {
        self.row_warnings.push(warning);
    }

    /// Reads the entry as a state or a scramble.
    ///
    /// # Errors
    ///
    /// It is neither, or it is a state that no cube can be in.
    pub fn setup(&self) -> Result<Parsed<Setup>, ParseCubeError> {
        let stickers = symbols(self.body()?).map(|symbol| symbol.colour());
        match read_setup(self.kind, &self.body) {
            Ok(setup) => Ok(self.in_context(setup, self.kind)),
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
        let moves = read_algorithm(self.body()?).map_err(|error| self.advised(error))?;
        Ok(self.in_context(moves, Kind::Moves))
    }

    fn body(&self) -> Result<&str, ParseMovesError> {
        if self.label.is_some() && is_blank(&self.body) {
            return Err(Fault::LoneLabel.at(0..self.text.len()));
        }
        Ok(&self.body)
    }

    /// The error that says what the text seems to be, where the notation sees only a bad character.
    fn advised(&self, error: ParseMovesError) -> ParseMovesError {
        if let Some(span) = wrong_length(&self.body).filter(|it| it.contains(&error.span().start)) {
            return Fault::NotALength.at(span);
        }
        let bare = without_comments(&self.body);
        if bare.matches(char::is_numeric).count() == STICKERS && !bare.contains(char::is_alphabetic)
        {
            return Fault::DigitsForStickers.at(error.span());
        }
        // A bad letter before a separator of cells may be the start of a name.
        let has_cells = self.body[error.span().start..].contains(CELL_ENDS);
        let may_be_a_row = self.origin == Origin::Line && self.label.is_none() && has_cells;
        if may_be_a_row { error.before_a_cell() } else { error }
    }

    fn in_context<T>(&self, mut parsed: Parsed<T>, read_as: Kind) -> Parsed<T> {
        if self.origin == Origin::Line {
            parsed.warnings.iter_mut().for_each(Warning::place_in_file);
        }
        parsed.warnings.extend(self.label_warning.iter().chain(&self.row_warnings).cloned());
        if read_as == Kind::Moves {
            parsed.warnings.extend(lookalikes::warnings(&self.body, &self.text));
        }
        parsed
    }
}

fn read_setup(kind: Kind, text: &str) -> Result<Parsed<Setup>, ParseCubeError> {
    if kind != Kind::Moves {
        return Ok(Parsed::sure(Setup { cube: read_state(text)?, scramble: None }));
    }
    if let Ok(moves) = read_algorithm(text) {
        return Ok(moves.map(|moves| Setup { cube: Cube::from(&moves), scramble: Some(moves) }));
    }
    // A cube takes any number of moves, where an algorithm has a limit.
    let cube = Parser::new(Cube::SOLVED).feed(text)?.finish_with_warnings()?;
    Ok(cube.map(|cube| Setup { cube, scramble: None }))
}

impl FromStr for Cube {
    type Err = ParseCubeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let Classified { kind, text } = classify(text);
        Ok(read_setup(kind, &text)?.value.cube)
    }
}
