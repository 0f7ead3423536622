//! The dates in a bowler's log, which are written with the same characters as marks.

use std::ops::Range;

use crate::notation::words::{BAR, is_separator};

pub const COLONS: [char; 2] = [':', '：'];
/// From `3/4/24` to `2026-03-04`.
const LENGTHS: Range<usize> = 6..11;

/// A word that is a day, a month and a year.
pub struct Date<'text> {
    word: &'text str,
    /// The word, and any time after it.
    pub span: Range<usize>,
    /// With a year of two digits, `3/4/24` is three frames as well.
    pub has_full_year: bool,
}

impl Date<'_> {
    /// What to write in place of a date with a short year.
    pub fn advice(&self) -> String {
        let (day_and_month, year) = self.word.split_at(self.word.len() - 2);
        let century = if year < "70" { 20 } else { 19 };
        format!("if '{}' is a date, write {day_and_month}{century}{year}", self.word)
    }
}

pub fn dates(text: &str) -> Vec<Date<'_>> {
    if !has_word_of_a_dates_length(text) {
        return Vec::new();
    }
    let joints = text.match_indices(['-', '/', '.']);
    joints.filter_map(|(at, joint)| date_around(text, at, joint)).collect()
}

/// Frames and pin counts are shorter, and a game in one word is longer, so most lines have none.
fn has_word_of_a_dates_length(text: &str) -> bool {
    let (mut length, mut is_found) = (0, false);
    for byte in text.bytes() {
        let is_in_word = matches!(byte, b'-'..=b'9' | b'X');
        is_found |= !is_in_word && LENGTHS.contains(&length);
        length = if is_in_word { length + 1 } else { 0 };
    }
    is_found || LENGTHS.contains(&length)
}

/// The date whose first `joint` stands at the byte `at`.
fn date_around<'text>(text: &'text str, at: usize, joint: &str) -> Option<Date<'text>> {
    let before = text[..at].trim_end_matches(|c: char| c.is_ascii_digit());
    if before.ends_with(|c| !is_gap(c) && !COLONS.contains(&c)) {
        return None;
    }
    let rest = text[at..].trim_start_matches(|c: char| c.is_ascii_digit() || joint.contains(c));
    let word = &text[before.len()..text.len() - rest.len()];
    let (first, others) = word.split_once(joint)?;
    let (middle, last) = others.split_once(joint)?;
    let has_full_year = (is_full_year(first) && is_day_and_month(middle, last))
        || (is_day_and_month(first, middle) && is_full_year(last));
    let has_short_year =
        is_day_and_month(first, middle) && last.len() == 2 && last.parse::<u8>().is_ok();
    let rest = after_time(rest).unwrap_or(rest);
    let date = Date { word, span: before.len()..text.len() - rest.len(), has_full_year };
    ((has_full_year || has_short_year) && ends_word(rest)).then_some(date)
}

fn is_full_year(digits: &str) -> bool {
    digits.len() == 4 && matches!(digits.parse(), Ok(1900..=2099))
}

fn is_day_and_month(first: &str, second: &str) -> bool {
    let numbers = [first, second].map(|it| it.parse::<u8>().ok().filter(|_| it.len() <= 2));
    matches!(numbers, [Some(1..=31), Some(1..=12)] | [Some(1..=12), Some(1..=31)])
}

/// What follows a time such as `19:30`, `7:30 PM` or `T19:30:00Z`, if `text` starts with one.
fn after_time(text: &str) -> Option<&str> {
    let time = text.strip_prefix('T').unwrap_or(text).trim_start_matches(is_separator);
    let rest = time.trim_start_matches(|c: char| c.is_ascii_digit() || ":.+-Z".contains(c));
    let clock = &time[..time.len() - rest.len()];
    let (hours, minutes) = clock.split_once(':')?;
    let is_time = matches!(hours.parse(), Ok(0..=24))
        && matches!(minutes.get(..2)?.parse(), Ok(0..=59))
        && !clock.ends_with(':');
    let rest = match rest.trim_start().split_at_checked(2) {
        Some(("AM" | "PM" | "am" | "pm", after)) if ends_word(after) => after,
        _ => rest,
    };
    (is_time && ends_word(rest)).then_some(rest)
}

fn ends_word(rest: &str) -> bool {
    rest.chars().next().is_none_or(is_gap)
}

fn is_gap(c: char) -> bool {
    is_separator(c) || c == BAR
}
