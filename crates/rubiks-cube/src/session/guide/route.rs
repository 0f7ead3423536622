//! A solution, and how far along it the user has come.

use super::faces::Faces;
use super::reply::GuideReply;
use super::slip;
use crate::algorithm::Algorithm;
use crate::cube::Cube;
use crate::model::moves::Move;

#[derive(Clone, Debug)]
pub struct Route {
    start: Cube,
    solution: Algorithm,
    moves_made: usize,
    /// Every turn that the user was told to make. One that takes a move back can go wrong too.
    told: Vec<Move>,
}

impl Route {
    pub fn new(start: Cube, solution: Algorithm) -> Self {
        Self { start, solution, moves_made: 0, told: Vec::new() }
    }

    /// The cube, if every turn has been made as told.
    pub fn cube(&self) -> Cube {
        let mut cube = self.start;
        cube.apply(&self.solution.moves()[..self.moves_made]);
        cube
    }

    /// The cube in the user's hand, if `faces` leave no doubt.
    pub fn cube_showing(&self, faces: &Faces) -> Option<Cube> {
        slip::only_cube_showing(faces, self.start, &self.told)
    }

    pub fn forward(&mut self) -> GuideReply {
        let Some(&turn) = self.solution.moves().get(self.moves_made) else {
            return GuideReply::Nothing;
        };
        self.told.push(turn);
        self.moves_made += 1;
        GuideReply::Moved { turn, number: self.moves_made, of: self.solution.len() }
    }

    pub fn back(&mut self) -> GuideReply {
        let number = self.moves_made;
        let Some(last) = self.solution.moves()[..number].last() else {
            return GuideReply::Nothing;
        };
        self.told.push(last.inverse());
        self.moves_made -= 1;
        GuideReply::TookBack { turn: last.inverse(), number }
    }
}
