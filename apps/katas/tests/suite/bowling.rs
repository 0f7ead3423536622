//! `katas bowling`, beyond the examples in the manual.

use serde_json::json;

use crate::common::{self, katas};

#[test]
fn balls_that_start_with_a_hyphen_are_not_flags() {
    for (balls, score) in
        [("X -- 9-", 19), ("-- X 9-", 28), ("-- -8", 8), ("-/ -F --XX", 40), ("--S8/", 10)]
    {
        assert_eq!(katas(&format!("bowling {balls} --json"), "").column("score"), json!([score]));
    }
    katas("bowling 3 -1", "").fails_with("'-1' in frame 1, ball 2");
}

#[test]
fn warnings_name_their_lines_and_leave_the_exit_code_alone() {
    let run = katas("bowling --json", "Name,1,2,Score\r\n\r\nA,X,3,61\r\nB,,,\r\n");
    assert_eq!((run.code, run.column("score")), (0, json!([16])));
    assert!(
        run.err.contains("61, but the balls score 16 (line 3)") && run.err.contains("(line 4)")
    );
    assert_eq!(katas("bowling", "").err, "warning: the input holds no games\n");
}

#[test]
fn a_card_fits_80_columns_whatever_the_name() {
    let card = katas("bowling", format!("{}: XXXXXXXXXXXX", "n".repeat(200))).out;
    assert_eq!(card.lines().map(|line| line.chars().count()).max(), Some(80));
}

#[test]
fn a_live_game_ends_with_its_winner_and_a_sheet_that_reads_back() {
    let long = "Wolfgang Amadeus Mozart the Younger of Salzburg";
    let live = common::command(&["bowling", "--players", &format!("민아,{long}")]);
    let run = common::run(live, "X 9-\n".repeat(9) + "XXX 9-\nX\n");
    assert!(run.code == 0 && run.err.is_empty(), "{run:?}");
    let (board, sheet) = run.out.split_once("민아 wins with 300.\n").unwrap();
    let width = |line: &str| line.chars().count() + line.matches(['민', '아']).count();
    assert!(
        board.lines().filter(|it| it.starts_with(['┌', '│', '├', '└'])).all(|it| width(it) == 80)
    );
    assert_eq!(katas("bowling --json", sheet).column("score"), json!([300, 90]));
    assert!(
        katas("bowling --players A,B,C", "9-".repeat(30)).out.contains("A, B and C tie with 90.")
    );
}

#[test]
fn a_live_game_in_json_prints_only_its_results() {
    let run = katas("bowling --players Ana,Bo,Cy --json", "X 7\nhelp\nq\n3");
    assert_eq!((run.column("rolls"), &*run.err), (json!([[10], [7], []]), ""));
    for args in ["Ana,,Bo", "Ana,ana", "Ana X", "Ana --stats"] {
        assert_eq!(katas(&format!("bowling --players {args}"), "").code, 2, "{args}");
    }
}

#[test]
fn statistics_fit_80_columns_and_say_what_they_left_out() {
    let games = format!("{}: {}X\n", "n".repeat(90), "9/".repeat(10)).repeat(10_000);
    let run = katas("bowling --stats", games + "Bo: X\nBo: 1");
    assert_eq!(run.out.lines().map(|line| line.chars().count()).max(), Some(80));
    assert!(run.err.contains("2 unfinished games were left out"));
    let nameless = "\nWho,Ball 1,Ball 2\nAna,1,2";
    assert!(katas("bowling --stats", nameless).err.contains("as one player's (line 2)"));
    assert_eq!(katas("bowling --json", nameless).err, "");
    assert_eq!(katas("bowling --json", nameless).column("line"), json!([3]));
}

#[test]
fn statistics_in_json_have_these_fields() {
    let input = [
        "# Friday",
        "민아: X 7/ 9- X -8 8/ -6 X X X81",
        "José,9,0,9,0,9,0,9,0,9,0,9,0,9,0,9,0,9,0,9,1,10",
        "민아: XXXXXXXXXXXX  # at last",
    ];
    let expected = [
        r#"{"name":"민아","games":2,"average":233.5,"high":300,"strikes":17,"spares":2,"pins":467,"strike_percent":73.9,"spare_percent":33.3,"open_frames":3,"first_ball_average":8.8}"#,
        r#"{"name":"José","games":1,"average":101.0,"high":101,"strikes":1,"spares":1,"pins":101,"strike_percent":9.1,"spare_percent":10.0,"open_frames":9,"first_ball_average":9.1}"#,
    ];
    assert_eq!(katas("bowling --stats --json", input.join("\n")).out, expected.join("\n") + "\n");
}

#[test]
fn paired_ditto_marks_get_one_error_and_the_later_rows_their_answers() {
    for (args, table, name) in [
        ("cube solve --json", "Case,Group,Alg\nA,\",R\nB,\",U\nC,,F", "label"),
        ("cube info --each --json", "Case,Group,Alg\nA,\",R\nB,\",U\nC,,F", "label"),
        ("bowling --json", "Name,Team,1,2\nA,\",X\nB,\",X\nC,,X", "name"),
    ] {
        let run = katas(args, table);
        run.fails_with("a quote joins lines 2 to 3");
        assert_eq!((run.column(name), run.err.matches("error").count()), (json!(["C"]), 1));
    }
}

#[test]
fn a_live_game_that_reads_no_terminal_ends_at_its_first_bad_line() {
    for bad in [&b"K"[..], b"8-1", b"fix Cy 1 X", b"\xe9", &[b' '; 70_000]] {
        let run = katas("bowling --json --players Ana,Bo", [b"X\n\n7\n", bad, b"\n2\nX"].concat());
        run.fails_with("(line 4");
        assert_eq!(run.column("rolls"), json!([[10], [7]]));
    }
}

#[test]
fn statistics_warn_once_of_titles_that_may_be_players_until_the_games_have_names() {
    let file = "Ana Lee\n@\nBo Park\n@\nCy Kim\n@\n".replace('@', "XXXXXXXXXXXX");
    let pooled = katas("bowling --stats --json", &file);
    assert!(pooled.err.matches("warning").count() == 1 && pooled.err.contains("(line 3)"));
    let named = katas("bowling --stats --json", file.replace("\nX", ": X"));
    assert_eq!((named.column("name"), &*named.err), (json!(["Ana Lee", "Bo Park", "Cy Kim"]), ""));
}
