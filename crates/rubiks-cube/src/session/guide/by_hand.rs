//! What hands must do to a cube that was put together wrongly, and what the cube then shows.
//!
//! Only the sum of the twists is wrong, so twisting any one corner mends it. Flips and swaps are
//! alike. None of the three changes what is wrong in the other two ways.

use std::fmt;

use crate::model::cubies::{CORNERS, EDGES};
use crate::model::face::Face::{self, F, R, U};
use crate::state::colouring::sticker_at;
use crate::state::facelets::Facelets;
use crate::state::illegal::{Cause, Sighting, Slot};
use crate::state::legality::check;
use crate::view::in_words::list;

/// Where no piece is to blame, those that the user has in view are taken.
const CORNER: Slot = Slot(&[U, R, F]);
const EDGE: Slot = Slot(&[U, F]);
const NEXT_EDGE: Slot = Slot(&[U, R]);

/// It displays as what to do, in lines that fit a terminal.
#[derive(Clone, Copy, Debug)]
pub enum HandWork {
    TwistClockwise(Slot),
    TwistAnticlockwise(Slot),
    Flip(Slot),
    Swap,
}

impl HandWork {
    /// What mends the first fault of `stickers`, if they are a real cube that no moves can solve.
    ///
    /// A piece that alone is not as `expected` is the one that has come loose, and is put back.
    pub fn for_cube(stickers: Facelets, expected: Option<Facelets>) -> Option<Self> {
        let loose = expected.and_then(|expected| only_difference(stickers, expected));
        let blamed = |seen: Option<Sighting>| seen.map(|seen| seen.slot).or(loose);
        Some(match check(&stickers).err()? {
            Cause::Twisted(seen) => {
                let corner = blamed(seen).unwrap_or(CORNER);
                match check(&Self::TwistClockwise(corner).done_to(stickers)) {
                    Err(Cause::Twisted(_)) => Self::TwistAnticlockwise(corner),
                    _ => Self::TwistClockwise(corner),
                }
            }
            Cause::Flipped(seen) => Self::Flip(blamed(seen).unwrap_or(EDGE)),
            Cause::Parity => Self::Swap,
            _ => return None,
        })
    }

    pub fn done_to(self, mut stickers: Facelets) -> Facelets {
        match self {
            Self::TwistClockwise(slot) | Self::Flip(slot) => roll(&mut stickers, slot),
            Self::TwistAnticlockwise(slot) => {
                roll(&mut stickers, slot);
                roll(&mut stickers, slot);
            }
            Self::Swap => {
                for side in 0..2 {
                    stickers.0.swap(sticker(EDGE, side), sticker(NEXT_EDGE, side));
                }
            }
        }
        stickers
    }
}

/// The slot of the only piece that two cubes differ in.
pub fn only_difference(first: Facelets, second: Facelets) -> Option<Slot> {
    let differs = |&slot: &Slot| {
        let mut stickers = (0..slot.0.len()).map(|side| sticker(slot, side));
        stickers.any(|sticker| first.0[sticker] != second.0[sticker])
    };
    let slots = CORNERS.slots.iter().chain(EDGES.slots).map(|faces| Slot(faces));
    let mut differing = slots.filter(differs);
    differing.next().filter(|_| differing.next().is_none())
}

/// Moves each sticker of a piece on to its next side. A slot lists its sides clockwise.
fn roll(stickers: &mut Facelets, slot: Slot) {
    for side in 1..slot.0.len() {
        stickers.0.swap(sticker(slot, 0), sticker(slot, side));
    }
}

fn sticker(slot: Slot, side: usize) -> usize {
    sticker_at(slot.0[side], slot.0)
}

impl fmt::Display for HandWork {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LOOKING: &str = "as you look straight at that corner";
        const TAKING_OUT: &str = "an edge lifts out while its face is halfway through a turn";
        match *self {
            Self::TwistClockwise(corner) => {
                write!(f, "twist the corner {} clockwise,\n{LOOKING}", place(corner))
            }
            Self::TwistAnticlockwise(corner) => {
                write!(f, "twist the corner {} anticlockwise,\n{LOOKING}", place(corner))
            }
            Self::Flip(edge) => write!(f, "flip the edge {} over;\n{TAKING_OUT}", place(edge)),
            Self::Swap => write!(
                f,
                "swap the edge {} with the one\n\
                 {}, keeping the {} face's stickers on it;\n{TAKING_OUT}",
                place(EDGE),
                place(NEXT_EDGE),
                EDGE.0[0].colour()
            ),
        }
    }
}

fn place(slot: Slot) -> String {
    format!("between the {} centres", list(slot.0.iter().copied().map(Face::colour), "and"))
}
