//! The search, by IDA* in each phase. Phase 1 lists ways to its goal, shortest first, and phase 2
//! tries to finish each within the length that is left.
//!
//! A short phase 1 is far likelier to be finished, but short ones are few. The search gets more of
//! them from three [axes](Axis), from the inverse cube, and from premoves: if a sequence solves
//! "`R`, then the scramble", that sequence followed by `R` solves the scramble.

use std::iter;
use std::ops::ControlFlow::{self, Break, Continue};

use super::axis::Axis;
use super::budget::{Budget, Outcome, Stop};
use super::phase1::Phase1;
use super::phase2::Phase2;
use super::round::Round;
use super::shared::coordinates::PHASE_2_MOVES;
use super::shared::move_set::{AFTER_FACE_TURN, AFTER_PHASE_2_MOVE, MoveSet};
use crate::algorithm::Algorithm;
use crate::cube::Cube;
use crate::model::moves::Move;

/// Phase 1 never needs more moves than this.
const PHASE_1_DIAMETER: usize = 12;
/// With this many moves, the first way through phase 1 can always be finished.
pub const ALWAYS_ENOUGH: usize = PHASE_1_DIAMETER + 18;
/// Another phase 1 is cheaper to find than a longer phase 2.
const USUAL_MAX_PHASE_2: usize = 12;
/// No fewer moves leave phase 1's goal and come back. Those that stay in it are phase 2's to make.
const SHORTEST_DETOUR: usize = 5;

/// A cube whose solution gives one for the real cube.
struct View {
    cube: Cube,
    axis: Axis,
    inverted: bool,
}

pub struct TwoPhase {
    views: Vec<View>,
}

struct Walk<'search, 'caller> {
    max_length: usize,
    first_moves: MoveSet,
    budget: &'search mut Budget<'caller>,
    /// The moves that will end the solution, last first.
    premoves: Vec<Move>,
    /// The view's cube under the premoves.
    start: Cube,
    /// The moves of both phases so far.
    path: Vec<Move>,
}

impl TwoPhase {
    /// The centres of `cube` must be at home.
    pub fn new(cube: &Cube) -> Self {
        let mut views: Vec<View> = Vec::new();
        for axis in Axis::ALL {
            let seen = axis.view(cube);
            for (cube, inverted) in [(seen, false), (seen.inverse(), true)] {
                // A symmetric cube looks the same in several views, and one of them is enough.
                if views.iter().all(|view| view.cube != cube) {
                    views.push(View { cube, axis, inverted });
                }
            }
        }
        Self { views }
    }

    /// The first solution of at most `max_length` moves that is found within the budget.
    pub fn first(&self, max_length: usize, budget: &mut Budget<'_>) -> Option<Algorithm> {
        let rounds = iter::successors(Some(Round::FIRST), |round| Some(round.next()));
        for round in rounds.take_while(|round| round.length <= max_length) {
            match self.search(round, max_length, budget) {
                Outcome::Found(solution) => return Some(solution),
                Outcome::Unfinished => break,
                Outcome::Nothing => {}
            }
        }
        None
    }

    /// The first solution of at most `max_length` moves in a round that is no longer than that.
    pub fn search(
        &self,
        round: Round,
        max_length: usize,
        budget: &mut Budget<'_>,
    ) -> Outcome<Algorithm> {
        let Round { length, premoves: count, view, .. } = round;
        let first_moves = round.first_moves();
        let Some(view) = self.views.get(view) else { return Outcome::Nothing };
        let mut walk = Walk {
            max_length,
            first_moves,
            budget,
            premoves: Vec::new(),
            start: view.cube,
            path: Vec::new(),
        };
        let flow = walk.premove(view.cube, MoveSet::FACE_TURNS, count, length - count);
        Outcome::of(flow, || walk.solution(view))
    }
}

impl Walk<'_, '_> {
    /// Tries every `count` more premoves, the next from `moves`, with a phase 1 of `length`.
    fn premove(
        &mut self,
        cube: Cube,
        mut moves: MoveSet,
        count: usize,
        length: usize,
    ) -> ControlFlow<Stop> {
        self.budget.spend_node()?;
        if count == 0 {
            self.start = cube;
            let start = Phase1::of(&cube);
            if start.may_be_within(length) {
                self.phase_1(start, self.first_moves, length)?;
            }
            return Continue(());
        }
        let after = |index: usize| cube.preceded_by(Move::FACE_TURNS[index]);
        if count == 1 {
            // The premove next to phase 2 must be one that phase 2 could not have made itself.
            moves = moves & MoveSet::LEAVING_GOAL;
            moves = Phase1::promising(moves, length, |index| Phase1::of(&after(index)));
        }
        for index in moves {
            self.premoves.push(Move::FACE_TURNS[index]);
            self.premove(after(index), AFTER_FACE_TURN[index], count - 1, length)?;
            self.premoves.pop();
        }
        Continue(())
    }

    /// Tries every way to phase 1's goal in exactly `length` more moves, the next from `moves`.
    fn phase_1(&mut self, at: Phase1, moves: MoveSet, length: usize) -> ControlFlow<Stop> {
        self.budget.spend_node()?;
        match (length, at == Phase1::GOAL) {
            (0, true) => return self.finish_both_ways(),
            (0, false) | (..SHORTEST_DETOUR, true) => return Continue(()),
            _ => {}
        }
        for index in Phase1::promising(moves, length - 1, |index| at.after(index)) {
            self.path.push(Move::FACE_TURNS[index]);
            self.phase_1(at.after(index), AFTER_FACE_TURN[index], length - 1)?;
            self.path.pop();
        }
        Continue(())
    }

    /// The premove next to phase 2 differs from its inverse by a half turn, which phase 1 cannot
    /// see, so one way through phase 1 serves both.
    fn finish_both_ways(&mut self) -> ControlFlow<Stop> {
        let mut cube = self.start;
        cube.apply(&self.path);
        self.finish(&cube)?;
        if let Some(premove) = self.premoves.pop() {
            self.premoves.push(premove.inverse());
            self.finish(&cube.preceded_by(premove).preceded_by(premove))?;
            self.premoves.pop();
            self.premoves.push(premove);
        }
        Continue(())
    }

    fn finish(&mut self, cube: &Cube) -> ControlFlow<Stop> {
        self.budget.spend_node()?;
        let room = self.max_length - self.path.len() - self.premoves.len();
        let worthwhile = USUAL_MAX_PHASE_2.max(self.max_length.saturating_sub(PHASE_1_DIAMETER));
        let last_layer = self.path.last().map(|turn| turn.layer());
        let moves =
            MoveSet::PHASE_2.keeping(|index| Some(PHASE_2_MOVES[index].layer()) != last_layer);
        let start = Phase2::of(cube);
        let longest = room.min(worthwhile);
        let mut shortest = start.lower_bound();
        if shortest <= longest {
            // The inverse is as far from solved, and the pruning tables see another side of it.
            shortest = shortest.max(Phase2::of(&cube.inverse()).lower_bound());
        }
        (shortest..=longest).try_for_each(|length| self.phase_2(start, moves, length))
    }

    /// Looks for a solution in exactly `length` more moves, the next from `moves`.
    fn phase_2(&mut self, at: Phase2, moves: MoveSet, length: usize) -> ControlFlow<Stop> {
        if length == 0 {
            return Break(Stop::Solved);
        }
        self.budget.spend_node()?;
        for index in at.promising(moves, length - 1) {
            self.path.push(PHASE_2_MOVES[index]);
            self.phase_2(at.after(index), AFTER_PHASE_2_MOVE[index], length - 1)?;
            self.path.pop();
        }
        Continue(())
    }

    fn solution(&self, view: &View) -> Algorithm {
        let moves = self.path.iter().chain(self.premoves.iter().rev());
        let found: Algorithm = moves.map(|&turn| view.axis.real_move(turn)).collect();
        // Turns of one face can meet where the phases and the premoves join.
        if view.inverted { found.inverse().simplified() } else { found.simplified() }
    }
}
