//! Every cube that one slip can leave in someone's hand.
//!
//! A slip is a turn that was left out, one that was made as another, or one too many. Twenty turns
//! allow under a thousand, so each is simply tried.

use std::fmt;

use crate::cube::Cube;
use crate::model::moves::Move;

/// A turn that the user was told to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub turn: Move,
    /// The place in the solution, from 1, of the move that it makes or takes back.
    pub number: usize,
    pub takes_back: bool,
}

/// A wrong turn that a [`Guide`](crate::Guide) has found. It displays as what went wrong, such as
/// `move 10 (R) was left out`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// How many steps were made as told before it.
    steps_before: usize,
    fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fault {
    LeftOut(Step),
    MadeAs(Step, Move),
    /// A turn too many, after this step or before the first.
    Extra(Option<Step>, Move),
}

/// A slip, and the cube that it leaves once the later steps have been made.
pub struct Mishap {
    pub slip: Slip,
    pub cube: Cube,
}

/// From the earliest to the latest. Different slips can leave the same cube.
pub fn mishaps(start: Cube, steps: &[Step]) -> Vec<Mishap> {
    let mut meant = start;
    steps.iter().for_each(|step| meant.turn(step.turn));

    let mut mishaps = Vec::new();
    let mut before = start;
    for steps_before in 0..=steps.len() {
        let mut note = |fault, cube| {
            mishaps.push(Mishap { slip: Slip { steps_before, fault }, cube });
        };
        // What the steps that are left do to any cube.
        let from_here = before.inverse() * meant;
        let last = steps[..steps_before].last().copied();
        let next = steps.get(steps_before).copied();
        // An extra turn of the next step's own face is that step gone wrong.
        let is_extra = |turn: &Move| next.is_none_or(|step| step.turn.layer() != turn.layer());
        for turn in Move::FACE_TURNS.into_iter().filter(is_extra) {
            note(Fault::Extra(last, turn), turned(before, turn) * from_here);
        }
        let Some(step) = next else { break };
        let after = turned(before, step.turn);
        let later = after.inverse() * meant;
        note(Fault::LeftOut(step), before * later);
        for turn in Move::FACE_TURNS.into_iter().filter(|&turn| turn != step.turn) {
            note(Fault::MadeAs(step, turn), turned(before, turn) * later);
        }
        before = after;
    }
    mishaps
}

fn turned(mut cube: Cube, turn: Move) -> Cube {
    cube.turn(turn);
    cube
}

impl Slip {
    /// The turns that were really made, in place of `steps`.
    pub(super) fn turns_made(self, steps: &[Step]) -> Vec<Move> {
        let mut turns: Vec<Move> = steps.iter().map(|step| step.turn).collect();
        match self.fault {
            Fault::LeftOut(_) => {
                turns.remove(self.steps_before);
            }
            Fault::MadeAs(_, turn) => turns[self.steps_before] = turn,
            Fault::Extra(_, turn) => turns.insert(self.steps_before, turn),
        }
        turns
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.fault {
            Fault::LeftOut(step) => write!(f, "{step} was left out"),
            Fault::MadeAs(step, turn) => write!(f, "{step} was made as {turn}"),
            Fault::Extra(Some(step), turn) => write!(f, "an extra {turn} came after {step}"),
            Fault::Extra(None, turn) => write!(f, "an extra {turn} came before move 1"),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let taking_back = if self.takes_back { "taking back " } else { "" };
        write!(f, "{taking_back}move {} ({})", self.number, self.turn)
    }
}
