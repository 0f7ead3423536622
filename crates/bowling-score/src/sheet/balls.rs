//! The words after the name on a line of a sheet: a game, and the numbers round it.

use crate::date::{Dates, is_number, year_of};
use crate::game::Bowling;
use crate::mark::BAR;
use crate::notation::error::{Fault, ParseGameError};
use crate::notation::read::{is_complete_game, read_line};
use crate::notation::words::{Word, is_pin_count};

/// Nine strikes and an open frame.
const FEWEST_BALLS: usize = 11;

pub struct Balls<'line> {
    /// Those that stand before a game in one word, such as a lane's.
    pub numbers: Vec<Word<'line>>,
    pub words: Vec<Word<'line>>,
    pub total: Option<&'line str>,
    pub game: Result<Bowling, ParseGameError>,
}

impl Default for Balls<'_> {
    fn default() -> Self {
        Self { numbers: Vec::new(), words: Vec::new(), total: None, game: Ok(Bowling::new()) }
    }
}

impl<'line> Balls<'line> {
    pub fn read(mut words: Vec<Word<'line>>, dates: &Dates, is_named: bool) -> Self {
        let mut total = take_marked_total(&mut words);
        let numbers = take_numbers_before_game(&mut words);
        let game_of = |words: &[Word<'_>]| read_line(&Bowling::new(), words.iter().copied());
        let mut game = game_of(&words).map_err(|error| advised(error, &words, is_named));
        if let (Err(_), None, [balls @ .., last]) = (&game, total, &words[..])
            && let (Ok(score @ 11..), Ok(shorter)) = (last.text.parse(), game_of(balls))
            && shorter.score() == Ok(score)
        {
            (game, total) = (Ok(shorter), words.pop().map(|last| last.text));
        }
        let mut balls = words.iter().filter(|word| !word.text.starts_with(BAR));
        if let (Some(first), Some(last)) = (balls.next(), balls.next_back())
            && let Some(date) = dates.0.iter().find(|date| date.span.start > first.start)
            && date.has_full_year
            && date.span.start < last.start
            && (game.is_ok() || is_pin_count(first.text))
        {
            let help = "write the date before the balls, or give each game a line";
            let message = "there are balls on both sides of this date";
            game = Err(ParseGameError::ambiguous(message, help, date.span.clone()));
        }
        Self { numbers, words, total, game }
    }
}

/// `= 167`, `=167` or `(167)`. `(8)` is a split.
fn take_marked_total<'line>(words: &mut Vec<Word<'line>>) -> Option<&'line str> {
    let last = words.last()?.text;
    if let Some(total) = last.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
        return words.pop_if(|_| is_number(total) && !is_pin_count(last)).map(|_| total);
    }
    let total = last.rsplit('=').next().filter(|total| is_number(total))?;
    let signed = if total == last { words.len().checked_sub(2)? } else { words.len() - 1 };
    let before_total = if total == last { words[signed].text } else { last.strip_suffix(total)? };
    words[signed].text = before_total.strip_suffix('=')?;
    words.truncate(signed + 1);
    words.pop_if(|word| word.text.is_empty());
    Some(total)
}

fn take_numbers_before_game<'line>(words: &mut Vec<Word<'line>>) -> Vec<Word<'line>> {
    let count = words.iter().take_while(|word| is_number(word.text)).count();
    let next = words.get(count).filter(|word| count > 0 && word.text.len() >= FEWEST_BALLS);
    let is_game = next.is_some_and(|word| is_complete_game(word.text));
    if is_game { words.drain(..count).collect() } else { Vec::new() }
}

/// Adds the advice that holds in a sheet, and not at a prompt.
fn advised(error: ParseGameError, words: &[Word<'_>], is_named: bool) -> ParseGameError {
    let Some(&word) = words.iter().rfind(|word| word.start <= error.span().start) else {
        return error;
    };
    let is_last = words.last().is_some_and(|last| last.start == word.start);
    let help = match error.fault {
        Some(Fault::NotAMark) if !is_named => "a name ends with a colon".to_owned(),
        Some(Fault::NotAPinCount)
            if words.len() == 1 && matches!(word.text.parse(), Ok(100..=300)) =>
        {
            return error.without_help();
        }
        Some(Fault::GameIsOver | Fault::ThreeMarks)
            if is_last && matches!(word.text.parse(), Ok(11..=300)) =>
        {
            format!("if {0} is the total, write = {0}", word.text)
        }
        Some(Fault::MayBeDate) => match year_of(word.text) {
            Some(year) => {
                let (day, century) =
                    (&word.text[..word.text.len() - 2], if year < "70" { 20 } else { 19 });
                format!("if it is a date, write {day}{century}{year}")
            }
            None => format!("if it is a date, add its year, as in {}/2026", word.text),
        },
        _ => return error,
    };
    error.with_help(Some(help))
}
