//! Six faces as a beginner has read them: put right where there is one way to, or else explained.

use super::by_hand::HandWork;
use super::error::GuideError;
use crate::cube::Cube;
use crate::model::face::Face;
use crate::state::facelets::Facelets;
use crate::state::illegal::Cause;
use crate::state::legality::{assemble, check};
use crate::state::symbols::STICKERS;

pub struct Repaired {
    pub cube: Cube,
    pub turned: Vec<Face>,
}

/// `work` is what would mend the faces as they stand, if any would.
pub fn repair(typed: Facelets, work: Option<HandWork>) -> Result<Repaired, GuideError> {
    let mut cause = match check(&typed) {
        Ok(cube) => return Ok(Repaired { cube, turned: Vec::new() }),
        Err(cause) => cause,
    };
    if let Cause::Count { over, short, mistyped: mistyped @ None, .. } = &mut cause {
        *mistyped = only_wrong_sticker(typed, over.colour, short.colour);
    }
    let cubes = cubes_by_turning(typed);
    let is_turned =
        |&face: &Face| cubes.iter().any(|it| it.facelets().face(face) != typed.face(face));
    let turned: Vec<Face> = Face::NET_ORDER.into_iter().filter(is_turned).collect();
    // Faces that hands could mend fit a real cube as they stand, so no turning of them is sure.
    match (&cubes[..], work) {
        (&[cube], None) => Ok(Repaired { cube, turned }),
        (_, work) => Err(GuideError::no_cube(&cause, &turned, work)),
    }
}

fn cubes_by_turning(typed: Facelets) -> Vec<Cube> {
    typed.turnings().iter().filter_map(|turning| assemble(turning).ok()).collect()
}

/// The one sticker whose colour stands in the way, where some faces are turned as well.
fn only_wrong_sticker(typed: Facelets, over: Face, short: Face) -> Option<usize> {
    let mut suspects = (0..STICKERS).filter(|&sticker| {
        let mut mended = typed;
        mended.0[sticker] = short;
        typed.0[sticker] == over && !cubes_by_turning(mended).is_empty()
    });
    suspects.next().filter(|_| suspects.next().is_none())
}
