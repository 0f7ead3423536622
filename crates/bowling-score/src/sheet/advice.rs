//! How to write a line of a sheet that is no game: with a colon, or as a comment.

use super::heading::takes_a_number;
use super::line::Line;
use crate::date::is_number;
use crate::game::Bowling;
use crate::mark::{MINUS_SIGNS, is_separator};
use crate::notation::error::ParseGameError;
use crate::notation::words::is_marks;

/// Advice does not repeat a longer line.
const MAX_LINE_BYTES: usize = 400;

impl Line<'_> {
    /// Words before balls get a colon. Unless those are a complete game, they may as well be a note.
    pub(super) fn advice(&self, error: &ParseGameError) -> Option<String> {
        let Some(named) = self.with_colon() else {
            return self.may_be_a_note(error).then(|| self.as_a_note());
        };
        let as_a_game = format!("if it is a game, write {}", named.trim_matches(is_separator));
        let is_complete = Line::read(&named).balls.game.is_ok_and(|game| game.is_complete());
        Some(if is_complete { as_a_game } else { format!("{as_a_game}\n{}", self.as_a_note()) })
    }

    /// The line with a colon before its first marks, or after a number there, if that is a game.
    fn with_colon(&self) -> Option<String> {
        if self.colon.is_some() || !self.name.is_empty() || self.text.len() > MAX_LINE_BYTES {
            return None;
        }
        let words = Vec::from_iter(self.words_from(0));
        let first_marks = (1..words.len()).find(|&index| is_marks(words[index].text));
        let first_marks = first_marks.filter(|&index| !is_marks(words[index - 1].text))?;
        let (word, marks) = (words[first_marks - 1], words[first_marks]);
        let last_words_of_name = [
            Some(word).filter(|word| !takes_a_number(word.text)),
            Some(marks).filter(|marks| is_number(marks.text)),
        ];
        last_words_of_name.into_iter().flatten().find_map(|last| {
            let (name, balls) = self.text.split_at(last.span().end);
            // A lone dash is a miss if it can be, and otherwise stood for the colon.
            let after_dash = balls.trim_start().strip_prefix(MINUS_SIGNS);
            let readings = [Some(balls), after_dash.filter(|rest| rest.starts_with(is_separator))];
            readings
                .into_iter()
                .flatten()
                .map(|balls| format!("{name}:{balls}"))
                .find(|named| Line::read(named).balls.game.is_ok_and(|game| game.turn_count() > 0))
        })
    }

    /// A line with a good frame before its `error` is a game with a slip, and no note.
    fn may_be_a_note(&self, error: &ParseGameError) -> bool {
        let start = self.balls.words.first().map_or(self.end, |word| word.start);
        let before = self.text.get(start..error.span().start).unwrap_or("").parse::<Bowling>();
        before.is_ok_and(|game| game.current_frame().number == 1)
    }

    fn as_a_note(&self) -> String {
        let note = self.text.trim_matches(is_separator);
        match note.len() {
            ..=MAX_LINE_BYTES => format!("if it is a note, write # {note}"),
            _ => "if it is a note, put # before it".to_owned(),
        }
    }
}
