//! Whether 54 stickers are a real cube, and if not, why.

use std::fmt;

use thiserror::Error;

use crate::facelets::sticker_at;
use crate::pieces::{CENTRES, CORNERS, EDGES, Kind, Pieces};
use crate::{Cube, Face, Facelets};

/// Stickers that no cube can show. The message gives the cause, and the piece if one is to blame.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error(transparent)]
pub struct IllegalCube(Cause);

#[derive(Clone, Debug, Error, PartialEq, Eq)]
enum Cause {
    #[error("the count of {} ({}) stickers is {count}, not 9", .colour.colour(), .colour.letter())]
    Count { colour: Face, count: usize },
    #[error("no way of holding a cube puts its centres in this order")]
    Centres,
    #[error("{0} does not exist")]
    NoSuchPiece(Sighting),
    #[error("{0} stands twice: it is also at {1}")]
    Repeated(Sighting, Slot),
    #[error("{} is twisted", culprit(.0, "a corner"))]
    Twisted(Option<Sighting>),
    #[error("{} is flipped", culprit(.0, "an edge"))]
    Flipped(Option<Sighting>),
    #[error("two pieces are swapped, which no moves can do (parity)")]
    Parity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Slot(&'static [Face]);

/// The colours that a slot shows.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Sighting {
    kind: &'static Kind,
    slot: Slot,
    colours: [Face; 3],
}

impl IllegalCube {
    /// The index of a sticker on the piece that is to blame.
    pub(crate) fn sticker(&self) -> Option<usize> {
        let Slot(faces) = match &self.0 {
            Cause::NoSuchPiece(piece) | Cause::Repeated(piece, _) => piece.slot,
            Cause::Twisted(piece) | Cause::Flipped(piece) => piece.as_ref()?.slot,
            Cause::Count { .. } | Cause::Centres | Cause::Parity => return None,
        };
        Some(sticker_at(faces[0], faces))
    }
}

impl TryFrom<Facelets> for Cube {
    type Error = IllegalCube;

    fn try_from(facelets: Facelets) -> Result<Self, Self::Error> {
        check(&facelets).map_err(IllegalCube)
    }
}

fn check(facelets: &Facelets) -> Result<Cube, Cause> {
    for colour in Face::ALL {
        let count = facelets.0.iter().filter(|&&sticker| sticker == colour).count();
        if count != 9 {
            return Err(Cause::Count { colour, count });
        }
    }
    let mut pieces = Pieces::SOLVED;
    place(facelets, &CENTRES, &mut pieces).map_err(|_| Cause::Centres)?;
    let solved = Cube::solved_with_centres_of(&pieces).ok_or(Cause::Centres)?;
    place(facelets, &CORNERS, &mut pieces)?;
    place(facelets, &EDGES, &mut pieces)?;
    if pieces.total_turn(&CORNERS) != 0 {
        return Err(Cause::Twisted(turned_in_place(facelets, &CORNERS, &pieces, &solved.pieces)));
    }
    if pieces.total_turn(&EDGES) != 0 {
        return Err(Cause::Flipped(turned_in_place(facelets, &EDGES, &pieces, &solved.pieces)));
    }
    // The centres take part: a slice turn is an odd permutation of them and of the edges.
    if pieces.has_odd_parity() {
        return Err(Cause::Parity);
    }
    Ok(Cube { pieces })
}

fn place(facelets: &Facelets, kind: &'static Kind, pieces: &mut Pieces) -> Result<(), Cause> {
    for slot in 0..kind.slots.len() {
        let seen = Sighting::new(facelets, kind, slot);
        let Some(piece) = kind.identify(seen.colours) else { return Err(Cause::NoSuchPiece(seen)) };
        if let Some(other) = pieces.of(kind).take(slot).position(|other| other.home == piece.home) {
            return Err(Cause::Repeated(seen, Slot(kind.slots[other])));
        }
        pieces.set(kind, slot, piece);
    }
    Ok(())
}

/// On a scrambled cube any piece could be the turned one. It is named only where the others of
/// its kind are all solved.
fn turned_in_place(
    facelets: &Facelets,
    kind: &'static Kind,
    pieces: &Pieces,
    solved: &Pieces,
) -> Option<Sighting> {
    let mut unsolved =
        (0..kind.slots.len()).filter(|&slot| pieces.get(kind, slot) != solved.get(kind, slot));
    let slot = unsolved.next()?;
    unsolved.next().is_none().then(|| Sighting::new(facelets, kind, slot))
}

fn culprit(piece: &Option<Sighting>, otherwise: &str) -> String {
    piece.as_ref().map_or(otherwise.to_owned(), Sighting::to_string)
}

impl Sighting {
    fn new(facelets: &Facelets, kind: &'static Kind, slot: usize) -> Self {
        let faces = kind.slots[slot];
        let colours =
            [0, 1, 2].map(|side| facelets.0[sticker_at(faces[side % faces.len()], faces)]);
        Self { kind, slot: Slot(faces), colours }
    }
}

impl fmt::Display for Sighting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colours = self.colours.map(Face::colour)[..self.kind.stickers()].join("-");
        write!(f, "the {colours} {} at {}", self.kind.name, self.slot)
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|face| write!(f, "{}", face.letter()))
    }
}
