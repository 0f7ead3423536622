//! What the parser has seen that may earn a warning. It stays small whatever the text.

use std::ops::Range;

use super::warning::Warning;

#[derive(Clone, Debug, Default)]
pub struct Doubts {
    /// `(R U)x2`.
    rotation_after_group: Option<Rotation>,
    /// The first `x3` that repeats no group.
    long_rotation: Option<Range<usize>>,
    has_moves: bool,
    /// Whether two moves have had no comma or tab between them.
    has_undivided_moves: bool,
    /// A comma or a tab after moves, which no move has followed yet.
    open_divider: Option<Range<usize>>,
    first_divider: Option<Range<usize>>,
    dividers: usize,
}

#[derive(Clone, Debug)]
struct Rotation {
    span: Range<usize>,
    number: usize,
    more_like_it: usize,
}

impl Doubts {
    pub fn note_rotation_after_group(&mut self, number: usize, span: Range<usize>) {
        match &mut self.rotation_after_group {
            Some(first) => first.more_like_it += 1,
            None => self.rotation_after_group = Some(Rotation { span, number, more_like_it: 0 }),
        }
    }

    pub fn note_long_rotation(&mut self, span: Range<usize>) {
        self.long_rotation.get_or_insert(span);
    }

    /// A comma or a tab stands outside all brackets.
    pub fn note_divider(&mut self, span: Range<usize>) {
        if self.has_moves {
            self.open_divider.get_or_insert(span);
        }
    }

    /// A move or a group begins.
    #[inline]
    pub fn note_move(&mut self) {
        match self.open_divider.take() {
            Some(span) => {
                self.first_divider.get_or_insert(span);
                self.dividers += 1;
            }
            None => self.has_undivided_moves = self.has_moves,
        }
        self.has_moves = true;
    }

    pub fn spans(&self) -> [Option<Range<usize>>; 3] {
        [
            self.rotation_after_group.as_ref().map(|rotation| rotation.span.clone()),
            self.long_rotation.clone(),
            self.first_divider.clone().or(self.open_divider.clone()),
        ]
    }

    pub fn warnings(self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        if let Some(Rotation { span, number, more_like_it }) = self.rotation_after_group {
            let mut message = format!("x{number} after a group is read as a rotation");
            if more_like_it > 0 {
                message += &format!(", here and {more_like_it} more like it");
            }
            let help = "write (R U)2 to repeat, or (R U) [x2] to rotate";
            warnings.push(Warning::new(span, message, help));
        }
        if let Some(span) = self.long_rotation {
            let help = "write (R U)3 to repeat, or [x3] to rotate";
            warnings.push(Warning::new(span, "this is read as a rotation, not a repeat", help));
        }
        let is_list_of_moves = self.dividers > 1 && !self.has_undivided_moves;
        if let Some(span) = self.first_divider
            && !is_list_of_moves
        {
            warnings.push(Warning::divider(span));
        }
        warnings
    }
}
