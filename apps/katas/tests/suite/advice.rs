//! Each piece of advice is tested by doing what it says.

#![cfg(unix)]

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::common::{Run, command, in_bash, katas, run};

/// What the advice says to write.
#[track_caller]
fn written(run: &Run) -> &str {
    run.err.split_once("write ").unwrap_or_else(|| panic!("{run:?}")).1.lines().next().unwrap()
}

#[test]
fn the_hint_for_a_file_can_be_pasted() {
    let names =
        ["a file", "Al's $HOME;.txt", "a\tb", "a\nb", "Al's!x", "a!b", "~", "민아 1", "k\u{200f}1"];
    for name in names.into_iter().chain(["k\u{202b}1\u{202c}"]) {
        let folder = tempfile::tempdir().unwrap();
        for (args, text) in
            [("robot", "RA"), ("cube apply", "R"), ("cube solve", "R"), ("bowling", "X")]
        {
            fs::write(folder.path().join(name), text).unwrap();
            let mut katas_on_name = command(&Vec::from_iter(args.split(' ').chain([name])));
            katas_on_name.current_dir(&folder);
            let refused = run(katas_on_name, "");
            let flag = written(&refused);
            assert!(!flag.contains(['\t', '\n', '\u{200f}', '\u{202b}']), "{flag:?}");
            let pasted = in_bash(&format!("katas {args} {flag}"), "", folder.path());
            assert_eq!(pasted, katas(args, text), "{flag}");
        }
    }
}

#[test]
fn a_game_in_one_word_is_offered_in_a_form_that_can_be_pasted() {
    for (word, balls) in [
        ("36728145635453279044", "36728145635453279044".to_owned()),
        ("36-72-81", "367281".to_owned()),
        ("X-X-81-72-63-54-45-36-27-18", "XX8172635445362718".to_owned()),
        ("X-81-7/-X", "X8173X".to_owned()),
        ("09-90-00 X 81-72", "099000X8172".to_owned()),
        (&("X-".repeat(10) + "XX"), "X".repeat(12)),
        (&("5/-".repeat(10) + "5"), "5".repeat(21)),
    ] {
        let rolls = Vec::from_iter(balls.chars().map(|ball| ball.to_digit(10).unwrap_or(10)));
        for first in
            [katas(&format!("bowling {word}"), ""), katas("bowling", format!("Al: {word}"))]
        {
            let line = format!("katas bowling --json {}", written(&first));
            let pasted = in_bash(&line, "", Path::new("."));
            assert_eq!((pasted.column("rolls"), &*pasted.err), (json!([rolls]), ""), "{word}");
        }
    }
}

#[test]
fn a_live_game_takes_what_its_advice_says_to_type() {
    for (word, rolls) in [("X-X-81", json!([[10, 8, 1], [10]])), ("8172", json!([[8, 1], [7, 2]]))]
    {
        let refused = katas("bowling --json --players Ana,Bo", word);
        let balls = written(&refused);
        assert_eq!(katas("bowling --json --players Ana,Bo", balls).column("rolls"), rolls);
    }
}

#[test]
fn a_short_date_is_offered_with_its_year_wherever_a_sheet_is_read() {
    let folder = tempfile::tempdir().unwrap();
    for flags in ["--file", "--resume"] {
        let play = |date: &str| {
            fs::write(folder.path().join("s"), format!("Ana: {date} X\n")).unwrap();
            in_bash(&format!("katas bowling --json {flags} s"), "", folder.path())
        };
        let mended = play(written(&play("04.03.24")));
        assert_eq!((mended.column("name"), &*mended.err), (json!(["Ana"]), ""));
    }
}

#[test]
fn a_space_after_a_comma_among_the_players_is_named() {
    let refused = katas("bowling --players Ana, Bo, Cy", "");
    assert_eq!(refused.code, 2);
    let (_, example) = refused.err.split_once("no space follows a comma, as in ").unwrap();
    let args = format!("bowling --json --players {}", example.lines().next().unwrap());
    assert_eq!(katas(&args, "").column("name"), json!(["Ana", "Bo"]));
}

#[test]
fn a_length_is_named_where_it_is_not_read() {
    for (args, lengths) in
        [("cube solve", &["(7)"][..]), ("cube apply", &["(2)", "(18f*)", "(7 STM)\n"])]
    {
        for length in lengths {
            let refused = katas(args, format!("R U {length}"));
            refused.fails_with("length");
            assert_eq!(katas(args, written(&refused)), katas(args, "R U"));
        }
    }
}

#[test]
fn a_doubt_far_into_a_stream_is_spelt_out_in_its_own_line_or_a_part_of_that() {
    for lines in (0..3000).step_by(97).chain([40_000]) {
        let padding = "R U\n".repeat(lines);
        let refused = katas("cube apply", format!("{padding}F (D, L' E) B\n{padding}"));
        assert_eq!(written(&refused), "F [D, L' E] B", "{lines}");
    }
    let padding = "R U ".repeat(40_000);
    let refused = katas("cube apply", format!("{padding}(F D)x2 {padding}"));
    assert_eq!(written(&refused), "… U R U R U R U R U (F D)2 R U R U R U R U R U R …");
}

#[test]
fn a_label_and_a_header_name_the_flags_that_read_them() {
    let (line, table) = ("Sune: R U\n", "Case,Solution\nSune,R U\n");
    katas("cube info", line).fails_with("katas cube info --each");
    katas("cube info --each", table).fails_with("--column");
    assert_eq!(katas("cube info --each --column solution", table), katas("cube info --each", line));
}

#[test]
fn doubtful_moves_are_refused_by_every_command_which_takes_each_spelling_that_it_offers() {
    let anywhere =
        ["(R U)x2", "R U x3", "(R U)3x", "R U, F D", "F sexy F'", "Ub R", "(r) [R U. F]"];
    let of_cubes = ["F: [R, U]", "U': R", "RURURURUR"];
    let of_lines = ["U2,B2 M'", "F2L", "Y   F R", "Ub\t(R U)x2"];
    let of_files = [&anywhere[..], &of_cubes, &of_lines].concat();
    for (args, texts) in [
        ("cube", &anywhere[..]),
        ("cube apply", &anywhere),
        ("cube info", &anywhere),
        ("--from", &[&anywhere[..], &of_cubes].concat()),
        ("cube solve", &of_files),
        ("cube info --each", &of_files),
    ] {
        let read = |text: &str| match args {
            "--from" => run(command(&["cube", "apply", "R", "--from", text]), ""),
            _ => katas(args, text),
        };
        for text in texts {
            let Run { out, err, .. } = read(text);
            assert!(err.starts_with("error") && (out.is_empty() || out.contains("Moves: 0\n")));
            let offers = err.lines().filter_map(|line| Some(line.split_once(" write ")?.1));
            let said = Vec::from_iter(offers.map(|offer| read(offer).err));
            assert!(!said.is_empty() && said.concat().is_empty(), "{text}: {err}{said:?}");
        }
    }
}

#[test]
fn a_log_of_balls_is_read_either_way_that_its_error_says() {
    let log = "7\n2\n".repeat(10);
    katas("bowling", &log).fails_with("--players");
    assert_eq!(katas("bowling --json --players Ana", &log).column("score"), json!([90]));
    assert_eq!(katas("bowling --json", "Ana: 7\n".repeat(10)).column("score"), json!(vec![7; 10]));
}

#[test]
fn a_cube_with_a_comma_is_read_once_it_is_in_quotes() {
    let refused = katas("cube solve", "Case,Alg\nB,F\nA,[R, U]");
    let (_, cell) = refused.err.lines().nth(1).unwrap().split_once("in quotes: ").unwrap();
    assert_eq!(katas("cube solve", format!("Case,Alg\nA,{cell}")).out, "A: U R U' R'\n");
}
