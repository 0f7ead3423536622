//! How a search is told to stop, and how it says why it did.

use std::ops::ControlFlow::{self, Break, Continue};

/// A search asks whether to go on once in this many nodes: every few milliseconds.
const NODES_PER_QUESTION: u64 = 1 << 13;

/// Why a search left off before it had tried everything.
pub enum Stop {
    Solved,
    OutOfBudget,
}

/// Counts the nodes that a search visits.
pub struct Budget<'caller> {
    pub nodes: u64,
    /// Is told the count.
    may_go_on: &'caller dyn Fn(u64) -> bool,
}

impl<'caller> Budget<'caller> {
    pub fn new(may_go_on: &'caller dyn Fn(u64) -> bool) -> Self {
        Self { nodes: 0, may_go_on }
    }

    #[inline(always)]
    pub fn spend_node(&mut self) -> ControlFlow<Stop> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_QUESTION) && !(self.may_go_on)(self.nodes) {
            return Break(Stop::OutOfBudget);
        }
        Continue(())
    }
}

/// How a part of a search ended.
pub enum Outcome<T> {
    Found(T),
    /// It was searched to the end, and holds no solution.
    Nothing,
    Unfinished,
}

impl<T> Outcome<T> {
    pub fn of(flow: ControlFlow<Stop>, solution: impl FnOnce() -> T) -> Self {
        match flow {
            Break(Stop::Solved) => Self::Found(solution()),
            Break(Stop::OutOfBudget) => Self::Unfinished,
            Continue(()) => Self::Nothing,
        }
    }
}
