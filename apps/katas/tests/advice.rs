//! Each piece of advice is tested by doing what it says.

#![cfg(unix)]

mod common;

use std::fs;
use std::path::Path;

use common::{Run, command, in_bash, katas, run};
use serde_json::json;

/// What the advice says to write.
#[track_caller]
fn written(run: &Run) -> &str {
    run.err.rsplit_once("write ").unwrap_or_else(|| panic!("{run:?}")).1.lines().next().unwrap()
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
        let (balls, _) = written(&refused).split_once(';').unwrap();
        assert_eq!(katas("bowling --json --players Ana,Bo", balls).column("rolls"), rolls);
    }
}

#[test]
fn a_short_date_is_offered_with_its_year_wherever_a_sheet_is_read() {
    let folder = tempfile::tempdir().unwrap();
    for flags in ["--file", "--resume"] {
        let play = |date: &str| {
            fs::write(folder.path().join("s"), format!("{date}\nAna: X\n")).unwrap();
            in_bash(&format!("katas bowling --json {flags} s"), "", folder.path())
        };
        let mended = play(written(&play("12-12-12")));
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
    let refused = katas("cube solve R U (7)", "");
    let (_, advice) = refused.err.split_once("write a length as ").unwrap();
    let (with_length, _) = advice.split_once(',').unwrap();
    assert_eq!(katas("cube solve", with_length), katas("cube solve", "R U"));
    for args in ["cube apply", "cube info"] {
        for moves in [with_length, "R U (2)", "R U (18f*)", "R U (22q)\n"] {
            let refused = katas(args, moves);
            refused.fails_with("this may be a length");
            let (_, repeat) = refused.err.split_once("a repeat as ").unwrap();
            assert_eq!(katas(args, repeat), katas(args, "R U R U"));
        }
    }
}
