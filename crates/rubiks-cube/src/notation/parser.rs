//! The grammar. It never looks ahead, so the text may be cut between any two characters.

use std::mem;
use std::ops::Range;
use std::str::FromStr;

use super::characters::{PRIMES, STARS, is_space};
use super::error::{Fault, ParseMovesError};
use super::fast_path;
use super::groups::Groups;
use super::suffix::Suffix;
use super::target::Target;
use crate::algorithm::Algorithm;
use crate::model::moves::{Layer, Move};

/// Reads notation piece by piece, into an [`Algorithm`] or onto a
/// [`Cube`](crate::Cube).
///
/// At most 10 million moves are held at once, and groups nest at most 64 deep. A cube holds no
/// moves, so onto one the first limit applies to each outermost group alone.
///
/// ```
/// use rubiks_cube::{Cube, Parser};
///
/// let mut parser = Parser::new(Cube::SOLVED);
/// for piece in ["(R U", ")1", "05"] {
///     parser = parser.feed(piece)?;
/// }
/// assert!(parser.finish()?.is_solved());
/// # Ok::<(), rubiks_cube::ParseMovesError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Parser<T> {
    target: T,
    groups: Groups,
    state: State,
    /// The bytes of the token that `state` is reading.
    token: Range<usize>,
    bytes_fed: usize,
}

/// What the next character may continue.
#[derive(Clone, Copy, Debug)]
enum State {
    Between,
    Letter(Layer),
    Turn(Layer, Suffix),
    Group(Closed, Suffix),
    /// Spaces have followed a group, which may still get `* 3`.
    SpacedGroup(Closed, Suffix),
    Star(Closed, Suffix),
    Slash,
    Comment,
}

/// A group that has its closing bracket, but not yet its whole amount.
#[derive(Clone, Copy, Debug)]
struct Closed {
    first_move: usize,
}

impl State {
    /// The state after `c`, if `c` belongs to the token being read.
    fn continued_by(mut self, c: char) -> Option<Self> {
        if let Self::Turn(_, suffix) | Self::Group(_, suffix) = &mut self
            && suffix.take(c)
        {
            return Some(self);
        }
        match self {
            Self::Letter(layer) if matches!(c, 'w' | 'W') => {
                Some(Self::Turn(layer.widened()?, Suffix::default()))
            }
            Self::Letter(layer) => Self::Turn(layer, Suffix::default()).continued_by(c),
            Self::Group(group, suffix) | Self::SpacedGroup(group, suffix) => match c {
                _ if suffix.has_number() => None,
                _ if STARS.contains(&c) => Some(Self::Star(group, suffix)),
                _ => is_space(c).then_some(Self::SpacedGroup(group, suffix)),
            },
            Self::Star(group, suffix) if c.is_ascii_digit() => {
                Self::Group(group, suffix).continued_by(c)
            }
            Self::Star(..) => is_space(c).then_some(self),
            Self::Slash => (c == '/').then_some(Self::Comment),
            Self::Comment => (!matches!(c, '\n' | '\r')).then_some(self),
            Self::Between | Self::Turn(..) => None,
        }
    }
}

impl<T: Target> Parser<T> {
    /// A parser that appends moves to an `Algorithm`, or applies them to a `Cube`.
    pub fn new(target: T) -> Self {
        let mut groups = Groups::default();
        groups.held_elsewhere = target.moves_held();
        Self { target, groups, state: State::Between, token: 0..0, bytes_fed: 0 }
    }

    /// Reads the next piece of the text.
    ///
    /// # Errors
    ///
    /// The text so far is not valid notation, or is past a limit.
    pub fn feed(mut self, text: &str) -> Result<Self, ParseMovesError> {
        let mut at = 0;
        while let Some(c) = text[at..].chars().next() {
            let span = self.bytes_fed + at..self.bytes_fed + at + c.len_utf8();
            if let Some(state) = self.state.continued_by(c) {
                if STARS.contains(&c) && matches!(state, State::Star(..)) {
                    self.token.start = span.start;
                }
                if !is_space(c) {
                    self.token.end = span.end;
                }
                self.state = state;
            } else {
                self.end_token()?;
                // A move takes a byte or more, so this much text cannot pass the limit.
                let ahead = &text.as_bytes()[at..text.len().min(at + self.groups.room())];
                let taken = fast_path::read(ahead, &mut self.groups.moves);
                if taken > 0 {
                    at += taken;
                    continue;
                }
                self.token = span;
                self.state = self.start_token(c).map_err(|fault| fault.at(self.token.clone()))?;
            }
            at += c.len_utf8();
        }
        self.bytes_fed += text.len();
        Ok(self)
    }

    /// Ends the text, and returns the algorithm or the cube.
    ///
    /// # Errors
    ///
    /// The text ends too soon, as inside a bracket, or its last group is past the limit.
    pub fn finish(mut self) -> Result<T, ParseMovesError> {
        self.end_token()?;
        match self.open_bracket() {
            Some(span) => Err(Fault::Unclosed.at(span)),
            None => Ok(self.target),
        }
    }

    /// The bytes of the outermost bracket that is still open.
    pub fn open_bracket(&self) -> Option<Range<usize>> {
        self.groups.outermost_bracket()
    }

    /// All that a later error may blame in the text so far.
    ///
    /// A caller that lets go of the text it has fed can note these places in time.
    pub fn pending_spans(&self) -> impl Iterator<Item = Range<usize>> + use<T> {
        let token = (!matches!(self.state, State::Between)).then(|| self.token.clone());
        [self.open_bracket(), token].into_iter().flatten()
    }

    fn start_token(&mut self, c: char) -> Result<State, Fault> {
        if let Some(layer) = fast_path::layer(c) {
            return Ok(State::Letter(layer));
        }
        match c {
            '(' | '[' => self.groups.open(c, self.token.start).map(|()| State::Between),
            ',' | ':' => self.groups.divide(c).map(|()| State::Between),
            ')' | ']' => {
                let first_move = self.groups.close(c)?;
                Ok(State::Group(Closed { first_move }, Suffix::default()))
            }
            '/' => Ok(State::Slash),
            'w' => Err(Fault::StrayWide),
            _ if is_space(c) => Ok(State::Between),
            _ if STARS.contains(&c) => Err(Fault::StrayStar),
            _ if c.is_ascii_digit() || PRIMES.contains(&c) => Err(Fault::StrayAmount),
            _ => Err(Fault::NotAMove(c)),
        }
    }

    fn end_token(&mut self) -> Result<(), ParseMovesError> {
        let outcome = match mem::replace(&mut self.state, State::Between) {
            State::Between | State::Comment => Ok(()),
            State::Letter(layer) => self.push_turn(layer, Suffix::default()),
            State::Turn(layer, suffix) => self.push_turn(layer, suffix),
            State::Group(group, suffix) | State::SpacedGroup(group, suffix) => {
                self.groups.repeat(group.first_move, suffix)
            }
            State::Star(..) => Err(Fault::StrayStar),
            State::Slash => Err(Fault::LoneSlash),
        };
        outcome.map_err(|fault| fault.at(self.token.clone()))?;
        // Outside all brackets, nothing that follows can change the moves so far.
        if self.open_bracket().is_none() && !self.groups.moves.is_empty() {
            self.target.absorb(&self.groups.moves);
            self.groups.moves.clear();
            self.groups.held_elsewhere = self.target.moves_held();
        }
        Ok(())
    }

    fn push_turn(&mut self, layer: Layer, suffix: Suffix) -> Result<(), Fault> {
        suffix.amount().map_or(Ok(()), |amount| self.groups.push(Move::new(layer, amount)))
    }
}

impl FromStr for Algorithm {
    type Err = ParseMovesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Parser::new(Self::default()).feed(text)?.finish()
    }
}

impl FromStr for Move {
    type Err = ParseMovesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match *text.parse::<Algorithm>()?.moves() {
            [turn] => Ok(turn),
            _ => Err(Fault::NotOneMove.at(0..text.len())),
        }
    }
}
