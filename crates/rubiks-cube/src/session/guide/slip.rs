//! Finds the cube that one slip has left in someone's hand, from a few of its faces.
//!
//! A slip is a turn that was left out, one that was made as another, or one too many. Twenty turns
//! allow under a thousand, so each is simply tried.

use super::faces::Faces;
use crate::cube::Cube;
use crate::model::moves::Move;

/// After several slips, one face too often fits a cube that is not the one in hand.
const MIN_FACES: usize = 2;

/// The cube that shows `faces`, if just one does of those that `turns` make with a slip or none.
pub fn only_cube_showing(faces: &Faces, start: Cube, turns: &[Move]) -> Option<Cube> {
    if faces.count() < MIN_FACES {
        return None;
    }
    let mut fitting = within_one_slip(start, turns).into_iter().filter(|cube| faces.fit(cube));
    let first = fitting.next()?;
    fitting.all(|other| other == first).then_some(first)
}

/// Different slips can give the same cube, which is then listed more than once.
fn within_one_slip(start: Cube, turns: &[Move]) -> Vec<Cube> {
    let mut meant = start;
    meant.apply(turns);
    let mut cubes = vec![meant];
    cubes.extend(with_any_turn(meant));

    let mut before = start;
    for &turn in turns {
        let mut after = before;
        after.turn(turn);
        // What the turns that are left do to any cube, with this one and without it.
        let [from_here, later] = [before, after].map(|cube| cube.inverse() * meant);
        let left_out = before * later;
        let made_as_another = with_any_turn(before).map(|cube| cube * later);
        let one_too_many = with_any_turn(before).map(|cube| cube * from_here);
        cubes.push(left_out);
        cubes.extend(made_as_another.chain(one_too_many));
        before = after;
    }
    cubes
}

fn with_any_turn(cube: Cube) -> impl Iterator<Item = Cube> {
    Move::FACE_TURNS.into_iter().map(move |turn| {
        let mut turned = cube;
        turned.turn(turn);
        turned
    })
}
