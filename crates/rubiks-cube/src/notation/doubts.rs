//! What the parser has seen that can mean two things. It stays small whatever the text.
//!
//! A doubt lies within one line. It is an error only at the end, since a text that proves to be no
//! notation has none.

use std::mem;
use std::ops::Range;

use super::error::{Mendable, ParseMovesError};
use super::groups::Form;
use super::meanings::{
    DIVIDER, LONE_WIDE_TURN, REPEAT_OR_ROTATION, ROW_OR_MOVES, SLIP, TURN_IN_SQUARE, WORD_OR_MOVES,
};
use super::word::Word;
use crate::model::moves::Move;

#[derive(Clone, Debug, Default)]
pub struct Doubts {
    first: Option<ParseMovesError>,
    /// Empty between words.
    word: Word,
    has_words: bool,
    /// The innermost bracket, or else the text.
    scope: Scope,
    outer_scopes: Vec<Scope>,
    /// The first square brackets of this line that are a plain group.
    square_group: Option<Range<usize>>,
    /// Whether this line has a commutator or a conjugate.
    pub has_parts: bool,
    /// Whether this line has a group of several moves, which tabs do not part from others.
    has_group: bool,
    /// The letter of the last move, and whether that had a number and no prime.
    pub last_letter: char,
    pub last_has_count: bool,
}

/// The inside of a bracket, or what is outside them all.
#[derive(Clone, Debug, Default)]
struct Scope {
    list: List,
    has_pause: bool,
    /// The bracket comes right after a group that has no count.
    follows_group: bool,
}

/// Moves and groups, and the commas or tabs between them.
#[derive(Clone, Debug, Default)]
struct List {
    has_moves: bool,
    has_undivided_moves: bool,
    /// A divider that no move has followed yet.
    open_divider: Option<Range<usize>>,
    /// The line before has ended in a divider.
    goes_on: bool,
    first_divider: Option<Range<usize>>,
    dividers: usize,
    is_open_divider_a_tab: bool,
    /// The first tab of this line that parts two moves.
    tab: Option<Range<usize>>,
}

impl List {
    #[inline]
    fn take_move(&mut self) {
        let open = self.open_divider.take();
        if mem::take(&mut self.goes_on) {
            self.dividers += 1;
        } else if let Some(span) = open {
            if self.is_open_divider_a_tab {
                self.tab.get_or_insert(span.clone());
            }
            self.first_divider.get_or_insert(span);
            self.dividers += 1;
        } else {
            self.has_undivided_moves = self.has_moves;
        }
        self.has_moves = true;
    }

    /// The divider to blame, unless several part every move.
    fn doubt(self) -> Option<Range<usize>> {
        self.first_divider.filter(|_| self.dividers == 1 || self.has_undivided_moves)
    }

    fn end_line(&mut self) -> Option<Range<usize>> {
        self.goes_on |= self.open_divider.take().is_some() && !self.has_undivided_moves;
        if !self.goes_on {
            return mem::take(self).doubt();
        }
        self.first_divider.take_if(|_| self.dividers > 1);
        None
    }
}

impl Doubts {
    pub fn note(&mut self, doubt: &'static Mendable, span: impl Into<Option<Range<usize>>>) {
        if let Some(span) = span.into()
            && self.first.as_ref().is_none_or(|first| span.start < first.span().start)
        {
            self.first = Some(doubt.at(span));
        }
    }

    /// A comma stands outside square brackets, or a tab outside all.
    pub fn note_divider(&mut self, divider: char, span: Range<usize>) {
        let list = &mut self.scope.list;
        if list.has_moves && list.open_divider.is_none() {
            list.open_divider = Some(span);
            list.is_open_divider_a_tab = divider == '\t';
        }
    }

    pub fn note_pause(&mut self) {
        self.scope.has_pause = true;
    }

    #[inline]
    pub fn note_move(&mut self) {
        self.scope.list.take_move();
    }

    pub fn open(&mut self, follows_group: bool) {
        self.note_move();
        self.outer_scopes
            .push(mem::replace(&mut self.scope, Scope { follows_group, ..Scope::default() }));
    }

    /// The brackets at `span` have closed round `moves`.
    pub fn close(&mut self, form: Form, moves: &[Move], span: Range<usize>) {
        let inside = mem::replace(&mut self.scope, self.outer_scopes.pop().unwrap_or_default());
        self.scope.list.has_moves = true;
        self.has_group |= moves.len() > 1;
        self.note(&DIVIDER, inside.list.doubt());
        match (form, moves, self.last_letter) {
            (Form::Round, [_], 'u' | 'r' | 'f' | 'd' | 'l' | 'b') => {
                self.note(&LONE_WIDE_TURN, span);
            }
            (Form::Round, [_], 'x' | 'X') if inside.follows_group && self.last_has_count => {
                self.note(&REPEAT_OR_ROTATION, span);
            }
            (Form::Round, ..) => {}
            (Form::Square, ..) if moves.iter().all(|turn| turn.is_rotation()) => {}
            (Form::Square, [_], _) => self.note(&TURN_IN_SQUARE, span),
            (Form::Square, ..) if inside.has_pause => self.note(&SLIP, span),
            (Form::Square, ..) => self.square_group = self.square_group.take().or(Some(span)),
            (Form::Commutator { .. } | Form::Conjugate { .. }, ..) => self.has_parts = true,
        }
    }

    /// The word that goes on, or else starts, at the byte `at`.
    #[inline(always)]
    pub fn word(&mut self, at: usize) -> &mut Word {
        if self.word.span.is_empty() {
            let is_first = !mem::replace(&mut self.has_words, true) && self.outer_scopes.is_empty();
            self.word = Word::new(at, is_first);
        }
        &mut self.word
    }

    #[inline]
    pub fn end_word(&mut self) {
        if self.word.is_in_doubt() {
            self.note(&WORD_OR_MOVES, self.word.span.clone());
        }
        self.word = Word::default();
    }

    pub fn end_line(&mut self) {
        let has_group = mem::take(&mut self.has_group);
        let tab = self.outer_scopes.first_mut().unwrap_or(&mut self.scope).list.tab.take();
        self.note(&ROW_OR_MOVES, tab.filter(|_| has_group));
        let scopes = self.outer_scopes.iter_mut().chain([&mut self.scope]);
        let divider = scopes.filter_map(|scope| scope.list.end_line()).min_by_key(|it| it.start);
        self.note(&DIVIDER, divider);
        let has_parts = mem::take(&mut self.has_parts);
        let slip = self.square_group.take().filter(|_| has_parts);
        self.note(&SLIP, slip);
    }

    /// As the notes for each character of `run` would: standard moves, spaces and line ends, from a
    /// letter on. Only where moves are joined does this look at every byte.
    pub fn note_run(&mut self, run: &[u8], mut at: usize, has_joined_moves: bool) {
        if has_joined_moves || !self.word.span.is_empty() {
            for (index, piece) in run.split(|&byte| byte <= b' ').enumerate() {
                if index > 0 {
                    self.end_word();
                }
                if !piece.is_empty() {
                    self.word(at).take_all(piece);
                }
                at += piece.len() + 1;
            }
        }
        self.has_words = true;
        self.note_move();
        let mut rest = &run[1..];
        let is_line_undecided = self.has_parts
            || self.has_group
            || self.square_group.is_some()
            || self.scope.list.dividers > 0
            || !self.outer_scopes.is_empty();
        if is_line_undecided && let Some(end) = rest.iter().position(is_line_end) {
            self.note_end_of_run(&rest[..end]);
            self.end_line();
            rest = &rest[end..];
        }
        self.note_end_of_run(rest);
    }

    /// With no divider among them, the last two moves or line ends stand for them all.
    fn note_end_of_run(&mut self, run: &[u8]) {
        let mut marks = run.iter().rev().filter(|it| it.is_ascii_alphabetic() || is_line_end(it));
        let [last, earlier] = [marks.next(), marks.next()];
        for byte in [earlier, last].into_iter().flatten() {
            if is_line_end(byte) { self.end_line() } else { self.note_move() }
        }
    }

    pub fn spans(&self) -> impl Iterator<Item = Range<usize>> {
        let lists = self.outer_scopes.iter().chain([&self.scope]).map(|scope| &scope.list);
        let dividers =
            lists.flat_map(|list| [&list.first_divider, &list.open_divider, &list.tab]).cloned();
        let first = self.first.as_ref().map(ParseMovesError::span);
        let word = Some(self.word.span.clone()).filter(|span| !span.is_empty());
        dividers.chain([first, word, self.square_group.clone()]).flatten()
    }

    pub fn finish(mut self) -> Result<(), ParseMovesError> {
        self.end_word();
        self.end_line();
        let divider = mem::take(&mut self.scope.list).doubt();
        self.note(&DIVIDER, divider);
        self.first.map_or(Ok(()), Err)
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
