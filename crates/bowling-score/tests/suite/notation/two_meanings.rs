//! Text that can mean two things: it is refused, and each spelling that is offered is typed.

use bowling_score::{Bowling, LiveGame, ParseGameError, Row, SavedGame};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::common::{played, sheet};

fn offers(error: &ParseGameError) -> Vec<String> {
    let help = error.help().unwrap_or_default();
    let offers = help.lines().filter(|line| line.starts_with("if "));
    offers.filter_map(|line| Some(line.split_once(", write ")?.1.to_owned())).collect()
}

#[test]
fn a_word_with_two_meanings_is_refused_and_each_spelling_gives_its_balls() {
    for (text, blamed, meanings) in [
        ("6-4 5-3", "6-4", &[&[6, 4, 5, 3][..], &[6, 0, 4, 5, 0, 3]][..]),
        ("X S8–1", "S8–1", &[&[10, 8, 1], &[10, 8, 0, 1]]),
        ("X 6-4 K", "6-4", &[&[6, 4], &[6, 0, 4]]),
        ("5-/", "5-/", &[&[5, 5]]),
        ("X- 34 25", "X-", &[&[10, 3, 4, 2, 5], &[10, 0, 3, 4, 2, 5]]),
        ("X 7 23 4", "23", &[&[10, 7, 0, 2, 3, 4], &[10, 7, 2, 3, 4]]),
        ("9- 7 /S8", "/S8", &[&[9, 0, 7, 3, 8]]),
        ("X-81-7/", "X-81-7/", &[&[10, 8, 1, 7, 3], &[10, 0, 8, 1, 0, 7, 3]]),
        ("|X|36-72", "36-72", &[&[10, 3, 6, 7, 2], &[10, 3, 6, 0, 7, 2]]),
        ("X 7/ X81", "X81", &[&[10, 7, 3, 10, 8, 1]]),
        ("XXXXXXXXX 191", "191", &[&[10, 10, 10, 10, 10, 10, 10, 10, 10, 1, 9, 1]]),
        ("9/15", "9/15", &[&[9, 1, 1, 5]]),
        ("X 7/8/90", "7/8/90", &[&[10, 7, 3, 8, 2, 9, 0]]),
    ] {
        let error = text.parse::<Bowling>().unwrap_err();
        assert_eq!(&text[error.span()], blamed);
        let rolls = |offer: &String| offer.parse::<Bowling>().unwrap().rolls().to_vec();
        assert_eq!(Vec::from_iter(offers(&error).iter().map(rolls)), meanings, "{text}");
        assert_eq!(played("Ana", "").run(text), Err(error), "{text}");
    }
}

#[test]
fn words_with_one_meaning_are_read() {
    let tenth = |marks| format!("XXXXXXXXX {marks}");
    for text in ["XX 7", "9-9-9-9-", "9- -9 X", "6--", "-6-", "X-3", "9/ 15", "X 7/ 9 - X"] {
        assert!(text.parse::<Bowling>().is_ok(), "{text}");
    }
    for text in ["X-4", "X-", "X-/", "9/5"] {
        assert!(tenth(text).parse::<Bowling>().is_ok(), "{text}");
        assert!(played("Ana", &tenth("")).run(text).is_ok(), "{text}");
    }
    for text in ["X9/", "|X81|", "XXX 9/", "X X9/8-"] {
        assert!(text.parse::<Bowling>().is_ok(), "{text}");
    }
}

#[test]
fn at_a_prompt_a_word_may_not_fall_to_two_players() {
    for (before, line, meanings) in [
        ("", "8-1", [["Ana: |81", "Bo: "], ["Ana: 8-", "Bo: 1"]]),
        ("", "X-", [["Ana: X", "Bo: "], ["Ana: X", "Bo: -"]]),
        ("7", "2-", [["Ana: 7-", "Bo: 2-"], ["Ana: |72", "Bo: -"]]),
        ("X", "36-72", [["Ana: X 72", "Bo: |36"], ["Ana: X -7", "Bo: |36|2"]]),
    ] {
        let error = played("Ana,Bo", before).run(line).unwrap_err();
        let typed = |offer: &String| sheet(&played("Ana,Bo", &format!("{before};{offer}")));
        assert_eq!(Vec::from_iter(offers(&error).iter().map(typed)), meanings, "{line}");
    }
}

#[test]
fn whatever_is_offered_for_any_line_is_taken_at_any_point_of_a_game() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(3_000, |rounds| rounds.parse().unwrap());
    let pieces = ["X", "X", "-", "-", "-", "/", "0", "1", "2", "5", "S3", "G", "F", " ", " ", "|"];
    let (mut rng, mut offered) = (ChaCha8Rng::seed_from_u64(1), 0);
    for names in [&["Ana"][..], &["Ana", "Bo"]].into_iter().cycle().take(rounds) {
        let mut live = LiveGame::new(names).unwrap();
        for _ in 0..40 {
            let length = rng.random_range(1..6);
            let line = String::from_iter((0..length).map(|_| *pieces.choose(&mut rng).unwrap()));
            let Err(error) = live.run(&line) else { continue };
            for offer in offers(&error) {
                // Where the rest of the line is bad, the offer is for the one word.
                let in_place = format!("{} {offer}", &line[..error.span().start]);
                let is_taken = |line: &str| live.clone().run(line).is_ok();
                let is_count = error.to_string().contains("pin count");
                assert!(is_taken(&offer) || is_taken(&in_place) || is_count, "{line}: {offer}");
                offered += 1;
            }
        }
    }
    assert!(offered > rounds, "{offered}");
}

/// The name and the score of a line.
fn read(line: &str) -> (Option<String>, u32) {
    let row = Row::from_line(line).unwrap();
    (row.name, row.game.unwrap_or_else(|error| panic!("{line}: {error}")).current_score())
}

#[test]
fn a_time_whose_colon_would_end_a_name_is_refused_with_each_spelling() {
    let named = |name: &str, score| (Some(name.to_owned()), score);
    for (line, meanings) in [
        ("Ana 7:30 X 9/", vec![named("Ana", 30), named("Ana 7", 33)]),
        ("19:30 X 9/", vec![(None, 30), named("19", 33)]),
        ("Ana: X 9/ 7:30 PM", vec![named("Ana", 30)]),
        ("19:30:00 10 5", vec![(None, 20)]),
    ] {
        let error = Row::from_line(line).unwrap().game.unwrap_err();
        assert_eq!(Vec::from_iter(offers(&error).iter().map(|it| read(it))), meanings, "{line}");
    }
    assert_eq!([read("P2:30 X"), read("Lane 7:3 4")], [named("P2", 13), named("Lane 7", 7)]);
}

#[test]
fn a_first_cell_that_could_be_a_name_or_balls_is_refused_with_each_spelling() {
    for (cell, as_balls) in [("S72", 39), ("G7", 37)] {
        let error = Row::from_line(&format!("{cell},X,6/")).unwrap().game.unwrap_err();
        let typed = offers(&error).into_iter().map(|cell| read(&format!("{cell},X,6/")));
        assert_eq!(Vec::from_iter(typed), [(Some(cell.to_owned()), 30), (None, as_balls)]);
    }
}

#[test]
fn a_day_and_a_month_are_in_doubt_after_a_name_too() {
    for line in ["Date: 9/22", "Lanes: 7/8", "Ana,9/15"] {
        assert!(Row::from_line(line).unwrap().game.unwrap_err().to_string().contains("a date"));
    }
}

#[test]
fn a_name_holds_no_game_unless_a_sheet_has_it_in_quotes() {
    for name in ["Ana: X 7/ 9- Bo", "Ana: XXXXXXXXXXXX Bo", "A：1,2,3"] {
        let error = Row::from_line(&format!("{name}: 9- 81")).unwrap().game.unwrap_err();
        let [quoted] = &offers(&error)[..] else { panic!("{error}") };
        assert_eq!(read(quoted), (Some(name.to_owned()), 18));
        let saved = SavedGame::last_in(quoted).unwrap();
        let mut live = saved.game().clone();
        live.run("X").unwrap();
        assert_eq!(saved.update(quoted, &live).unwrap().sheet(), format!("{quoted} X"));

        assert!(LiveGame::new([name]).is_err());
        for command in ["add", "rename Al to"] {
            assert!(played("Al", "").run(&format!("{command} {name}")).is_err());
        }
    }
    assert_eq!(read("Game 1: Ana: X"), (Some("Game 1: Ana".to_owned()), 10));
}

#[test]
fn balls_on_both_sides_of_a_date_are_refused() {
    for line in ["-- 2026-03-04 1 1", "Ana: X 2026-03-04 3", "Ana,7,2026-03-04 19:30,2"] {
        let error = Row::from_line(line).unwrap().game.unwrap_err();
        assert!(line[error.span()].starts_with("2026-03-04"), "{line}: {error}");
    }
}
