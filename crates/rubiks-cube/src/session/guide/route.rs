//! A solution, how far along it the user has come, and what a few faces say of that.

use std::iter;

use super::by_hand::only_difference;
use super::faces::Faces;
use super::reply::GuideReply;
use super::slip::{Slip, Step, mishaps};
use crate::algorithm::Algorithm;
use crate::cube::Cube;
use crate::model::moves::Move;

/// After several slips, one face too often fits a cube that is not the one in hand.
const MIN_FACES: usize = 2;

#[derive(Clone, Debug)]
pub struct Route {
    start: Cube,
    solution: Algorithm,
    moves_made: usize,
    /// One that takes a move back can go wrong too.
    steps: Vec<Step>,
}

/// What the faces that were typed on the way say of the cube in hand.
pub enum Finding {
    AsExpected,
    /// Each of these slips leaves this cube, and no other slip fits. The earliest comes first.
    Slipped(Cube, Vec<Slip>),
    /// A slip or none fits, but more faces are needed to be sure of the cube.
    Unsure,
    /// No single slip fits.
    Unexplained,
}

impl Route {
    pub fn new(start: Cube, solution: Algorithm) -> Self {
        Self { start, solution, moves_made: 0, steps: Vec::new() }
    }

    /// The cube, if every turn has been made as told.
    pub fn cube(&self) -> Cube {
        let mut cube = self.start;
        cube.apply(&self.solution.moves()[..self.moves_made]);
        cube
    }

    pub fn forward(&mut self) -> GuideReply {
        let Some(&turn) = self.solution.moves().get(self.moves_made) else {
            return GuideReply::Nothing;
        };
        self.moves_made += 1;
        let number = self.moves_made;
        self.steps.push(Step { turn, number, takes_back: false });
        GuideReply::Moved { turn, number, of: self.solution.len() }
    }

    pub fn back(&mut self) -> GuideReply {
        let number = self.moves_made;
        let Some(last) = self.solution.moves()[..number].last() else {
            return GuideReply::Nothing;
        };
        let turn = last.inverse();
        self.moves_made -= 1;
        self.steps.push(Step { turn, number, takes_back: true });
        GuideReply::TookBack { turn, number }
    }

    pub fn examine(&self, faces: &Faces) -> Finding {
        let mut fitting = mishaps(self.start, &self.steps);
        fitting.retain(|mishap| faces.fit(&mishap.cube));
        let expected = self.cube();
        let slipped = fitting.iter().map(|mishap| mishap.cube);
        let mut cubes = iter::once(expected).filter(|cube| faces.fit(cube)).chain(slipped);
        let Some(cube) = cubes.next() else { return Finding::Unexplained };
        // On a few faces, a piece that has come loose can look just like a slip.
        let loose_piece = only_difference(faces.laid_over(&expected), expected.facelets());
        if faces.count() < MIN_FACES || loose_piece.is_some() || cubes.any(|other| other != cube) {
            Finding::Unsure
        } else if cube == expected {
            Finding::AsExpected
        } else {
            Finding::Slipped(cube, fitting.iter().map(|mishap| mishap.slip).collect())
        }
    }

    /// Moves that lead from a solved cube to [`cube`](Self::cube).
    pub fn scramble(&self) -> Algorithm {
        self.scramble_ending_in(&self.solution.moves()[..self.moves_made])
    }

    /// Moves that lead from a solved cube to the one that `slip` has left.
    pub fn scramble_after(&self, slip: Slip) -> Algorithm {
        self.scramble_ending_in(&slip.turns_made(&self.steps))
    }

    fn scramble_ending_in(&self, turns: &[Move]) -> Algorithm {
        let mut scramble = self.solution.inverse();
        scramble.extend(turns.iter().copied());
        scramble
    }
}
