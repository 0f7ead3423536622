//! What can be wrong with an entry, though not with its notation.

use super::label::label_in;
use super::quoted::{in_quotes, unmasked};
use crate::notation::characters::PRIMES;
use crate::notation::error::{Meaning, Mendable};
use crate::notation::meanings::{
    COMMUTATOR, CONJUGATE, LENGTH, PLAIN_MOVES, REPEAT, SPACED_MOVES, WORD_OR_MOVES, edit,
};
use crate::notation::spot::Spot;

/// With a colon alone, a move with a prime would be a setup.
pub const LABEL: Meaning =
    Meaning::new("for a label", |spot| match spot.blamed().contains(PRIMES) {
        true => edit(0..spot.up_to_next_word().end, quoted_up_to(spot, spot.span.end) + ": "),
        false => edit(spot.up_to_next_word(), format!("{}: ", spot.blamed())),
    });

pub const FIRST_WORD_OR_MOVES: Mendable =
    Mendable { meanings: &[SPACED_MOVES, LABEL], ..WORD_OR_MOVES };

pub const CELL_OR_MOVES: Mendable =
    Mendable::doubt("this could be a label, or moves", &[COMMUTATOR, PLAIN_MOVES, LABEL]);

pub const COLON_IN_CELL: Mendable =
    Mendable::doubt("this colon could end a setup, or a label", &[CONJUGATE])
        .with_note("a label has a column of its own");

pub const TITLE_OR_MOVES: Mendable = Mendable::doubt(
    "this could be a title, or moves",
    &[Meaning::new("for a title", |spot| edit(0..spot.moves.start, "# ")), SPACED_MOVES],
);

pub const NAME_OR_MOVES: Mendable = Mendable::doubt(
    "this could be a name, or moves",
    &[
        LABEL,
        Meaning::new(SPACED_MOVES.name, |spot| {
            edit(spot.up_to_next_word(), format!("{} ", spot.blamed()))
        }),
    ],
);

pub const STICKERS_OR_MOVES: Mendable = Mendable::doubt(
    "this line could be stickers, or moves",
    &[Meaning::new(SPACED_MOVES.name, |spot| {
        edit(spot.span.clone(), format!("({})", spot.blamed()))
    })],
)
.with_note("for stickers, give all the lines of one state, together and alone");

pub const STEPS_OR_ALTERNATIVES: Mendable =
    Mendable::doubt("the lines of this cell could be steps, or alternatives", &[])
        .with_note("put steps on one line, and give each alternative a row or a column");

pub const LONE_LABEL: Mendable = Mendable::fault("nothing follows this label", &[]);

pub const NOT_A_LENGTH: Mendable =
    Mendable::fault("this number is not taken for the length of the moves", &[LENGTH, REPEAT]);

pub const DIGITS_FOR_STICKERS: Mendable =
    Mendable::fault("a state is written in letters, not digits", &[])
        .with_note("give each sticker's face (U R F D L B) or its colour (W R G Y O B)");

pub const MARKDOWN_ROW: Mendable = Mendable::fault("a Markdown table is not read", &[])
    .with_note("save it as CSV, or put a label, a colon and the moves on each line");

/// The label that the line would have if that ended at the byte `end`, in quotes.
pub fn quoted_up_to(spot: &Spot<'_>, end: usize) -> String {
    in_quotes(&unmasked(label_in(&spot.bare[..end]).to_owned(), spot.line))
}
