//! How to write a line of a sheet that is no game: with a colon, or as a comment.

use super::heading::takes_a_number;
use super::line::Line;
use crate::date::is_number;
use crate::game::Bowling;
use crate::mark::is_separator;
use crate::notation::error::ParseGameError;
use crate::notation::words::is_marks;

/// Advice does not repeat a longer line.
const MAX_LINE_BYTES: usize = 400;

impl Line<'_> {
    /// Words before a game get a colon. Words before one number may as well be a note.
    pub(super) fn advice(&self, error: &ParseGameError) -> Option<String> {
        let Some(named) = self.with_colon() else { return self.as_a_note(error) };
        let as_a_game = format!("if it is a game, write {}", named.trim_matches(is_separator));
        match (&Line::read(&named).balls.words[..], self.as_a_note(error)) {
            ([only], Some(as_a_note)) if is_number(only.text) => {
                Some(format!("{as_a_game}\n{as_a_note}"))
            }
            _ => Some(as_a_game),
        }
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
            let named = format!("{name}:{balls}");
            let has_balls = Line::read(&named).balls.game.is_ok_and(|game| game.turn_count() > 0);
            has_balls.then_some(named)
        })
    }

    /// How to keep the line as a comment, unless a good frame stands before its `error`.
    fn as_a_note(&self, error: &ParseGameError) -> Option<String> {
        let start = self.balls.words.first().map_or(self.end, |word| word.start);
        let before: Bowling =
            self.text.get(start..error.span().start).unwrap_or("").parse().ok()?;
        let note = self.text.trim_matches(is_separator);
        (before.current_frame().number == 1).then(|| match note.len() {
            ..=MAX_LINE_BYTES => format!("if it is a note, write # {note}"),
            _ => "if it is a note, put # before it".to_owned(),
        })
    }
}
