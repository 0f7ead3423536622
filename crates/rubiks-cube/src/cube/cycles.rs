//! What a cube's moves do to its pieces: their cycles, twists and flips.

use std::fmt;

use super::turning::Cube;
use crate::model::cubies::{CORNERS, Cubies, EDGES, Kind};
use crate::model::face::Face;

/// The pieces that are not at home on a cube. Those that stay are left out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cycles {
    /// The cycles of corners.
    pub corners: Vec<Cycle>,
    /// The cycles of edges.
    pub edges: Vec<Cycle>,
}

/// Pieces that take each other's places. It displays as `(UFR UBR)`, `(UF)+` or `(UBR)-`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cycle {
    /// Each piece, named by its faces. Its sticker on the first moves to the first of the next
    /// name.
    pub pieces: Vec<String>,
    /// How the pieces come home: 0 as they left, 1 flipped or twisted clockwise, 2 anticlockwise.
    pub twist: u8,
}

impl Cube {
    /// What this cube's moves do to the pieces, once it is turned back so that its centres are
    /// home.
    ///
    /// ```
    /// let t_perm: rubiks_cube::Cube = "R U R' U' R' F R2 U' R' U' R U R' F'".parse()?;
    /// assert_eq!(t_perm.cycles().corners[0].to_string(), "(UFR UBR)");
    /// assert_eq!(t_perm.cycles().edges[0].pieces, ["UR", "UL"]);
    /// # Ok::<(), rubiks_cube::ParseCubeError>(())
    /// ```
    pub fn cycles(&self) -> Cycles {
        // A cube says where each cubie came from, so its inverse says where each goes.
        let journeys = (*self * self.hold().inverse()).inverse().cubies;
        Cycles { corners: cycles(&journeys, &CORNERS), edges: cycles(&journeys, &EDGES) }
    }
}

fn cycles(journeys: &Cubies, kind: &Kind) -> Vec<Cycle> {
    let mut cycles = Vec::new();
    let mut visited = vec![false; kind.slots.len()];
    for first in 0..kind.slots.len() {
        let mut pieces = Vec::new();
        let mut slot = first;
        let mut side = 0;
        while !visited[slot] {
            visited[slot] = true;
            pieces.push(name(kind.slots[slot], side));
            let next = journeys.get(kind, slot);
            (slot, side) =
                (next.home, (side + kind.stickers() - next.orientation) % kind.stickers());
        }
        if pieces.len() > 1 || side > 0 {
            cycles.push(Cycle { pieces, twist: side as u8 });
        }
    }
    cycles
}

/// The face at `side`, and then the others as cubers order them: U or D, F or B, R or L.
fn name(faces: &[Face], side: usize) -> String {
    let others = [Face::U, Face::D, Face::F, Face::B, Face::R, Face::L].into_iter();
    let others = others.filter(|face| faces.contains(face) && *face != faces[side]);
    [faces[side]].into_iter().chain(others).map(Face::letter).collect()
}

impl fmt::Display for Cycle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = match self.twist {
            0 => "",
            1 => "+",
            _ => "-",
        };
        f.pad(&format!("({}){sign}", self.pieces.join(" ")))
    }
}
