//! Whether 54 stickers are a real cube, and if not, why.

use std::fmt;

use thiserror::Error;

use super::colouring::sticker_at;
use super::facelets::Facelets;
use crate::cube::Cube;
use crate::model::cubies::{CENTRES, CORNERS, Cubies, EDGES, Kind};
use crate::model::face::Face;

/// Stickers that no cube can show. The message gives the cause, and the piece if one is to blame.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error(transparent)]
pub struct IllegalCube(Cause);

#[derive(Clone, Debug, Error, PartialEq, Eq)]
enum Cause {
    #[error(
        "the count of {over} stickers is {}, and of {short} {}{}",
        .over.count, .short.count, correction(*.mistyped, .short.colour)
    )]
    Count {
        over: Tally,
        short: Tally,
        /// The sticker that makes the cube legal if it has the short colour.
        mistyped: Option<usize>,
        /// A sticker of a cubie that cannot exist.
        suspect: Option<usize>,
    },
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
struct Tally {
    colour: Face,
    count: usize,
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
        match &self.0 {
            Cause::Count { mistyped, suspect, .. } => mistyped.or(*suspect),
            cause => cause.stickers().next(),
        }
    }

    pub(crate) fn help(&self) -> Option<&'static str> {
        (self.0 == Cause::Centres).then_some("faces go in the order U R F D L B, or U L F R B D")
    }
}

impl Cause {
    /// The stickers of the piece that is to blame.
    fn stickers(&self) -> impl Iterator<Item = usize> + use<> {
        let faces = match self {
            Self::NoSuchPiece(seen) | Self::Repeated(seen, _) => seen.slot.0,
            Self::Twisted(Some(seen)) | Self::Flipped(Some(seen)) => seen.slot.0,
            _ => &[],
        };
        faces.iter().map(|&face| sticker_at(face, faces))
    }
}

impl TryFrom<Facelets> for Cube {
    type Error = IllegalCube;

    fn try_from(facelets: Facelets) -> Result<Self, Self::Error> {
        check(&facelets).map_err(IllegalCube)
    }
}

fn check(facelets: &Facelets) -> Result<Cube, Cause> {
    let count = |colour| facelets.0.iter().filter(|&&sticker| sticker == colour).count();
    let mut tallies = Face::ALL.map(|colour| Tally { colour, count: count(colour) });
    tallies.sort_by_key(|tally| tally.count);
    match tallies {
        [Tally { count: 9, .. }, ..] => assemble(facelets),
        [short, .., over] => Err(miscount(facelets, over, short)),
    }
}

fn miscount(facelets: &Facelets, over: Tally, short: Tally) -> Cause {
    let is_over = |sticker: &usize| facelets.0[*sticker] == over.colour;
    let mistyped = (0..facelets.0.len()).filter(is_over).find(|&sticker| {
        let mut mended = *facelets;
        mended.0[sticker] = short.colour;
        assemble(&mended).is_ok()
    });
    let impossible = [&CORNERS, &EDGES]
        .into_iter()
        .find_map(|kind| place(facelets, kind, &mut Cubies::SOLVED.clone()).err());
    let suspect = impossible.and_then(|it| it.stickers().find(is_over).or(it.stickers().next()));
    Cause::Count { over, short, mistyped, suspect }
}

fn correction(mistyped: Option<usize>, colour: Face) -> String {
    #[rustfmt::skip]
    const PLACES: [&str; 9] = [
        "top left", "top", "top right",
        "left", "centre", "right",
        "bottom left", "bottom", "bottom right",
    ];
    mistyped.map_or(String::new(), |sticker| {
        let (face, place) = (Face::ALL[sticker / 9].name(), PLACES[sticker % 9]);
        format!(": the {face} face's {place} sticker should be {}", colour.colour())
    })
}

fn assemble(facelets: &Facelets) -> Result<Cube, Cause> {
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

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.colour.colour(), self.colour.letter())
    }
}
