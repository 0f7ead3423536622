//! Sheets and tables, as people keep them.

use std::convert::Infallible;

use bowling_score::{Row, Sheet, Stats};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

const FRAMES: &str = "Player,1,2,3,4,5,6,7,8,9,10,Total,Notes\n";

fn rows(file: &str) -> impl Iterator<Item = Row> {
    Sheet::new(file.lines().map(|line| Ok::<_, Infallible>(line.to_owned()))).flatten()
}

/// Each row as `line name score`, with any error or warning.
fn read(file: &str) -> Vec<String> {
    let describe = |row: Row| {
        let outcome = row.game.map_or_else(|e| e.to_string(), |g| g.current_score().to_string());
        let warning = row.warning.map_or(String::new(), |warning| format!(" ({warning})"));
        format!("{} {} {outcome}{warning}", row.line, row.name.as_deref().unwrap_or("?"))
    };
    rows(file).map(describe).collect()
}

fn by_ball() -> String {
    let balls: String = (1..=10).map(|frame| format!("f{frame}_t1,f{frame}_t2,")).collect();
    format!("bowler,f1_score,{balls}f10_t3\n")
}

#[test]
fn a_name_ends_at_a_colon_or_fills_the_first_cell() {
    for (line, wanted) in [
        ("Ana: X 3", "Ana 16"),
        ("민아：X 3", "민아 16"),
        ("19:30 Lee, Ana : X,3", "19:30 Lee, Ana 16"),
        ("Ana Lee;10;3;;", "Ana Lee 16"),
        ("Ana\tX\t3", "Ana 16"),
        ("\"Lee, Ana\";\"X\";3", "Lee, Ana 16"),
        ("\"Ana: X, 3\"", "Ana 16"),
        ("Ana \"Ace\": X 3", "Ana \"Ace\" 16"),
        ("Lane #3: X 3 # note: tired", "Lane #3 16"),
        ("C#: X 3", "C# 16"),
        ("Player,10,3", "Player 16"),
        ("X,3", "? 16"),
        ("F1,F2,F3", "? 6"),
        ("1,2,3,4", "? 10"),
        ("Ana,1,2,3,4", "Ana 10"),
        ("Ana:", "Ana 0 (this row has no balls)"),
        ("X Q", "? 'Q' in frame 2, ball 1 is not a mark"),
        ("Ana,10.0,3.00 #", "Ana 16"),
        ("Ana,10,#N/A,3", "Ana '#' in frame 2, ball 1 is not a mark"),
        ("3.,4", "? '.' in frame 1, ball 2 is not a mark"),
        ("Player,2,1", "Player 3"),
        ("3.5,4", "? '.' in frame 1, ball 2 is not a mark"),
    ] {
        assert_eq!(read(line), [format!("1 {wanted}")]);
        assert_eq!(Row::from_line(line), rows(line).next());
    }
}

#[test]
fn skipped_lines_still_count() {
    let file = "#1 night\n\n;;;\n\"# a, b\",,\n\"\",\"\"\n# name,1,2,3\nA: 5 6\nB: 5\n";
    let bad = "7 A '6' in frame 1, ball 2 is more pins than the 5 standing";
    assert_eq!(read(file), [bad, "8 B 5"]);
}

#[test]
fn a_header_is_found_in_the_first_ten_rows_with_any_delimiter() {
    for delimiter in [",", ";", "\t"] {
        let table = format!("{FRAMES}Ana,81,X,,,,,,,,,19\n,,\n# late\n").replace(',', delimiter);
        assert_eq!(read(&("League, week 3\n".repeat(9) + &table)), ["11 Ana 19"]);
    }
    assert_eq!(read(&format!("{}{FRAMES}", "X\n".repeat(10))).len(), 11);
}

#[test]
fn a_whole_game_or_three_balls_with_a_strike_is_never_a_title() {
    let first_line = |text: &str| rows(&format!("{text}\n{FRAMES}Ana,X")).next().unwrap().line;
    for game in ["Bo: X 7/", "9 0 10", &"9-".repeat(10)] {
        assert_eq!(first_line(game), 1, "{game}");
    }
    for title in ["Lane: 10", "X 7", "Date: 2026-03-14", "Lanes: 3-4"] {
        assert_eq!(first_line(title), 3, "{title}");
    }
}

#[test]
fn headings_come_in_many_spellings() {
    for (file, wanted) in [
        ("NAME,Frame 1,frame2\nAna,X,3", "2 Ana 16"),
        ("lane,roll 1,Roll #2,2026,3-14\n7,10,3,1,1", "2 ? 16"),
        ("f2_t1,f1_t2,f1_t1\n3,,10", "2 ? 16"),
        ("b1 f1,b1 f2,b2 f1,b2 f2\n3,2,7,1", "2 ? 15"),
        ("Name,1,10,2.0,3,4,5,6,7,8,9\nAna,X,,3\nTotal,42,28", "2 Ana 16"),
        ("#,Name,1,2\n#1,Ana,X,3", "2 Ana 16"),
        ("F1,F2,F3,F4,F5,F6,F7,F8,F9,F10\nX,3", "2 ? 16"),
        ("Ball 1,Ball 2,Ball 1,Ball 2\n10,,3,", "2 ? 16"),
        ("1,2,3,4,5,6,7,8,9,10,11,12\nX,21", "2 ? 16"),
        ("1,2,3,4,5,6,7,8,9,10,11,12,13\n10,3,-", "2 ? 16"),
        (&format!("{}Ana,99,10.0,,7,/,9,-", by_ball()), "2 Ana 48"),
    ] {
        assert_eq!(read(file), [wanted], "{file}");
    }
}

#[test]
fn a_ball_under_another_frames_heading_is_refused() {
    for (file, cause) in [
        (format!("{FRAMES}Ana,XX,9-"), "'X' in frame 2, ball 1 stands in the cells"),
        (format!("{FRAMES}Ana,7,2-"), "'|' in frame 1, ball 2 ends a frame"),
        (format!("{FRAMES}Ana,10,9-"), "'10' in frame 1, ball 1 is ambiguous"),
        (format!("{}Ana,,10,0,3,4", by_ball()), "'0' in frame 2, ball 1 stands in the cells"),
        (format!("{}Ana,,3.5,4", by_ball()), "'.' in frame 1, ball 2 is not a mark"),
    ] {
        assert!(read(&file)[0].contains(cause), "{:?}", read(&file));
    }
}

#[test]
fn a_recorded_total_is_checked_and_an_empty_row_is_noted() {
    let file = format!("{FRAMES}A,X,,,,,,,,,,10.0\nB,X,,,,,,,,,,11\nC,,,,,,,,,,,5\nD,X");
    let wrong = "3 B 10 (the recorded total is 11, but the balls score 10)";
    assert_eq!(read(&file), ["2 A 10", wrong, "4 C 0 (this row has no balls)", "5 D 10"]);
}

#[test]
fn a_quoted_cell_may_span_lines_but_a_stray_quote_swallows_none() {
    let file = format!("{FRAMES}A,X,,,,,,,,,,,\"two\n\nlines\n\"\nB,5,,,,,,,,,,,\"stray\nC,3");
    assert_eq!(read(&file), ["2 A 10", "6 B 5", "7 C 3"]);
}

#[test]
fn stats_count_complete_games_and_fill_balls() {
    let file = "B: X\nA: XXXXXXXXXX-/\nB: 5/5/5/5/5/5/5/5/5/5/X\nA: --------------------\nA: X";
    let mut stats = Stats::default();
    rows(file).for_each(|row| stats.add(row.name.as_deref(), &row.game.unwrap()));
    let players = stats.players().iter();
    let sums: Vec<_> = players
        .map(|p| (p.name.as_deref(), p.games, p.average(), p.high, p.strikes, p.spares))
        .collect();
    assert_eq!(sums, [(Some("A"), 2, 140.0, 280, 10, 1), (Some("B"), 1, 155.0, 155, 1, 10)]);
}

#[test]
fn mutated_files_are_read_or_refused_at_a_real_place() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(2_000, |rounds| rounds.parse().unwrap());
    let letters: Vec<char> = "0159X/-F|,;\t:\"# \n\r.⑧—민：\0\u{feff}".chars().collect();
    let samples = [
        String::new(),
        "A: X|7/|9-|X|-8|8/|-6|X|X|X||81\n\"B\",10,3".to_owned(),
        format!("{FRAMES}\"A, B\",X,7/,9-,X,-8,8/,-6,X,X,X81,167"),
        format!("{}A,,10,,7,3,9,0", by_ball()),
    ];
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for sample in samples.iter().cycle().take(rounds) {
        let mut text: Vec<char> = sample.chars().collect();
        for _ in 0..rng.random_range(1..12) {
            let at = rng.random_range(0..=text.len());
            let end = text.len().min(at + rng.random_range(0..2));
            text.splice(at..end, [letters[rng.random_range(0..letters.len())]]);
        }
        let text = String::from_iter(text);
        for row in rows(&text).chain(Row::from_line(&text)) {
            assert!((1..=text.lines().count()).contains(&row.line), "{text:?}");
            match row.game {
                Ok(game) => assert_eq!(game.to_string().parse(), Ok(game)),
                Err(error) => assert!(!row.balls[error.span()].is_empty(), "{text:?}"),
            }
        }
    }
}
