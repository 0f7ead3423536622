//! The lines that can be undone or redone, packed so that a long session stays small.

use std::collections::VecDeque;
use std::time::Duration;

use super::reply::{Reply, Win};
use crate::algorithm::Algorithm;
use crate::cube::Cube;
use crate::model::moves::Move;

/// How many moves are kept.
const MAX_MOVES: usize = 10_000_000;
/// A restart counts as this many moves, since it takes about as much memory.
const RESTART_MOVES: usize = 200;

/// The cube, and what its player has spent on it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Position {
    pub cube: Cube,
    pub moves: u64,
    pub moves_at_restart: u64,
    pub time_at_restart: Duration,
}

/// A line that changed the cube.
pub enum Line {
    Played(Algorithm, Option<Win>),
    Restarted(Box<Restart>),
}

/// A line that put another cube in place of the player's.
#[derive(Clone, Debug)]
pub struct Restart {
    pub reply: Reply,
    /// The position before the line while it stands, and after it once it is undone.
    pub other_side: Position,
}

/// A stack of lines, which forgets its oldest.
#[derive(Clone, Debug, Default)]
pub struct History {
    records: VecDeque<Record>,
    /// The moves of all the records, end to end.
    moves: VecDeque<Move>,
    restarts: usize,
    pub forgotten: u64,
}

#[derive(Clone, Debug)]
enum Record {
    Played { length: usize, win: Option<Box<Win>> },
    Restarted(Box<Restart>),
}

impl Line {
    pub fn reply(&self) -> Reply {
        match self {
            Self::Played(algorithm, win) => {
                Reply::Played { algorithm: algorithm.clone(), win: *win }
            }
            Self::Restarted(restart) => restart.reply.clone(),
        }
    }
}

impl History {
    pub fn push(&mut self, line: Line) {
        self.records.push_back(match line {
            Line::Played(algorithm, win) => {
                self.moves.extend(algorithm.moves());
                Record::Played { length: algorithm.len(), win: win.map(Box::new) }
            }
            Line::Restarted(restart) => {
                self.restarts += 1;
                Record::Restarted(restart)
            }
        });
        while self.records.len() > 1 && self.moves.len() + self.restarts * RESTART_MOVES > MAX_MOVES
        {
            match self.records.pop_front() {
                Some(Record::Played { length, .. }) => drop(self.moves.drain(..length)),
                _ => self.restarts -= 1,
            }
            self.forgotten += 1;
        }
    }

    pub fn pop(&mut self) -> Option<Line> {
        Some(match self.records.pop_back()? {
            Record::Played { length, win } => {
                let moves = self.moves.drain(self.moves.len() - length..);
                Line::Played(moves.collect(), win.map(|win| *win))
            }
            Record::Restarted(restart) => {
                self.restarts -= 1;
                Line::Restarted(restart)
            }
        })
    }

    /// The moves that led to the present cube, last first. They run on into the last shuffle's, or
    /// into `first_scramble` if the cube was never replaced.
    pub fn moves_backwards<'moves>(
        &'moves self,
        first_scramble: &'moves [Move],
    ) -> impl Iterator<Item = Move> {
        let mut earlier = if self.forgotten == 0 { first_scramble } else { &[] };
        let mut played = 0;
        for record in self.records.iter().rev() {
            match record {
                Record::Played { length, .. } => played += length,
                Record::Restarted(restart) => {
                    earlier = if let Reply::Shuffled(moves) = &restart.reply {
                        moves.moves()
                    } else {
                        &[]
                    };
                    break;
                }
            }
        }
        self.moves.iter().rev().take(played).chain(earlier.iter().rev()).copied()
    }

    /// The reply to each line, oldest first.
    pub fn replies(&self) -> impl Iterator<Item = Reply> {
        let mut moves = self.moves.iter().copied();
        self.records.iter().map(move |record| match record {
            Record::Played { length, win } => Reply::Played {
                algorithm: moves.by_ref().take(*length).collect(),
                win: win.as_deref().copied(),
            },
            Record::Restarted(restart) => restart.reply.clone(),
        })
    }
}
