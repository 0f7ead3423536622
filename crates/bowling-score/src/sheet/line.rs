//! A line of a sheet: its words with their places, then its dates, name and balls, then a game.

use std::ops::Range;

use super::balls::Balls;
use super::quotes::Quotes;
use super::record::DELIMITERS;
use super::row::Row;
use crate::date::{COLONS, Dates, is_number, time_around, undated};
use crate::game::{Bowling, MAX_BALLS};
use crate::mark::is_separator;
use crate::name::{holds_a_game, in_quotes};
use crate::notation::error::ParseGameError;
use crate::notation::words::{Word, is_marks, spaced};

/// A line, read as a game whatever it may prove to be.
pub struct Line<'text> {
    pub(super) text: &'text str,
    quotes: Quotes<'text>,
    /// Where the comment starts, or else the end.
    pub(super) end: usize,
    pub(super) dates: Dates,
    /// The one that ends the name.
    pub colon: Option<Range<usize>>,
    pub name: String,
    pub balls: Balls<'text>,
}

/// What stands round the name and the balls.
#[derive(Default)]
pub struct Margins<'line> {
    pub indent: &'line str,
    pub total: Option<&'line str>,
    /// With the space before it.
    pub comment: String,
}

#[derive(PartialEq)]
enum FirstCell {
    /// `Ana`, and also `G` and `S1`, with which no row of frames starts.
    Name,
    /// `S72` or `G7`.
    Either,
    Balls,
}

impl FirstCell {
    fn of(text: &str) -> Self {
        match text.as_bytes() {
            _ if !is_marks(text) => Self::Name,
            [b'G' | b'g'] | [b'S' | b's', _] => Self::Name,
            [b'S' | b's', ..] if is_number(&text[1..]) => Self::Either,
            _ if text.contains(['G', 'g']) => Self::Either,
            _ => Self::Balls,
        }
    }
}

impl Row {
    /// Reads one line of a sheet, such as `Mina: X 7/ 9-`, as a game, even if a sheet would take it
    /// for a heading. A blank line or a comment is no row.
    pub fn from_line(text: &str) -> Option<Self> {
        let line = Line::read(text);
        line.quotes.words(0..line.end).next()?;
        Some(Self::new(1, line.name, text.to_owned(), line.balls.game, line.balls.total))
    }
}

impl<'text> Line<'text> {
    pub fn read(text: &'text str) -> Self {
        let quotes = Quotes::of(text);
        let end = quotes.comment_start().unwrap_or(text.len());
        let mut dates = Dates::of(&text[..end]);
        let colon = {
            let is_guarded = quotes.guard(end);
            let mut colons = text[..end].rmatch_indices(COLONS).map(|(at, it)| at..at + it.len());
            colons.find(|colon| !is_guarded(colon.start) && !dates.cover(colon.clone()))
        };
        let name = colon.as_ref().map_or(String::new(), |colon| quotes.text(0..colon.start));
        let start = colon.as_ref().map_or(0, |colon| colon.end);
        dates.0.retain(|date| date.span.start >= start);

        let name = name.trim_matches(is_separator).to_owned();
        let mut line = Self { text, quotes, end, dates, colon, name, balls: Balls::default() };
        match line.first_cell() {
            Some(cell) => line.take_first_cell(cell),
            None => line.balls = line.balls_from(start),
        }
        if let Some(error) = line.time_as_name().or_else(|| line.game_as_name()) {
            line.balls.game = Err(error);
        }
        line
    }

    /// Whether this is a game as a save writes it.
    pub fn is_saved(&self) -> bool {
        self.colon.is_some() && self.balls.game.is_ok()
    }

    pub fn row(self, number: usize) -> Row {
        let advice = self.balls.game.as_ref().err().and_then(|error| self.advice(error));
        let game = self.balls.game.map_err(|error| error.with_help(advice));
        Row::new(number, self.name, self.text.to_owned(), game, self.balls.total)
    }

    /// The line without its comment, and without separators at its ends.
    pub fn bare_text(&self) -> &'text str {
        self.text[..self.end].trim_matches(|c| is_separator(c) || c == '"')
    }

    /// Dates and numbers that are no balls join the comment, where they outlast a `drop`.
    pub fn margins(&self) -> Margins<'text> {
        let text = self.text;
        let dates = self.dates.0.iter().map(|date| self.quotes.text(date.span.clone()));
        let notes = dates.chain(self.balls.numbers.iter().map(|word| word.text.to_owned()));
        let mut comment: String = notes.map(|note| format!("  # {note}")).collect();
        let gap = &text[text[..self.end].trim_end_matches(is_separator).len()..self.end];
        comment += if gap.is_empty() && self.end < text.len() { "  " } else { gap };
        comment += &self.quotes.text(self.end..text.len());
        let indent = &text[..text.len() - text.trim_start_matches(is_separator).len()];
        Margins { indent, total: self.balls.total, comment }
    }

    /// The words from the byte `start` on, without the dates.
    pub(super) fn words_from(&self, start: usize) -> impl Iterator<Item = Word<'text>> {
        self.quotes.words(start..self.end).filter(|word| !self.dates.cover(word.span()))
    }

    /// A date with a short year stays among the words, where it is refused.
    fn balls_from(&self, start: usize) -> Balls<'text> {
        let mut words = Vec::with_capacity(MAX_BALLS);
        self.quotes.words(start..self.end).for_each(|word| words.push(word));
        if !self.dates.0.is_empty() {
            let mut skipped = self.dates.clone();
            skipped.0.retain(|date| date.has_full_year);
            words.retain(|word| !skipped.cover(word.span()));
        }
        Balls::read(words, &self.dates, start > 0)
    }

    /// The first cell after any date, if there is no colon, and if that cell may be a name.
    fn first_cell(&self) -> Option<Range<usize>> {
        let first = self.words_from(0).next().filter(|_| self.colon.is_none())?;
        let is_guarded = self.quotes.guard(self.end);
        let start = if self.dates.0.is_empty() { 0 } else { first.start };
        let mut ends =
            self.text[start..self.end].match_indices(DELIMITERS).map(|(at, _)| start + at);
        let end = ends.find(|&end| !is_guarded(end) && !self.dates.cover(end..end + 1))?;
        let cell = self.text.get(first.start..end)?;
        let is_quoted_word =
            is_guarded(first.start) && cell.contains(|c: char| c == '#' || c.is_alphabetic());
        (cell.starts_with(char::is_alphabetic) || is_quoted_word).then_some(first.start..end)
    }

    /// A first cell is a name unless it is marks. If it could be either, the rest of the line tells.
    fn take_first_cell(&mut self, cell: Range<usize>) {
        let text = undated(self.quotes.text(cell.clone()).trim_matches(is_separator));
        let text = text.trim_end_matches(COLONS).trim_end_matches(is_separator);
        let kind = FirstCell::of(text);
        if kind == FirstCell::Balls {
            self.balls = self.balls_from(0);
            return;
        }
        (self.name, self.balls) = (text.to_owned(), self.balls_from(cell.end));
        if kind == FirstCell::Either {
            self.reconsider_name(cell);
        }
    }

    /// The name is balls if only so it completes the game. Otherwise it is refused if it could be.
    fn reconsider_name(&mut self, cell: Range<usize>) {
        let unnamed = self.balls_from(0);
        let is_complete = |balls: &Balls<'_>| balls.game.as_ref().is_ok_and(Bowling::is_complete);
        if is_complete(&unnamed) && !is_complete(&self.balls) {
            (self.name, self.balls) = (String::new(), unnamed);
        } else if unnamed.game.is_ok() {
            let (name, balls) = (&self.name, spaced(&self.name).replace(['G', 'g'], "0"));
            let help = format!("if it is a name, write {name}:\nif it is balls, write {balls}");
            let message = "this cell could be a name, or balls";
            self.balls.game = Err(ParseGameError::ambiguous(message, &help, cell));
        }
    }

    /// The error for two bowlers on one line, the first of whom would be a part of a name.
    fn game_as_name(&self) -> Option<ParseGameError> {
        let colon = self.colon.as_ref().filter(|_| holds_a_game(&self.name))?;
        let (name, rest) = self.text.split_at(colon.start);
        let quoted = in_quotes(&self.name);
        let help =
            format!("give each game a line of its own\nif it is a name, write {quoted}{rest}");
        let message = "this could be two games, or a name that holds one";
        (!name.ends_with('"')).then(|| ParseGameError::ambiguous(message, &help, 0..colon.start))
    }

    /// The error for `Ana 7:30 X`, where the name would end inside a time.
    fn time_as_name(&self) -> Option<ParseGameError> {
        let colon = self.colon.as_ref()?;
        let time = time_around(&self.text[..self.end], colon.start)?;
        let [before, after, balls] = [0..time.start, time.end..self.end, colon.end..self.end]
            .map(|span| self.quotes.text(span).trim_matches(is_separator).to_owned());
        let joint = if is_marks(&before) || before.contains(COLONS) { "" } else { ":" };
        let untimed = format!("{before}{joint} {after}");
        let mut help =
            format!("if it is a time, write {} # {}", untimed.trim(), &self.text[time.clone()]);
        if self.balls.game.is_ok() {
            help += &format!("\nif the colon ends a name, write {}: {balls}", self.name);
        }
        Some(ParseGameError::ambiguous("this could be a time, or a name and balls", &help, time))
    }
}
