//! One item of a file of cubes or algorithms.

use std::str::FromStr;

use super::asides::{is_blank, without_any_comments, without_hash_comments};
use super::classify::{Classified, Kind, classify};
use super::error::ParseCubeError;
use super::label::{CELL_ENDS, Labelled, Origin, is_padding};
use super::length::{blank_length, wrong_length};
use super::lookalikes::{refuse_face, refuse_name, refuse_second_line, refuse_state_line};
use super::state_parser::read_state;
use crate::algorithm::Algorithm;
use crate::cube::Cube;
use crate::notation::characters::is_space;
use crate::notation::comment::without_comments;
use crate::notation::error::{Fault, ParseMovesError};
use crate::notation::parser::Parser;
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
    origin: Origin,
    label: Option<String>,
    /// The text with spaces in place of all but the cube.
    body: String,
    kind: Kind,
    label_doubt: Option<ParseMovesError>,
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
        Self::new(1, text.to_owned(), labelled, Origin::Played)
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
            label_doubt: None,
        }
    }

    pub(super) fn new(line: usize, text: String, labelled: Labelled, origin: Origin) -> Self {
        let Labelled { label, mut body, doubt } = labelled;
        blank_length(&mut body);
        let Classified { kind, text: cube } = classify(&body);
        if kind != Kind::Moves {
            body = cube.into_owned();
        }
        Self { line, text, origin, label, body, kind, label_doubt: doubt }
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

    /// Whether this is a line of a file with a cube in one of several cells. If it is refused, it
    /// may be a row of a table, to be read [by a column](crate::Rows::in_column).
    pub fn suggests_a_table(&self) -> bool {
        let text = without_comments(&self.text);
        let is_cube = |cell: &str| Self::unlabelled(cell.trim_matches(is_padding)).is_cube();
        let parts_a_cube = |end: char| text.contains(end) && text.split(end).any(is_cube);
        self.origin == Origin::Line && !self.is_state() && CELL_ENDS.into_iter().any(parts_a_cube)
    }

    /// Whether this is a cube in one of its meanings.
    pub(super) fn is_cube(&self) -> bool {
        let is_valid = || match self.setup() {
            Err(ParseCubeError::Moves(error)) => error.is_doubt(),
            setup => setup.is_ok(),
        };
        self.is_state() || (!is_blank(&self.body) && is_valid())
    }

    /// Reads the entry as a state or a scramble.
    ///
    /// # Errors
    ///
    /// It is neither, it can mean two things, or it is a state that no cube can be in.
    pub fn setup(&self) -> Result<Setup, ParseCubeError> {
        if self.kind != Kind::Moves {
            self.label_doubt.clone().map_or(Ok(()), Err)?;
            return Ok(Setup { cube: read_state(self.body()?)?, scramble: None });
        }
        let stickers = symbols(self.body()?).map(|symbol| symbol.colour());
        match self.checked(read_scramble(&self.body)) {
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
        self.checked(self.body()?.parse())
    }

    /// Makes the one check that a [`Parser`] cannot, for the [opening](crate::Opening) of its text.
    ///
    /// # Errors
    ///
    /// The first line is a state, or a row of a net.
    pub fn refuse_stickers(&self) -> Result<(), ParseMovesError> {
        refuse_state_line(&self.body, &self.text)
    }

    fn body(&self) -> Result<&str, ParseMovesError> {
        if self.label.is_some() && is_blank(&self.body) {
            return Err(Fault::LoneLabel.at(0..self.text.len()));
        }
        Ok(&self.body)
    }

    /// What the notation has `read`, unless the place of the text gives it a second meaning.
    fn checked<T>(&self, read: Result<T, ParseMovesError>) -> Result<T, ParseMovesError> {
        if read.as_ref().err().is_none_or(ParseMovesError::is_doubt) {
            self.label_doubt.clone().map_or(Ok(()), Err)?;
            self.refuse_stickers()?;
            if self.origin != Origin::Played {
                refuse_face(&self.body)?;
            }
            if matches!(self.origin, Origin::Line | Origin::Cell) {
                refuse_second_line(&self.body)?;
            }
            if self.origin == Origin::Line && self.label.is_none() {
                refuse_name(&self.body)?;
            }
        }
        read.map_err(|error| self.advised(error))
    }

    /// The error that says what the text seems to be, where the notation sees less.
    fn advised(&self, error: ParseMovesError) -> ParseMovesError {
        let span = error.span();
        if let Some(length) = wrong_length(&self.body).filter(|it| it.contains(&span.start)) {
            return Fault::NotALength.at(length);
        }
        let bare = without_comments(&self.body);
        if bare.matches(char::is_numeric).count() == STICKERS && !bare.contains(char::is_alphabetic)
        {
            return Fault::DigitsForStickers.at(span);
        }
        let may_be_label = matches!(self.origin, Origin::Typed | Origin::Line)
            && self.text[..span.start].chars().all(is_space);
        match error.fault {
            Fault::WordOrMoves if may_be_label => Fault::FirstWordOrMoves.at(span),
            _ => error,
        }
    }
}

fn read_scramble(text: &str) -> Result<Setup, ParseMovesError> {
    if let Ok(moves) = text.parse::<Algorithm>() {
        return Ok(Setup { cube: Cube::from(&moves), scramble: Some(moves) });
    }
    // A cube takes any number of moves, where an algorithm has a limit.
    Ok(Setup { cube: Parser::new(Cube::SOLVED).feed(text)?.finish()?, scramble: None })
}

impl FromStr for Cube {
    type Err = ParseCubeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let Classified { kind, text } = classify(text);
        if kind != Kind::Moves {
            return read_state(&text);
        }
        let Setup { cube, .. } = read_scramble(&text)?;
        refuse_state_line(&text, &text).and_then(|()| refuse_face(&text))?;
        Ok(cube)
    }
}
