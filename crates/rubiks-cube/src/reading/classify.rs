//! State or moves: the one place that decides.

use std::borrow::Cow;

use super::face_order::{MAX_TYPOS, in_face_order};
use crate::model::face::Face;
use crate::notation::characters::{LETTER_PRIME, PAUSES};
use crate::notation::comment::without_comments;
use crate::state::facelets::Facelets;
use crate::state::symbols::{STICKERS, Symbol, is_separator, symbols};

/// Well short of 54, so that a state with stickers missing is not played as moves.
pub const MIN_STATE_LETTERS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Legal or not, it is never played.
    State,
    /// A state where a cube is asked for, and moves where those are.
    Letters,
    Moves,
}

pub struct Classified<'text> {
    pub kind: Kind,
    /// The text to read as that kind. Each byte keeps its place, and a state has no comments.
    pub text: Cow<'text, str>,
}

pub fn classify(text: &str) -> Classified<'_> {
    let kind_of = |text: &str| match text {
        _ if is_surely_state(text) => Kind::State,
        _ if is_bare_letters(text) => Kind::Letters,
        _ => Kind::Moves,
    };
    let bare = without_comments(text);
    let kind = kind_of(&bare);
    if let Some(faces) = parted_by_slashes(text) {
        let slashed = kind_of(faces);
        let is_exact = faces.parse::<Facelets>().is_ok();
        if (is_exact && slashed != Kind::Moves) || (slashed == Kind::State && kind == Kind::Moves) {
            return Classified { kind: slashed, text: faces.into() };
        }
    }
    Classified { kind, text: if kind == Kind::Moves { text.into() } else { bare } }
}

/// Before the 54th sticker, `//` may part two faces. This is the text up to a comment after that.
fn parted_by_slashes(text: &str) -> Option<&str> {
    if !text.contains("//") {
        return None;
    }
    let last = symbols(text).nth(STICKERS - 1).map_or(text.len(), |last| last.span().end);
    let end = text[last..].find("//").map_or(text.len(), |offset| last + offset);
    let (faces, rest) = text.split_at(end);
    symbols(&without_comments(rest)).next().is_none().then_some(faces)
}

/// Whether no scramble could be meant: the text is a state, but for a typo or two.
pub fn is_surely_state(text: &str) -> bool {
    let symbols = symbols(text).take(STICKERS + MAX_TYPOS + 1);
    if text.len() < STICKERS - MAX_TYPOS
        || symbols.clone().filter(|symbol| symbol.colour().is_none()).nth(MAX_TYPOS).is_some()
        || symbols.clone().count().abs_diff(STICKERS) > MAX_TYPOS
        || text.contains(['(', ')', '[', ']'])
    {
        return false;
    }
    let symbols = in_face_order(text);
    let count = |colour| symbols.iter().filter(|symbol| symbol.colour() == colour).count();
    let strays = count(None);
    let has_centres = has_different_centres(&symbols);
    // A wrong sticker makes one colour short and another over.
    let miscount: usize = Face::ALL.map(|colour| count(Some(colour)).abs_diff(9)).iter().sum();

    let has_stray_characters = symbols.len() == STICKERS && has_centres && strays > 0;
    let has_nine_of_each = miscount + strays <= 2 * MAX_TYPOS;
    has_stray_characters || (has_nine_of_each && (has_centres || has_words_of_nine(text)))
}

/// 40 letters or more, and nothing else. An `i` is a prime.
fn is_bare_letters(text: &str) -> bool {
    let mut letters = symbols(text).filter(|symbol| !PAUSES.contains(&symbol.letter));
    letters.clone().all(|symbol| symbol.letter.is_alphabetic() && symbol.letter != LETTER_PRIME)
        && letters.nth(MIN_STATE_LETTERS - 1).is_some()
        // Commas also part the moves of a list.
        && (!text.contains(',') || has_words_of_nine(text))
}

/// A sticker too few or too many moves the centres of the faces after it.
fn has_different_centres(symbols: &[Symbol]) -> bool {
    (0..=6).any(|first_moved| {
        let centres: [Symbol; 6] = std::array::from_fn(|face| {
            let moved = if face < first_moved { STICKERS } else { symbols.len() };
            symbols[9 * face + 4 + moved - STICKERS]
        });
        let names = centres.map(|centre| centre.colour().map_or(centre.letter, Face::letter));
        (1..6).all(|face| !names[..face].contains(&names[face]))
    })
}

fn has_words_of_nine(text: &str) -> bool {
    text.split(is_separator).filter(|word| word.chars().count() == 9).count() >= 6 - MAX_TYPOS
}
