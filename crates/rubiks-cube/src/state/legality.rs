//! Whether 54 stickers are a real cube, and if not, why.

use std::fmt;

use thiserror::Error;

use crate::cube::Cube;
use crate::model::cubies::{CENTRES, CORNERS, Cubies, EDGES, Kind};
use crate::model::face::Face;
use crate::state::facelets::{Facelets, sticker_at};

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
            Cause::NoSuchPiece(cubie) | Cause::Repeated(cubie, _) => cubie.slot,
            Cause::Twisted(cubie) | Cause::Flipped(cubie) => cubie.as_ref()?.slot,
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
    let mut cubies = Cubies::SOLVED;
    place(facelets, &CENTRES, &mut cubies).map_err(|_| Cause::Centres)?;
    let solved = Cube::solved_with_centres_of(&cubies).ok_or(Cause::Centres)?;
    place(facelets, &CORNERS, &mut cubies)?;
    place(facelets, &EDGES, &mut cubies)?;
    if cubies.total_orientation(&CORNERS) != 0 {
        return Err(Cause::Twisted(misoriented_in_place(
            facelets,
            &CORNERS,
            &cubies,
            &solved.cubies,
        )));
    }
    if cubies.total_orientation(&EDGES) != 0 {
        return Err(Cause::Flipped(misoriented_in_place(
            facelets,
            &EDGES,
            &cubies,
            &solved.cubies,
        )));
    }
    // The centres take part: a slice turn is an odd permutation of them and of the edges.
    if cubies.has_odd_parity() {
        return Err(Cause::Parity);
    }
    Ok(Cube { cubies })
}

fn place(facelets: &Facelets, kind: &'static Kind, cubies: &mut Cubies) -> Result<(), Cause> {
    for slot in 0..kind.slots.len() {
        let seen = Sighting::new(facelets, kind, slot);
        let Some(cubie) = kind.identify(seen.colours) else { return Err(Cause::NoSuchPiece(seen)) };
        if let Some(other) = cubies.of(kind).take(slot).position(|other| other.home == cubie.home) {
            return Err(Cause::Repeated(seen, Slot(kind.slots[other])));
        }
        cubies.set(kind, slot, cubie);
    }
    Ok(())
}

/// On a scrambled cube any piece could be the turned one. It is named only where the others of
/// its kind are all solved.
fn misoriented_in_place(
    facelets: &Facelets,
    kind: &'static Kind,
    cubies: &Cubies,
    solved: &Cubies,
) -> Option<Sighting> {
    let mut unsolved =
        (0..kind.slots.len()).filter(|&slot| cubies.get(kind, slot) != solved.get(kind, slot));
    let slot = unsolved.next()?;
    unsolved.next().is_none().then(|| Sighting::new(facelets, kind, slot))
}

fn culprit(cubie: &Option<Sighting>, otherwise: &str) -> String {
    cubie.as_ref().map_or(otherwise.to_owned(), Sighting::to_string)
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
