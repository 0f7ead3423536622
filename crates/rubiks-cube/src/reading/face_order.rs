//! Where the faces are in the text of a state, and which is which.

use std::array;

use crate::model::face::Face::{self, F, R, U};
use crate::state::facelets::Facelets;
use crate::state::illegal::Cause;
use crate::state::legality::assemble;
use crate::state::symbols::{STICKERS, Symbol, is_separator, symbols};

/// How many stickers each row of the net has.
pub const NET_ROWS: [usize; 9] = [3, 3, 3, 12, 12, 12, 3, 3, 3];
/// How many stickers may be wrong, missing or extra in what is still surely a state.
pub const MAX_TYPOS: usize = 2;

/// The symbols, one face after another.
pub fn in_face_order(text: &str) -> Vec<Symbol> {
    if let Some(faces) = net_faces(text) {
        return faces.concat();
    }
    let written: Vec<Symbol> = symbols(text).collect();
    net_on_one_line(&written).unwrap_or(written)
}

/// The symbols in the order of [`Face::ALL`], if they are the net's rows, one after another.
///
/// The centres tell, since those of a real cube fit just one of the three ways to write a state.
fn net_on_one_line(written: &[Symbol]) -> Option<Vec<Symbol>> {
    let written: &[Symbol; STICKERS] = written.try_into().ok()?;
    let face_centres: [Option<Face>; 6] = array::from_fn(|face| written[9 * face + 4].colour());
    // This is enough to pass over the usual order, at no cost.
    if face_centres[0]?.opposite() != face_centres[5]? {
        return None;
    }
    let mut rest = &written[..];
    let rows: Vec<Vec<Symbol>> =
        NET_ROWS.iter().filter_map(|&count| Some(rest.split_off(..count)?.to_vec())).collect();
    let mut faces: Vec<(Face, Vec<Symbol>)> =
        Face::NET_ORDER.into_iter().zip(fold(&rows)?).collect();
    faces.sort_by_key(|&(face, _)| face as usize);
    let symbols: Vec<Symbol> = faces.into_iter().flat_map(|(_, symbols)| symbols).collect();

    let is_net = match assemble(&Facelets::from_symbols(symbols.iter().copied()).ok()?) {
        Ok(_) => true,
        Err(Cause::Centres { .. }) => false,
        // With a typo in it, the text may as well be six faces in a wrong order.
        Err(_) => !Face::ALL.iter().all(|&colour| face_centres.contains(&Some(colour))),
    };
    is_net.then_some(symbols)
}

/// The symbols of each face, if the text parts six.
pub fn faces(text: &str) -> Option<Vec<Vec<Symbol>>> {
    let dividers: [fn(char) -> bool; 4] = [is_line_end, |c| c == ',', |c| c == '/', is_separator];
    let mut partings = dividers.into_iter().map(|divider| parts(text, divider));
    net_faces(text).or_else(|| partings.find(|parts| parts.len() == 6))
}

/// The symbols of each face in [`Face::NET_ORDER`], if the text is a net.
fn net_faces(text: &str) -> Option<Vec<Vec<Symbol>>> {
    let rows = parts(text, is_line_end);
    let is_row = |(row, stickers): (&Vec<Symbol>, usize)| row.len().abs_diff(stickers) <= MAX_TYPOS;
    if rows.len() != NET_ROWS.len() || !rows.iter().zip(NET_ROWS).all(is_row) {
        return None;
    }
    fold(&rows)
}

/// The faces in [`Face::NET_ORDER`], from the nine rows of a net.
fn fold(rows: &[Vec<Symbol>]) -> Option<Vec<Vec<Symbol>>> {
    let mut faces = vec![rows[..3].concat(), vec![], vec![], vec![], vec![], rows[6..].concat()];
    for row in &rows[3..6] {
        let sides: Vec<&[Symbol]> = match row.len() {
            12 => row.chunks(3).collect(),
            // A deleted sticker leaves a narrower gap than stands between two faces.
            _ => row.chunk_by(|left, right| right.start - left.start <= 4).collect(),
        };
        let sides: [&[Symbol]; 4] = sides.try_into().ok()?;
        for (face, side) in faces[1..].iter_mut().zip(sides) {
            face.extend(side);
        }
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
    let opposites = |centres: [Option<Face>; 6], order: [Face; 6]| {
        let centre = |face| centres[order.iter().position(|&known| known == face)?];
        let fits = |face: Face| Some(centre(face)? == centre(face.opposite())?.opposite());
        [U, R, F].into_iter().filter(|&face| fits(face) == Some(true)).count()
    };
    // A cube with blue opposite white is told so only if its order is known.
    let other_colours = centres.map(|centre| centre.map(Face::with_blue_for_yellow));
    let is_net = opposites(centres, Face::NET_ORDER) > opposites(centres, Face::ALL)
        || opposites(other_colours, Face::NET_ORDER) == 3;
    if is_net { Face::NET_ORDER } else { Face::ALL }
}
