#![doc = include_str!("../README.md")]

mod algorithm;
mod command;
mod cube;
mod cube_text;
mod face;
mod facelets;
mod legality;
mod moves;
mod net;
mod notation;
mod pieces;
mod scramble;
mod session;
mod simd;
mod solver;

#[cfg(test)]
#[path = "../tests/common/stickers.rs"]
mod stickers;

pub use algorithm::{Algorithm, Metric};
pub use command::{Command, ParseCommandError};
pub use cube::Cube;
pub use cube_text::ParseCubeError;
pub use face::Face;
pub use facelets::{Facelets, ParseFaceletsError};
pub use legality::IllegalCube;
pub use moves::{Amount, Layer, Move};
pub use net::Net;
pub use notation::{ParseMovesError, Parser, Target};
pub use scramble::{Scramble, Scrambler};
pub use session::{Reply, Session, Win};
pub use solver::{NoSolution, Solver};
