//! Words that can mean two things, and how to write each.

use super::error::Fault;
use super::roll::{Layout, Numbers, Target, roll_ball, roll_word};
use super::words::{Word, WrittenBall, balls, is_marks, is_pin_count, spaced};
use crate::date::year_of;
use crate::frame::FRAMES;
use crate::mark::{BAR, MINUS_SIGNS, Mark};

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    /// A word is a frame, and a hyphen inside one only parts things.
    Frames,
    /// Every mark is a ball, wherever that falls.
    Marks,
}

/// Why `word`, as the next on `target`, can mean two things, if it can.
#[inline(always)]
pub fn doubt(target: &mut impl Target, word: &str, layout: Layout) -> Option<Fault> {
    // Nearly every word is ruled out by a look at its length and its first byte.
    let may_end_a_frame = word.starts_with(['X', 'x']) || target.game().is_in_mid_frame();
    if word.len() > 2 || (word.len() == 2 && may_end_a_frame) {
        examine(target, word, layout)
    } else {
        None
    }
}

fn examine(target: &mut impl Target, word: &str, layout: Layout) -> Option<Fault> {
    if layout.numbers.takes_whole(word) {
        None
    } else if year_of(word).is_some() {
        Some(Fault::MayBeDate)
    } else if is_frame_with_hyphen(word) || has_hyphens_between_frames(target, word, layout) {
        Some(Fault::HyphenMayPart)
    } else if falls_in_two_frames(target, word, layout) {
        Some(Fault::InTwoFrames)
    } else {
        is_stray_tenth(target, word, layout).then_some(Fault::ThreeMarks)
    }
}

/// `6-4` or `5-/`.
fn is_frame_with_hyphen(word: &str) -> bool {
    word.split_once(MINUS_SIGNS).is_some_and(|(first, second)| {
        let is_count =
            |ball: WrittenBall<'_>| ball.text == first && matches!(ball.mark, Mark::Pins(_));
        (first == "0" || WrittenBall::at_start_of(first).is_some_and(is_count))
            && matches!(second.as_bytes(), [b'0'..=b'9' | b'/'])
    })
}

/// `X-81-7/`: each piece between the hyphens is one frame, or is among the fill balls.
fn has_hyphens_between_frames(target: &mut impl Target, word: &str, layout: Layout) -> bool {
    let game = target.game();
    if !word.contains(MINUS_SIGNS)
        || game.is_in_mid_frame()
        || game.current_frame().number == FRAMES
    {
        return false;
    }
    let mut target = target.clone();
    word.split(MINUS_SIGNS).all(|piece| {
        let is_in_one_frame = balls(piece).enumerate().all(|(index, ball)| {
            (index == 0 || target.game().is_in_mid_frame())
                && roll_ball(&mut target, ball, layout).is_ok()
        });
        let (is_whole, frame) = (!target.game().is_in_mid_frame(), target.game().current_frame());
        let is_filling = frame.number == FRAMES && (frame.is_strike() || frame.onward.len() > 1);
        !piece.is_empty() && is_marks(piece) && is_in_one_frame && (is_whole || is_filling)
    })
}

/// `X-`, or `23` after a first ball. `XX` can be nothing but two strikes.
fn falls_in_two_frames(target: &impl Target, word: &str, layout: Layout) -> bool {
    let mut balls = balls(word);
    let (Some(first), Some(second)) = (balls.next(), balls.next()) else { return false };
    let mut target = target.clone();
    first.text.len() + second.text.len() == word.len()
        && [first.mark, second.mark] != [Mark::Strike; 2]
        && roll_ball(&mut target, first, layout).is_ok()
        && !target.game().is_in_mid_frame()
        && roll_ball(&mut target, second, layout).is_ok()
}

/// `X81` after eight frames, or a total such as `191` after nine. `XXX` can be nothing but strikes.
fn is_stray_tenth(target: &mut impl Target, word: &str, layout: Layout) -> bool {
    // A spare that was noted as a split is written as one: `9S15`.
    let may_fill = has_strike_or_spare(word) || balls(word).nth(1).is_some_and(|it| it.is_noted);
    let is_in_place = target.game().current_frame().number == FRAMES && may_fill;
    if is_in_place || balls(word).count() != 3 || balls(word).all(|it| it.mark == Mark::Strike) {
        return false;
    }
    roll_word(&mut target.clone(), Word { text: word, start: 0 }, layout).is_ok()
}

fn has_strike_or_spare(word: &str) -> bool {
    balls(word).any(|ball| matches!(ball.mark, Mark::Strike | Mark::Spare))
}

/// A line of advice for each meaning of `words` that `target` could take.
#[cold]
pub fn spellings<'line>(
    fault: Fault,
    words: impl Iterator<Item = Word<'line>> + Clone,
    target: &impl Target,
    layout: Layout,
) -> Option<String> {
    let conditions = match fault {
        Fault::HyphenMayPart => ["if - only parts them", "if - is a miss"],
        Fault::InTwoFrames => ["if each word is a frame", "if each mark is the next ball"],
        _ => ["if it is frames", "if it is balls"],
    };
    let mut spellings =
        [Meaning::Frames, Meaning::Marks].map(|it| spelling(it, words.clone(), target, layout));
    if spellings[0] == spellings[1] {
        spellings[0] = None;
    }
    let offers = conditions.iter().zip(spellings).filter_map(|(condition, spelling)| {
        spelling.map(|spelling| format!("{condition}, write {spelling}"))
    });
    offers.reduce(|first, second| format!("{first}\n{second}"))
}

/// `words` in a form that leaves no doubt, and that a shell passes on, if they are a game.
fn spelling<'line>(
    meaning: Meaning,
    words: impl Iterator<Item = Word<'line>>,
    target: &impl Target,
    layout: Layout,
) -> Option<String> {
    let (mut target, mut spelt) = (target.clone(), Vec::<String>::new());
    for word in words.filter(|word| !word.text.starts_with(BAR)) {
        let meant = match (doubt(&mut target, word.text, layout), meaning) {
            (None, _) => {
                roll_word(&mut target, word, layout).ok()?;
                spelt.push(word.text.to_owned());
                continue;
            }
            (Some(Fault::HyphenMayPart), Meaning::Frames) => word.text.replace(MINUS_SIGNS, ""),
            (Some(Fault::InTwoFrames), Meaning::Frames) if target.game().is_in_mid_frame() => {
                format!("-{}", word.text)
            }
            (Some(Fault::InTwoFrames), Meaning::Frames) => word.text.replace(['-', '0'], ""),
            _ => word.text.to_owned(),
        };
        if !is_marks(&meant) {
            return None;
        }
        for (index, ball) in balls(&meant).enumerate() {
            if index == 0 || !target.game().is_in_mid_frame() {
                spelt.push(String::new());
            }
            roll_ball(&mut target, ball, layout).ok()?;
            let is_plain_miss = ball.mark == Mark::Miss && !ball.is_noted;
            spelt.last_mut()?.push_str(if is_plain_miss { "-" } else { ball.text });
        }
    }
    // With no mark among them, `36 72` would be two pin counts.
    let are_counts =
        layout.numbers == Numbers::Balls || spelt.iter().all(|word| is_pin_count(word));
    for word in &mut spelt {
        if (are_counts && word != "10") || (balls(word).count() == 3 && !has_strike_or_spare(word))
        {
            *word = spaced(word);
        }
    }
    Some(spelt.join(" "))
}
