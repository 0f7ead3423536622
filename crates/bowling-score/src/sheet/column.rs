//! What a column holds, by its heading.

use std::cmp::Reverse;

use crate::frame::FRAMES;
use crate::notation::words::is_marks;

pub const NAME_WORDS: [&str; 5] = ["name", "player", "bowler", "이름", "선수"];
pub const TOTAL_WORDS: [&str; 4] = ["score", "total", "총점", "점수"];
pub const DATE_WORDS: [&str; 2] = ["date", "날짜"];
pub const HANDICAP_WORDS: [&str; 2] = ["handicap", "hdcp"];
pub const WHOLE_GAME_WORDS: [&str; 3] = ["frames", "balls", "rolls"];
const SERIES: [&str; 1] = ["series"];
/// The words that may stand beside the numbers in the heading of a frame or a ball.
const FRAME_WORDS: [&str; 4] = ["frame", "fr", "f", "프레임"];
const BALL_WORDS: [&str; 6] = ["ball", "b", "roll", "r", "throw", "t"];
const BALL_LETTERS: [char; 3] = ['a', 'b', 'c'];
const FILL_WORDS: [&str; 3] = ["bonus", "extra", "fill"];

/// One cell of a header, parted into words and numbers.
#[derive(Debug)]
pub struct HeaderCell {
    /// In lower case.
    pub text: String,
    words: Vec<String>,
    numbers: Vec<usize>,
}

/// A column of the game, headed as `7`, `Frame 7`, `Roll 7`, `7b` or `f7_t2`.
#[derive(Clone, Copy, Debug, Default)]
pub struct GameColumn {
    pub index: usize,
    /// The frame's number if the heading has it, and otherwise the ball's.
    pub number: usize,
    pub ball_in_frame: Option<usize>,
    /// The heading could not be balls itself, as `7` and `F7` could.
    pub is_worded: bool,
    pub names_a_ball: bool,
}

impl GameColumn {
    /// One whose heading gives it no number.
    pub fn at(index: usize) -> Self {
        Self { index, ..Self::default() }
    }
}

impl HeaderCell {
    pub fn new(cell: &str) -> Self {
        // `PlayerName` is two words.
        let letters: Vec<char> = cell.chars().collect();
        let together = |a: &char, b: &char| {
            (a.is_numeric() && b.is_numeric())
                || (a.is_alphabetic()
                    && b.is_alphabetic()
                    && !(a.is_lowercase() && b.is_uppercase()))
        };
        let runs = |is_wanted: fn(char) -> bool| {
            letters.chunk_by(together).filter(move |run| is_wanted(run[0])).map(String::from_iter)
        };
        Self {
            text: cell.to_lowercase(),
            words: runs(char::is_alphabetic).map(|word| word.to_lowercase()).collect(),
            numbers: runs(char::is_numeric)
                .map(|digits| digits.parse().unwrap_or(usize::MAX))
                .collect(),
        }
    }

    /// Whether the heading says nothing but some of `words`, as `Player name` does.
    pub fn is_only(&self, words: &[&str]) -> bool {
        words.contains(&&*self.text)
            || (self.numbers.is_empty() && self.count(words) == self.words.len().max(1))
    }

    pub fn is_of_dates(&self) -> bool {
        self.count(&DATE_WORDS) > 0 && self.numbers.is_empty()
    }

    /// Whether this goes on with the tenth frame, if it follows that: `Bonus`, `Fill ball 2` or nothing.
    pub fn is_of_fill_balls(&self) -> bool {
        let fills = self.count(&FILL_WORDS);
        self.text.is_empty() || (fills > 0 && fills + self.count(&BALL_WORDS) == self.words.len())
    }

    pub fn starts_with_ten(&self) -> bool {
        self.text.starts_with("10") && self.numbers.first() == Some(&FRAMES)
    }

    fn count(&self, words: &[&str]) -> usize {
        self.words.iter().filter(|word| words.contains(&word.as_str())).count()
    }

    /// Whether the heading is `First name`, `Player first name` or `Firstname`, for `first`.
    fn is_part_of_name(&self, part: &str) -> bool {
        let name_words = self.count(&NAME_WORDS);
        self.text.strip_suffix("name") == Some(part)
            || (name_words > 0 && self.count(&[part]) == 1 && self.words.len() == name_words + 1)
    }

    /// The score after an earlier frame, such as `f1_score`, is no game's.
    fn may_be_a_games_score(&self) -> bool {
        self.numbers.iter().all(|&number| number >= FRAMES)
    }

    pub fn game_column(&self, index: usize) -> Option<GameColumn> {
        if let Some(frame) =
            self.text.strip_suffix(BALL_LETTERS).map(|it| it.trim_end_matches([' ', '-', '_', '.']))
            && frame.ends_with(char::is_numeric)
            && self.numbers.len() == 1
            && let Some(column) = Self::new(frame).game_column(index)
        {
            let ball = BALL_LETTERS.iter().position(|&letter| self.text.ends_with(letter));
            return Some(GameColumn {
                ball_in_frame: ball,
                is_worded: true,
                names_a_ball: true,
                ..column
            });
        }
        let mut numbers = self.numbers.clone();
        if self.words.first().is_some_and(|word| BALL_WORDS.contains(&word.as_str())) {
            numbers.reverse();
        }
        let is_known = self.count(&FRAME_WORDS) + self.count(&BALL_WORDS) == self.words.len();
        // With no word, anything but one small number is a date or the like.
        let is_numbered = numbers.iter().all(|&number| number <= u8::MAX.into())
            && (!self.words.is_empty() || self.text.parse::<u8>().is_ok());
        (is_known && is_numbered).then_some(GameColumn {
            index,
            number: *numbers.first()?,
            ball_in_frame: numbers.get(1).copied(),
            is_worded: !is_marks(&self.text),
            names_a_ball: self.count(&BALL_WORDS) > 0 || numbers.len() > 1,
        })
    }
}

pub fn name_columns(headings: &[HeaderCell]) -> Vec<usize> {
    let part = |part| headings.iter().position(|heading| heading.is_part_of_name(part));
    if let (Some(first), Some(last)) = (part("first"), part("last"))
        && !headings.iter().any(|heading| heading.is_only(&NAME_WORDS))
    {
        return vec![first, last];
    }
    Vec::from_iter(best(headings, &NAME_WORDS, |heading| heading.count(&TOTAL_WORDS) == 0))
}

/// A series is several games, so its total is not one game's.
pub fn total_column(headings: &[HeaderCell]) -> Option<usize> {
    best(headings, &TOTAL_WORDS, |it| it.may_be_a_games_score() && it.count(&SERIES) == 0)
}

/// Whether there is a column of totals or of series, or there are `Game 1` and `Game 2`.
pub fn has_scores(headings: &[HeaderCell]) -> bool {
    let has_game =
        |number| headings.iter().any(|it| it.count(&["game"]) == 1 && it.numbers == [number]);
    best(headings, &TOTAL_WORDS, HeaderCell::may_be_a_games_score).is_some()
        || headings.iter().any(|heading| heading.is_only(&SERIES))
        || (has_game(1) && has_game(2))
}

/// The first heading that is one of `words`, or else the first that has the most of them.
fn best(headings: &[HeaderCell], words: &[&str], may_be: fn(&HeaderCell) -> bool) -> Option<usize> {
    let merit =
        |it: &HeaderCell| (words.contains(&&*it.text), it.count(words), it.numbers.is_empty());
    let candidates = (0..headings.len()).filter(|&index| {
        let heading = &headings[index];
        (heading.count(words) > 0 || heading.is_only(words)) && may_be(heading)
    });
    candidates.min_by_key(|&index| Reverse(merit(&headings[index])))
}
