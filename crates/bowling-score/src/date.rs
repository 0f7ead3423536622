//! Dates and times, which are written with the same characters as marks.

use std::ops::Range;

use crate::mark::{BAR, is_separator};

pub const COLONS: [char; 2] = [':', '：'];
const HALVES_OF_DAY: [&str; 6] = ["am", "pm", "a.m.", "p.m.", "오전", "오후"];
const MONTHS: &str =
    "january february march april may june july august september sept october november december";
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday";

/// A day, a month and a year.
#[derive(Clone, Debug)]
pub struct Date {
    /// With any time after it, and any brackets round it.
    pub span: Range<usize>,
    /// With a year of two digits, `3/4/24` is three frames as well.
    pub has_full_year: bool,
}

/// The dates of a text, in order.
#[derive(Clone, Debug, Default)]
pub struct Dates(pub Vec<Date>);

impl Dates {
    pub fn of(text: &str) -> Self {
        let mut dates: Vec<Date> = Vec::new();
        if may_hold_a_date(text) {
            let later_words = text.match_indices(is_gap).map(|(at, gap)| at + gap.len());
            for start in [0].into_iter().chain(later_words) {
                if dates.last().is_none_or(|date| date.span.end <= start) {
                    dates.extend(date_at(text, start));
                }
            }
        }
        Self(dates)
    }

    pub fn cover(&self, span: Range<usize>) -> bool {
        let next = self.0.partition_point(|date| date.span.end < span.end);
        self.0.get(next).is_some_and(|date| date.span.start <= span.start)
    }
}

/// A name without its dates, and without what joined them to it.
pub fn undated(name: &str) -> String {
    let (mut parts, mut start) = (Vec::new(), 0);
    for Date { span, .. } in Dates::of(name).0 {
        parts.push(&name[start..span.start]);
        start = span.end;
    }
    if parts.is_empty() {
        return name.to_owned();
    }
    parts.push(&name[start..]);
    let is_joint = |c: char| is_separator(c) || COLONS.contains(&c) || c == '-';
    let parts = parts.into_iter().map(|part| part.trim_matches(is_joint));
    Vec::from_iter(parts.filter(|part| !part.is_empty())).join(" ")
}

/// A date has four digits or joints running, which no frame or pin count has.
fn may_hold_a_date(text: &str) -> bool {
    // With no early exit, the compiler looks at many bytes at once.
    let is_run =
        |bytes: &[u8]| bytes.iter().fold(true, |all, byte| all & matches!(byte, b'-'..=b'9'));
    text.as_bytes().windows(4).fold(false, |any, bytes| any | is_run(bytes))
}

fn date_at(text: &str, start: usize) -> Option<Date> {
    let in_brackets = text[start..].strip_prefix('(');
    let rest = in_brackets.unwrap_or(&text[start..]);
    let word = rest.split(|c| !matches!(c, '-'..='9')).next()?;
    let (rest, has_full_year) = match year_of(word) {
        Some(year) => (&rest[word.len()..], year.len() == 4),
        None => (after_worded_date(rest)?, true),
    };
    let time = rest.strip_prefix('T').unwrap_or(rest).trim_start_matches(is_space_or_quote);
    let rest = after_time(time).unwrap_or(rest);
    let rest = if in_brackets.is_some() { rest.strip_prefix(')')? } else { rest };
    ends_word(rest).then(|| Date { span: start..text.len() - rest.len(), has_full_year })
}

/// The year of `word`, if that is a date in numbers.
pub fn year_of(word: &str) -> Option<&str> {
    let joint = word.chars().find(|c| matches!(c, '-' | '/' | '.'))?;
    let (first, others) = word.split_once(joint)?;
    let (middle, last) = others.split_once(joint)?;
    if is_full_year(first) && is_day_and_month(middle, last) {
        return Some(first);
    }
    let is_short_year = last.len() == 2 && is_number(last);
    (is_day_and_month(first, middle) && (is_full_year(last) || is_short_year)).then_some(last)
}

/// What follows `Sep 15, 2026`, `15th September 2026` or `15-Sep-2026`, if `text` starts so.
fn after_worded_date(mut text: &str) -> Option<&str> {
    // Otherwise a long gap would be crossed again from each of its spaces.
    if !text.starts_with(char::is_alphanumeric) {
        return None;
    }
    let [first, second, year] = [(); 3].map(|()| {
        let (word, rest) =
            text.split_at(text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len()));
        text =
            if is_full_year(word) { rest } else { rest.trim_start_matches([' ', ',', '.', '-']) };
        word
    });
    let is_day =
        |word: &str| matches!(word.trim_end_matches(char::is_alphabetic).parse(), Ok(1..=31));
    let has_day = (is_month(first) && is_day(second)) || (is_day(first) && is_month(second));
    (has_day && is_full_year(year)).then_some(text)
}

pub fn is_month(word: &str) -> bool {
    is_one_of(MONTHS, word)
}

pub fn is_weekday(word: &str) -> bool {
    is_one_of(WEEKDAYS, word)
}

/// In full, or in three letters.
fn is_one_of(names: &str, word: &str) -> bool {
    names.split(' ').any(|name| [name, &name[..3]].iter().any(|it| it.eq_ignore_ascii_case(word)))
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn is_full_year(digits: &str) -> bool {
    digits.len() == 4 && matches!(digits.parse(), Ok(1900..=2099))
}

/// `9/15`, a date with no year.
pub fn is_day_of_month(word: &str) -> bool {
    word.split_once('/').is_some_and(|(first, second)| is_day_and_month(first, second))
}

/// In either order.
fn is_day_and_month(first: &str, second: &str) -> bool {
    let numbers = [first, second].map(|it| it.parse::<u8>().ok().filter(|_| it.len() <= 2));
    matches!(numbers, [Some(1..=31), Some(1..=12)] | [Some(1..=12), Some(1..=31)])
}

/// The time that the colon at the byte `colon` is a part of, if it is.
pub fn time_around(text: &str, colon: usize) -> Option<Range<usize>> {
    let before = text[..colon].trim_end_matches(|c: char| c.is_ascii_digit() || c == ':');
    let time = text[before.len()..].trim_start_matches(':');
    let span = text.len() - time.len()..text.len() - after_time(time)?.len();
    let is_in_a_word = text[..span.start].ends_with(|c: char| c.is_ascii_alphabetic());
    (span.contains(&colon) && !is_in_a_word).then_some(span)
}

/// What follows a time such as `19:30`, `7:30 PM`, `오후 7:30` or `19:30:00Z`, if `text` starts so.
fn after_time(text: &str) -> Option<&str> {
    let time = after_half_of_day(text).unwrap_or(text).trim_start();
    let rest = time.trim_start_matches(|c: char| c.is_ascii_digit() || ":.+-Z".contains(c));
    let clock = &time[..time.len() - rest.len()];
    let (hours, minutes) = clock.split_once(':')?;
    let is_time = matches!(hours.parse(), Ok(0..=24))
        && matches!(minutes.split([':', '.', '+', '-', 'Z']).next()?.as_bytes(), [b'0'..=b'5', _])
        && !clock.ends_with(':');
    let rest = after_half_of_day(rest.trim_start()).filter(|it| ends_word(it)).unwrap_or(rest);
    (is_time && ends_word(rest) && !rest.starts_with(COLONS)).then_some(rest)
}

fn after_half_of_day(text: &str) -> Option<&str> {
    HALVES_OF_DAY.iter().find_map(|half| {
        let (start, rest) = text.split_at_checked(half.len())?;
        start.eq_ignore_ascii_case(half).then_some(rest)
    })
}

fn ends_word(rest: &str) -> bool {
    rest.chars().next().is_none_or(|c| is_gap(c) || c == ')')
}

fn is_space_or_quote(c: char) -> bool {
    is_separator(c) || c == '"'
}

fn is_gap(c: char) -> bool {
    is_space_or_quote(c) || COLONS.contains(&c) || c == BAR
}
