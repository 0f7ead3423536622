//! A bowler's log, with its headings and totals.

use std::convert::Infallible;

use bowling_score::{LiveGame, Row, RowWarning, SavedGame, Sheet};

const GAME: &str = "X 7/ 9- X -8 8/ -6 X X X81";

fn rows(file: &str) -> Vec<Row> {
    Sheet::new(file.lines().map(|line| Ok::<_, Infallible>(line.to_owned()))).flatten().collect()
}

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
