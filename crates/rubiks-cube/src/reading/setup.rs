//! Moves before a colon, which may be a setup or the end of a label.

use std::ops::Range;

use super::faults::{LABEL, quoted_up_to};
use super::label::{Origin, list_number};
use crate::algorithm::Algorithm;
use crate::model::moves::{Layer, Move};
use crate::notation::characters::{COLONS, PRIMES, is_padding, is_space};
use crate::notation::comment::without_comments;
use crate::notation::error::{Meaning, Mendable, ParseMovesError};
use crate::notation::meanings::{CONJUGATE, conjugate, edit, is_notation, is_part_of_amount};
use crate::notation::spot::{Edit, Spot, outside_brackets, parts, trimmed};

pub const LABEL_ENDS: [char; 5] = [':', '：', '\t', ';', ','];
/// Moves right after this word are always a label.
const CASE: &str = "Case";

const SETUP_OR_LABEL: Mendable = Mendable::doubt(
    "this could be a setup, or a label",
    &[
        Meaning::new(CONJUGATE.name, |spot| conjugate_after_name(spot, Origin::Line)),
        Meaning::new(LABEL.name, |spot| {
            let colon = spot.up_to_next_word().end;
            edit(0..colon, quoted_up_to(spot, colon))
        }),
    ],
);

/// A shell would take the quotes off a label among the arguments.
const SETUP_OR_CASE: Mendable = Mendable {
    meanings: &[
        Meaning::new(CONJUGATE.name, |spot| conjugate_after_name(spot, Origin::Typed)),
        Meaning::new(LABEL.name, |spot| edit(spot.span.start..spot.span.start, format!("{CASE} "))),
    ],
    ..SETUP_OR_LABEL
};

/// What follows a colon.
#[derive(Clone, Copy, PartialEq)]
pub enum Next {
    /// A conjugate counts, since that nearly always holds a commutator.
    Commutator,
    /// It may be a commutator that has lost its comma.
    SquareGroup,
    Moves,
}

impl Next {
    pub fn of(text: &str) -> Self {
        match text.trim_start_matches(is_space).strip_prefix('[') {
            Some(inside) if inside.split(']').take(1).any(|it| it.contains([',', ':'])) => {
                Self::Commutator
            }
            Some(_) => Self::SquareGroup,
            None => Self::Moves,
        }
    }
}

/// The text before a colon, back to any list's number or other label.
pub struct Prefix<'line> {
    pub span: Range<usize>,
    text: &'line str,
    /// A list's number is no label for this.
    follows_label: bool,
}

impl<'line> Prefix<'line> {
    /// `line` has no comments.
    pub fn before(line: &'line str, colon: usize) -> Self {
        let all = trimmed(line, list_number(&line[..colon]).map_or(0, |it| it.end)..colon);
        let label_end = outside_brackets(&line[all.clone()], &LABEL_ENDS).last();
        let follows_label = label_end.is_some();
        let span = trimmed(line, all.start + label_end.map_or(0, |it| it.end)..all.end);
        Self { text: &line[span.clone()], span, follows_label }
    }

    /// Whether this is a setup, if a commutator follows.
    pub fn is_setup(&self) -> bool {
        let looks_like_moves = match self.follows_label {
            true => is_single_moves(self.text) || is_primed_notation(self.text),
            false => is_single_moves(self.text) && !is_like_a_name(self.text),
        };
        looks_like_moves && !self.text.contains('\n')
    }

    /// The error for this as a label, if it could end in a setup.
    pub fn doubt(&self, next: Next, origin: Origin) -> Option<ParseMovesError> {
        let mut spans = parts(self.text, 0..self.text.len(), is_space);
        // Moves in brackets that close a name are a part of it, as in `Sune (y')`.
        let is_in_brackets = |word: &str| word.starts_with('(') && word.ends_with(')');
        let group = spans.pop_if(|last| last.start > 0 && is_in_brackets(&self.text[last.clone()]));
        let words = Vec::from_iter(spans.iter().map(|span| &self.text[span.clone()]));
        let count = words.iter().rev().take_while(|word| may_be_moves(word)).count();
        let (name, moves) = words.split_at(words.len() - count);
        let span = self.span.start + spans.get(name.len())?.start..self.span.end;

        let has_prime = moves.iter().any(|word| word.contains(PRIMES));
        let has_single_move = moves.len() > 1 && moves.iter().any(|word| is_single_moves(word));
        let ends_in_two_moves = matches!(moves, [.., a, b] if is_usual_move(a) && is_usual_move(b));
        let is_one_move = matches!(moves, [only] if is_usual_move(only));
        let is_right_after_label = self.follows_label && name.is_empty();
        let leads_in = next == Next::Commutator || (next == Next::SquareGroup && name.is_empty());
        let could_be_setup = has_prime
            || ends_in_two_moves
            || (has_single_move && (next != Next::Moves || is_right_after_label))
            || (is_one_move && (leads_in || is_right_after_label))
            || (is_right_after_label && next == Next::Commutator);
        let is_a_case = name.last().is_some_and(|word| word.eq_ignore_ascii_case(CASE));
        let ends_in_a_note = group.is_some_and(|group| !is_notation(&self.text[group]));
        let doubt = if origin == Origin::Line { &SETUP_OR_LABEL } else { &SETUP_OR_CASE };
        (could_be_setup && !is_a_case && !ends_in_a_note).then(|| doubt.at(span))
    }
}

/// The byte after a cell's setup. A cell has no label, so several colons follow several setups.
pub fn setup_in_cell(cell: &str) -> Option<usize> {
    let bare = without_comments(cell);
    let colon = outside_brackets(&bare, &COLONS).last()?;
    let (before, after) = (&bare[..colon.start], &bare[colon.end..]);
    let has_setup = is_single_moves(&before.replace(COLONS, " ")) || is_primed_notation(before);
    (has_setup && !after.chars().all(is_padding)).then_some(colon.end)
}

/// Names such as `UD` are notation too, but they have no prime.
fn is_primed_notation(text: &str) -> bool {
    text.contains(PRIMES) && may_be_moves(text)
}

/// `Fred's` is notation too, but nobody writes a setup so.
fn may_be_moves(text: &str) -> bool {
    let is_possessive = |word: &str| word.strip_suffix('s').is_some_and(|it| it.ends_with(PRIMES));
    is_notation(text) && !text.split(|c| is_space(c) || c == ')').any(is_possessive)
}

/// Whether `text` is moves, each a word of its own.
fn is_single_moves(text: &str) -> bool {
    let mut words = text.split(is_space).filter(|word| !word.is_empty()).peekable();
    words.peek().is_some() && words.all(|it| is_spelt_like_a_move(it) && it.parse::<Move>().is_ok())
}

/// A layer's letter, and then no other but `w`. `Li` is likelier a name.
pub fn is_spelt_like_a_move(word: &str) -> bool {
    let mut letters = word.chars();
    letters.next().and_then(Layer::from_char).is_some()
        && letters.all(|c| matches!(c, 'w' | 'W') || is_part_of_amount(c))
}

/// Cases go by such names as `F`, `U2` and `B D`.
fn is_like_a_name(moves: &str) -> bool {
    let is_capital = |word: &str| matches!(word.as_bytes(), [b'A'..=b'Z']);
    match Vec::from_iter(moves.split(is_space).filter(|word| !word.is_empty()))[..] {
        [only] => !only.contains(PRIMES),
        [first, second] => is_capital(first) && is_capital(second),
        _ => false,
    }
}

/// `F` and `Rw` are, but nobody writes a setup as `Y` or `F3`.
fn is_usual_move(word: &str) -> bool {
    is_single_moves(word) && (is_standard(word) || word.contains('w'))
}

pub fn is_standard(text: &str) -> bool {
    text.parse::<Algorithm>().is_ok_and(|moves| !moves.is_empty() && moves.to_string() == text)
}

/// Puts the brackets in, and ends any name before them with a colon, so that it stays a name.
fn conjugate_after_name(spot: &Spot<'_>, origin: Origin) -> Option<Edit> {
    let Edit { span, text } = conjugate(spot)?;
    let before = spot.bare[..span.start].trim_end_matches('"');
    let end = before.trim_end_matches(|c| is_space(c) || ",;-=".contains(c)).len();
    let (name, written) = (&spot.bare[..end], &spot.line[..end]);
    let is_ended = name.ends_with(COLONS) || list_number(name).is_some_and(|it| it.end == end);
    let start = match Prefix::before(name, end).doubt(Next::Commutator, origin) {
        _ if name.is_empty() => String::new(),
        _ if is_ended => format!("{written} "),
        None => format!("{written}: "),
        Some(_) if origin == Origin::Line => format!("{}: ", quoted_up_to(spot, end)),
        Some(doubt) => {
            let (words, moves) = written.split_at(doubt.span().start);
            format!("{words}{CASE} {moves}: ")
        }
    };
    edit(0..span.end, start + &text)
}
