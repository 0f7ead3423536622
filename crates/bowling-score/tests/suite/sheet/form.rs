//! Sheets and tables, as people keep them.

use std::convert::Infallible;

use bowling_score::{Row, RowWarning, Sheet, Stats};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::common::{self, rows};

const FRAMES: &str = "Player,1,2,3,4,5,6,7,8,9,10,Total,Notes\n";
const ROLLS: &str = "Roll 1,Roll 2,Roll 3,Roll 4,Roll 5,Roll 6,Roll 7,Roll 8,Roll 9,Roll 10\n";

/// Each row as `line name score`, with any error or warning.
fn read(file: &str) -> Vec<String> {
    let describe = |row: Row| {
        let warning: String = row.warning.iter().map(|warning| format!(" ({warning})")).collect();
        let outcome = row.game.map_or_else(|e| e.to_string(), |g| g.current_score().to_string());
        format!("{} {} {outcome}{warning}", row.line, row.name.as_deref().unwrap_or("?"))
    };
    rows(file).into_iter().map(describe).collect()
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
        ("Player A,1,2,3", "Player A 6"),
        ("\"#1 Ana\",X,3", "#1 Ana 16"),
        ("\"#1\";X;3", "#1 16"),
        ("\"2nd \"\"A\"\" # team\",X,3 # c", "2nd \"A\" # team 16"),
        ("\"Team: Red\",X,3", "Team: Red 16"),
        ("\"Ana:\",\"X\",\"3\"", "Ana 16"),
        ("\"#1 Ana\": X 3", "#1 Ana 16"),
        ("\"Ana: X 3\",, # c", "Ana 16"),
        ("\"Ana: X 3 # c\"", "Ana 16"),
        ("\"Ana: X 3", "Ana 16"),
        ("\"10.0\",\"3\"", "? 16"),
        ("Ana,", "Ana 0 (this row has no balls)"),
        ("S1,7,2", "S1 9"),
        ("S8/,3", "? 16"),
        ("S72,X,X,X,X,X,X,X,X,X,8-", "S72 this cell could be a name, or balls"),
        ("S78,X,3", "S78 16"),
        ("S12,10,3", "S12 16"),
        ("S72,34", "S72 this cell could be a name, or balls"),
        ("S72,X,6/,81,X,X,5/,9-,36,X72", "? 157"),
        ("S72,X,X,6/,81,X,X,5/,9-,36,X72", "S72 174"),
        ("G,7,2", "G 9"),
        ("G7,X,6/,81,X,X,5/,9-,36,X72", "? 155"),
        ("S72,X", "S72 this cell could be a name, or balls"),
        ("3.5,4", "? '.' in frame 1, ball 2 is not a mark"),
    ] {
        assert_eq!(read(line), [format!("1 {wanted}")]);
        let reading = |row: Row| (row.name, row.game.map_err(|it| it.span()), row.warning);
        assert_eq!(Row::from_line(line).map(reading), rows(line).into_iter().next().map(reading));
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
    assert_eq!(read(&format!("{}{FRAMES}", "X 1\n".repeat(10))).len(), 11);
}

#[test]
fn a_whole_game_or_three_balls_with_a_strike_is_never_a_title() {
    let first_line = |text: &str| rows(&format!("{text}\n{FRAMES}Ana,X")).remove(0).line;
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
        ("Team name,Name,Player,1,2\nReds,Ana,Bo,X,3", "2 Ana 16"),
        ("Team name,Player score,PlayerName,f1_t1,f2_t1\nReds,16,Ana,X,3", "2 Ana 16"),
        ("Player name,1,2\nAna,X,3", "2 Ana 16"),
        ("\"Player\nname\",1,2\nAna,X,3", "3 Ana 16"),
        ("\"Player\nname\";\"Frame\n1\";Frame 2\nAna;X;3", "4 Ana 16"),
        ("\"League\nName,1,2,\"Notes\"\nAna,X,3", "3 Ana 16"),
        ("선수,1프레임,2프레임\n하늘,X,3", "2 하늘 16"),
        ("Name,1,2\n\"#Strikers\",X,3\n\"# a, b\",,", "2 #Strikers 16"),
        ("Name,1,2\nAna,X,3\nNAME,1,2", "2 Ana 16"),
        ("Name;Ball 1;Ball 2;Total\nAna;10,0;3,00;16,0", "2 Ana 16"),
        ("Name;1 1;Frame 1;Frame 2\nAna;;7,0;9,0", "2 Ana 16"),
        ("Name;Frame 1.1;Frame 1.2;Frame 2.1\nAna;10,0;;3,0", "2 Ana 16"),
        ("1;2;3;4;5;6;7;8;9;10;11;12;13\n10,0;3,0", "2 ? 16"),
        (&format!("{ROLLS}3,4,5,2,2"), "2 ? 16"),
        (&format!("{ROLLS}10,21"), "2 ? 16"),
        (&format!("{ROLLS}81,7"), "2 ? 16"),
        ("Name,1,10,2.0,3,4,5,6,7,8,9\nAna,X,,3\nTotal,42,28", "2 Ana 16"),
        ("Team,Name,1,2\nTotal,Ana,X,3\nTotal,,42,28", "2 Ana 16"),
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
        (format!("{FRAMES}Ana,7,2-"), "'2-' in frame 1, ball 2 stands in the cells of a later"),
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
fn the_total_is_the_first_plain_heading_or_else_the_likeliest() {
    let recorded = |headings: &str| {
        let row = rows(&format!("Name,Frame 1,Frame 2,{headings}\nAna,X,3,1,2,3")).remove(0);
        row.warning.and_then(|warning| match warning {
            RowWarning::WrongTotal { recorded, .. } => recorded.parse().ok(),
            _ => None,
        })
    };
    for (headings, column) in [
        ("Final score,Score,Total", Some(2)),
        ("f9_score,f10_score,Final score", Some(3)),
        ("f9_score,f10_score,Note", Some(2)),
        ("Best score,Total score,Total pins", Some(2)),
        ("레인,총점,점수", Some(2)),
        ("f1_score,Lane,Note", None),
    ] {
        assert_eq!(recorded(headings), column, "{headings}");
    }
}

#[test]
fn a_quote_that_closes_no_cell_is_text_and_one_that_may_join_rows_is_refused() {
    let joins = "2 ? a quote joins lines 2 to 3";
    for (rows, wanted) in [
        ("Al,9,0,\"oops\nBo,8,0,\nCy,7,0,\"fine\"", &["2 Al 9", "3 Bo 8", "4 Cy 7"][..]),
        ("Al,9,0,\"oops\nBo,8,0,\"fine,\nthanks\"", &["2 Al 9", "3 Bo 8"]),
        ("Al,9,0,\"oops\nBo,8,0,6 ft 2\"\nCy,7", &[joins, "4 Cy 7"]),
        ("Al,9,0,\"\nBo,8,0,\"\nCy,7,0,\"", &[joins, "4 Cy 7"]),
        ("\",9,0\n\",8,0", &[joins]),
        ("\",\",8,0", &["2 ? a quote joins cells of line 2"]),
        ("Al,9,0,\",\"", &["2 Al 9"]),
        ("\"Al\" Lee,9,0", &["2 \"Al\" Lee 9"]),
        ("\"Al\nLee\",9,0,\"a \"\"b\"\",\nlanes, 7, 8\"\nBo,8", &["2 Al\nLee 9", "5 Bo 8"]),
    ] {
        assert_eq!(read(&format!("name,1,2,note\n{rows}")), wanted, "{rows}");
    }
    let note = |breaks| read(&format!("name,1,2,note\nAl,9,0,\"{}\"", "a\n".repeat(breaks))).len();
    assert_eq!((note(32_000), note(33_000)), (1, 33_001));
}

#[test]
fn balls_beyond_the_header_are_refused() {
    for padding in ["", ",,"] {
        let header = format!("Name,1,2,3,4,5,6,7,8,9,10{padding}\n");
        let row = |rest: &str| read(&format!("{header}Ana{}{rest}", ",X".repeat(10)));
        let wanted = if padding.is_empty() { "this row has balls under no heading" } else { "300" };
        assert_eq!(row(",X,X"), [format!("2 Ana {wanted}")]);
        assert_eq!([row("XX"), row(",270,,tired")], [["2 Ana 300"], ["2 Ana 270"]]);
    }
}

#[test]
fn an_error_points_into_the_row_as_it_was_written() {
    for (file, column) in [
        (format!("{FRAMES}\"Lee, Ana\",X,\"78\""), 15),
        ("2026-03-04,\"Ana \"\"A\"\"\",X,\"78\"".to_owned(), 27),
        ("Ana: 2026-03-04 19:30 X 78 # late".to_owned(), 25),
    ] {
        let row = rows(&file).remove(0);
        assert_eq!(row.text, file.lines().last().unwrap());
        assert_eq!(row.game.unwrap_err().span(), column..column + 1, "{file}");
    }
}

#[test]
fn one_column_may_hold_the_whole_game_but_not_a_lone_number() {
    for (file, wanted) in [
        ("Date,Bowler,Frames,Score\n3/4/24,Ana,X 7/ 9-,48", "2 Ana 48"),
        ("Name,rolls\nAna,\"10,7,3,9,0\"", "2 Ana 48"),
        ("Balls\n10,7,3,9,0", "2 ? 48"),
        ("Bowler,Frames,Score\nAna,10,167", "2 Ana this could be a count, or a ball"),
        ("Bowler,Frames\nAna,|X", "2 Ana 10"),
        ("Bowler,Frames\nAna,|7", "2 Ana 7"),
        ("Name,Frames,Frame 1,Frame 2\nAna,2,X,3", "2 Ana 16"),
        (",Frames,,\nName,1,2,Total\nAna,X,3,16", "3 Ana 16"),
        ("Bowler,Frames,Score\n\nAna: X 3", "3 Ana 16"),
        ("Rolls,10,3", "1 Rolls 16"),
    ] {
        assert_eq!(read(file), [wanted], "{file}");
    }
}

#[test]
fn a_total_may_have_the_rows_handicap_in_it() {
    for heading in ["Handicap", "HDCP"] {
        let warns = |total| {
            let file = format!("Name,1,2,{heading},Total\nAna,X,3,20,{total}");
            rows(&file).remove(0).warning.is_some()
        };
        assert_eq!([16, 36, 20, 37].map(warns), [false, false, true, true]);
    }
}

#[test]
fn a_table_of_scores_alone_gets_one_error() {
    let scores = format!("Friday\nRound,Bowler,Final score\n{}", "1,Noor,131\n".repeat(50));
    let error = "2 ? this table has names and scores, but no balls";
    assert_eq!(read(&format!("{scores}Ana: XXX")), [error, "53 Ana 60"]);
    assert_eq!(read(&format!("Bowler,Score\n{FRAMES}Ana,X")), ["3 Ana 10"]);
    assert_eq!(read("Player 1,X,# high score\nBo,5"), ["1 Player 1 10", "2 Bo 5"]);
    assert_eq!(read("Bowler,Ball 1,Score\nAna,5,5\nAna,4,9").len(), 1);
    assert_eq!(read("Bowler,Lane\nAna,5").len(), 2);
}

#[test]
fn a_table_says_if_it_has_no_names() {
    for (file, line) in [("\nWho,Ball 1,Ball 2", Some(2)), (FRAMES, None), ("X", None)] {
        let mut sheet = Sheet::new(file.lines().map(|line| Ok::<_, Infallible>(line.to_owned())));
        sheet.next();
        assert_eq!(sheet.header_without_names(), line);
    }
}

#[test]
fn a_bowlers_figures_agree_with_a_count_of_the_marks() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let (mut stats, mut racks, mut open) = (Stats::default(), Vec::<Vec<u32>>::new(), 0);
    for name in ["Éva", "éVA"].repeat(50) {
        let frames = common::random_frames(&mut rng);
        let pins: Vec<String> = frames.concat().iter().map(u8::to_string).collect();
        stats.add(Some(name), &pins.join(" ").parse().unwrap());
        stats.add(Some(name), &pins[..9].join(" ").parse().unwrap());
        open += frames.iter().filter(|frame| frame.iter().sum::<u8>() < 10).count() as u64;
        let mut balls = frames.concat().into_iter().map(u32::from);
        while let Some(first) = balls.next() {
            racks.push(
                [first].into_iter().chain(balls.by_ref().take((first < 10).into())).collect(),
            );
        }
    }
    let count = |test: fn(&[u32]) -> bool| racks.iter().filter(|rack| test(rack)).count() as f64;
    let [eva] = stats.players() else { panic!() };
    assert_eq!((eva.name.as_deref(), eva.games, stats.unfinished()), (Some("Éva"), 100, 100));
    assert_eq!((eva.open_frames, eva.pins as f64 / 100.0), (open, eva.average()));
    assert_eq!(eva.strike_percent(), 100.0 * count(|it| it[0] == 10) / count(|_| true));
    let spares = count(|it| it.len() == 2 && it[0] + it[1] == 10);
    assert_eq!(eva.spare_percent(), Some(100.0 * spares / count(|it| it.len() == 2)));
    let first_pins: u32 = racks.iter().map(|rack| rack[0]).sum();
    assert_eq!(eva.first_ball_average(), f64::from(first_pins) / count(|_| true));
    stats.add(None, &"X".repeat(12).parse().unwrap());
    assert_eq!(stats.players()[1].spare_percent(), None);
}

#[test]
fn stats_count_complete_games_and_fill_balls() {
    let file = "B: X\nA: XXXXXXXXXX-/\nB: 5/5/5/5/5/5/5/5/5/5/X\nA: --------------------\nA: X";
    let mut stats = Stats::default();
    rows(file).into_iter().for_each(|row| stats.add(row.name.as_deref(), &row.game.unwrap()));
    let players = stats.players().iter();
    let sums: Vec<_> = players
        .map(|p| (p.name.as_deref(), p.games, p.average(), p.high, p.strikes, p.spares))
        .collect();
    assert_eq!(sums, [(Some("A"), 2, 140.0, 280, 10, 1), (Some("B"), 1, 155.0, 155, 1, 10)]);
}

#[test]
fn mutated_files_are_read_or_refused_at_a_real_place() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(2_000, |rounds| rounds.parse().unwrap());
    let letters: Vec<char> = "0159XSG/-F|,;\t:\"\"# \n\r.⑧—민：()=\0\u{feff}".chars().collect();
    let samples = [
        String::new(),
        "A: X|7/|9-|X|-8|8/|-6|X|X|X||81\n\"B\",10,3".to_owned(),
        format!("{FRAMES}\"A, B\",X,7/,9-,X,-8,8/,-6,X,X,X81,167"),
        format!("{}A,,10,,7,3,9,0", by_ball()),
        "\"Player\nname\";1프레임;Ball 2;note\nA;7,0;S8;\"a\nb\"\nB;1;2;\"\nC;3;4;\"".to_owned(),
        "Week 1, lanes 7 & 8\nLane: 7\n17 XXXXXXXXXXXX = 300\nSep 15, 2026 오후 7:30".to_owned(),
        "Name,Score\nS72,X\n\"#1: A\",X,X,X # c".to_owned(),
        "2026-03-04 19:30,\"A\",X\n3/4/24 7:30 PM\nB: 4.3.2026 X".to_owned(),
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
        for row in rows(&text).into_iter().chain(Row::from_line(&text)) {
            assert!((1..=text.lines().count()).contains(&row.line), "{text:?}");
            match row.game {
                Ok(game) => assert_eq!(game.to_string().parse(), Ok(game)),
                Err(error) => assert!(!row.text[error.span()].is_empty(), "{text:?}"),
            }
        }
    }
}

#[test]
fn a_row_that_passes_for_a_comment_is_refused_with_each_spelling() {
    let file = |first: &str| format!("Team,Name,1,2\n{first},Ana,X,3\n#note,on,this");
    let help = rows(&file("#N/A")).remove(0).game.unwrap_err().help().unwrap();
    let typed = help.lines().map(|line| read(&file(line.split_once("write ").unwrap().1)));
    assert_eq!(Vec::from_iter(typed), [vec!["2 Ana 16"], vec![]]);
}

#[test]
fn a_first_and_a_last_name_are_joined_unless_a_plain_name_stands_beside_them() {
    for (headings, wanted) in [
        ("First name,Last name,Lane", "Ana Lee"),
        ("last_name,FirstName,Team name", "Lee Ana"),
        ("Firstname,Lane,Player last name", "Ana Al"),
        ("First name,Last name,Player name", "Al"),
        ("First name,Last game,Lane", "Ana"),
        ("First name,Last team name,Last", "Ana"),
    ] {
        let file = format!("{headings},Frame 1,Frame 2\nAna,Lee,Al,X,3");
        assert_eq!(read(&file), [format!("2 {wanted} 16")], "{headings}");
    }
    assert_eq!(read("First name,Last name,1,2\n,Lee,X,3"), ["2 Lee 16"]);
}

#[test]
fn a_name_is_one_player_however_unicode_spells_it() {
    let mut stats = Stats::default();
    for name in ["José", "JOSE\u{301}", "민", "\u{1106}\u{1175}\u{11ab}", "Ｂo", "bO", "Jose"] {
        stats.add(Some(name), &"X".repeat(12).parse().unwrap());
    }
    assert_eq!(Vec::from_iter(stats.players().iter().map(|it| it.games)), [2, 2, 2, 1]);
}

#[test]
fn a_file_that_starts_with_ten_single_balls_gets_one_error_but_keeps_its_saved_games() {
    for (line, top) in [("Mo\t7\n", ""), ("X\n\n", "# Friday\n"), ("7\n", "Week 2\nPins\n")] {
        let [log, saved] = &rows(&format!("{top}{}\nAna: 7", line.repeat(10)))[..] else {
            panic!("{line}")
        };
        assert_eq!(
            log.game.as_ref().unwrap_err().kind(),
            bowling_score::ParseGameErrorKind::LogOfBalls
        );
        assert_eq!((log.line, &saved.game), (top.lines().count() + 1, &"7".parse()));
    }
    for file in ["Mo\t7\n".repeat(9) + "Mo\t7\t2\n", "Ana: 7\n".repeat(10)] {
        assert_eq!(rows(&file.repeat(2)).into_iter().filter(|row| row.game.is_ok()).count(), 20);
    }
}

#[test]
fn a_series_heads_scores_but_is_no_games_total() {
    for headings in ["Game 1,Game 2,Game 3", "Lane,Week,Series", "Game1,Game2,Series total"] {
        let file = format!("Bowler,{headings}\n{}", "Mo,150,167,317\n".repeat(20));
        assert_eq!(read(&file), ["1 ? this table has names and scores, but no balls"]);
    }
    assert_eq!(read("Bowler,Game 1,Alley 2\nMo,5").len(), 2);
    for heading in ["Series", "Series total", "Game 1,Game 2"] {
        assert_eq!(read(&format!("Name,1,2,{heading}\nAna,X,3,480")), ["2 Ana 16"]);
    }
}
