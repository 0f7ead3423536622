//! Dates in a bowler's log: never scored, and never lost by a save.

use bowling_score::{Bowling, LiveGame, ParseGameError, Row, SavedGame, Stats};

use crate::common::rows;

const GAME: &str = "X 7/ 9- X -8 8/ -6 X X X81";
const DAYS_IN_MONTH: [u32; 12] = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/// Every day of a leap year, in each order and with each joint.
fn every_date(year: &str) -> Vec<String> {
    let mut dates = Vec::new();
    for (month, days) in (1..).zip(DAYS_IN_MONTH) {
        for day in 1..=days {
            dates.push(format!("{month}/{day}/{year}"));
            dates.push(format!("{day:02}.{month:02}.{year}"));
            dates.push(format!("{day:02}-{month:02}-{year}"));
            if year.len() == 4 {
                dates.push(format!("{year}-{month:02}-{day:02}"));
                dates.push(format!("{year}/{day}/{month}"));
            }
        }
    }
    dates
}

fn played(saved: &SavedGame, line: &str) -> SavedGame {
    let mut live = saved.game().clone();
    live.run(line).unwrap();
    saved.update(saved.sheet(), &live).unwrap()
}

#[test]
fn every_date_with_a_full_year_is_skipped() {
    for date in [every_date("2024"), every_date("1996")].concat() {
        let [row] = &rows(&format!("{date}\n{date} {GAME}"))[..] else { panic!("{date}") };
        assert_eq!((row.line, &row.game, &row.warning), (2, &GAME.parse(), &None), "{date}");
    }
}

#[test]
fn a_line_reads_as_it_would_without_its_date_and_time() {
    let times = ["", " 19:30", ",7:05", " 19:10:00", " 7:30 PM", " 7:30pm", "T19:30:00.5+09:00"];
    let halves = [" 7:30 p.m.", " PM 7:30", " 오후 7:30", " 오전10:05:00", " 7:30 오후"];
    let worded = ["Mar 4, 2026", "4th March 2026 19:30", "04-Mar-2026", "(2026-03-04)"];
    let timed = times.into_iter().chain(halves).map(|time| format!("2026-03-04{time}"));
    for date in timed.chain(worded.map(str::to_owned)) {
        for (dated, plain) in [
            ("@ 10 3", "10 3"),
            ("X 3 @ # at 7:30", "X 3"),
            ("@|X|3", "X|3"),
            ("|@|X|3", "X|3"),
            ("\tAna @\tX", "Ana,X"),
            ("Ana:@ X 3", "Ana: X 3"),
            ("Ana: X 3 @", "Ana: X 3"),
            ("@,Amy,X,3", "Amy,X,3"),
            ("@ Amy;X;3", "Amy;X;3"),
            ("@\tTom\t10\t3", "Tom\t10\t3"),
            ("Ana,@,X,3", "Ana,X,3"),
            ("@,X,3", "X,3"),
            ("\"@\",\"#1 Lee, Ana\",\"X\"", "\"#1 Lee, Ana\",\"X\""),
            ("@ X 7/ K", "X 7/ K"),
            ("@ XXXK", "XXXK"),
            ("@ Ana X", "Ana X"),
        ] {
            let line = dated.replace('@', &date);
            let [dated, plain] = [&line, plain].map(|text| {
                let row = Row::from_line(text).unwrap_or_else(|| panic!("{text}"));
                (row.name, row.game.map_err(|error| error.to_string()), row.warning)
            });
            assert_eq!(dated, plain, "{line}");
        }
    }
}

#[test]
fn a_date_before_a_colon_is_part_of_the_name() {
    for name in ["2026-03-04", "2026-03-04 19", "2026-03-04 19:30", "2026-03-04 Ana", "3/4/24"] {
        let live = LiveGame::new([name, "Bo 2026-03-04"]).unwrap();
        let saved = played(&SavedGame::new("", &live).unwrap(), "X");
        let again = SavedGame::last_in(saved.sheet()).unwrap();
        assert_eq!(again.game().players(), saved.game().players());
        assert_eq!(rows(&format!("{name}: X"))[0].warning, None);
    }
}

#[test]
fn what_is_no_date_is_balls_with_no_doubt() {
    for balls in ["9-9-9", "1-2-3", "3/4/5/", "7/8/9-", "1-2-2126", "3/4-24", "X3/4/24", "9/0"] {
        let row = Row::from_line(balls).unwrap();
        assert_eq!((row.game, row.warning), (Ok(balls.parse().unwrap()), None), "{balls}");
    }
    for word in ["2026-13-13", "2026-00-04", "2026-03-004", "2026-03-04x", "2026-03-04T"] {
        let span = |game: Result<Bowling, ParseGameError>| game.map_err(|error| error.span());
        assert_eq!(span(Row::from_line(word).unwrap().game), span(word.parse()), "{word}");
    }
}

#[test]
fn a_short_date_is_one_alone_after_its_word_and_before_or_in_a_name() {
    for date in every_date("24") {
        let file = format!("{date}\nDate: {date}\n{date} 19:10\n{date},Ana,X\nAna {date};X");
        let read = Vec::from_iter(rows(&file).into_iter().map(|it| (it.line, it.name, it.game)));
        let ana = |line| (line, Some("Ana".to_owned()), "X".parse());
        assert_eq!(read, [ana(4), ana(5)], "{date}");
    }
}

#[test]
fn where_balls_stand_a_short_date_is_refused_with_each_spelling() {
    for date in every_date("24").into_iter().chain(["3/4/98".to_owned()]) {
        for form in ["Ana: @", "Ana,@", "@ X"] {
            let [row] = &rows(&form.replace('@', &date))[..] else { panic!("{form} {date}") };
            let help = row.game.clone().unwrap_err().help().unwrap();
            let (_, full) = help.split_once("if it is a date, write ").unwrap();
            let full = full.lines().next().unwrap();
            assert!(["2024", "1998"].iter().any(|year| full.ends_with(year)));
            assert!(rows(&form.replace('@', full)).iter().all(|row| row.game == "X".parse()));
            if let Some(balls) =
                help.lines().find_map(|it| it.strip_prefix("if it is balls, write "))
            {
                assert!(balls.parse::<Bowling>().unwrap().turn_count() >= date.len(), "{balls}");
            }
        }
    }
}

#[test]
fn names_that_differ_by_a_date_spaces_or_an_apostrophe_are_one_players() {
    let mut stats = Stats::default();
    for name in [
        "2026-09-08 Ana Lee",
        "ana  lee 9/15/26",
        "Ana\u{a0}Lee (2026-09-22)",
        "Sep 29, 2026: Ana Lee",
        "2026-10-06 7:30 PM - Ana Lee",
        "O'Neil",
        "O’NEIL",
        "O´Neil",
        "Ana Lee 2",
        "2026-09-08",
        "2026-09-15",
    ] {
        stats.add(Some(name), &GAME.parse().unwrap());
    }
    let players = stats.players().iter().map(|player| (player.name.as_deref(), player.games));
    let wanted = [(Some("Ana Lee"), 5), (Some("O'Neil"), 3), (Some("Ana Lee 2"), 1), (None, 2)];
    assert_eq!(Vec::from_iter(players), wanted);
    assert!(LiveGame::new(["O'Neil", "O’Neil", "Ana Lee", "Ana  Lee"]).is_ok());
}

#[test]
fn a_date_with_no_balls_parts_two_games_and_a_comment_does_not() {
    let players =
        |line| SavedGame::last_in(&format!("Ana: X\n{line}\nBo: X")).unwrap().rows().len();
    for line in ["2026-03-04", "Date: 4.3.2026 # late", "Friday night, 2026-03-04", "Wed 3/4/2026"]
    {
        assert_eq!(players(line), 1, "{line}");
    }
    assert_eq!(players("# 2026-03-04"), 2);
}

#[test]
fn a_save_keeps_the_date_of_a_games_own_line() {
    let saved = SavedGame::last_in("2026-03-04 19:30,Ana,X # lucky\nBo: 3/4/2026 X\n").unwrap();
    let saved = played(&saved, "7");
    assert_eq!(saved.sheet(), "Ana: X 7  # 2026-03-04 19:30 # lucky\nBo: 3/4/2026 X\n");
    assert!(played(&saved, "drop Bo").sheet().ends_with("lucky\n# 3/4/2026\n"));
    let mut live = saved.game().clone();
    live.run("2").unwrap();
    let dated_meanwhile = saved.update("Ana: X 7 2026-03-05\nBo: X\n", &live).unwrap();
    assert_eq!(dated_meanwhile.sheet(), "Ana: X 72  # 2026-03-05\nBo: X\n");
}

#[test]
fn a_log_of_totals_gets_one_error_and_keeps_the_games_that_were_saved_below_it() {
    let log =
        "Date,Game 1,Game 2,Game 3,Game 4,Lane\n3/4/24,121,134,142,116,12\n2024-03-11,9,1,7,17\n";
    let [only] = &rows(log)[..] else { panic!() };
    let error = only.game.clone().unwrap_err();
    assert_eq!(error.to_string(), "this table has dates and scores, but no balls");
    assert!(SavedGame::new(log, &LiveGame::new(["Ana"]).unwrap()).is_err());

    let sheet = format!("{log}\nAna: 7\nBo:\n");
    assert_eq!(Vec::from_iter(rows(&sheet).iter().map(|row| row.line)), [1, 5, 6]);
    assert!(played(&SavedGame::last_in(&sheet).unwrap(), "2 X").sheet().ends_with("72\nBo: X\n"));
}

#[test]
fn a_tables_columns_hold_no_dates() {
    let [row] = &rows("Date,Name,1,2\n3/4/24,2026-03-04,X,3")[..] else { panic!() };
    assert_eq!((row.name.as_deref(), &row.warning), (Some("2026-03-04"), &None));
}
