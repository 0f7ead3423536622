//! Brackets, expanded in place on an explicit stack, so that no depth can overflow the real one.

use std::ops::Range;

use super::error::{Fault, MAX_DEPTH, MAX_MOVES};
use super::token::Closed;
use crate::model::moves::Move;

/// `[r]` is a rotation to some cubers, and `[R U]` may have lost its comma.
const MIN_SQUARE_GROUP: usize = 3;

/// The moves read so far, and the brackets that are open among them.
#[derive(Clone, Debug, Default)]
pub struct Groups {
    pub moves: Vec<Move>,
    /// How many moves are held elsewhere, which count against the limit too.
    pub held_elsewhere: usize,
    open: Vec<Group>,
}

#[derive(Clone, Copy, Debug)]
struct Group {
    form: Form,
    first_move: usize,
    bracket_offset: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    Round,
    /// Square brackets that have had no comma or colon yet.
    Square,
    Commutator {
        second_part: usize,
    },
    Conjugate {
        second_part: usize,
    },
}

impl Groups {
    pub fn outermost_bracket(&self) -> Option<Range<usize>> {
        self.open.first().map(|group| group.bracket_offset..group.bracket_offset + 1)
    }

    /// Whether a rotation here would be one of those that `[y]` or `[x y]` holds.
    pub fn is_in_bracketed_rotation(&self) -> bool {
        self.open.last().is_some_and(|group| {
            let last_move = self.moves[group.first_move..].last();
            group.form == Form::Square && last_move.is_none_or(|turn| turn.is_rotation())
        })
    }

    /// Whether a round bracket has opened, and no move has followed it.
    pub fn is_after_round_bracket(&self) -> bool {
        self.open
            .last()
            .is_some_and(|it| it.form == Form::Round && it.first_move == self.moves.len())
    }

    /// How many more moves the limit allows.
    pub fn room(&self) -> usize {
        MAX_MOVES.saturating_sub(self.held_elsewhere + self.moves.len())
    }

    fn make_room(&self, moves: usize) -> Result<(), Fault> {
        if moves <= self.room() { Ok(()) } else { Err(Fault::TooLong) }
    }

    pub fn push(&mut self, turn: Move) -> Result<(), Fault> {
        self.make_room(1)?;
        self.moves.push(turn);
        Ok(())
    }

    pub fn open(&mut self, bracket: char, bracket_offset: usize) -> Result<(), Fault> {
        if self.open.len() == MAX_DEPTH {
            return Err(Fault::TooDeep);
        }
        let form = if bracket == '(' { Form::Round } else { Form::Square };
        self.open.push(Group { form, first_move: self.moves.len(), bracket_offset });
        Ok(())
    }

    /// Takes a comma or a colon.
    pub fn divide(&mut self, divider: char) -> Result<(), Fault> {
        if divider == ',' && self.open.iter().all(|group| group.form == Form::Round) {
            return Ok(());
        }
        let second_part = self.moves.len();
        let group = self.open.last_mut().filter(|group| group.form == Form::Square);
        group.ok_or(Fault::StrayDivider(divider))?.form = match divider {
            ',' => Form::Commutator { second_part },
            _ => Form::Conjugate { second_part },
        };
        Ok(())
    }

    /// Closes the innermost group, and returns the index of its first move.
    pub fn close(&mut self, bracket: char) -> Result<usize, Fault> {
        let group = self.open.pop_if(|group| (group.form == Form::Round) == (bracket == ')'));
        let Group { form, first_move, .. } = group.ok_or(Fault::Unopened(bracket))?;
        let end = self.moves.len();
        match form {
            Form::Round => {}
            Form::Square => {
                let moves = &self.moves[first_move..];
                let is_rotations = !moves.is_empty() && moves.iter().all(|turn| turn.is_rotation());
                if moves.len() < MIN_SQUARE_GROUP && !is_rotations {
                    return Err(Fault::OnePart);
                }
            }
            Form::Conjugate { second_part } => self.undo(first_move..second_part)?,
            Form::Commutator { second_part } => {
                self.undo(first_move..second_part)?;
                self.undo(second_part..end)?;
            }
        }
        Ok(first_move)
    }

    /// Gives the group that was closed last its amount.
    pub fn repeat(&mut self, Closed { first_move, suffix }: Closed) -> Result<(), Fault> {
        let length = self.moves.len() - first_move;
        let total = length.saturating_mul(suffix.repeats());
        self.make_room(total.saturating_sub(length))?;
        if suffix.is_prime() {
            invert(&mut self.moves[first_move..]);
        }
        let end = first_move + total;
        self.moves.truncate(end);
        while self.moves.len() < end {
            let missing = end - self.moves.len();
            self.moves.extend_from_within(first_move..self.moves.len().min(first_move + missing));
        }
        Ok(())
    }

    /// Appends the inverse of a part.
    fn undo(&mut self, part: Range<usize>) -> Result<(), Fault> {
        self.make_room(part.len())?;
        let end = self.moves.len();
        self.moves.extend_from_within(part);
        invert(&mut self.moves[end..]);
        Ok(())
    }
}

fn invert(moves: &mut [Move]) {
    moves.reverse();
    for turn in moves {
        *turn = turn.inverse();
    }
}
