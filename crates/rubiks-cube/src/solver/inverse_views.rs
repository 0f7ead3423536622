//! What prunes the exhaustive search: phase 1's view of the inverse cube, on all three axes.
//!
//! Read backwards, a solution solves the inverse, and its first move comes last. If that move keeps
//! an axis's goal, the goal was reached a move earlier. So one look-up rules out all the turns of
//! two faces, and does so a move sooner than a look at the cube itself could rule out one. That
//! makes a proof about seven times as fast.
//!
//! A move on the cube goes before the inverse's moves, which no move table can do. So these views
//! are whole cubes, and their coordinates are read off with vector instructions.

use std::hint::select_unpredictable;

use fearless_simd::{Level, dispatch, prelude::*, u8x32};

use super::axis::Axis;
use super::phase1::{Key, Phase1};
use super::shared::move_set::{AFTER_FACE_TURN, MoveSet};
use crate::cube::Cube;
use crate::cube::kernel::{load, then};
use crate::model::cubies::{Cubies, MOVES};
use crate::model::face::Face;
use crate::model::moves::{Amount, Move};

const AXES: usize = Axis::ALL.len();
const TURNS: usize = Move::FACE_TURNS.len();
const FACES: usize = Face::ALL.len();
const TURNS_OF_A_FACE: usize = TURNS / FACES;

/// The face of a turn, as its place in [`Face::ALL`]. A turn is its place in [`Move::FACE_TURNS`].
#[inline(always)]
const fn face_of(turn: usize) -> usize {
    turn / TURNS_OF_A_FACE
}

/// The turn that undoes a clockwise one. A face's turns are clockwise, half and anticlockwise.
#[inline(always)]
const fn anticlockwise_of(clockwise: usize) -> usize {
    clockwise + Amount::Anticlockwise as usize
}

/// What each face turn is to the three views.
struct Turns {
    /// For each turn, what undoes it in each view.
    undoing: [[Cubies; AXES]; TURNS],
    /// For each axis, the turns that disturb its goal: the quarter turns of the other two.
    disturbing: [MoveSet; AXES],
    /// For each clockwise turn, the two axes whose goals it disturbs.
    disturbed_axes: [[usize; 2]; TURNS],
}

static TURNS_IN_VIEWS: Turns = {
    let mut turns = Turns {
        undoing: [[Cubies::SOLVED; AXES]; TURNS],
        disturbing: [MoveSet::NONE; AXES],
        disturbed_axes: [[0; 2]; TURNS],
    };
    let mut pair = 0;
    while pair < AXES * TURNS {
        let axis = pair / TURNS;
        let in_view = Move::FACE_TURNS[pair % TURNS];
        let turn = Axis::ALL[axis].real_move(in_view);
        turns.undoing[turn.index()][axis] = MOVES[in_view.inverse().index()];
        if MoveSet::LEAVING_GOAL.has(in_view.index()) {
            turns.disturbing[axis] =
                turns.disturbing[axis].with(turn.index()).with(turn.inverse().index());
            let [_, earlier_axis] = turns.disturbed_axes[turn.index()];
            turns.disturbed_axes[turn.index()] = [earlier_axis, axis];
        }
        pair += 1;
    }
    turns
};

#[derive(Clone, Copy, Debug)]
pub struct InverseViews {
    cubes: [Cube; AXES],
    keys: [Key; AXES],
}

/// What lies one move on from some views.
#[derive(Default)]
pub struct Outlook {
    /// The moves that may have a next one.
    pub promising: MoveSet,
    /// For each move, those that may be next.
    pub next_moves: [MoveSet; TURNS],
    /// For each face, the keys after a quarter turn.
    keys: [[Key; AXES]; FACES],
}

impl InverseViews {
    pub fn of(cube: &Cube) -> Self {
        let inverse = cube.inverse();
        let cubes = Axis::ALL.map(|axis| axis.view(&inverse));
        Self { cubes, keys: cubes.map(|view| Phase1::of(&view).key()) }
    }

    /// The inverse itself, which is as far from solved as the cube is.
    pub fn inverse(&self) -> &Cube {
        &self.cubes[0]
    }

    pub fn may_be_within(&self, radius: usize) -> bool {
        self.keys.iter().all(|key| key.may_be_within(radius))
    }

    /// Looks past each of `moves` for a next move, which `rest` more will follow. `moves` has both
    /// of a face's quarter turns, or neither.
    #[inline]
    pub fn look_past(&self, level: Level, moves: MoveSet, rest: usize, outlook: &mut Outlook) {
        dispatch!(level, simd => self.look(simd, moves, rest, outlook));
    }

    /// Phase 1 cannot see a half turn at the start of a cube's moves. So `R2` leaves every key as
    /// it is, and `R'` gives the keys that `R` does.
    #[inline(always)]
    fn look<S: Simd>(&self, simd: S, moves: MoveSet, rest: usize, outlook: &mut Outlook) {
        // With the keys worked out first, the CPU waits for all their look-ups at once.
        for turn in moves & MoveSet::CLOCKWISE {
            outlook.keys[face_of(turn)] = self.keys;
            for axis in TURNS_IN_VIEWS.disturbed_axes[turn] {
                outlook.keys[face_of(turn)][axis] =
                    Phase1::of_vector(self.turned(simd, turn, axis)).key();
            }
        }
        let mut promising = MoveSet::NONE;
        let mut note = |turn: usize, allowed: MoveSet| {
            let next = AFTER_FACE_TURN[turn] & allowed;
            outlook.next_moves[turn] = next;
            promising =
                select_unpredictable(next == MoveSet::NONE, promising, promising.with(turn));
        };
        for turn in moves & MoveSet::CLOCKWISE {
            let allowed = allowed_by(&outlook.keys[face_of(turn)], rest);
            note(turn, allowed);
            note(anticlockwise_of(turn), allowed);
        }
        if moves & MoveSet::HALF != MoveSet::NONE {
            let allowed = allowed_by(&self.keys, rest);
            for turn in moves & MoveSet::HALF {
                note(turn, allowed);
            }
        }
        outlook.promising = promising;
    }

    /// Fills in the views after a move, in place so that they are not copied.
    #[inline]
    pub fn after(&self, level: Level, turn: usize, outlook: &Outlook, after: &mut Self) {
        after.keys = if MoveSet::HALF.has(turn) { self.keys } else { outlook.keys[face_of(turn)] };
        dispatch!(level, simd => for axis in 0..AXES {
            after.cubes[axis].cubies.0 = self.turned(simd, turn, axis).into();
        });
    }

    #[inline(always)]
    fn turned<S: Simd>(&self, simd: S, turn: usize, axis: usize) -> u8x32<S> {
        then(load(simd, &TURNS_IN_VIEWS.undoing[turn][axis]), load(simd, &self.cubes[axis].cubies))
    }
}

/// The moves that `rest` more may follow. An axis that is too far needs one that disturbs it.
#[inline(always)]
fn allowed_by(keys: &[Key; AXES], rest: usize) -> MoveSet {
    let mut allowed = MoveSet::FACE_TURNS;
    for (key, disturbing) in keys.iter().zip(TURNS_IN_VIEWS.disturbing) {
        allowed = allowed
            & select_unpredictable(key.may_be_within(rest), MoveSet::FACE_TURNS, disturbing);
    }
    allowed
}
