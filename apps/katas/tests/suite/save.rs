//! Live games in their files.

#![cfg(unix)]

use std::fs;
use std::io::Write;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;

use crate::common::{self, Folder, wait_until};

#[test]
fn a_season_builds_up_in_one_file_and_nothing_is_written_before_a_ball() {
    let folder = Folder::with("season", "# Fridays");
    for file in ["season", "new"] {
        let run = folder
            .run(&format!("printf 'help\\nadd B\\nK' | katas bowling --players A --save {file}"));
        assert!(run.out.contains("no later line was read"), "{run:?}");
    }
    assert_eq!((folder.read("season").as_str(), folder.files()), ("# Fridays", 1));

    folder.run("echo XXXXXXXXXXXX | katas bowling --players Ana --save season");
    folder.run("echo X 7 | katas bowling --players Ana,Bo --save season");
    let run = folder.run("printf 'undo\\n2 5\\nundo' | katas bowling --resume season");
    assert!(run.code == 0 && run.out.contains("type fix"), "{run:?}");
    assert_eq!(
        folder.read("season"),
        "# Fridays\n\nAna: X X X X X X X X X XXX\n\nAna: X\nBo: |72\n"
    );
    assert_eq!(folder.files(), 1);
}

#[test]
fn each_command_is_worded_and_saved() {
    let folder = Folder::with("s", "Ana: X\nBo: 9-  # tired\n");
    let lines = "fix ana 1 7/\\nadd Cy\\ndrop bo\\nundo\\nundo\\nundo\\ndrop Bo";
    let said = folder.run(&format!("printf '{lines}' | katas bowling --resume s")).out;
    let replies = Vec::from_iter(said.lines().filter(|line| line.contains(": ")));
    let undone = ["Undone: drop Bo", "Undone: add Cy", "Undone: fix Ana 1"];
    assert_eq!(replies[..3], ["Fixed: Ana, frame 1", "Added: Cy", "Dropped: Bo: 9-"]);
    assert_eq!(replies[3..6], undone);
    assert_eq!(folder.read("s"), "Ana: X\n# tired\n");
}

#[test]
fn a_rename_and_its_undoing_are_worded_and_saved() {
    let folder = Folder::with("s", "Al: 7  # late\nBo:\n");
    let lines = "rename al to Ali\\nrename Bo to Cy\\nundo";
    let said = folder.run(&format!("printf '{lines}' | katas bowling --resume s")).out;
    assert!(said.contains("Renamed: Al to Ali\n") && said.contains("Undone: rename Bo to Cy\n"));
    assert_eq!(folder.read("s"), "Ali: 7  # late\nBo:\n");
    // Only someone at a terminal is told how to go on.
    assert!(!said.contains("--resume"));
}

#[test]
fn a_new_game_over_an_unfinished_one_gets_a_warning_first() {
    let run = Folder::with("s", "Ana: X\nBo: 7\n").run("katas bowling --players bo,Ana --save s");
    assert!(run.out.starts_with("warning: s: ") && run.out.contains("--resume"), "{run:?}");
}

#[test]
fn a_save_keeps_the_mode_and_the_owner_and_removes_no_other_file() {
    let folder = Folder::with("s", "Ana: X\n");
    // Only root can give the file away; for anyone else it stays their own.
    folder.run("chmod 664 s; chown 1234:1234 s");
    let owned = |name| {
        let metadata = fs::metadata(folder.path(name)).unwrap();
        (metadata.mode() & 0o777, metadata.uid(), metadata.gid())
    };
    let before = owned("s");
    folder.run("echo 1 > ball; touch .katas-$$.tmp; exec $0 bowling --resume s < ball");
    assert_eq!((owned("s"), &*folder.read("s"), folder.files()), (before, "Ana: X 1\n", 3));
    folder.run("umask 027; echo 1 | katas bowling --players A --save new");
    assert_eq!(owned("new").0, 0o640);
}

#[test]
fn a_game_whose_lines_were_edited_is_saved_afresh_with_one_warning() {
    let folder = Folder::with("s", "");
    let mut game = folder.start("bowling --players Ana --save s");
    let mut stdin = game.stdin.take().unwrap();
    writeln!(stdin, "X").unwrap();
    wait_until(|| folder.read("s") == "Ana: X\n");
    fs::write(folder.path("s"), "Ana: 9-\n").unwrap();
    writeln!(stdin, "7\n2\nQ").unwrap();
    let output = game.wait_with_output().unwrap();
    let warnings = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && warnings.matches("saved afresh").count() == 1, "{warnings}");
    assert_eq!(folder.read("s"), "Ana: 9-\n\nAna: X 72\n");
}

#[test]
#[ignore = "only root can act as two users"]
fn a_sticky_folder_refuses_another_users_file_before_the_first_ball() {
    let folder = Folder::with("s", "");
    assert_eq!(fs::metadata(folder.path(".")).unwrap().uid(), 0, "this test needs root");
    folder.run("cp $0 katas; chmod 755 katas");
    for (setup, is_saved) in [
        ("chmod 1777 .; chown 1 s", false),
        ("chmod 1777 .; chown 1234 s", true),
        ("chmod 0777 .; chown 1 s", true),
        ("chmod 1777 .; chown 1 s; chown 1234 .", true),
    ] {
        folder.run(&format!("rm s; touch s; chmod 666 s; {setup}"));
        let mut katas = common::program(folder.path("katas"));
        katas
            .args(["bowling", "--players", "A", "--save", "s"])
            .current_dir(folder.path("."))
            .uid(1234);
        let run = common::run(katas, "X");
        assert_eq!(
            (folder.read("s") == "A: X\n", run.out.contains("ball 1>")),
            (is_saved, is_saved)
        );
        assert_eq!((run.err.contains("sticky folder"), folder.files()), (!is_saved, 2), "{setup}");
    }
}

#[test]
fn a_resumed_line_gets_its_warning() {
    let run =
        Folder::with("s", "Ana: X 34 = 42\nBo:").run("katas bowling --resume s --json > /dev/null");
    assert_eq!(run.out, "warning: the recorded total is 42, but the balls score 24 (line 1)\n");
}

#[test]
fn a_file_that_cannot_take_the_game_is_refused_before_the_first_ball() {
    for (bytes, flags, cause) in [
        (&b"Name,1,2\nAna,X,3\n"[..], "--players A --save s", "s: this is a table"),
        (b"Jos\xe9: X\n", "--players A --save s", "UTF-8"),
        (b"A\0:\0X\0", "--resume s", "UTF-8"),
        (b"A: X\nB: 7 8\n", "--resume s", "(line 2, column 6)\n  B: 7 8\n       ^"),
        (b"A: XXXXXXXXXXXX", "--resume s", "is over (line 1)\n  start the next with --players"),
        (b"", "--resume other", "cannot read other"),
        (b"", "--players A --save no/folder", "cannot write no/folder"),
        (b"", "--players A --save new/", "names a folder"),
        (b"", "--players A --save s/", "names a folder"),
        (b"", "--players A --save /dev/null", "a plain file"),
        (b"", "--players A --save s >> s", "also takes output"),
    ] {
        let folder = Folder::with("s", bytes);
        let run = folder.run(&format!("echo X | katas bowling {flags}"));
        assert!(
            run.code == 1 && run.out.contains(cause) && !run.out.contains("ball 1>"),
            "{run:?}"
        );
        assert_eq!((folder.read("s"), folder.files()), (String::from_utf8_lossy(bytes).into(), 1));
    }
    for flags in ["--save s", "--save s X", "--resume s --players A", "--resume s --stats"] {
        assert_eq!(Folder::with("s", "").run(&format!("katas bowling {flags}")).code, 2, "{flags}");
    }
}

#[test]
fn a_failed_write_is_reported_and_play_goes_on() {
    let old = "# a note\n".repeat(300);
    let folder = Folder::with("s", &old);
    let run = folder.run("ulimit -f 1; printf 'X\\n7' | katas bowling --players Ana,Bo --save s");
    assert_eq!(run.out.matches("the game is not saved: cannot write s").count(), 3, "{run:?}");
    assert!(run.code == 1 && run.out.ends_with("Ana: X\nBo: 7\n"), "{run:?}");
    assert_eq!((folder.read("s"), folder.files()), (old, 1));
}

#[test]
fn lanes_that_share_a_file_lose_no_ball() {
    let folder = Folder::with("s", "");
    let lane =
        |name| format!("yes 1 | katas bowling --json --players {name} --save s > /dev/null &");
    let said = folder.run(&(["A", "B", "C", "A"].map(lane).concat() + " wait")).out;
    // One lane may find the other's game unfinished as it starts.
    assert!(said.is_empty() || (said.lines().count() == 2 && said.contains("--resume")), "{said}");
    let games = folder.run("katas bowling --json --file s").column("score");
    assert_eq!(games, serde_json::json!([20, 20, 20, 20]));
}

#[test]
fn a_picture_is_added_to_a_file_that_is_open_already() {
    let has_descriptors = common::can_try("/dev/fd", fs::exists("/dev/fd/2").unwrap());
    for redirect in ["/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/3 3>> log", "log >> log"]
    {
        if redirect.starts_with("/dev") && !has_descriptors {
            continue;
        }
        let folder = Folder::with("log", "kept\n");
        assert_eq!(folder.run(&format!("katas cube apply R --svg {redirect}")).code, 0);
        assert!(folder.read("log").starts_with("kept\n<svg"), "{redirect}");
    }
    let folder = Folder::with("log", "");
    folder.run("katas cube apply R --json --svg log > log");
    assert!(folder.read("log").starts_with("<svg") && folder.read("log").contains("</svg>\n{"));
}

#[test]
fn a_dangling_link_is_written_through() {
    let folder = Folder::with("other", "");
    folder.run("mkdir in; ln -s picture in/p; ln -s game in/g; ln -s loop loop");
    folder.run("katas cube apply R --svg in/p; echo X | katas bowling --players A --save in/g");
    assert!(folder.read("in/picture").starts_with("<svg") && folder.read("in/game") == "A: X\n");
    assert_eq!(folder.run("test -L in/p && test -L in/g").code, 0);
    assert!(folder.run("katas cube apply R --svg loop").out.contains("too many levels"));
}

#[test]
fn a_saved_sheet_has_the_limit_on_lines_that_any_other_has() {
    let note = |bytes: usize| format!("#{}", "-".repeat(bytes - 1));
    for (end, flags) in
        [("\n", "--resume s"), ("\r\n", "--players A --save s"), ("\r", "--resume s")]
    {
        let sheet = |line: &str| format!("\u{feff}{}{end}{line}{end}Ana: X{end}", note(65_536));
        let folder = Folder::with("s", sheet(&note(65_536)));
        assert_eq!(folder.run(&format!("echo 7 | katas bowling {flags}")).code, 0);
        assert!(folder.read("s").trim_end().ends_with('7'));
        for line in [note(65_537), "민".repeat(200_000)] {
            let folder = Folder::with("s", sheet(&line));
            let run = folder.run(&format!("echo 7 | katas bowling {flags}"));
            assert_eq!(
                run.out,
                "error: s: this line is longer than the limit of 64 KiB (line 2)\n"
            );
            assert!(run.code == 1 && folder.read("s") == sheet(&line));
        }
    }
    // A sparse file: one line, of more bytes than there is memory for.
    let folder = Folder::with("s", "");
    let file = fs::File::create(folder.path("s")).unwrap();
    file.set_len(8 << 30).unwrap();
    assert!(folder.run("ulimit -v 2000000; katas bowling --resume s").out.contains("64 KiB"));
}

#[test]
fn no_save_writes_a_line_past_the_limit() {
    let name = "n".repeat(65_536);
    let sheet = "Ana: X  # a note that stays on its line\n";
    let folder = Folder::with("s", sheet);
    let run = folder.run(&format!("echo X | katas bowling --players {name} --save s"));
    assert!(run.code == 1 && run.out.contains("64 KiB") && !run.out.contains("ball 1>"));
    let run = folder
        .run(&format!("echo rename Ana to {} | katas bowling --json --resume s", &name[20..]));
    assert!(run.code == 1 && run.out.contains("not saved: cannot write s: this line is longer"));
    assert_eq!(folder.read("s"), sheet);
}

#[test]
fn a_season_with_a_date_above_each_night_needs_no_message() {
    let first = "2026-02-25\nAna: XXXXXXXXXXXX\n2026-03-04 19:30\n";
    let folder = Folder::with("s", first);
    let quiet = "--json > /dev/null";
    assert_eq!(
        folder.run(&format!("echo X | katas bowling --players Ana --save s {quiet}")).out,
        ""
    );
    assert_eq!(folder.run(&format!("yes 9- | katas bowling --resume s {quiet}")).out, "");
    assert_eq!(folder.read("s"), format!("{first}Ana: X{}\n", " 9-".repeat(9)));
    let stats = folder.run("katas bowling --stats --json --file s");
    assert_eq!(stats.column("pins"), serde_json::json!([400]));
}
