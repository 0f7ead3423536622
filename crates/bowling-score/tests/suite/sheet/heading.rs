//! A bowler's log, with its headings and totals.

use std::convert::Infallible;

use bowling_score::{LiveGame, Row, RowWarning, SavedGame, Sheet};

use crate::common::rows;

const GAME: &str = "X 7/ 9- X -8 8/ -6 X X X81";

fn lines_read(file: &str) -> Vec<usize> {
    rows(file).iter().map(|row| row.line).collect()
}

/// The sheet after its last game has been resumed for `lines`.
fn resumed(sheet: &str, lines: &[&str]) -> String {
    let mut saved = SavedGame::last_in(sheet).unwrap();
    let mut live = saved.game().clone();
    for line in lines {
        live.run(line).unwrap();
        saved = saved.update(saved.sheet(), &live).unwrap();
        assert!(!saved.was_missing(), "{sheet}");
    }
    saved.sheet().to_owned()
}

#[test]
fn a_heading_is_no_game_parts_two_and_is_kept() {
    for heading in [
        "Week 2",
        "GAME1",
        "Lanes 7-8",
        "lanes 7 & 8",
        "Lane #7",
        "Week 1, lanes 7-8",
        "Week 3 of 30 - playoffs",
        "Week 2 (2026-09-15)",
        "Week 2, 9/15/26",
        "Sep 15, 2026",
        "Date: 15 September 2026",
        "Tue 15 Sep",
        "2nd round",
        "Tuesday league,,,",
        "\"Tuesday, at last\"",
        "2026-09-15 lane 7",
        "=== Series ===",
        "Lane: 7",
        "week:12  # late",
        "My bowling scores",
        "My bowling scores,,,",
        "Fall League, 2026",
        "Season 2026-27",
        "--- Week 2 ---",
        "Week 2: Sept 15",
        "Lanes 7-8: dry",
        "2026년 9월 8일",
        "가을 리그",
        "10월15일 정기전",
        "Tuesday 9/15",
        "Week 1 - 9/15",
        "----------Fall League----------",
        "Frames",
        "rolls;;",
        "---",
        "___",
        &"-".repeat(21),
        &"=".repeat(20),
    ] {
        let file = format!("{heading}\nAna: {GAME}\n{heading}\nAna: X 9-\nBo: 7/ 8\n");
        assert_eq!(lines_read(&file), [2, 4, 5], "{heading}");
        assert_eq!(resumed(&file, &["1"]), file.replace("7/ 8\n", "7/ 81\n"));
    }
}

#[test]
fn nothing_that_could_be_a_game_is_a_heading() {
    for line in [
        "Game 1 10 5 5 9 0",
        "Game 2 X 7/",
        "Bo: absent",
        "Ana 167",
        "Ana Lee X",
        "Ana X7/9OX8OXX81",
        "Who;Where",
        "Who, Where",
        "Week 2: 9/15",
        "Game 2 7/8",
        "Sun,7/9",
        "Tuesday\t9/15",
        "Bo ㅌ7/9-ㅌ-88/-6ㅌㅌㅌ81",
        "민아 X7/9-X-88/-6XXX81(167점)",
        "민아 7",
        "Game 1 - 7",
        "Week 2 167",
        "Friday 7",
        "Friday XXXK",
        "Ana 7",
        "Ana",
        "May: 77",
        "May 10 5",
        "May,11",
        "May,7,K",
        "2026-03-04 167",
        "Ana,3/4/24",
        "Bowler,Lane,Pins",
    ] {
        assert!(rows(&format!("{line}\nBo: X X"))[0].game.is_err(), "{line}");
    }
    for line in [&"-".repeat(20), "--", "May,7", "Game 1: X", "Lane: X", "\"Lane\": 7", "---: 9"] {
        assert!(matches!(&rows(&format!("{line}\nBo: X X"))[..], [Row { game: Ok(_), .. }, _]));
    }
}

#[test]
fn any_other_note_is_told_to_be_a_comment_unless_it_starts_with_a_good_frame() {
    let help = |line: &str| rows(line).remove(0).game.unwrap_err().help().unwrap_or_default();
    for note in ["Practice", "Note: dry lanes", "Total: 167", "7:30pm league", "Date: 9/22", "\"a"]
    {
        let help = help(note);
        let (_, comment) = help.rsplit_once("write ").unwrap();
        assert!(comment == format!("# {note}") && !help.contains("1 6 7"), "{help}");
        let file = format!("{comment}\nAna: X\n");
        assert_eq!(
            (lines_read(&file), resumed(&file, &["7"])),
            (vec![2], file.replace('X', "X 7"))
        );
        assert!(SavedGame::last_in(note).unwrap_err().help().unwrap().ends_with(comment));
    }
    for game in ["Ana: X K", "Ana: XXXK", "Ana,7,2,11"] {
        assert!(!help(game).contains('#'), "{game}");
    }
}

#[test]
fn a_lone_word_for_the_balls_hides_no_game_above_or_below_it() {
    let file = "Ana: 9- 81\nRolls\nLee; Bo: X  # dry, slow\n10,7,3\n";
    assert_eq!(lines_read(file), [1, 3, 4]);
    assert_eq!(lines_read("Bowler,Frames\n\nLee; Bo: X  # dry, slow"), [3]);
}

#[test]
fn a_numbered_word_is_a_player_unless_two_frames_stand_right_below_it() {
    for below in ["", "Bo:", "Bo: X", "Bo: |72", "\nBo: X X", "# a\nBo: X X", "-----", "Bo: X K"] {
        assert_eq!(rows(&format!("Lane: 7\n{below}"))[0].name.as_deref(), Some("Lane"), "{below}");
    }
}

#[test]
fn no_save_turns_a_player_into_a_heading_or_a_heading_into_a_player() {
    for (sheet, lines, names) in [
        ("Lane:\nBo: X X\n", &["7"][..], &["Lane", "Bo"][..]),
        ("Lane: 7\nBo:\nCy: X X\n", &["drop Bo"], &["Lane", "Cy"]),
        ("Lane: 7\nAna: X 9\nBo: 7/\n", &["drop Ana"], &["Bo"]),
        ("Week：2\nAna: X 9  # late\nBo: X X\n", &["drop Ana", "undo"], &["Ana", "Bo"]),
    ] {
        let again = SavedGame::last_in(&resumed(sheet, lines)).unwrap();
        let players = again.game().players().iter().map(|player| player.name.as_str());
        assert_eq!(Vec::from_iter(players), names, "{sheet}");
    }
    let mut live = LiveGame::new(["Lane", "Bo"]).unwrap();
    live.run("7").unwrap();
    assert_eq!(
        lines_read(SavedGame::new("", &live).unwrap().update("", &live).unwrap().sheet()),
        [1, 2]
    );
}

#[test]
fn a_total_after_the_balls_is_checked() {
    for total in [" = 167", " =167", "=167", "= 167", " (167)", " 167", ",167", " 2026-03-04 167"] {
        let row = Row::from_line(&format!("Ana: {GAME}{total}")).unwrap();
        assert_eq!((row.game, row.warning), (GAME.parse(), None), "{total}");
    }
    for (line, computed) in [(format!("{GAME} = 176"), 167), ("X 7/ (176)".to_owned(), 30)] {
        let wrong = RowWarning::WrongTotal { recorded: "176".to_owned(), computed };
        assert_eq!(Row::from_line(&line).unwrap().warning, Some(wrong));
    }
    assert_eq!(Row::from_line("X (8)").unwrap().game, "X S8".parse());
}

#[test]
fn a_bare_number_is_a_total_only_if_it_is_a_complete_games_score_above_ten() {
    assert_eq!(
        Row::from_line(&format!("{}300", "10 ".repeat(12))).unwrap().game.unwrap().score(),
        Ok(300)
    );
    for line in [format!("{GAME} 7"), "0 ".repeat(21), "1 0 ".repeat(10) + "10"] {
        assert!(Row::from_line(&line).unwrap().game.unwrap_err().to_string().contains("over"));
    }
    let help = Row::from_line(&format!("{GAME} 176")).unwrap().game.unwrap_err().help().unwrap();
    let (_, total) = help.split_once("write ").unwrap();
    assert!(Row::from_line(&format!("{GAME} {total}")).unwrap().warning.is_some());
}

#[test]
fn numbers_before_a_complete_game_in_one_word_are_no_balls() {
    let word = GAME.replace(' ', "");
    for form in ["17 2026-06-01 1 @ 167", "3\t@", "Ana: 1 2 @"] {
        let row = Row::from_line(&form.replace('@', &word)).unwrap();
        assert_eq!((row.game, row.warning), (GAME.parse(), None), "{form}");
    }
    assert_eq!(Row::from_line("1 2 X9-9-9-9-9-").unwrap().game.unwrap().turn_count(), 13);
}

#[test]
fn a_save_keeps_a_total_and_the_numbers_before_a_game() {
    let word = GAME.replace(' ', "");
    for (old, line, new) in [
        (format!("Al: {GAME} 167"), "rename Al to Cy", format!("Cy: {GAME} = 167")),
        (
            format!("Al: 17 {word} (167) # a"),
            "rename Al to Cy",
            format!("Cy: {GAME} = 167  # 17 # a"),
        ),
        ("Al: X 9- = 28".to_owned(), "fix Al 1 9/", "Al: 9/ 9- = 28".to_owned()),
        ("Al: X 9- = 28".to_owned(), "fix Al 2 8-", "Al: X 8-  # = 28".to_owned()),
        ("Al: X 9- = 28".to_owned(), "drop Al", "# = 28".to_owned()),
    ] {
        assert_eq!(resumed(&format!("{old}\nBo: X\n"), &[line]), format!("{new}\nBo: X\n"));
    }
}

#[test]
fn words_before_balls_are_offered_a_colon_and_unless_the_game_is_complete_a_hash() {
    let offers = |line: &str| {
        let help = rows(line).remove(0).game.unwrap_err().help().unwrap();
        Vec::from_iter(help.lines().filter_map(|it| Some(it.split_once(", write ")?.1.to_owned())))
    };
    for (name, gap, balls) in [
        ("Ana Lee", " ", GAME),
        ("Game 1", " ", "7 2"),
        ("Player 2", " ", "X 7/"),
        ("F Lee", " ", "9-"),
        ("Squad", " ", "7"),
        ("Tuesday", " ", "9-15"),
        ("Picked up the", " ", "7-10"),
        ("Ana", " - ", GAME),
        ("Ana", " – ", "X 9-"),
        ("Game 2", " - ", "X 9-"),
        ("Ana", " ", "- 8 1 7 2"),
    ] {
        let line = format!("{name}{gap}{balls}");
        let mut wanted = vec![format!("{name}: {balls}")];
        wanted.extend((balls != GAME).then(|| format!("# {line}")));
        assert_eq!(offers(&line), wanted);
        let [row] = &rows(&wanted.join("\n"))[..] else { panic!("{line}") };
        assert_eq!((row.name.as_deref(), &row.game), (Some(name), &balls.parse()));
    }
    assert!(offers("Ana X 7/ K 9-").iter().all(|offer| !offer.contains(':')));
}

#[test]
fn a_group_that_only_a_title_parts_from_an_unfinished_game_is_resumed_once_it_is_joined_or_parted()
{
    let players = |between: &str| {
        let saved = SavedGame::last_in(&format!("Ana: X 9-\n{between}\nCy: 7/ 81\n"));
        saved.map(|saved| saved.game().players().len())
    };
    for (between, line) in [("Bo absent", 2), ("# home\nPin Pals\nLate squad", 3)] {
        let error = players(between).unwrap_err();
        assert_eq!(error.row().unwrap().line, line);
        assert!(error.help().is_some_and(|it| it.contains("put #") && it.contains("blank line")));
    }
    assert_eq!(players("# Bo absent"), Ok(2));
    for between in ["\nBo absent", "Bo absent\n", "Bo absent\n---", "Lanes 7-8", "Fall 2026"] {
        assert_eq!(players(between), Ok(1), "{between}");
    }
}

#[test]
fn a_save_puts_a_blank_line_under_a_title_only_if_that_follows_an_unfinished_game() {
    let mut live = LiveGame::new(["Bo"]).unwrap();
    live.run("X").unwrap();
    for (balls, gap) in [("X 9-", "\n"), (GAME, "")] {
        let sheet = format!("Ana: {balls}\nClub night\n");
        let saved = SavedGame::new(&sheet, &live).unwrap().update(&sheet, &live).unwrap();
        assert_eq!(resumed(saved.sheet(), &["7"]), format!("{sheet}{gap}Bo: X 7\n"));
    }
}

#[test]
fn a_title_is_named_if_games_of_nobody_stand_under_it_and_under_another() {
    for (file, line) in [
        ("Ana Lee\n@\nBo Park\n@", Some(3)),
        ("Ana Lee\nWeek 1\nGame 1: @\n\nBo Park\n\nWeek 1\nGame 1: @", Some(5)),
        ("Ana Lee\nSunset Bowl\n@\nBo Park\nSunset Bowl\n2026-09-15: @", Some(5)),
        ("My scores\nSunset Bowl\n@\nSep 22, 2026\nsunset  bowl\n@", None),
        ("Club night\nAna: @\nLate squad\nBo: @", None),
        ("Club night\n@\nLate squad\nX 7/", None),
        ("Fall 2026\n@\n9월 리그\n@\nTuesday league\n@", None),
    ] {
        let file = file.replace('@', GAME);
        let mut sheet = Sheet::new(file.lines().map(|line| Ok::<_, Infallible>(line.to_owned())));
        assert!(sheet.by_ref().flatten().all(|row| row.game.is_ok()), "{file}");
        assert_eq!(sheet.title_without_names(), line, "{file}");
    }
}
