//! What the threads of one search share: the best solution, and who does which part next.

use super::budget::Outcome;
use super::exhaustive::Part;
use super::round::Round;
use crate::algorithm::Algorithm;

/// The exhaustive search gets through this length at once, for nearly any cube.
const IN_REACH: usize = 14;
/// How many times as many nodes the exhaustive search gets while a proof is near. Otherwise the two
/// searches get the same.
const FAVOUR: u64 = 7;
/// The two-phase search finds a solution of this length at once, and a longer one no sooner.
const EASY: usize = 24;

#[derive(Debug)]
pub struct Schedule {
    pub best: Option<Algorithm>,
    pub max_length: usize,
    next_round: Round,
    round_nodes: u64,
    /// Every part of the exhaustive search below this number is in hand, or has been searched.
    next_part: usize,
    parts_in_hand: Vec<usize>,
    part_nodes: u64,
}

#[derive(Clone, Copy)]
pub enum Job {
    TwoPhase { round: Round, max_length: usize },
    Exhaustive { number: usize },
}

impl Schedule {
    /// No solution may be shorter than `floor`.
    pub fn new(best: Option<Algorithm>, floor: usize, max_length: usize) -> Self {
        Self {
            best,
            max_length,
            next_round: Round::FIRST,
            round_nodes: 0,
            next_part: floor * Part::PER_LENGTH,
            parts_in_hand: Vec::new(),
            part_nodes: 0,
        }
    }

    /// It is proved that no solution is shorter than this.
    pub fn floor(&self) -> usize {
        Part::numbered(self.parts_in_hand.iter().copied().fold(self.next_part, usize::min)).length
    }

    /// Only a solution that is shorter than this would be news.
    pub fn ceiling(&self) -> usize {
        self.best.as_ref().map_or(self.max_length.saturating_add(1), Algorithm::len)
    }

    /// Whether the best solution is proved shortest, or it is proved that there is none.
    pub fn is_settled(&self) -> bool {
        self.floor() >= self.ceiling()
    }

    pub fn offer(&mut self, solution: Algorithm) {
        if solution.len() < self.ceiling() {
            self.best = Some(solution);
        }
    }

    /// The next job, unless all that could still matter are in hand.
    pub fn take(&mut self) -> Option<Job> {
        let length = Part::numbered(self.next_part).length;
        if length >= self.ceiling() {
            return None;
        }
        let is_proof_near = length <= IN_REACH || length + 1 == self.ceiling();
        let share = if is_proof_near { FAVOUR } else { 1 };
        let is_exhaustive_due = self.part_nodes < self.round_nodes * share;
        if !is_exhaustive_due && let Some(job) = self.job_for(self.next_round) {
            self.next_round = self.next_round.next();
            return Some(job);
        }
        self.parts_in_hand.push(self.next_part);
        self.next_part += 1;
        Some(Job::Exhaustive { number: self.next_part - 1 })
    }

    /// Takes back a job that cost `nodes`. A round that found a solution may hold a shorter one,
    /// and is handed out again.
    pub fn hand_in(&mut self, job: Job, outcome: Outcome<Algorithm>, nodes: u64) -> Option<Job> {
        match job {
            Job::TwoPhase { .. } => self.round_nodes += nodes,
            Job::Exhaustive { number } => {
                self.part_nodes += nodes;
                self.parts_in_hand.retain(|&other| other != number);
                if matches!(outcome, Outcome::Unfinished) {
                    self.next_part = self.next_part.min(number);
                }
            }
        }
        let Outcome::Found(solution) = outcome else { return None };
        self.offer(solution);
        let Job::TwoPhase { round, .. } = job else { return None };
        self.job_for(round)
    }

    fn job_for(&self, round: Round) -> Option<Job> {
        let max_length = self.ceiling().checked_sub(1)?.min(EASY);
        (round.length <= max_length).then_some(Job::TwoPhase { round, max_length })
    }
}

#[cfg(test)]
#[path = "schedule_tests.rs"]
mod tests;
