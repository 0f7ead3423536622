//! The grammar. It never looks ahead, so the text may be cut between any two characters.

use std::ops::Range;
use std::str::FromStr;

use super::characters::{PAUSES, PRIMES, STARS, is_space};
use super::comment::Comment;
use super::doubts::Doubts;
use super::error::{Fault, MAX_MOVES, ParseMovesError};
use super::fast_path::{self, Run};
use super::groups::{Group, Groups};
use super::meanings::{MAY_BE_LENGTH, REPEAT_OR_ROTATION, ROTATION_AFTER_COUNT};
use super::suffix::Suffix;
use super::target::Target;
use super::token::{Closed, Token};
use crate::algorithm::Algorithm;
use crate::model::moves::{Layer, Move};

/// `x2` is a common rotation, but nobody writes `x3` for `x'`.
const MIN_REPEATS_AFTER_X: usize = 3;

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
    token: Token,
    token_span: Range<usize>,
    bytes_fed: usize,
    doubts: Doubts,
}

impl<T: Target> Parser<T> {
    /// A parser that appends moves to an `Algorithm`, or applies them to a `Cube`.
    pub fn new(target: T) -> Self {
        let mut groups = Groups::default();
        groups.held_elsewhere = target.moves_held();
        let doubts = Doubts::default();
        Self { target, groups, token: Token::Between, token_span: 0..0, bytes_fed: 0, doubts }
    }

    /// For the moves after a setup, which make their line a conjugate.
    pub(crate) fn after_setup(mut self) -> Self {
        self.doubts.has_parts = true;
        self
    }

    /// Reads the next piece of the text.
    ///
    /// # Errors
    ///
    /// The text so far is not valid notation, or is past a limit.
    pub fn feed(mut self, text: &str) -> Result<Self, ParseMovesError> {
        let mut at = 0;
        while let Some(c) = text[at..].chars().next() {
            let follows_group = self.token.is_group_without_count();
            if self.token.take(c) {
                self.continue_token(c, self.span_of(c, at), follows_group);
                at += c.len_utf8();
                continue;
            }
            self.end_token(Some(c))?;
            if Layer::from_char(c).is_some() {
                at += self.take_standard_moves(&text.as_bytes()[at..], self.bytes_fed + at);
            }
            let c = text[at..].chars().next().unwrap_or(c);
            self.token_span = self.span_of(c, at);
            self.start_token(c, follows_group)
                .map_err(|fault| fault.at(self.token_span.clone()))?;
            at += c.len_utf8();
        }
        self.bytes_fed += text.len();
        Ok(self)
    }

    /// Ends the text, and returns the algorithm or the cube.
    ///
    /// # Errors
    ///
    /// The text ends too soon, its last group is past the limit, or a part of it can mean two things.
    pub fn finish(mut self) -> Result<T, ParseMovesError> {
        self.end_token(None)?;
        match self.open_bracket() {
            Some(span) => Err(Fault::Unclosed.at(span)),
            None => self.doubts.finish().map(|()| self.target),
        }
    }

    /// The bytes of the outermost bracket that is still open.
    pub fn open_bracket(&self) -> Option<Range<usize>> {
        self.groups.brackets().next()
    }

    /// All that a later error may blame in the text so far.
    ///
    /// A caller that lets go of the text it has fed can note these places in time.
    pub fn pending_spans(&self) -> impl Iterator<Item = Range<usize>> + use<T> {
        let token = (!matches!(self.token, Token::Between)).then(|| self.token_span.clone());
        Vec::from_iter(self.groups.brackets().chain(token).chain(self.doubts.spans())).into_iter()
    }

    fn span_of(&self, c: char, at: usize) -> Range<usize> {
        self.bytes_fed + at..self.bytes_fed + at + c.len_utf8()
    }

    /// Takes a run of moves by the fast path, and says where the last of them starts. That one is
    /// left unread, because what follows may change it, as in `R2'`.
    fn take_standard_moves(&mut self, text: &[u8], start: usize) -> usize {
        // A move takes a byte or more, so this much text cannot pass the limit.
        let text = &text[..text.len().min(self.groups.room())];
        let Run { bytes, has_joined_moves } = fast_path::read(text, &mut self.groups.moves);
        let Some(last) = text[..bytes].iter().rposition(u8::is_ascii_alphabetic) else { return 0 };
        self.groups.moves.pop();
        if last > 0 {
            self.doubts.note_run(&text[..last], start, has_joined_moves);
        }
        last
    }

    fn start_token(&mut self, c: char, follows_group: bool) -> Result<(), Fault> {
        let span = self.token_span.clone();
        if let Some(layer) = Layer::from_char(c) {
            self.doubts.word(span.start).take(c);
            self.doubts.note_move();
            self.doubts.last_letter = c;
            self.token = Token::Letter(layer);
            return Ok(());
        }
        self.doubts.end_word();
        match c {
            '(' | '[' => {
                self.groups.open(c, span.start)?;
                self.doubts.open(follows_group);
            }
            ',' if !self.groups.is_in_square_brackets() => self.doubts.note_divider(c, span),
            ',' | ':' => {
                self.groups.divide(c)?;
                self.doubts.has_parts = true;
            }
            '\n' | '\r' => self.doubts.end_line(),
            _ if is_space(c) => self.note_if_tab(c, span),
            _ if PAUSES.contains(&c) => self.doubts.note_pause(),
            _ => self.token = self.start_rarer_token(c)?,
        }
        Ok(())
    }

    fn start_rarer_token(&mut self, c: char) -> Result<Token, Fault> {
        match c {
            ')' | ']' => {
                let Group { form, first_move, bracket_offset } = self.groups.close(c)?;
                let span = bracket_offset..self.token_span.end;
                self.doubts.close(form, &self.groups.moves[first_move..], span);
                Ok(Token::Group(Closed { first_move, suffix: Suffix::default() }))
            }
            '/' => Ok(Token::Comment(Comment::Slash)),
            'w' => Err(Fault::StrayWide),
            '0'..='9' => Ok(Token::Digits),
            _ if STARS.contains(&c) => Err(Fault::StrayStar),
            _ if PRIMES.contains(&c) => Err(Fault::StrayAmount),
            _ => Err(Fault::NotAMove(c)),
        }
    }

    fn continue_token(&mut self, c: char, span: Range<usize>, follows_group: bool) {
        if matches!(self.token, Token::Turn(..) | Token::Times(..)) {
            self.doubts.word(span.start).take(c);
        }
        match self.token {
            Token::SpacedGroup(_) => self.note_if_tab(c, span),
            // From here on it is the `*` or the `x` that is to blame, however far off its group.
            Token::Star(_) | Token::Times(..) if follows_group => self.token_span = span,
            _ if is_space(c) => {}
            _ => self.token_span.end = span.end,
        }
    }

    fn note_if_tab(&mut self, c: char, span: Range<usize>) {
        if c == '\t' && self.open_bracket().is_none() {
            self.doubts.note_divider(c, span);
        }
    }

    /// `next` is the character that has ended the token, which can tell why that is wrong.
    fn end_token(&mut self, next: Option<char>) -> Result<(), ParseMovesError> {
        let outcome = match self.token {
            Token::Between | Token::Comment(Comment::Line | Comment::Closed) => Ok(()),
            Token::Letter(layer) => self.push_turn(layer, Suffix::default()),
            Token::Turn(layer, suffix) => self.push_turn(layer, suffix),
            Token::Group(group) if matches!(next, Some('x' | 'X')) => {
                let end = self.token_span.end;
                self.doubts.note(&ROTATION_AFTER_COUNT, self.token_span.start..end + 1);
                self.groups.repeat(group)
            }
            Token::Group(group) | Token::SpacedGroup(group) => self.groups.repeat(group),
            Token::Times(group, suffix) => self.end_times(group, suffix),
            Token::Star(_) => Err(Fault::StrayStar),
            // A solver writes a length as `(18)`, `(22q)`, `(7 STM)`, `(18f)` or `(18f*)`.
            Token::Digits if self.groups.is_after_round_bracket() => {
                Err(Fault::Mendable(&MAY_BE_LENGTH))
            }
            Token::InnerLayer('f')
                if matches!(next, Some(')' | '*')) && self.groups.is_after_round_bracket() =>
            {
                Err(Fault::Mendable(&MAY_BE_LENGTH))
            }
            Token::Digits => Err(Fault::StrayAmount),
            Token::InnerLayer(_) => Err(Fault::LargerCube),
            Token::Comment(Comment::Slash) => Err(Fault::LoneSlash),
            Token::Comment(Comment::Block | Comment::BlockAfterStar) => Err(Fault::UnclosedComment),
        };
        outcome.map_err(|fault| fault.at(self.token_span.clone()))?;
        self.token = Token::Between;
        self.hand_over();
        Ok(())
    }

    fn end_times(&mut self, group: Closed, suffix: Suffix) -> Result<(), Fault> {
        if suffix.repeats() >= MIN_REPEATS_AFTER_X {
            return self
                .groups
                .repeat(Closed { suffix: suffix.under_prime_of(group.suffix), ..group });
        }
        if suffix.has_number() && !suffix.is_prime() {
            self.doubts.note(&REPEAT_OR_ROTATION, self.token_span.clone());
        }
        self.groups.repeat(group)?;
        self.hand_over();
        self.doubts.note_move();
        self.doubts.last_letter = 'x';
        self.push_turn(Layer::X, suffix)
    }

    fn hand_over(&mut self) {
        // Outside all brackets, nothing that follows can change the moves so far.
        if self.open_bracket().is_none() && !self.groups.moves.is_empty() {
            self.target.absorb(&self.groups.moves);
            self.groups.moves.clear();
            self.groups.held_elsewhere = self.target.moves_held();
        }
    }

    fn push_turn(&mut self, layer: Layer, suffix: Suffix) -> Result<(), Fault> {
        let is_like_a_repeat = layer == Layer::X && suffix.repeats() >= MIN_REPEATS_AFTER_X;
        if is_like_a_repeat && !self.groups.is_in_bracketed_rotation() {
            self.doubts.note(&REPEAT_OR_ROTATION, self.token_span.clone());
        }
        self.doubts.last_has_count = suffix.has_number() && !suffix.is_prime();
        match suffix.amount() {
            Some(amount) => self.groups.push(Move::new(layer, amount)),
            None => Ok(()),
        }
    }
}

impl FromStr for Algorithm {
    type Err = ParseMovesError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // Setting a parser up would cost a scramble as much as reading it does.
        if text.len() <= MAX_MOVES {
            let mut moves = Vec::with_capacity(text.len() + fast_path::BLOCK);
            let whole = Run { bytes: text.len(), has_joined_moves: false };
            if fast_path::read(text.as_bytes(), &mut moves) == whole {
                return Ok(moves.into());
            }
        }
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
