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
use crate::model::moves::Move;

const AXES: usize = Axis::ALL.len();
const TURNS: usize = Move::FACE_TURNS.len();

/// What each face turn is to the three views.
struct Turns {
    /// For each turn, what undoes it in each view.
    undoing: [[Cubies; AXES]; TURNS],
    /// For each axis, the turns that leave its goal: the quarter turns of the other two.
    leaving: [MoveSet; AXES],
    /// For each clockwise turn, the two axes whose goals it leaves.
    axes_left: [[usize; 2]; TURNS],
}

static TURNS_IN_VIEWS: Turns = {
    let mut turns = Turns {
        undoing: [[Cubies::SOLVED; AXES]; TURNS],
        leaving: [MoveSet::NONE; AXES],
        axes_left: [[0; 2]; TURNS],
    };
    let mut pair = 0;
    while pair < AXES * TURNS {
        let axis = pair / TURNS;
        let in_view = Move::FACE_TURNS[pair % TURNS];
        let turn = Axis::ALL[axis].real_move(in_view);
        turns.undoing[turn.index()][axis] = MOVES[in_view.inverse().index()];
        if MoveSet::LEAVING_GOAL.has(in_view.index()) {
            turns.leaving[axis] =
                turns.leaving[axis].with(turn.index()).with(turn.inverse().index());
            turns.axes_left[turn.index()] = [turns.axes_left[turn.index()][1], axis];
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
    keys: [[Key; AXES]; 6],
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

    /// Looks past each of `moves` for a next move, which `left` more will follow. `moves` has both
    /// of a face's quarter turns, or neither.
    #[inline]
    pub fn look_past(&self, level: Level, moves: MoveSet, left: usize, outlook: &mut Outlook) {
        dispatch!(level, simd => self.look(simd, moves, left, outlook));
    }

    /// Phase 1 cannot see a half turn at the start of a cube's moves. So `R2` leaves every key as
    /// it is, and `R'` gives the keys that `R` does.
    #[inline(always)]
    fn look<S: Simd>(&self, simd: S, moves: MoveSet, left: usize, outlook: &mut Outlook) {
        // With the keys worked out first, the CPU waits for all their look-ups at once.
        for index in moves & MoveSet::CLOCKWISE {
            outlook.keys[index / 3] = self.keys;
            for axis in TURNS_IN_VIEWS.axes_left[index] {
                outlook.keys[index / 3][axis] =
                    Phase1::of_vector(self.turned(simd, index, axis)).key();
            }
        }
        let mut promising = MoveSet::NONE;
        let mut note = |index: usize, allowed: MoveSet| {
            let next = AFTER_FACE_TURN[index] & allowed;
            outlook.next_moves[index] = next;
            promising =
                select_unpredictable(next == MoveSet::NONE, promising, promising.with(index));
        };
        for index in moves & MoveSet::CLOCKWISE {
            let allowed = allowed_by(&outlook.keys[index / 3], left);
            note(index, allowed);
            note(index + 2, allowed);
        }
        if moves & MoveSet::HALF != MoveSet::NONE {
            let allowed = allowed_by(&self.keys, left);
            for index in moves & MoveSet::HALF {
                note(index, allowed);
            }
        }
        outlook.promising = promising;
    }

    /// Fills in the views after a move, in place so that they are not copied.
    #[inline]
    pub fn after(&self, level: Level, index: usize, outlook: &Outlook, after: &mut Self) {
        after.keys = if MoveSet::HALF.has(index) { self.keys } else { outlook.keys[index / 3] };
        dispatch!(level, simd => for axis in 0..AXES {
            after.cubes[axis].cubies.0 = self.turned(simd, index, axis).into();
        });
    }

    #[inline(always)]
    fn turned<S: Simd>(&self, simd: S, index: usize, axis: usize) -> u8x32<S> {
        then(load(simd, &TURNS_IN_VIEWS.undoing[index][axis]), load(simd, &self.cubes[axis].cubies))
    }
}

/// The moves that `left` more may follow. An axis that is too far needs one that leaves its goal.
#[inline(always)]
fn allowed_by(keys: &[Key; AXES], left: usize) -> MoveSet {
    let mut allowed = MoveSet::FACE_TURNS;
    for (key, leaving) in keys.iter().zip(TURNS_IN_VIEWS.leaving) {
        allowed =
            allowed & select_unpredictable(key.may_be_within(left), MoveSet::FACE_TURNS, leaving);
    }
    allowed
}
