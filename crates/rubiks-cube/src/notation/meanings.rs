//! Each doubt of the notation, its meanings, and the edit that leaves a line with just one of them.

use std::ops::Range;

use super::characters::{COLONS, PAUSES, PRIMES};
use super::error::{Meaning, Mendable};
use super::spot::{Edit, Spot, trimmed};
use crate::algorithm::Algorithm;
use crate::model::moves::{Layer, Move};

const DIVIDERS: [char; 3] = [',', '\t', ';'];

pub const REPEAT: Meaning = Meaning::new("to repeat", repeat);
pub const LENGTH: Meaning = Meaning::new("for a length", |spot| {
    let length = number_with_brackets(spot)?;
    edit(spot.bare[..length.start].trim_end().len()..length.end, "")
});
pub const COMMUTATOR: Meaning = Meaning::new("for a commutator", commutator);
pub const CONJUGATE: Meaning = Meaning::new("for a conjugate", conjugate);
pub const PLAIN_MOVES: Meaning = Meaning::new("for plain moves", |spot| {
    let parts = spot.parts(spot.enclosure(), &DIVIDERS);
    edit(extent(&parts)?, joined(spot, &parts, " "))
});
pub const SPACED_MOVES: Meaning = Meaning::new("for moves", |spot| {
    let mut spaced = String::new();
    for c in spot.blamed().chars() {
        if Layer::from_char(c).is_some() {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    edit(spot.span.clone(), spaced.trim_start())
});
const ROTATION: Meaning = Meaning::new("to rotate", rotation);

pub const REPEAT_OR_ROTATION: Mendable =
    Mendable::doubt("this could be a repeat, or a rotation", &[REPEAT, ROTATION]);

pub const ROTATION_AFTER_COUNT: Mendable = Mendable::doubt(
    "this could be the sign of a repeat, or a rotation",
    &[
        Meaning::new(REPEAT.name, |spot| {
            let Range { end, .. } = spot.span;
            let has_amount = spot.bare[end..].starts_with(is_part_of_amount);
            edit(end - 1..end, "").filter(|_| !has_amount)
        }),
        Meaning::new("to rotate too", |spot| edit(spot.span.end - 1..spot.span.end, " x")),
    ],
);

pub const DIVIDER: Mendable = Mendable::doubt(
    "this could part plain moves, or the halves of a commutator",
    &[COMMUTATOR, PLAIN_MOVES],
);

pub const ROW_OR_MOVES: Mendable =
    Mendable::doubt("this tab could part moves, or the cells of a row", &[COMMUTATOR, PLAIN_MOVES]);

pub const WORD_OR_MOVES: Mendable =
    Mendable::doubt("this word could be moves, a name or another notation", &[SPACED_MOVES])
        .with_note("for a name or another notation, give the moves that it stands for");

pub const LONE_WIDE_TURN: Mendable = Mendable::doubt(
    "this could be a wide turn, or a rotation",
    &[
        Meaning::new("for a turn", |spot| {
            let start = spot.span.start + spot.blamed().find(char::is_alphabetic)?;
            edit(start..start + 1, spot.bare[start..=start].to_uppercase() + "w")
        }),
        ROTATION,
    ],
);

pub const TURN_IN_SQUARE: Mendable = Mendable::doubt(
    "this could be a turn, or a rotation",
    &[Meaning::new("for a turn", round_brackets), ROTATION],
);

pub const SLIP: Mendable = Mendable::doubt(
    "this could be a group, or have lost a comma or a colon",
    &[
        Meaning::new(COMMUTATOR.name, |spot| match &spot.parts(inside(spot), &PAUSES)[..] {
            [first, second] => edit(first.end..second.start, ", "),
            _ => None,
        }),
        Meaning::new(CONJUGATE.name, |spot| {
            let Range { start, end } = inside(spot);
            let bracket = start + spot.bare[start..end].find('[')?;
            let setup = Some(trimmed(&spot.bare, start..bracket)).filter(|it| !it.is_empty())?;
            edit(setup.end..bracket, ": ")
        }),
        Meaning::new("for a group", round_brackets),
    ],
)
.with_note("[A, B] is a commutator, and [A: B] a conjugate");

pub const BARE_COLON: Mendable =
    Mendable::fault("':' must stand once, directly inside square brackets", &[CONJUGATE]);

pub const MAY_BE_LENGTH: Mendable =
    Mendable::fault("this may be a length, which is not read here", &[LENGTH, REPEAT]);

pub fn is_notation(text: &str) -> bool {
    text.parse::<Algorithm>().is_ok_and(|moves| !moves.is_empty())
}

pub fn edit(span: Range<usize>, text: impl Into<String>) -> Option<Edit> {
    Some(Edit { span, text: text.into() })
}

/// Repeats the group before the count or, if there is none, all the moves before it.
fn repeat(spot: &Spot<'_>) -> Option<Edit> {
    let sign = number_with_brackets(spot)?;
    let count = spot.bare[sign.clone()].trim_matches(['(', ')', 'x', 'X', ' ']);
    let before = spot.enclosure_of(sign.clone()).start..sign.start;
    let moves = spot.parts(before, &[',', '\t', ':']).pop()?;
    let (text, comment) = (&spot.line[moves.clone()], spot.line[moves.end..sign.start].trim_end());
    let is_group = text.trim_end_matches(PRIMES).ends_with([')', ']']);
    let group = if is_group { text.to_owned() } else { format!("({text})") };
    let is_count = count.chars().all(is_part_of_amount);
    edit(moves.start..sign.end, format!("{group}{count}{comment}")).filter(|_| is_count)
}

/// The blamed count or length, with its unit and any round brackets of its own.
fn number_with_brackets(spot: &Spot<'_>) -> Option<Range<usize>> {
    if !spot.blamed().starts_with(char::is_numeric) {
        return Some(spot.with_round_brackets(spot.span.clone()));
    }
    let inside = &spot.bare[spot.enclosure()];
    let has_no_moves = !inside.contains(' ') || inside.to_uppercase().ends_with("TM");
    has_no_moves.then(|| spot.with_round_brackets(spot.enclosure()))
}

/// The rotation that the blamed move is, or that turns as it does.
fn rotation(spot: &Spot<'_>) -> Option<Edit> {
    let span = spot.with_round_brackets(spot.span.clone());
    let typed = spot.bare[span.clone()].trim_matches(['(', ')', '[', ']', ' ']);
    let rotation = match typed.starts_with(['x', 'X']) {
        true => typed.to_owned(),
        false => typed.parse::<Move>().ok()?.as_rotation().to_string(),
    };
    let gap = if spot.bare[..span.start].ends_with([')', ']']) { " " } else { "" };
    edit(span, format!("{gap}[{rotation}]"))
}

fn commutator(spot: &Spot<'_>) -> Option<Edit> {
    let parts = spot.parts(spot.enclosure(), &DIVIDERS);
    in_square_brackets(spot, joined(spot, &parts, ", ")).filter(|_| parts.len() == 2)
}

/// Several setups in a row are one. A commutator before a colon is likelier a step of its own.
pub fn conjugate(spot: &Spot<'_>) -> Option<Edit> {
    let parts = spot.parts(spot.enclosure(), &COLONS);
    let (moves, setups) = parts.split_last()?;
    let setup =
        Some(joined(spot, setups, " ")).filter(|it| is_notation(it) && !it.contains('['))?;
    in_square_brackets(spot, format!("{setup}: {}", &spot.line[moves.clone()]))
}

/// `text` in square brackets, for the enclosure and any round ones. Those must be on this line.
fn in_square_brackets(spot: &Spot<'_>, text: String) -> Option<Edit> {
    let span = spot.with_round_brackets(spot.enclosure());
    let is_whole = span == spot.moves || span != spot.enclosure();
    edit(span, format!("[{text}]")).filter(|_| is_whole)
}

fn round_brackets(spot: &Spot<'_>) -> Option<Edit> {
    edit(spot.span.clone(), format!("({})", &spot.line[inside(spot)]))
}

fn inside(spot: &Spot<'_>) -> Range<usize> {
    spot.span.start + 1..spot.span.end - 1
}

fn extent(parts: &[Range<usize>]) -> Option<Range<usize>> {
    Some(parts.first()?.start..parts.last()?.end)
}

fn joined(spot: &Spot<'_>, parts: &[Range<usize>], joint: &str) -> String {
    Vec::from_iter(parts.iter().map(|part| &spot.line[part.clone()])).join(joint)
}

pub fn is_part_of_amount(c: char) -> bool {
    c.is_numeric() || PRIMES.contains(&c)
}
