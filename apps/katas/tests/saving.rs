//! Live games in their files, and the one way that a file is written.

#![cfg(unix)]

mod common;

use std::fs;

use common::{Run, in_shell};
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn with(name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), bytes).unwrap();
        Self(folder)
    }

    fn run(&self, line: &str) -> Run {
        in_shell(line, self.0.path())
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.0.path().join(name)).unwrap()).into_owned()
    }

    fn files(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }
}

#[test]
fn a_season_builds_up_in_one_file_and_nothing_is_written_before_a_ball() {
    let folder = Folder::with("season", "# Fridays");
    for file in ["season", "new"] {
        let run =
            folder.run(&format!("printf 'help\\nK' | katas bowling --players A --save {file}"));
        assert!(run.out.contains("digits; type help for more"), "{run:?}");
    }
    assert_eq!((folder.read("season").as_str(), folder.files()), ("# Fridays", 1));

    folder.run("echo XXXXXXXXXXXX | katas bowling --players Ana --save season");
    folder.run("echo X 7 | katas bowling --players Ana,Bo --save season");
    let run = folder.run("printf 'undo\\n2 5\\nundo' | katas bowling --resume season");
    assert!(run.code == 0 && run.out.contains("edit the file"), "{run:?}");
    assert_eq!(
        folder.read("season"),
        "# Fridays\n\nAna: X X X X X X X X X XXX\n\nAna: X\nBo: |72\n"
    );
    assert_eq!(folder.files(), 1);
}

#[test]
fn a_resumed_line_gets_its_warnings() {
    let run =
        Folder::with("s", "Ana: X- 34\nBo:").run("katas bowling --resume s --json > /dev/null");
    assert_eq!(run.out, "warning: the two marks of 'X-' go to frames 1 and 2 (line 1)\n");
}

#[test]
fn a_file_that_cannot_take_the_game_is_refused_before_the_first_ball() {
    for (bytes, flags, cause) in [
        (&b"Name,1,2\nAna,X,3\n"[..], "--players A --save s", "s: this is a table"),
        (b"Jos\xe9: X\n", "--players A --save s", "UTF-8"),
        (b"A\0:\0X\0", "--resume s", "UTF-8"),
        (b"A: X\nB: 7 8\n", "--resume s", "(line 2)\n  7 8\n    ^"),
        (b"A: XXXXXXXXXXXX", "--resume s", "is over (line 1)"),
        (b"", "--resume other", "cannot read other"),
        (b"", "--players A --save no/folder", "cannot write no/folder"),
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
    assert_eq!(run.out.matches("the game is not saved: cannot write s").count(), 2, "{run:?}");
    assert!(run.code == 1 && run.out.ends_with("Ana: X\nBo: 7\n"), "{run:?}");
    assert_eq!((folder.read("s"), folder.files()), (old, 1));
}

#[test]
fn lanes_that_share_a_file_lose_no_ball() {
    let folder = Folder::with("s", "");
    let lane =
        |name| format!("yes 1 | katas bowling --json --players {name} --save s > /dev/null &");
    assert_eq!(folder.run(&(["A", "B", "C", "A"].map(lane).concat() + " wait")).out, "");
    let games = folder.run("katas bowling --json --file s").column("score");
    assert_eq!(games, serde_json::json!([20, 20, 20, 20]));
}

#[test]
fn a_picture_is_added_to_a_file_that_is_open_already() {
    for redirect in ["/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/3 3>> log", "log >> log"]
    {
        let folder = Folder::with("log", "kept\n");
        assert_eq!(folder.run(&format!("katas cube apply R --svg {redirect}")).code, 0);
        assert!(folder.read("log").starts_with("kept\n<svg"), "{redirect}");
    }
    let folder = Folder::with("log", "");
    folder.run("katas cube apply R --json --svg /dev/stdout > log");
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
