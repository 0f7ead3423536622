//! Every ball of a scorecard is scored, and nothing else is.

use bowling_score::{Bowling, ParseGameError};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::common::{self, rows};

const NINE_FRAMES: &str = "72,X,6/,81,X,X,5/,9-,36";

fn marks(frame: &[u8]) -> Vec<String> {
    let mut first = None;
    let mark = |&pins: &u8| match (first.take(), pins) {
        (None, 10) => "X".to_owned(),
        (Some(first), _) if first + pins == 10 => "/".to_owned(),
        (earlier, _) => {
            first = Some(pins).filter(|_| earlier.is_none());
            pins.to_string().replace('0', "-")
        }
    };
    frame.iter().map(mark).collect()
}

fn plain_score(frames: &[Vec<u8>]) -> u32 {
    let points = |index: usize| {
        let count = if frames[index].iter().sum::<u8>() >= 10 { 3 } else { 2 };
        frames[index..].concat().into_iter().take(count).map(u32::from).sum::<u32>()
    };
    (0..10).map(points).sum()
}

/// The columns of a game, each as its heading and its cell, in one of the manual's layouts.
fn columns(frames: &[Vec<u8>], layout: usize, rng: &mut ChaCha8Rng) -> Vec<(String, String)> {
    let in_marks = Vec::from_iter(frames.iter().map(|frame| marks(frame)));
    let in_pins = frames.iter().map(|frame| frame.iter().map(u8::to_string).collect());
    let balls = if rng.random() { in_marks.clone() } else { in_pins.collect() };
    let by_frame = |heading: &str| {
        let heading = |number: usize| heading.replace('#', &number.to_string());
        Vec::from_iter((1..).zip(&in_marks).map(|(number, it)| (heading(number), it.concat())))
    };
    let by_ball = |heading: &dyn Fn(usize, usize) -> String| {
        let places =
            (0..21).map(|place: usize| ((place / 2).min(9), place - 2 * (place / 2).min(9)));
        let cell = |frame: usize, ball: usize| balls[frame].get(ball).cloned().unwrap_or_default();
        Vec::from_iter(places.map(|(frame, ball)| (heading(frame + 1, ball), cell(frame, ball))))
    };
    match layout {
        0..3 => by_frame(["#", "Frame #", "#프레임"][layout]),
        3..6 => {
            let mut columns = by_frame("#");
            let fill = columns[9].1.split_off(in_marks[9].len().min(rng.random_range(1..3)));
            columns.push((["Bonus", "extra", "Fill"][layout - 3].to_owned(), fill));
            columns
        }
        6 => by_ball(&|frame, ball| format!("{frame}{}", ["a", "b", "c"][ball])),
        7 => by_ball(&|frame, ball| format!("Frame {frame} {}", ["A", "B", "C"][ball])),
        8 => by_ball(&|frame, ball| format!("f{frame}_t{}", ball + 1)),
        9 => by_ball(&|frame, ball| if ball == 0 { frame.to_string() } else { String::new() }),
        10 => by_ball(&|frame, ball| format!("roll {}", 2 * frame - 1 + ball)),
        11 => by_ball(&|_, ball| format!("Ball {}", ball + 1)),
        _ => {
            let game = Vec::from_iter(in_marks.iter().map(|frame| frame.concat())).join(" ");
            vec![(["Frames", "Balls", "Rolls"][layout - 12].to_owned(), game)]
        }
    }
}

#[test]
fn a_game_under_any_header_of_the_manual_gets_its_score_whatever_stands_round_it() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for layout in (0..15).cycle().take(4500) {
        let frames = common::random_frames(&mut rng);
        let score = plain_score(&frames);
        let mut columns = columns(&frames, layout, &mut rng);
        let total = score.to_string();
        let others = [("Name", "Ana"), ("Lane", "7"), ("Date", "3/4/24"), ("Note", "X")];
        for (heading, cell) in others.into_iter().chain([("Total", total.as_str())]) {
            let place = if rng.random() { 0 } else { columns.len() };
            columns.insert(place, (heading.to_owned(), cell.to_owned()));
        }
        let (headings, cells): (Vec<String>, Vec<String>) = columns.into_iter().unzip();
        let delimiter = [",", ";", "\t"].choose(&mut rng).unwrap();
        let export = format!("\"{}\n{}\n", headings.join(delimiter), cells.join(delimiter))
            .replacen(delimiter, &format!("\"{delimiter}"), 1);
        let file = format!("My bowling scores\n{export}\u{feff}{export}");
        let read = rows(&file).into_iter().map(|row| (row.game.map(|it| it.score()), row.warning));
        assert_eq!(Vec::from_iter(read), vec![(Ok(Ok(score)), None); 2], "{file}");
    }
}

#[test]
fn ten_frames_with_one_taken_out_are_never_a_complete_game() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..1000 {
        let frames = common::random_frames(&mut rng);
        for missing in 0..10 {
            let mut words = Vec::from_iter(frames.iter().map(|frame| marks(frame).concat()));
            words.remove(missing);
            // A total of two digits is a frame to anybody.
            let total = Some(plain_score(&frames)).filter(|&total| total > 99 && rng.random());
            words.extend(total.map(|total| total.to_string()));
            let line = words.join([" ", ",", "\t"].choose(&mut rng).unwrap());
            assert!(!line.parse().is_ok_and(|game: Bowling| game.is_complete()), "{line}");
            let game = rows(&format!("Ana: {line}")).remove(0).game;
            assert!(!game.is_ok_and(|game| game.is_complete()), "{line}");
        }
    }
}

#[test]
fn a_column_that_could_end_a_begun_tenth_frame_is_named_and_any_other_is_passed_over() {
    let read = |heading: &str, cells: &str| {
        let row = rows(&format!("Name,1,2,3,4,5,6,7,8,9,10,{heading}\nAna,{cells}")).remove(0);
        row.game.map(|game| game.current_score()).map_err(|error| error.to_string())
    };
    for (heading, tenth) in [("Last ball", "X7,2"), ("Lane", "X,7"), ("Bonus", "81,7")] {
        let error = read(heading, &format!("{NINE_FRAMES},{tenth}")).unwrap_err();
        assert!(error.contains(&heading.to_lowercase()), "{error}");
    }
    for (heading, tenth, score) in [
        ("Lane", "X72,7", 157),
        ("Lane", ",7", 138),
        ("Lane", "X7,9", 155),
        ("Total", "X,148", 148),
        ("", "X72,157", 157),
        ("Bonus", "81,0", 147),
        ("Fill ball 1,Fill ball 2", "X,7,2", 157),
    ] {
        assert_eq!(read(heading, &format!("{NINE_FRAMES},{tenth}")), Ok(score), "{heading}");
    }
    // The fill balls happen to spell the score without them.
    let low_game = format!("{}X,18", "--,".repeat(8) + "8-,");
    assert_eq!([read("Bonus", &low_game), read("Total", &low_game)], [Ok(27), Ok(18)]);
    assert!(read("Bonus", &format!("{NINE_FRAMES},X7,K")).unwrap_err().contains("'K'"));
    assert!(read("", "X,9-,,,,,,,,,81").unwrap_err().contains("no heading"));
}

const MERGED: &str = "Name,1,,2,,3,,4,,5,,6,,7,,8,,9,,10,,";
const BALLS: &str = "7,2,X,,6,/,8,1,X,,X,,5,/,9,-,3,6,X,7,2";

fn scores(file: &str) -> Vec<Result<u32, String>> {
    let said = |error: ParseGameError| format!("{error}: {}", error.help().unwrap_or_default());
    rows(file).into_iter().map(|row| row.game.map(|it| it.current_score()).map_err(said)).collect()
}

#[test]
fn a_nameless_row_that_numbers_the_balls_is_no_game_right_under_the_header() {
    for numbers in ["1,2,".repeat(10), "1,2,".repeat(10) + "3", "Ball 1,Ball 2,".repeat(10)] {
        let table = format!("{MERGED}\n,{numbers}\nAna,{BALLS}\n");
        assert_eq!(scores(&table.repeat(2)), [Ok(157), Ok(157)], "{numbers}");
    }
    let low = "1,2,".repeat(10);
    assert_eq!(scores(&format!("{MERGED}\n,{BALLS}\n,{low}")), [Ok(157), Ok(30)]);
}

#[test]
fn that_row_may_hold_anything_else_but_a_player() {
    let low = "1,2,".repeat(10);
    for (start, end) in
        [(",", "Bonus"), (",", "Fill,Sum"), ("Ball,", "3"), ("ROLL,", ""), ("", "3")]
    {
        let file = format!("{MERGED},Total\n{start}{low}{end}\nAna,{BALLS}");
        assert_eq!(scores(&file), [Ok(157)], "{file}");
    }
    assert_eq!(scores(&format!("Lane,{MERGED}\n1,,{low}\n1,Ana,{BALLS}")), [Ok(157)]);
    for name in ["Ballard", "1"] {
        assert_eq!(scores(&format!("{MERGED}\n{name},{low}")), [Ok(30)]);
    }
}

#[test]
fn that_row_may_repeat_the_headings_for_names() {
    let (low, frames) = ("1,2,".repeat(10), MERGED.trim_start_matches("Name,"));
    for (headings, name) in [("Name", "Ana"), ("선수", "민아"), ("First name,Last name", "Ana,Lee")]
    {
        let file = format!("{headings},{frames}\n{headings},{low}3\n{name},{BALLS}");
        assert_eq!(scores(&file), [Ok(157)], "{file}");
    }
}

#[test]
fn a_game_with_no_name_is_refused_below_a_name_under_one_plain_heading_for_players() {
    let refusals = |file: &str| {
        let refused = rows(file).into_iter().filter_map(|row| Some((row.line, row.game.err()?)));
        let lines = refused.inspect(|(_, it)| assert!(it.help().unwrap().contains("repeat")));
        Vec::from_iter(lines.map(|(line, _)| line))
    };
    for (file, lines) in [
        ("Name,1,2\nAna,X,9-\n,X,81\n,X\nBo,X", &[3, 4][..]),
        ("Player name,Frames\nAna,\n\n,X 81", &[4]),
        ("First name,Last name,Frames\nAna,Lee,X\n,,X", &[3]),
        ("Frame 1,Frame 2,Name\nX,X,Ana\nX", &[3]),
        ("Name,1,2\nAna,X,9-\nAna,X,81", &[]),
        ("Name,1,2\n,X,9-\n,X,81\nAna,X", &[]),
        ("Name,1,2,Total\nAna,X,9-\n,,,28", &[]),
        ("Name,1,2\n# home\nTotal,,\n,X,81", &[]),
        ("Name,1,2\nAna,X,9-\nName,1,2\n,X,81", &[]),
        ("Ball name,Frames\nStorm,X\n,X", &[]),
    ] {
        assert_eq!(refusals(file), lines, "{file}");
    }
}

#[test]
fn marks_under_another_heading_for_the_tenth_frame_are_named_until_it_is_headed_as_advised() {
    let read = |tenth: &str, cells: &str| {
        scores(&format!("Name,1,2,3,4,5,6,7,8,9,{tenth}\nAna,{cells}")).remove(0)
    };
    let game = format!("{NINE_FRAMES},X,7,2");
    for (tenth, named) in
        [("10-1,10-2,10-3", "10-1"), ("10.1,10.2,10.3", "10.1"), ("10th,,", "10th")]
    {
        let error = read(tenth, &game).unwrap_err();
        assert!(error.contains(named) && error.contains("10a, 10b and 10c"), "{error}");
    }
    assert_eq!([read("10a,10b,10c", &game), read("10,,", &game)], [Ok(157), Ok(157)]);
    assert_eq!(read("10,,,10 pins", &format!("{game},3")), Ok(157));
}

#[test]
fn a_running_total_under_a_merged_heading_is_named_until_it_has_a_heading() {
    let row = "Ana,X,20,7/,39,9-,48,X,66,-8,74,8/,84,-6,90,X,120,X,148,X81,167";
    assert!(scores(&format!("{MERGED}\n{row}"))[0].as_ref().unwrap_err().contains("running total"));
    assert_eq!(scores(&format!("{}\n{row}", MERGED.replace(",,", ",Sum,"))), [Ok(167)]);
}

#[test]
fn a_ditto_mark_is_no_name() {
    for ditto in ["\"", "\"\"\"\"", "”", "''", "〃"] {
        let read = scores(&format!("{MERGED}\nAna,{BALLS}\n{ditto},{BALLS}"));
        assert!(matches!(&read[..], [Ok(157), Err(error)] if error.contains("ditto")), "{read:?}");
    }
}
