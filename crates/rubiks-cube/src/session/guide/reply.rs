//! What a line did to the guide.

use super::error::GuideError;
use super::slip::Slip;
use crate::algorithm::Algorithm;
use crate::model::face::Face;
use crate::model::moves::Move;

/// What a line did to a [`Guide`](crate::Guide).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GuideReply {
    /// The line asked for nothing, or for a move that there is not.
    Nothing,
    /// This face was taken, and some are still missing.
    Took(Face),
    /// A face was taken, or work by hand was done, but the six are no cube.
    NoCube(GuideError),
    /// The cube is known: from its six faces, or from a slip that explains a few.
    Planned {
        /// The faces that had to be turned to make them one.
        turned: Vec<Face>,
        /// The earliest slip that explains the faces, if they were typed on the way and one does.
        slip: Option<Slip>,
        /// The moves to come.
        solution: Algorithm,
    },
    /// The next move was made.
    Moved {
        /// The move.
        turn: Move,
        /// Its place in the solution, from 1.
        number: usize,
        /// The length of the solution.
        of: usize,
    },
    /// The last move was taken back.
    TookBack {
        /// The move that undoes it.
        turn: Move,
        /// Its place in the solution, from 1.
        number: usize,
    },
    /// The user wants the guide explained.
    Help,
    /// The user wants to leave.
    Quit,
    /// The faces show the cube that the moves so far should give, so those go on.
    NoSlip,
    /// The faces were given up, and the moves go on.
    Returned,
}
