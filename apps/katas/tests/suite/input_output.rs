//! What all subcommands share: files as they are saved, places in errors, and failing output.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::json;

use crate::common::{command, katas, run};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_way_of_saving_a_file_reads_the_same() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (args, text) in [
        ("robot", "RA\n\nAL\n"),
        ("robot", "RA\n\nA?\n"),
        ("bowling", "민아: X 3\n\n5 6\nB: 1\n"),
        ("bowling", "Name;1;2\n\nZoë;X;3\nB;56\n"),
        ("cube apply", "R // one\n\nU’\n"),
        ("cube solve --json", "R\n\nK\nU\n"),
    ] {
        let clean = katas(args, text);
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        for saved in [
            text.trim_end().into(),
            text.replace('\n', "\r").into_bytes(),
            windows.clone().into_bytes(),
            utf16(&windows, u16::to_le_bytes),
            utf16(&windows, u16::to_be_bytes),
        ] {
            std::fs::write(&file, &saved).unwrap();
            let mut from_file = command(&args.split(' ').collect::<Vec<_>>());
            from_file.arg("--file").arg(file.path());
            assert_eq!(run(from_file, ""), clean);
            assert_eq!(katas(&format!("{args} --file -"), saved), clean);
        }
    }
}

#[test]
fn undecodable_bytes_are_blamed_on_the_encoding() {
    let broken_utf16 = b"\xff\xfeR\0\x00\xd8R\0".to_vec();
    for args in ["robot", "bowling", "cube apply", "cube solve"] {
        for bytes in [b"R\xe9R".to_vec(), b"R\xe2\x80".to_vec(), broken_utf16.clone()] {
            let run = katas(args, bytes);
            run.fails_with("UTF-8");
            run.fails_with("export it as CSV");
        }
    }
    katas("robot", utf16("RA", u16::to_le_bytes)).fails_with("byte order mark");
    let run = katas("bowling --json", b"A: X\nJos\xe9: X\nC: 3");
    run.fails_with("(line 2)");
    assert_eq!(run.column("name"), json!(["A", "C"]));
}

#[test]
fn only_bad_bytes_are_refused_and_wherever_they_stand() {
    assert_eq!(katas("bowling --json", "Jos\u{fffd}: X").column("name"), json!(["Jos\u{fffd}"]));
    let mut comment = utf16("\u{feff}R // ", u16::to_le_bytes);
    comment.extend(b"\x00\xd8 \0\n\0U\0");
    katas("cube apply", &comment).fails_with("not UTF-8 (line 1, column 6)");
    let run = katas("cube solve", &comment);
    run.fails_with("not UTF-8 (line 1)");
    assert_eq!(run.out, "U'\n");
}

#[test]
fn a_token_longer_than_any_buffer_is_blamed_where_it_starts() {
    let gap = "\n".repeat(200_000);
    katas("cube apply", format!("(R){gap}* K")).fails_with("(line 200001, column 1)");
    katas("cube apply", format!("U\n(R) *{gap}K")).fails_with("(line 2, column 5)\n  (R) *\n");
    katas("cube apply", format!("U (R){}", "9".repeat(200_000))).fails_with("(line 1, column 5)");
}

#[test]
fn arguments_keep_their_columns_and_their_lines() {
    run(command(&["robot", "   AX"]), "").fails_with("(line 1, column 5)");
    run(command(&["cube", "solve", "R\r\nU\rF K"]), "").fails_with("(line 3, column 3)");
    katas("bowling 3 -1", "").fails_with("(column 3)\n  3 -1\n");
}

#[test]
fn a_files_name_as_an_argument_gets_advice_and_a_bad_flag_gets_no_wrong_tip() {
    for args in ["robot", "bowling", "cube apply", "cube info", "cube solve"] {
        katas(&format!("{args} Cargo.toml"), "").fails_with("write --file Cargo.toml");
        assert!(!katas(&format!("{args} Cargo.tom"), "").err.contains("--file"));
    }
    assert!(!katas("bowling --quiet", "").err.contains("'-- "));
    assert!(katas("bowling --jsno", "").err.contains("'--json'"));
}

#[cfg(unix)]
#[test]
fn a_files_name_that_is_valid_notation_is_refused_with_each_spelling() {
    let folder = crate::common::Folder::with("R.U", "F");
    for args in ["cube apply", "cube solve", "cube info --each"] {
        let refused = folder.run(&format!("katas {args} R.U"));
        let offers = refused.out.lines().filter_map(|line| line.split_once(", write "));
        let typed = offers.map(|(_, offer)| folder.run(&format!("katas {args} {offer}")).out);
        assert_eq!(Vec::from_iter(typed), [katas(args, "F").out, katas(args, "R U").out]);
        assert_eq!((refused.code, folder.run(&format!("touch R; katas {args} R")).code), (1, 0));
    }
}

#[test]
fn a_line_break_in_users_text_forges_no_line() {
    let runs = [
        katas("bowling", "name,1,2,total\na,9,0,\"1\nforged\""),
        katas("robot --file a\nforged", ""),
        katas("robot --start 1\nforged", ""),
        katas("robot --a\nforged", ""),
        katas("a\nforged", ""),
    ];
    for run in runs {
        assert!(run.err.contains("\\nforged") && !run.err.contains("\nforged"), "{run:?}");
    }
    let name = "A\u{200f}B\u{61c}C\u{2028}D";
    assert!(katas("bowling", format!("{name}: X")).out.starts_with(r"A\u{200f}B\u{61c}C\u{2028}D"));
}

#[test]
fn an_error_far_into_a_stream_has_its_true_place() {
    // Padding slides a line end and a wide character across every kind of buffer edge.
    for padding in 0..7 {
        let lines = " ".repeat(padding) + &"R\u{3000}L\r\n".repeat(30_000);
        for args in ["robot", "cube apply"] {
            let text = format!("{lines}{}?", "R\u{a0}".repeat(40_000));
            let run = katas(args, text);
            run.fails_with("(line 30001, column 80001)");
            assert!(run.out.is_empty() && run.err.len() < 400);
        }
        katas("cube apply", format!("U\nF (\n{lines}")).fails_with("(line 2, column 3)\n  F (\n");
    }
}

#[test]
fn the_caret_lines_up_after_wide_and_escaped_characters() {
    katas("cube info", "R\u{3000}\t큐")
        .fails_with("(line 1, column 4)\n  R\u{3000} 큐\n      ^^\n");
    katas("robot", "\u{b}?").fails_with("\n  \\u{b}?\n       ^\n");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let name = "\x1b[2J\u{9b}\x7f\u{202e}A";
    let game = format!("{name}: XXXXXXXXXXXX\n{name}");
    for args in ["bowling", "bowling --stats", "bowling --json", "robot", "cube", "cube solve"] {
        let run = katas(args, &game);
        assert!(!(run.out + &run.err).contains(['\x1b', '\u{9b}', '\x7f', '\u{202e}']), "{args}");
    }
    assert_eq!(katas("bowling --json", &game).column("name"), json!([name]));
    for args in ["robot --start", "robot --file"] {
        assert!(katas(&format!("{args} {name}"), "").err.contains("\\u{202e}A"));
    }
}

#[test]
fn a_line_past_the_limit_is_refused_and_the_rest_are_read() {
    let fits = format!("A:{}X\n", " ".repeat(65_533));
    let run = katas("bowling --json", format!("{fits} {fits}{}\r\nB: 1", "1 ".repeat(200_000)));
    run.fails_with("64 KiB (line 2)");
    run.fails_with("64 KiB (line 3)");
    assert_eq!(run.column("name"), json!(["A", "B"]));
}

#[test]
fn bad_input_is_exit_1_and_bad_usage_is_exit_2() {
    katas("robot --file no-such-file", "").fails_with("cannot read no-such-file");
    katas("bowling --file .", "").fails_with("cannot read .");
    katas("cube apply R --svg no/such/folder.svg", "")
        .fails_with("cannot write no/such/folder.svg");
    for args in ["robot --start 7,3", "robot A --file x", "robot --map --json", "bowling --jsno"] {
        assert_eq!(katas(args, "").code, 2, "{args}");
    }
}

#[test]
fn a_closed_pipe_is_a_quiet_end() {
    let mut scrambles = command(&["cube", "scramble", "-n", "1000000"]);
    let mut child = scrambles.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_clear_error() {
    for args in ["robot A", "bowling 1", "cube", "cube scramble", "completions bash", "--help"] {
        let mut to_full_disk = command(&args.split(' ').collect::<Vec<_>>());
        to_full_disk.stdout(std::fs::File::create("/dev/full").unwrap());
        run(to_full_disk, "").fails_with("cannot write the output: No space left");
    }
    katas("cube apply R --svg /dev/full", "").fails_with("cannot write /dev/full: No space left");
}

#[test]
fn an_error_on_a_hangul_letter_says_to_switch_the_keyboard() {
    for args in
        ["robot ㄱㅁ", "robot --start 0,0,ㅜ", "bowling ㅌ", "cube apply 겨", "cube solve ㄹ"]
    {
        assert!(katas(args, "").err.contains("한/영"), "{args}");
    }
    for args in ["bowling 민아: K", "bowling --players 민아,민아"] {
        assert!(!katas(args, "").err.contains("한/영"), "{args}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_prompt_refuses_a_line_past_its_limit_in_little_memory() {
    let folder = tempfile::tempdir().unwrap();
    for (args, limit) in
        [("bowling --players Ana", "64 KiB"), ("cube guide", "64 KiB"), ("cube", "64 MiB")]
    {
        let line = format!("ulimit -d 100000; head -c 100000000 /dev/zero | katas {args}");
        let run = crate::common::in_shell(&line, folder.path());
        assert!(run.code <= 1 && run.out.contains(limit), "{run:?}");
    }
}

#[test]
fn each_shell_gets_completions() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(katas(&format!("completions {shell}"), "").out.contains("max-length"));
    }
}

#[test]
fn the_command_adds_its_own_flags_to_the_libraries_advice() {
    let turned = "UUUUUULLL UUURRRRRR FFFFFFFFF RRRDDDDDD LLDLLDLLD BBBBBBBBB";
    for (args, input, advice) in [
        ("cube solve", "T perm, R U", "takes a colon, and a table takes --column\n"),
        ("cube solve", "12.34, R U F, 1700000000", "a table takes --column\n"),
        ("cube info --each", "12.34;\"R U F\";1700000000", "a table takes --column\n"),
        ("cube info --each", "R,U,F D", "a table takes --column\n"),
        ("cube solve", "wwwgggwww", "nine letters each, or try katas cube guide\n"),
        ("cube solve", turned, "  katas cube guide says how to hold each face\n"),
        ("bowling", &"7\n".repeat(10), "give just those to --players"),
    ] {
        let run = katas(args, input);
        assert!(run.err.contains(advice), "{run:?}");
    }
}
