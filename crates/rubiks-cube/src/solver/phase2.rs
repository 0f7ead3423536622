//! Phase 2's view of a cube that has been through phase 1. Its goal: the solved cube.

use super::coordinates;
use super::move_set::MoveSet;
use super::tables::*;
use crate::Cube;

#[derive(Clone, Copy)]
pub struct Phase2 {
    corners: usize,
    edges: usize,
    slice: usize,
    corner_split: usize,
    edge_split: usize,
}

impl Phase2 {
    pub fn of(Cube { pieces }: &Cube) -> Self {
        Self {
            corners: coordinates::corner_order(pieces),
            edges: coordinates::edge_order(pieces),
            slice: coordinates::slice_order(pieces),
            corner_split: coordinates::corner_split(pieces),
            edge_split: coordinates::edge_split(pieces),
        }
    }

    /// The goal is at least this many moves away, and 0 means that it is reached.
    pub fn lower_bound(self) -> usize {
        self.bound_by_splits().max(self.bound_by_slice())
    }

    #[inline(always)]
    pub fn after(self, turn: usize) -> Self {
        Self {
            corners: CORNER_ORDER.get(self.corners, turn),
            edges: EDGE_ORDER.get(self.edges, turn),
            slice: SLICE_ORDER.get(self.slice, turn),
            corner_split: CORNER_SPLIT.get(self.corner_split, turn),
            edge_split: EDGE_SPLIT.get(self.edge_split, turn),
        }
    }

    /// Those of `moves` after which the goal may be within `radius`.
    #[inline(always)]
    pub fn promising(self, moves: MoveSet, radius: usize) -> MoveSet {
        moves
            .keeping(|turn| self.after(turn).bound_by_splits() <= radius)
            .keeping(|turn| self.after(turn).bound_by_slice() <= radius)
    }

    #[inline(always)]
    fn bound_by_splits(self) -> usize {
        (EDGES_AND_CORNER_SPLIT.get(self.edges, self.corner_split))
            .max(CORNERS_AND_EDGE_SPLIT.get(self.corners, self.edge_split))
    }

    #[inline(always)]
    fn bound_by_slice(self) -> usize {
        CORNERS_AND_SLICE
            .get(self.corners, self.slice)
            .max(EDGES_AND_SLICE.get(self.edges, self.slice))
    }
}
