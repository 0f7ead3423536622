//! One item of a file of cubes or algorithms.

use std::str::FromStr;

use super::asides::{is_blank, without_any_comments};
use super::classify::{Classified, Kind, classify};
use super::error::ParseCubeError;
use super::faults::{
    COLON_IN_CELL, DIGITS_FOR_STICKERS, FIRST_WORD_OR_MOVES, LONE_LABEL, MARKDOWN_ROW, NOT_A_LENGTH,
};
use super::label::{DELIMITERS, Origin};
use super::labelled::Labelled;
use super::length::{blank_length, wrong_length};
use super::lookalikes::{self, starts_with_moves};
use super::quoted;
use super::state_parser::read_state;
use crate::algorithm::Algorithm;
use crate::cube::Cube;
use crate::notation::characters::{COLONS, is_padding, is_space};
use crate::notation::comment::{blank, without_comments};
use crate::notation::error::ParseMovesError;
use crate::notation::meanings::{BARE_COLON, WORD_OR_MOVES};
use crate::notation::parser::Parser;
use crate::notation::target::Target;
use crate::state::facelets::ParseFaceletsError;
use crate::state::symbols::{STICKERS, symbols};

/// A line with its label, a row of a table, or a state that runs over several lines. Spans refer
/// to its text.
///
/// ```
/// let entry = rubiks_cube::Entry::from_text("Sune: R U R' U R U2 R'");
/// assert_eq!((entry.label(), entry.algorithm()?.len()), (Some("Sune"), 7));
/// # Ok::<(), rubiks_cube::ParseMovesError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Entry {
    line: usize,
    text: String,
    pub(super) origin: Origin,
    /// Its body has spaces in place of all but the cube.
    pub(super) parts: Labelled,
    kind: Kind,
}

/// A cube as someone gave it. This is not the setup of a conjugate, which is moves.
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
        Self::new(1, text.to_owned(), Origin::Typed)
    }

    /// A line as a [`Command`](crate::Command) has it, with no label and no setup.
    pub fn played(text: &str) -> Self {
        Self::new(1, text.to_owned(), Origin::Played)
    }

    /// Lines that have been found to be one state.
    pub(crate) fn multiline(line: usize, text: String) -> Self {
        let parts = Labelled { body: without_any_comments(&text), ..Labelled::default() };
        Self { line, text, origin: Origin::Line, parts, kind: Kind::State }
    }

    pub(super) fn new(line: usize, text: String, origin: Origin) -> Self {
        let mut parts = Labelled::new(&text, origin);
        if origin != Origin::Stream {
            blank_length(&mut parts.body);
        }
        let Classified { kind, text: cube } = classify(&parts.body);
        if kind != Kind::Moves {
            parts.body = cube.into_owned();
        }
        Self { line, text, origin, parts, kind }
    }

    /// This cell, as a part of the row `text`.
    pub(super) fn in_row(self, text: String, label: Option<String>) -> Self {
        Self { text, parts: Labelled { label, ..self.parts }, ..self }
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
        self.parts.label.as_deref()
    }

    /// Whether this is surely a state, legal or not, and so must never be played as moves.
    pub fn is_state(&self) -> bool {
        self.kind == Kind::State
    }

    /// Whether this is a file's first line and may be a header, or has a cube in one of several
    /// cells. If it is refused, the file may be a table, to be read [by a column](crate::Rows::in_column).
    pub fn suggests_a_table(&self) -> bool {
        let text = quoted::bare(&self.text);
        let is_cube = |cell: &str| Self::played(cell.trim_matches(is_padding)).is_cube();
        let parts_a_cube = |end: char| text.contains(end) && text.split(end).any(is_cube);
        let may_be_header =
            self.line == 1 && !text.contains(COLONS) && !starts_with_moves(&text, 1);
        let is_parted_by_bars = text.split(DELIMITERS).take(1).any(|first| first.contains('|'));
        self.origin == Origin::Line
            && !self.is_state()
            && !is_parted_by_bars
            && ((may_be_header && !self.is_cube()) || DELIMITERS.into_iter().any(parts_a_cube))
    }

    /// Whether this is a cube in one of its meanings.
    pub(super) fn is_cube(&self) -> bool {
        let is_valid = || match self.setup() {
            Err(ParseCubeError::Moves(error)) => error.is_doubt(),
            setup => setup.is_ok(),
        };
        self.is_state() || (!is_blank(&self.parts.body) && is_valid())
    }

    /// Reads the entry as a state or a scramble.
    ///
    /// # Errors
    ///
    /// It is neither, it can mean two things, or it is a state that no cube can be in.
    pub fn setup(&self) -> Result<Setup, ParseCubeError> {
        if self.kind != Kind::Moves {
            self.parts.doubt.clone().map_or(Ok(()), Err)?;
            return Ok(Setup { cube: read_state(self.body()?)?, scramble: None });
        }
        let stickers = symbols(self.body()?).map(|symbol| symbol.colour());
        match self.checked(read_scramble(&self.parts.body, self.parts.setup_end)) {
            // Six colours or more that are no moves are a part of a state.
            Err(error)
                if !error.is_doubt()
                    && stickers.clone().count() >= 6
                    && stickers.clone().all(|colour| colour.is_some()) =>
            {
                Err(ParseFaceletsError::Length(stickers.count()).into())
            }
            setup => Ok(setup?),
        }
    }

    /// Reads the entry as moves, which a [state](Self::is_state) is not.
    ///
    /// # Errors
    ///
    /// It is not valid notation, or it can mean two things.
    pub fn algorithm(&self) -> Result<Algorithm, ParseMovesError> {
        self.checked(read_algorithm(self.body()?, self.parts.setup_end))
    }

    /// Makes the one check that a [`Parser`] cannot, for the [opening](crate::Opening) of its text.
    ///
    /// # Errors
    ///
    /// The first line is a state, or a row of a net.
    pub fn refuse_stickers(&self) -> Result<(), ParseMovesError> {
        lookalikes::refuse(&self.parts.body, &self.text, Origin::Stream)
    }

    fn body(&self) -> Result<&str, ParseMovesError> {
        if self.label().is_some() && is_blank(&self.parts.body) {
            return Err(LONE_LABEL.at(0..self.text.len()));
        }
        Ok(&self.parts.body)
    }

    /// What the notation has `read`, unless the place of the text gives it a second meaning.
    fn checked<T>(&self, read: Result<T, ParseMovesError>) -> Result<T, ParseMovesError> {
        if read.as_ref().err().is_none_or(ParseMovesError::is_doubt) {
            self.parts.doubt.clone().map_or(Ok(()), Err)?;
            lookalikes::refuse(&self.parts.body, &self.text, self.origin)?;
        }
        read.map_err(|error| self.advised(error))
    }

    /// The error that says what the text seems to be, where the notation sees less.
    fn advised(&self, error: ParseMovesError) -> ParseMovesError {
        let span = error.span();
        let line = self.text.trim_matches(is_space);
        if self.origin == Origin::Line && line.starts_with('|') && line.ends_with('|') {
            return MARKDOWN_ROW.at(span);
        }
        if let Some(length) = wrong_length(&self.parts.body)
            .filter(|_| self.origin != Origin::Stream)
            .filter(|it| it.contains(&span.start))
        {
            return NOT_A_LENGTH.at(length);
        }
        let bare = without_comments(&self.parts.body);
        if bare.matches(char::is_numeric).count() == STICKERS && !bare.contains(char::is_alphabetic)
        {
            return DIGITS_FOR_STICKERS.at(span);
        }
        if self.origin == Origin::Cell && error.mendable() == Some(&BARE_COLON) {
            return COLON_IN_CELL.at(span);
        }
        let may_be_label = matches!(self.origin, Origin::Typed | Origin::Line)
            && self.text[..span.start].chars().all(is_space);
        let is_word = error.mendable() == Some(&WORD_OR_MOVES);
        if is_word && may_be_label { FIRST_WORD_OR_MOVES.at(span) } else { error }
    }
}

fn read_algorithm(text: &str, setup_end: Option<usize>) -> Result<Algorithm, ParseMovesError> {
    match setup_end {
        Some(end) => read_conjugate(text, end, Algorithm::default()),
        None => text.parse(),
    }
}

fn read_conjugate<T: Target>(text: &str, end: usize, mut target: T) -> Result<T, ParseMovesError> {
    let setup: Algorithm = without_comments(&text[..end])
        .replace(|c| COLONS.contains(&c) || is_padding(c), " ")
        .parse()?;
    let mut rest = text.to_owned();
    blank(&mut rest, 0..end);
    target.absorb(setup.moves());
    target = Parser::new(target).after_setup().feed(&rest)?.finish()?;
    target.absorb(setup.inverse().moves());
    Ok(target)
}

fn read_scramble(text: &str, setup_end: Option<usize>) -> Result<Setup, ParseMovesError> {
    if let Ok(moves) = read_algorithm(text, setup_end) {
        return Ok(Setup { cube: Cube::from(&moves), scramble: Some(moves) });
    }
    // A cube takes any number of moves, where an algorithm has a limit.
    let cube = match setup_end {
        Some(end) => read_conjugate(text, end, Cube::SOLVED)?,
        None => Parser::new(Cube::SOLVED).feed(text)?.finish()?,
    };
    Ok(Setup { cube, scramble: None })
}

impl FromStr for Cube {
    type Err = ParseCubeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let Classified { kind, text } = classify(text);
        if kind != Kind::Moves {
            return read_state(&text);
        }
        let Setup { cube, .. } = read_scramble(&text, None)?;
        lookalikes::refuse(&text, &text, Origin::Typed)?;
        Ok(cube)
    }
}
