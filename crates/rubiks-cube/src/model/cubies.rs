//! The cube as 26 cubies in 32 bytes, and what each move does to them.
//!
//! A byte describes one slot: its low half names the cubie that stands there (the permutation),
//! and its high half is that cubie's orientation. The edges fill the first 16 bytes and the corners
//! and centres the other 16, because vector units shuffle bytes within such lanes.
//!
//! The same value is a position (what the solved cube has become) and a change (what to do to any
//! cube), so moves and cubes compose alike.

use crate::model::face::Face::{self, B, D, F, L, R, U};
use crate::model::moves::{Extent, Layer, Move};

pub const LANE: usize = 16;
pub const HOME_BITS: u8 = 0x0f;
pub const ORIENTATION_SHIFT: u32 = 4;

/// Edges, corners or centres.
#[derive(Debug, PartialEq, Eq)]
pub struct Kind {
    pub name: &'static str,
    first_byte: usize,
    /// Each slot's faces, clockwise from the one that orientation is measured against.
    pub slots: &'static [&'static [Face]],
}

#[rustfmt::skip]
pub const EDGES: Kind = Kind { name: "edge", first_byte: 0, slots: &[
    &[U, R], &[U, F], &[U, L], &[U, B],
    &[D, R], &[D, F], &[D, L], &[D, B],
    &[F, R], &[F, L], &[B, L], &[B, R],
]};

#[rustfmt::skip]
pub const CORNERS: Kind = Kind { name: "corner", first_byte: LANE, slots: &[
    &[U, R, F], &[U, F, L], &[U, L, B], &[U, B, R],
    &[D, F, R], &[D, L, F], &[D, B, L], &[D, R, B],
]};

pub const CENTRES: Kind =
    Kind { name: "centre", first_byte: LANE + 8, slots: &[&[U], &[R], &[F], &[D], &[L], &[B]] };

pub const KINDS: [&Kind; 3] = [&CENTRES, &CORNERS, &EDGES];

/// A piece of the cube as it stands in some slot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cubie {
    /// The slot that it fills on the solved cube.
    pub home: usize,
    /// How many faces clockwise its first sticker is from the slot's first face.
    pub orientation: usize,
}

impl Kind {
    pub const fn stickers(&self) -> usize {
        self.slots[0].len()
    }

    /// Which byte of a cube describes `slot`.
    pub const fn byte_of(&self, slot: usize) -> usize {
        self.first_byte + slot
    }

    /// The cubie that shows `colours` on a slot's faces, if there is such a cubie.
    pub const fn identify(&self, colours: [Face; 3]) -> Option<Cubie> {
        let stickers = self.stickers();
        let mut candidate = 0;
        while candidate < self.slots.len() * stickers {
            let (home, orientation) = (candidate / stickers, candidate % stickers);
            let mut same = 0;
            while same < stickers
                && colours[(same + orientation) % stickers].is(self.slots[home][same])
            {
                same += 1;
            }
            if same == stickers {
                return Some(Cubie { home, orientation });
            }
            candidate += 1;
        }
        None
    }
}

/// Every slot of the cube, and the cubie in it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(align(32))]
pub struct Cubies(pub [u8; 2 * LANE]);

/// For each byte, what its orientation counts modulo: two flips of an edge, three twists of a
/// corner.
pub const ORIENTATION_MODULI: [u8; 2 * LANE] = {
    let mut bytes = [0; 2 * LANE];
    let mut byte = 0;
    while byte < bytes.len() {
        let kind = if byte < LANE { EDGES } else { CORNERS };
        bytes[byte] = (kind.stickers() as u8) << ORIENTATION_SHIFT;
        byte += 1;
    }
    bytes
};

/// What each of [`Move::ALL`] does.
pub static MOVES: [Cubies; Move::ALL.len()] = {
    let mut moves = [Cubies::SOLVED; Move::ALL.len()];
    let mut index = 0;
    while index < moves.len() {
        let amount = Move::ALL[index].amount() as usize;
        moves[index] = match amount {
            0 => Cubies::quarter_turn(Move::ALL[index].layer()),
            _ => moves[index - 1].then(&moves[index - amount]),
        };
        index += 1;
    }
    moves
};

impl Cubies {
    pub const SOLVED: Self = {
        let mut bytes = [0; 2 * LANE];
        let mut byte = 0;
        while byte < bytes.len() {
            bytes[byte] = (byte % LANE) as u8;
            byte += 1;
        }
        Self(bytes)
    };

    #[inline]
    pub const fn get(&self, kind: &Kind, slot: usize) -> Cubie {
        let byte = self.0[kind.byte_of(slot)];
        let home = (byte & HOME_BITS) as usize - kind.first_byte % LANE;
        Cubie { home, orientation: (byte >> ORIENTATION_SHIFT) as usize }
    }

    pub const fn set(&mut self, kind: &Kind, slot: usize, cubie: Cubie) {
        let byte = (kind.first_byte % LANE + cubie.home) | (cubie.orientation << ORIENTATION_SHIFT);
        self.0[kind.byte_of(slot)] = byte as u8;
    }

    /// The cubies of one kind, slot by slot.
    #[inline]
    pub fn of(&self, kind: &Kind) -> impl Iterator<Item = Cubie> {
        (0..kind.slots.len()).map(|slot| self.get(kind, slot))
    }

    /// This change followed by `next`: a byte at a time, for building tables.
    pub const fn then(&self, next: &Self) -> Self {
        let mut bytes = next.0;
        let mut slot = 0;
        while slot < 2 * LANE {
            let source = slot / LANE * LANE + (bytes[slot] & HOME_BITS) as usize;
            bytes[slot] = (self.0[source] + (bytes[slot] & !HOME_BITS)) % ORIENTATION_MODULI[slot];
            slot += 1;
        }
        Self(bytes)
    }

    pub fn inverse(&self) -> Self {
        let mut inverse = Self::SOLVED;
        for kind in KINDS {
            for (slot, cubie) in self.of(kind).enumerate() {
                let orientation = (kind.stickers() - cubie.orientation) % kind.stickers();
                inverse.set(kind, cubie.home, Cubie { home: slot, orientation });
            }
        }
        inverse
    }

    /// Whether the cubies are an odd number of swaps from home, as no moves can leave them.
    pub fn has_odd_parity(&self) -> bool {
        let mut swaps = 0;
        for kind in KINDS {
            for (slot, cubie) in self.of(kind).enumerate() {
                swaps += self.of(kind).take(slot).filter(|other| other.home > cubie.home).count();
            }
        }
        swaps % 2 == 1
    }

    /// The twist of all corners together, or the flip of all edges, which no move changes.
    pub fn total_orientation(&self, kind: &Kind) -> usize {
        self.of(kind).map(|cubie| cubie.orientation).sum::<usize>() % kind.stickers()
    }

    const fn quarter_turn(layer: Layer) -> Self {
        let mut cubies = Self::SOLVED;
        let mut kind = 0;
        while kind < KINDS.len() {
            let mut slot = 0;
            while slot < KINDS[kind].slots.len() {
                if let Some(cubie) = arrival(layer, KINDS[kind], slot) {
                    cubies.set(KINDS[kind], slot, cubie);
                }
                slot += 1;
            }
            kind += 1;
        }
        cubies
    }
}

/// The cubie that a quarter turn of `layer` brings to `slot`, if the slot is in that layer.
const fn arrival(layer: Layer, kind: &Kind, slot: usize) -> Option<Cubie> {
    let (axis, faces) = (layer.face(), kind.slots[slot]);
    let mut near = false;
    let mut far = false;
    let mut colours = [U; 3];
    let mut side = 0;
    while side < faces.len() {
        near |= faces[side].is(axis);
        far |= faces[side].is(axis.opposite());
        colours[side] = faces[side].before_turn(axis);
        side += 1;
    }
    let in_layer = match layer.extent() {
        Extent::Face => near,
        Extent::Wide => !far,
        Extent::Slice => !near && !far,
        Extent::Whole => true,
    };
    if in_layer { kind.identify(colours) } else { None }
}
