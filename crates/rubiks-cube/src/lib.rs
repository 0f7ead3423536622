#![doc = include_str!("../README.md")]

mod algorithm;
mod cube;
mod model;
mod notation;
mod reading;
mod scramble;
mod session;
mod solver;
mod state;
mod view;

#[cfg(test)]
#[path = "../tests/suite/common/stickers.rs"]
mod stickers;

pub use algorithm::{Algorithm, Metric};
pub use cube::Cube;
pub use cube::cycles::{Cycle, Cycles};
pub use model::face::Face;
pub use model::moves::{Amount, Layer, Move};
pub use notation::error::{ParseMovesError, ParseMovesErrorKind};
pub use notation::parser::Parser;
pub use notation::target::Target;
pub use reading::entry::{Entry, Setup};
pub use reading::error::ParseCubeError;
pub use reading::file::{Entries, is_json};
pub use reading::opening::Opening;
pub use reading::printed::LabelledMoves;
pub use reading::spellings::Spelling;
pub use reading::table::Rows;
pub use reading::table::body::RowError;
pub use scramble::{Scramble, Scrambler};
pub use session::Session;
pub use session::command::{Command, ParseCommandError};
pub use session::guide::error::GuideError;
pub use session::guide::reply::GuideReply;
pub use session::guide::slip::Slip;
pub use session::guide::{Guide, GuideStage};
pub use session::reply::{Reply, Win};
pub use solver::search::{NoSolution, Search, Solution};
pub use solver::solve::Solver;
pub use state::facelets::{Facelets, ParseFaceletsError};
pub use state::illegal::IllegalCube;
pub use view::net::Net;
