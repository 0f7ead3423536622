//! Brackets, expanded in place on an explicit stack, so that no depth can overflow the real one.

use std::ops::Range;

use super::error::{Fault, MAX_DEPTH, MAX_MOVES};
use super::meanings::BARE_COLON;
use super::token::Closed;
use crate::model::moves::Move;

/// The moves read so far, and the brackets that are open among them.
#[derive(Clone, Debug, Default)]
pub struct Groups {
    pub moves: Vec<Move>,
    /// How many moves are held elsewhere, which count against the limit too.
    pub held_elsewhere: usize,
    open: Vec<Group>,
}

#[derive(Clone, Copy, Debug)]
pub struct Group {
    pub form: Form,
    pub first_move: usize,
    pub bracket_offset: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Round,
    /// Square brackets that have had no comma or colon yet.
    Square,
    /// `[A, B]`, or `[S: A, B]`, whose first part follows a setup.
    Commutator {
        first_part: usize,
        second_part: usize,
    },
    Conjugate {
        second_part: usize,
    },
}

impl Groups {
    /// Those that are open, from the outermost.
    pub fn brackets(&self) -> impl Iterator<Item = Range<usize>> {
        self.open.iter().map(|group| group.bracket_offset..group.bracket_offset + 1)
    }

    pub fn is_in_square_brackets(&self) -> bool {
        self.open.iter().any(|group| group.form != Form::Round)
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

    /// Takes a colon, or a comma in square brackets.
    pub fn divide(&mut self, divider: char) -> Result<(), Fault> {
        let second_part = self.moves.len();
        let Some(group) = self.open.last_mut() else { return Err(Fault::Mendable(&BARE_COLON)) };
        group.form = match (group.form, divider) {
            (Form::Square, ':') => Form::Conjugate { second_part },
            (Form::Square, _) => Form::Commutator { first_part: group.first_move, second_part },
            (Form::Conjugate { second_part: first_part }, ',') => {
                Form::Commutator { first_part, second_part }
            }
            (Form::Round, ':') => return Err(Fault::Mendable(&BARE_COLON)),
            _ => return Err(Fault::StrayDivider(divider)),
        };
        Ok(())
    }

    /// Closes the innermost group.
    pub fn close(&mut self, bracket: char) -> Result<Group, Fault> {
        let group = self.open.pop_if(|group| (group.form == Form::Round) == (bracket == ')'));
        let group = group.ok_or(Fault::Unopened(bracket))?;
        let end = self.moves.len();
        match group.form {
            Form::Square if group.first_move == end => return Err(Fault::EmptySquare),
            Form::Round | Form::Square => {}
            Form::Conjugate { second_part } => self.undo(group.first_move..second_part)?,
            Form::Commutator { first_part, second_part } => {
                self.undo(first_part..second_part)?;
                self.undo(second_part..end)?;
                self.undo(group.first_move..first_part)?;
            }
        }
        Ok(group)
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
