//! From the cube in someone's hand to a solved one, as a value: lines go in and replies come out.
//!
//! Typed [`faces`] become a cube, perhaps by a [`repair`](mod@repair) of how they were read, or by
//! work [`by_hand`]. Its solution is a [`route`]. Faces that are typed on the way find a [`slip`].

mod by_hand;
pub mod error;
mod faces;
mod repair;
pub mod reply;
mod route;
mod slip;

use by_hand::HandWork;
use error::GuideError;
use faces::Faces;
use repair::{Repaired, repair};
use reply::GuideReply;
use route::Route;

use super::command::Command;
use crate::cube::Cube;
use crate::model::face::Face;
use crate::notation::characters::is_space;
use crate::solver::solve::Solver;
use crate::state::legality::check;
use crate::view::net::Net;

/// Asks for a cube face by face, and then gives its solution move by move. It reads no terminal.
///
/// The cube is held with white up and green in front, so a face and its centre's colour are one.
/// Once there is a solution, a face describes the cube as it is now, and so finds a wrong turn.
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
    /// Those typed since the last solution was given or taken up again.
    faces: Faces,
    route: Option<Route>,
}

/// What a [`Guide`] waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuideStage {
    /// This face, though it takes any.
    Asking(Face),
    /// A face to be typed again, since the six are no cube, or `done` if it
    /// [needs hands](Guide::needs_hands).
    Mending,
    /// A blank line for the next move, `back`, or a face.
    Turning,
    /// Nothing, as the cube should be solved. It still takes `back` or a face.
    Solved,
}

impl Guide {
    /// A guide that knows no face yet.
    pub fn new() -> Self {
        Self { faces: Faces::none(), route: None }
    }

    /// What the next line should be.
    pub fn stage(&self) -> GuideStage {
        match (self.route_in_use(), self.faces.next_missing()) {
            (Some(route), _) if route.cube().is_solved() => GuideStage::Solved,
            (Some(_), _) => GuideStage::Turning,
            (None, Some(face)) => GuideStage::Asking(face),
            (None, None) => GuideStage::Mending,
        }
    }

    /// Whether faces are being typed in place of the moves, to which `back` returns.
    pub fn is_checking(&self) -> bool {
        self.route.is_some() && self.faces.count() > 0
    }

    /// Whether the faces are a cube that no moves can solve, so that `done` is awaited.
    pub fn needs_hands(&self) -> bool {
        self.hand_work().is_some()
    }

    /// The faces so far, or the cube after the moves so far.
    pub fn net(&self) -> Net {
        match self.route_in_use() {
            Some(route) => route.cube().facelets().net(),
            None => self.faces.net(),
        }
    }

    /// Carries out a line: what the [stage](Self::stage) waits for, or `help` or `Q`, in any case.
    ///
    /// # Errors
    ///
    /// The line is none of those, and has changed nothing.
    pub fn run(&mut self, line: &str) -> Result<GuideReply, GuideError> {
        let word = line.trim_matches(is_space);
        let command = Command::named(word);
        let is_back = command == Some(Command::Undo) || word.eq_ignore_ascii_case("back");
        if word.eq_ignore_ascii_case("done")
            && let Some(work) = self.hand_work()
        {
            return Ok(self.go_on_after(work));
        }
        let is_checking = self.is_checking();
        Ok(match (command, &mut self.route) {
            (Some(Command::Help), _) => GuideReply::Help,
            (Some(Command::Quit), _) => GuideReply::Quit,
            (_, Some(_)) if is_back && is_checking => self.return_to_moves(GuideReply::Returned),
            (_, Some(route)) if is_back => route.back(),
            (_, Some(route)) if word.is_empty() && !is_checking => route.forward(),
            _ if word.is_empty() => GuideReply::Nothing,
            _ => self.take_face(line)?,
        })
    }

    fn route_in_use(&self) -> Option<&Route> {
        self.route.as_ref().filter(|_| !self.is_checking())
    }

    fn hand_work(&self) -> Option<HandWork> {
        HandWork::for_cube(self.faces.stickers).filter(|_| self.faces.next_missing().is_none())
    }

    fn take_face(&mut self, line: &str) -> Result<GuideReply, GuideError> {
        let face = match self.faces.take(line) {
            Err(error) if self.route_in_use().is_some() => return Err(error.among_moves()),
            taken => taken?,
        };
        if let Some(route) = &self.route
            && let Some(cube) = route.cube_showing(&self.faces)
        {
            if cube == route.cube() {
                return Ok(self.return_to_moves(GuideReply::NoSlip));
            }
            return Ok(self.plan(cube, Vec::new()));
        }
        if self.faces.next_missing().is_some() {
            return Ok(GuideReply::Took(face));
        }
        Ok(match repair(self.faces.stickers) {
            Ok(Repaired { cube, turned }) => self.plan(cube, turned),
            Err(error) => GuideReply::NoCube(error),
        })
    }

    /// Whoever has mended a cube has checked its net, so no face is turned round any more.
    fn go_on_after(&mut self, work: HandWork) -> GuideReply {
        // The earlier moves were for a cube that is no more.
        self.route = None;
        self.faces.stickers = work.done_to(self.faces.stickers);
        match check(&self.faces.stickers) {
            Ok(cube) => self.plan(cube, Vec::new()),
            Err(cause) => GuideReply::NoCube(GuideError::no_cube(&cause, &[], self.hand_work())),
        }
    }

    fn plan(&mut self, cube: Cube, turned: Vec<Face>) -> GuideReply {
        let solution = Solver::new().solve(&cube);
        *self = Self { faces: Faces::none(), route: Some(Route::new(cube, solution.clone())) };
        GuideReply::Planned { turned, solution }
    }

    fn return_to_moves(&mut self, reply: GuideReply) -> GuideReply {
        self.faces = Faces::none();
        reply
    }
}

impl Default for Guide {
    fn default() -> Self {
        Self::new()
    }
}
