//! Why 54 stickers are no cube, and how to say so.

use std::fmt;

use thiserror::Error;

use super::colouring::sticker_at;
use super::facelets::Facelets;
use crate::model::cubies::Kind;
use crate::model::face::Face;

const BY_HAND: &str = "the stickers may be misread; otherwise no moves can solve this cube,\n\
                       and a piece must be taken out and put back by hand";

/// Stickers that no cube can show. The message gives the cause, and the piece if one is to blame.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub struct IllegalCube {
    pub(super) cause: Cause,
    /// The faces that would each make the cube legal if it alone were turned.
    pub(super) turned: Vec<TurnedFace>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct TurnedFace {
    pub face: Face,
    pub centre: Face,
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Cause {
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
    #[error(
        "no way of holding a cube puts its centres in this order: \
         white is opposite yellow, red opposite orange, and green opposite blue"
    )]
    Centres {
        /// They would be right with blue and yellow swapped, as some cubes are made.
        blue_opposite_white: bool,
    },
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
pub struct Tally {
    pub colour: Face,
    pub count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(pub &'static [Face]);

/// The colours that a slot shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub kind: &'static Kind,
    pub slot: Slot,
    pub colours: [Face; 3],
}

impl IllegalCube {
    /// The index of a sticker on the piece or the face that is to blame.
    pub(crate) fn sticker(&self) -> Option<usize> {
        match (&self.cause, self.turned.first()) {
            // A piece that only seems wrong gives way to the face that makes it so.
            (cause, Some(turned)) => cause.stickers().next().map(|_| 9 * turned.face as usize),
            (Cause::Count { mistyped, suspect, .. }, _) => mistyped.or(*suspect),
            (cause, _) => cause.stickers().next(),
        }
    }

    pub(crate) fn help(&self) -> Option<&'static str> {
        match self.cause {
            Cause::Centres { blue_opposite_white: true } => {
                Some("if your cube has blue opposite white, swap the letters for blue and yellow")
            }
            Cause::Centres { .. } => Some("faces go in the order U R F D L B, or U L F R B D"),
            Cause::Twisted(_) | Cause::Flipped(_) | Cause::Parity => Some(BY_HAND),
            _ if self.blames_only_the_hold() => {
                Some("read white with blue on top, yellow with green, the others with white")
            }
            _ => None,
        }
    }

    /// Whether a turned face explains it, and no real cube could look like this.
    pub(crate) fn blames_only_the_hold(&self) -> bool {
        !self.turned.is_empty() && matches!(self.cause, Cause::NoSuchPiece(_) | Cause::Repeated(..))
    }
}

impl Cause {
    /// The stickers of the piece that is to blame.
    pub fn stickers(&self) -> impl Iterator<Item = usize> + use<> {
        let faces = match self {
            Self::NoSuchPiece(seen) | Self::Repeated(seen, _) => seen.slot.0,
            Self::Twisted(Some(seen)) | Self::Flipped(Some(seen)) => seen.slot.0,
            _ => &[],
        };
        faces.iter().map(|&face| sticker_at(face, faces))
    }
}

fn correction(mistyped: Option<usize>, colour: Face) -> String {
    let Some(sticker) = mistyped else { return String::new() };
    let face = Face::ALL[sticker / 9].name();
    format!(": the {face} face's {} sticker should be {}", place_in_face(sticker), colour.colour())
}

pub fn place_in_face(sticker: usize) -> &'static str {
    #[rustfmt::skip]
    const PLACES: [&str; 9] = [
        "top left", "top", "top right",
        "left", "centre", "right",
        "bottom left", "bottom", "bottom right",
    ];
    PLACES[sticker % 9]
}

impl fmt::Display for IllegalCube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, TurnedFace { face, centre }) in self.turned.iter().enumerate() {
            let or = if index == 0 { "" } else { "or " };
            write!(f, "{or}the {} ({}) face ", face.name(), centre.colour())?;
        }
        if !self.turned.is_empty() {
            f.write_str("may be turned round: as it stands, ")?;
        }
        self.cause.fmt(f)
    }
}

fn culprit(cubie: &Option<Sighting>, otherwise: &str) -> String {
    cubie.as_ref().map_or(otherwise.to_owned(), Sighting::to_string)
}

impl Sighting {
    pub fn new(facelets: &Facelets, kind: &'static Kind, slot: usize) -> Self {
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
        self.0.iter().try_for_each(|face| write!(f, "{face}"))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.colour.colour(), self.colour.letter())
    }
}
