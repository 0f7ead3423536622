//! Stickers as people write them down: how much a text looks like a state, and where its faces are.

use std::ops::Range;

use crate::model::face::Face::{self, B, D, F, L, R, U};
use crate::notation::characters::{PAUSES, is_space};

pub const STICKERS: usize = 54;
pub const NET_ORDER: [Face; 6] = [U, L, F, R, B, D];
/// How many stickers each row of the net has.
pub const NET_ROWS: [usize; 9] = [3, 3, 3, 12, 12, 12, 3, 3, 3];

/// Well short of 54, so that a state with stickers missing is not played as moves.
pub const MIN_STATE_LETTERS: usize = 40;
/// How many stickers may be wrong, missing or extra in what is still surely a state.
pub const MAX_SLIPS: usize = 2;

/// A character that stands where a sticker would.
#[derive(Clone, Copy)]
pub struct Symbol {
    pub letter: char,
    pub start: usize,
}

impl Symbol {
    /// R and B name the same face either way, so the two alphabets never conflict.
    pub fn colour(self) -> Option<Face> {
        let upper = self.letter.to_ascii_uppercase();
        Face::ALL.into_iter().find(|face| upper == face.letter() || upper == face.colour_letter())
    }

    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.letter.len_utf8()
    }
}

pub fn is_separator(c: char) -> bool {
    is_space(c) || matches!(c, '/' | ',')
}

pub fn symbols(text: &str) -> impl Iterator<Item = Symbol> + Clone {
    let letters = text.char_indices().filter(|&(_, letter)| !is_separator(letter));
    letters.map(|(start, letter)| Symbol { letter, start })
}

/// Whether no scramble could be meant: the text is a state, but for a slip or two.
pub fn is_surely_state(text: &str) -> bool {
    let symbols = symbols(text).take(STICKERS + MAX_SLIPS + 1);
    let has_strays = |most| symbols.clone().filter(|symbol| symbol.colour().is_none()).nth(most);
    if has_strays(MAX_SLIPS).is_some()
        || symbols.clone().count().abs_diff(STICKERS) > MAX_SLIPS
        || text.contains(['(', ')', '[', ']'])
    {
        return false;
    }
    let symbols = in_face_order(text);
    let count = |colour| symbols.iter().filter(|symbol| symbol.colour() == colour).count();
    let (strays, has_centres) = (count(None), has_different_centres(&symbols));
    // A wrong sticker makes one colour short and another over.
    let miscount: usize = Face::ALL.map(|colour| count(Some(colour)).abs_diff(9)).iter().sum();

    let has_stray_characters = symbols.len() == STICKERS && has_centres && strays > 0;
    let has_nine_of_each = miscount + strays <= 2 * MAX_SLIPS;
    has_stray_characters || (has_nine_of_each && (has_centres || has_words_of_nine(text)))
}

/// Whether the text is a state where a cube is asked for: 40 letters or more, and nothing else.
pub fn is_bare_letters(text: &str) -> bool {
    let mut letters = symbols(text).filter(|symbol| !PAUSES.contains(&symbol.letter));
    letters.clone().all(|symbol| symbol.letter.is_alphabetic())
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
    text.split(is_separator).filter(|word| word.chars().count() == 9).count() >= 6 - MAX_SLIPS
}

/// The symbols, one face after another.
pub fn in_face_order(text: &str) -> Vec<Symbol> {
    net_faces(text).map_or_else(|| symbols(text).collect(), |faces| faces.concat())
}

/// The symbols of each face, if the text parts six.
pub fn faces(text: &str) -> Option<Vec<Vec<Symbol>>> {
    let dividers: [fn(char) -> bool; 4] = [is_line_end, |c| c == ',', |c| c == '/', is_separator];
    let mut partings = dividers.into_iter().map(|divider| parts(text, divider));
    net_faces(text).or_else(|| partings.find(|parts| parts.len() == 6))
}

/// The symbols of each face in [`NET_ORDER`], if the text is a net.
fn net_faces(text: &str) -> Option<Vec<Vec<Symbol>>> {
    let rows = parts(text, is_line_end);
    let is_row = |(row, stickers): (&Vec<Symbol>, usize)| row.len().abs_diff(stickers) <= MAX_SLIPS;
    if rows.len() != NET_ROWS.len() || !rows.iter().zip(NET_ROWS).all(is_row) {
        return None;
    }
    let mut faces = vec![rows[..3].concat(), vec![], vec![], vec![], vec![], rows[6..].concat()];
    for row in &rows[3..6] {
        let sides: Vec<&[Symbol]> = match row.len() {
            12 => row.chunks(3).collect(),
            // A deleted sticker leaves a narrower gap than stands between two faces.
            _ => row.chunk_by(|left, right| right.start - left.start <= 4).collect(),
        };
        let sides: [&[Symbol]; 4] = sides.try_into().ok()?;
        faces[1..].iter_mut().zip(sides).for_each(|(face, side)| face.extend(side));
    }
    Some(faces)
}

fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

fn parts(text: &str, is_divider: fn(char) -> bool) -> Vec<Vec<Symbol>> {
    let symbols: Vec<Symbol> = symbols(text).collect();
    let together = |a: &Symbol, b: &Symbol| !text[a.span().end..b.start].contains(is_divider);
    symbols.chunk_by(together).map(<[Symbol]>::to_vec).collect()
}

/// Which face each of six was meant to be. Opposite colours face each other in one order alone.
pub fn order_of(centres: [Option<Face>; 6]) -> [Face; 6] {
    let opposites = |order: [Face; 6]| {
        let centre = |face| centres[order.iter().position(|&known| known == face)?];
        let fits = |face: Face| Some(centre(face)? == centre(face.opposite())?.opposite());
        [U, R, F].into_iter().filter(|&face| fits(face) == Some(true)).count()
    };
    if opposites(NET_ORDER) > opposites(Face::ALL) { NET_ORDER } else { Face::ALL }
}
