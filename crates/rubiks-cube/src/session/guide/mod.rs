//! From the cube in someone's hand to a solved one, as a value: lines go in and replies come out.

pub mod error;
mod repair;

use error::GuideError;
use repair::Repaired;

use super::command::Command;
use crate::algorithm::Algorithm;
use crate::cube::Cube;
use crate::model::face::Face;
use crate::model::moves::Move;
use crate::notation::characters::is_space;
use crate::solver::solve::Solver;
use crate::state::facelets::Facelets;
use crate::state::symbols::symbols;
use crate::view::net::Net;

/// Asks for a cube face by face, and then gives its solution move by move. It reads no terminal.
///
/// The cube is held with white up and green in front, so a face and its centre's colour are one.
///
/// ```
/// use rubiks_cube::{Face, Guide, GuideReply, GuideStage};
///
/// let mut guide = Guide::new();
/// assert_eq!(guide.stage(), GuideStage::Asking(Face::U));
/// for face in ["wwwwwwooo", "ooyooyooy", "ggggggggg", "wrrwrrwrr", "bbbbbbbbb", "rrryyyyyy"] {
///     guide.run(face)?;
/// }
/// let GuideReply::Moved { turn, .. } = guide.run("")? else { panic!() };
/// assert_eq!((turn.to_string().as_str(), guide.stage()), ("F'", GuideStage::Solved));
/// # Ok::<(), rubiks_cube::GuideError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Guide {
    /// A face that has not been typed is as on the solved cube.
    typed: Facelets,
    /// In the order in which they are asked for.
    missing: Vec<Face>,
    route: Option<Route>,
}

#[derive(Clone, Debug)]
struct Route {
    solution: Algorithm,
    moves_made: usize,
    cube: Cube,
}

/// What a [`Guide`] waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuideStage {
    /// This face, though it takes any.
    Asking(Face),
    /// A face to be typed again, since the six are no cube.
    Mending,
    /// A blank line for the next move, or `back`.
    Turning,
    /// Nothing: the cube is solved.
    Solved,
}

/// What a line did to a [`Guide`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GuideReply {
    /// The line asked for nothing, or for a move that there is not.
    Nothing,
    /// This face was taken, and some are still missing.
    Took(Face),
    /// A face was taken, but the six are no cube.
    NoCube(GuideError),
    /// A face was taken, and the six are a cube.
    #[non_exhaustive]
    Planned {
        /// The faces that had to be turned to make them one.
        turned: Vec<Face>,
        /// The moves to come.
        solution: Algorithm,
    },
    /// The next move was made.
    #[non_exhaustive]
    Moved {
        /// The move.
        turn: Move,
        /// Its place in the solution, from 1.
        number: usize,
        /// The length of the solution.
        of: usize,
    },
    /// The last move was taken back.
    #[non_exhaustive]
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
}

impl Guide {
    /// A guide that knows no face yet.
    pub fn new() -> Self {
        Self { typed: Cube::SOLVED.facelets(), missing: Face::NET_ORDER.to_vec(), route: None }
    }

    /// What the next line should be.
    pub fn stage(&self) -> GuideStage {
        match (&self.route, self.missing.first()) {
            (Some(route), _) if route.cube.is_solved() => GuideStage::Solved,
            (Some(_), _) => GuideStage::Turning,
            (None, Some(&face)) => GuideStage::Asking(face),
            (None, None) => GuideStage::Mending,
        }
    }

    /// The faces so far, or the cube after the moves so far.
    pub fn net(&self) -> Net {
        match &self.route {
            Some(route) => route.cube.facelets().net(),
            None => self.typed.net().without(&self.missing),
        }
    }

    /// Carries out a line: what the [stage](Self::stage) waits for, or `help` or `Q`, in any case.
    ///
    /// # Errors
    ///
    /// The line is none of those, and has changed nothing.
    pub fn run(&mut self, line: &str) -> Result<GuideReply, GuideError> {
        let word = line.trim_matches(is_space);
        match (Command::named(word), &mut self.route) {
            (Some(Command::Help), _) => Ok(GuideReply::Help),
            (Some(Command::Quit), _) => Ok(GuideReply::Quit),
            (_, None) if word.is_empty() => Ok(GuideReply::Nothing),
            (_, None) => Ok(self.take(read_face(line)?)),
            (_, Some(route)) if word.is_empty() => Ok(route.forward()),
            (Some(Command::Undo), Some(route)) => Ok(route.back()),
            (_, Some(route)) if word.eq_ignore_ascii_case("back") => Ok(route.back()),
            (_, Some(_)) => Err(GuideError::not_a_step(line)),
        }
    }

    fn take(&mut self, stickers: [Face; 9]) -> GuideReply {
        let face = stickers[4];
        self.typed.set_face(face, stickers);
        self.missing.retain(|&missing| missing != face);
        if !self.missing.is_empty() {
            return GuideReply::Took(face);
        }
        match repair::repair(self.typed) {
            Ok(Repaired { cube, turned }) => {
                let solution = Solver::new().solve(&cube);
                self.route = Some(Route { solution: solution.clone(), moves_made: 0, cube });
                GuideReply::Planned { turned, solution }
            }
            Err(error) => GuideReply::NoCube(error),
        }
    }
}

impl Default for Guide {
    fn default() -> Self {
        Self::new()
    }
}

impl Route {
    fn forward(&mut self) -> GuideReply {
        let Some(&turn) = self.solution.moves().get(self.moves_made) else {
            return GuideReply::Nothing;
        };
        self.cube.turn(turn);
        self.moves_made += 1;
        GuideReply::Moved { turn, number: self.moves_made, of: self.solution.len() }
    }

    fn back(&mut self) -> GuideReply {
        let number = self.moves_made;
        let Some(last) = self.solution.moves()[..number].last() else {
            return GuideReply::Nothing;
        };
        self.cube.turn(last.inverse());
        self.moves_made -= 1;
        GuideReply::TookBack { turn: last.inverse(), number }
    }
}

/// Colours' initials only: someone who types `F` or `D` here means something else.
fn read_face(line: &str) -> Result<[Face; 9], GuideError> {
    let mut stickers = Vec::new();
    for symbol in symbols(line) {
        let letter = symbol.letter.to_ascii_uppercase();
        let colour = symbol.colour().filter(|colour| colour.colour_letter() == letter);
        stickers.push(colour.ok_or_else(|| GuideError::not_a_colour(symbol))?);
    }
    <[Face; 9]>::try_from(stickers).map_err(|stickers| GuideError::not_nine(stickers.len()))
}
