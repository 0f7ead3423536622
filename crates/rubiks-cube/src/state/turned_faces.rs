//! Faces that were read while the cube was held the wrong way round.

use std::array;

use super::facelets::Facelets;
use crate::model::face::Face;

impl Facelets {
    /// The stickers with those of one face turned a quarter, and no others moved.
    fn with_face_turned(mut self, face: Face) -> Self {
        let old = self.face(face);
        // The left column, from the bottom, becomes the top row.
        self.set_face(face, array::from_fn(|place| old[3 * (2 - place % 3) + place / 3]));
        self
    }

    /// The different ways to turn one face, starting with none.
    pub(crate) fn turnings_of(self, face: Face) -> Vec<Self> {
        let mut turnings = vec![self];
        let mut next = self.with_face_turned(face);
        while next != self {
            turnings.push(next);
            next = next.with_face_turned(face);
        }
        turnings
    }

    /// The different ways to turn any of the faces: 4,096 at most.
    pub(crate) fn turnings(self) -> Vec<Self> {
        let mut turnings = vec![self];
        for face in Face::ALL {
            turnings = turnings.into_iter().flat_map(|it| it.turnings_of(face)).collect();
        }
        turnings
    }
}
