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
pub mod slip;

use by_hand::HandWork;
use error::GuideError;
use faces::Faces;
use repair::{Repaired, repair};
use reply::GuideReply;
use route::{Finding, Route};
use slip::Slip;

use super::command::Command;
use crate::algorithm::Algorithm;
use crate::cube::Cube;
use crate::model::face::Face;
use crate::notation::characters::is_space;
use crate::solver::solve::solve_knowing;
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
    phase: Phase,
}

#[derive(Clone, Debug)]
enum Phase {
    /// The cube is not known yet.
    Reading(Faces),
    /// Its solution is being followed.
    Following(Route),
    /// The cube has not matched the net, so faces are typed while the solution waits.
    Checking(Faces, Route),
}

/// What a [`Guide`] waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuideStage {
    /// This face, though it takes any.
    Asking(Face),
    /// Likewise, to find a slip. Until that is found, `back` returns to the moves.
    Checking(Face),
    /// Likewise, but no single slip explains the faces so far, so all six are needed.
    CheckingAll(Face),
    /// A face to be typed again, since the six are no cube.
    Mending {
        /// No moves can solve the cube as typed, so `done` is taken too, after work by hand.
        needs_hands: bool,
        /// `back` returns to the moves.
        can_go_back: bool,
    },
    /// A blank line for the next move, `back`, or a face.
    Turning,
    /// Nothing, as the cube should be solved. It still takes `back` or a face.
    Solved,
}

impl Guide {
    /// A guide that knows no face yet.
    pub fn new() -> Self {
        Self { phase: Phase::Reading(Faces::none()) }
    }

    /// What the next line should be.
    pub fn stage(&self) -> GuideStage {
        let faces = match &self.phase {
            Phase::Following(route) if route.cube().is_solved() => return GuideStage::Solved,
            Phase::Following(_) => return GuideStage::Turning,
            Phase::Reading(faces) | Phase::Checking(faces, _) => faces,
        };
        match (faces.next_missing(), self.waiting_route().map(|route| route.examine(faces))) {
            (Some(face), None) => GuideStage::Asking(face),
            (Some(face), Some(Finding::Unexplained)) => GuideStage::CheckingAll(face),
            (Some(face), Some(_)) => GuideStage::Checking(face),
            (None, finding) => GuideStage::Mending {
                needs_hands: self.mended_faces().is_some(),
                can_go_back: finding.is_some(),
            },
        }
    }

    /// The faces so far, or the cube after the moves so far.
    pub fn net(&self) -> Net {
        match &self.phase {
            Phase::Following(route) => route.cube().facelets().net(),
            Phase::Reading(faces) | Phase::Checking(faces, _) => faces.net(),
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
            && let Some(faces) = self.mended_faces()
        {
            return Ok(self.go_on_after_mending(faces));
        }
        Ok(match (command, &mut self.phase) {
            (Some(Command::Help), _) => GuideReply::Help,
            (Some(Command::Quit), _) => GuideReply::Quit,
            (_, Phase::Following(route)) if word.is_empty() => route.forward(),
            (_, Phase::Following(route)) if is_back => route.back(),
            (_, Phase::Checking(_, route)) if is_back => {
                self.phase = Phase::Following(route.clone());
                GuideReply::Returned
            }
            _ if word.is_empty() => GuideReply::Nothing,
            _ => self.take_face(line)?,
        })
    }

    fn take_face(&mut self, line: &str) -> Result<GuideReply, GuideError> {
        Ok(match self.phase.clone() {
            Phase::Reading(mut faces) => {
                let face = faces.take(line)?;
                self.phase = Phase::Reading(faces.clone());
                self.read_on(face, &faces)
            }
            Phase::Following(route) => {
                let mut faces = Faces::none();
                let face = faces.take(line).map_err(GuideError::among_moves)?;
                self.check_on(face, faces, route)
            }
            Phase::Checking(mut faces, route) => {
                let face = faces.take(line)?;
                self.check_on(face, faces, route)
            }
        })
    }

    /// Goes on from `faces`, of which `last` has just been typed, once there are six.
    fn read_on(&mut self, last: Face, faces: &Faces) -> GuideReply {
        if faces.next_missing().is_some() {
            return GuideReply::Took(last);
        }
        match repair(faces.stickers, self.hand_work(faces)) {
            Ok(Repaired { cube, turned }) => {
                GuideReply::Planned { turned, slip: None, solution: self.plan(cube, &[]) }
            }
            Err(error) => GuideReply::NoCube(error),
        }
    }

    /// As [`read_on`](Self::read_on), but on a route fewer faces may be enough.
    fn check_on(&mut self, last: Face, faces: Faces, route: Route) -> GuideReply {
        match route.examine(&faces) {
            Finding::AsExpected => {
                self.phase = Phase::Following(route);
                GuideReply::NoSlip
            }
            Finding::Slipped(cube, slips) => {
                let scramble = |&slip: &Slip| route.scramble_after(slip);
                let scrambles: Vec<Algorithm> = slips.iter().map(scramble).collect();
                let solution = self.plan(cube, &scrambles);
                GuideReply::Planned { turned: Vec::new(), slip: slips.first().copied(), solution }
            }
            Finding::Unsure | Finding::Unexplained => {
                self.phase = Phase::Checking(faces.clone(), route);
                self.read_on(last, &faces)
            }
        }
    }

    /// The route that waits while faces are checked.
    fn waiting_route(&self) -> Option<&Route> {
        match &self.phase {
            Phase::Checking(_, route) => Some(route),
            Phase::Reading(_) | Phase::Following(_) => None,
        }
    }

    fn hand_work(&self, faces: &Faces) -> Option<HandWork> {
        let expected = self.waiting_route().map(|route| route.cube().facelets());
        HandWork::for_cube(faces.stickers, expected)
    }

    /// The faces as they will be after the work by hand, if six are typed and need some.
    fn mended_faces(&self) -> Option<Faces> {
        let (Phase::Reading(faces) | Phase::Checking(faces, _)) = &self.phase else { return None };
        let work = self.hand_work(faces).filter(|_| faces.next_missing().is_none())?;
        let mut mended = faces.clone();
        mended.stickers = work.done_to(faces.stickers);
        Some(mended)
    }

    /// Whoever has mended a cube has checked its net, so no face is turned round any more.
    fn go_on_after_mending(&mut self, faces: Faces) -> GuideReply {
        match check(&faces.stickers) {
            Ok(cube) => {
                // If the piece that came loose is back as it was, the old moves still serve.
                let scramble = self.waiting_route().map(Route::scramble);
                let solution = self.plan(cube, scramble.as_slice());
                GuideReply::Planned { turned: Vec::new(), slip: None, solution }
            }
            Err(cause) => {
                // Any earlier moves were for a cube that is no more.
                self.phase = Phase::Reading(faces.clone());
                GuideReply::NoCube(GuideError::no_cube(&cause, &[], self.hand_work(&faces)))
            }
        }
    }

    /// Starts a route that is no longer than taking back any of `scrambles` that makes `cube`.
    fn plan(&mut self, cube: Cube, scrambles: &[Algorithm]) -> Algorithm {
        let solution = solve_knowing(&cube, scrambles);
        self.phase = Phase::Following(Route::new(cube, solution.clone()));
        solution
    }
}

impl Default for Guide {
    fn default() -> Self {
        Self::new()
    }
}
