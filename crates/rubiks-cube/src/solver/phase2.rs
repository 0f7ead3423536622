//! Phase 2's view of a cube that has been through phase 1. Its goal: the solved cube.

use super::shared::coordinates;
use super::shared::move_set::MoveSet;
use super::shared::symmetry::Class;
use super::tables::*;
use crate::cube::Cube;

#[derive(Clone, Copy)]
pub struct Phase2 {
    corners: Class,
    edges: Class,
    slice: usize,
    corner_combination: usize,
    edge_combination: usize,
}

impl Phase2 {
    pub fn of(Cube { cubies }: &Cube) -> Self {
        Self {
            corners: CORNER_CLASSES.of(coordinates::corner_permutation(cubies)),
            edges: EDGE_CLASSES.of(coordinates::edge_permutation(cubies)),
            slice: coordinates::slice_permutation(cubies),
            corner_combination: coordinates::corner_combination(cubies),
            edge_combination: coordinates::edge_combination(cubies),
        }
    }

    /// The goal is at least this many moves away, and 0 means that it is reached.
    pub fn lower_bound(self) -> usize {
        self.bound_by_corners().max(self.bound_by_edges())
    }

    #[inline(always)]
    pub fn after(self, index: usize) -> Self {
        Self {
            corners: CORNER_PERMUTATION.after(self.corners, index),
            edges: EDGE_PERMUTATION.after(self.edges, index),
            slice: SLICE_PERMUTATION.get(self.slice, index),
            corner_combination: CORNER_COMBINATION.get(self.corner_combination, index),
            edge_combination: EDGE_COMBINATION.get(self.edge_combination, index),
        }
    }

    /// Those of `moves` after which the goal may be within `radius`.
    #[inline(always)]
    pub fn promising(self, moves: MoveSet, radius: usize) -> MoveSet {
        moves
            .keeping(|index| self.after(index).bound_by_corners() <= radius)
            .keeping(|index| self.after(index).bound_by_edges() <= radius)
    }

    #[inline(always)]
    fn bound_by_corners(self) -> usize {
        (CORNERS_AND_EDGE_COMBINATION.get(self.corners, self.edge_combination))
            .max(CORNERS_AND_SLICE.get(self.corners, self.slice))
    }

    #[inline(always)]
    fn bound_by_edges(self) -> usize {
        (EDGES_AND_CORNER_COMBINATION.get(self.edges, self.corner_combination))
            .max(EDGES_AND_SLICE.get(self.edges, self.slice))
    }
}
