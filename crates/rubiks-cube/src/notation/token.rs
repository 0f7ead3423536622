//! Tokens, and which characters continue each. Nothing here looks ahead.

use super::characters::{STARS, is_space};
use super::comment::Comment;
use super::suffix::Suffix;
use crate::model::moves::Layer;

/// The token being read, as far as it has come.
#[derive(Clone, Copy, Debug)]
pub enum Token {
    Between,
    Letter(Layer),
    Turn(Layer, Suffix),
    Group(Closed),
    /// Spaces have followed a group on its line, and it may still get `* 3` or `x3`.
    SpacedGroup(Closed),
    Star(Closed),
    /// `x` has followed a group. Its amount will tell a repeat from a rotation.
    Times(Closed, Suffix),
    /// Digits that belong to nothing. What follows them tells why they are wrong.
    Digits,
    /// Digits and then a face, as in `2R`.
    InnerLayer(char),
    Comment(Comment),
}

/// A group that has its closing bracket, but perhaps not yet its whole amount.
#[derive(Clone, Copy, Debug)]
pub struct Closed {
    pub first_move: usize,
    pub suffix: Suffix,
}

impl Token {
    /// Takes `c` if it belongs to the token. That changes in place, as a copy would stall the CPU.
    #[inline(always)]
    pub fn take(&mut self, c: char) -> bool {
        let longer = match self {
            Self::Between => None,
            Self::Letter(layer) if matches!(c, 'w' | 'W') => {
                layer.widened().map(|wide| Self::Turn(wide, Suffix::default()))
            }
            Self::Letter(layer) => {
                let mut suffix = Suffix::default();
                suffix.take_after_turn(c).then_some(Self::Turn(*layer, suffix))
            }
            Self::Turn(_, suffix) => return suffix.take_after_turn(c),
            Self::Comment(comment) => {
                let Some(longer) = comment.continued_by(c) else { return false };
                *comment = longer;
                return true;
            }
            _ => self.rarer_continued_by(c),
        };
        let Some(longer) = longer else { return false };
        *self = longer;
        true
    }

    pub fn is_group_without_count(&self) -> bool {
        matches!(self, Self::Group(group) | Self::SpacedGroup(group) if !group.suffix.has_number())
    }

    /// Kept apart, so that the common tokens are small enough to inline.
    fn rarer_continued_by(mut self, c: char) -> Option<Self> {
        if let Self::Group(Closed { suffix, .. }) | Self::Times(_, suffix) = &mut self
            && suffix.take(c)
        {
            return Some(self);
        }
        match self {
            Self::Group(group) | Self::SpacedGroup(group) => match c {
                _ if group.suffix.has_number() => None,
                '\n' | '\r' => None,
                'x' | 'X' => Some(Self::Times(group, Suffix::default())),
                _ if STARS.contains(&c) => Some(Self::Star(group)),
                _ => is_space(c).then_some(Self::SpacedGroup(group)),
            },
            Self::Star(group) if c.is_ascii_digit() => Self::Group(group).rarer_continued_by(c),
            Self::Star(_) => is_space(c).then_some(self),
            Self::Digits if c.is_ascii_digit() => Some(self),
            Self::Digits => Layer::from_char(c)?.widened().map(|_| Self::InnerLayer(c)),
            _ => None,
        }
    }
}
