//! The one way that a file is written: under a lock, whole or not at all, and open to nobody new.

#![cfg(target_os = "linux")]

mod common;

use std::collections::{BTreeMap, HashMap};
use std::ffi::OsString;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::Path;

use common::{Folder, wait_until};

const LOCK: &str = ".s.katas-lock";
const ACL: &str = "system.posix_acl_access";
/// Each command that writes, for a file `s` that holds `Ana: 7`, and how the new text starts.
const WRITERS: [(&str, &str); 2] =
    [("bowling --json --resume s", "Ana: |72"), ("cube apply R --svg s", "<svg")];

/// An ACL as Linux stores it, in which user 5002 may read and write.
fn acl(group: u16, others: u16) -> Vec<u8> {
    let entries = [(1, 6, !0), (2, 6, 5002), (4, group, !0), (16, 6, !0), (32, others, !0)];
    let bytes = |(tag, rights, id): (u16, u16, u32)| {
        [&tag.to_le_bytes()[..], &rights.to_le_bytes(), &id.to_le_bytes()].concat()
    };
    [vec![2, 0, 0, 0], entries.map(bytes).concat()].concat()
}

fn rights(path: &Path) -> (u32, BTreeMap<OsString, Vec<u8>>) {
    let value = |name| xattr::get(path, &name).unwrap().map(|value| (name, value));
    let mode = path.metadata().unwrap().mode() & 0o777;
    (mode, xattr::list(path).unwrap().filter_map(value).collect())
}

/// A private file with a note, in a folder that opens new files to more people.
fn guarded(has_acl: bool) -> Folder {
    let folder = Folder::with("s", "Ana: 7\n");
    folder.run("chmod 640 s");
    xattr::set(folder.path("s"), "user.league", b"Fridays").unwrap();
    if has_acl {
        xattr::set(folder.path("s"), ACL, &acl(0, 0)).unwrap();
    }
    xattr::set(folder.path("."), "system.posix_acl_default", &acl(6, 4)).unwrap();
    folder
}

#[test]
fn a_file_keeps_its_acl_and_attributes_and_gains_none() {
    for ((args, start), has_acl) in WRITERS.into_iter().flat_map(|it| [(it, true), (it, false)]) {
        let folder = guarded(has_acl);
        let before = rights(&folder.path("s"));
        assert_eq!(folder.run(&format!("echo 2 | katas {args}")).code, 0);
        assert!(folder.read("s").starts_with(start));
        assert_eq!(rights(&folder.path("s")), before, "{args}");
    }
}

#[test]
fn a_lock_that_stays_taken_is_named_and_left_alone_and_deleting_it_lets_the_write_through() {
    for (args, start) in WRITERS {
        let folder = Folder::with("s", "Ana: 7\n");
        fs::write(folder.path(LOCK), "theirs").unwrap();
        let run = folder.run(&format!("echo 2 | katas {args}"));
        assert!(run.code == 1 && run.out.contains(&format!("{LOCK} locks it; delete")), "{run:?}");
        assert_eq!([folder.read("s"), folder.read(LOCK)], ["Ana: 7\n", "theirs"]);
        assert_eq!(folder.run(&format!("rm {LOCK}; echo 2 | katas {args}")).code, 0);
        assert!(folder.read("s").starts_with(start) && folder.files() == 1);
    }
}

#[test]
fn a_save_that_failed_is_tried_after_the_next_line_and_however_the_game_ends() {
    common::heed_signals();
    for ending in ["help", "Q", "TERM", "still locked"] {
        let folder = Folder::with("s", "");
        let mut game = folder.start("bowling --json --players Ana --save s");
        let mut stdin = game.stdin.take().unwrap();
        let mut errors = BufReader::new(game.stderr.take().unwrap()).lines();
        writeln!(stdin, "X").unwrap();
        wait_until(|| folder.read("s") == "Ana: X\n");
        fs::write(folder.path(LOCK), "").unwrap();
        writeln!(stdin, "7").unwrap();
        assert!(errors.next().unwrap().unwrap().contains(LOCK) && folder.read("s") == "Ana: X\n");
        if ending == "still locked" {
            writeln!(stdin, "Q").unwrap();
            assert_eq!((game.wait().unwrap().code(), &*folder.read("s")), (Some(1), "Ana: X\n"));
            continue;
        }
        fs::remove_file(folder.path(LOCK)).unwrap();
        match ending {
            "TERM" => common::signal(game.id(), ending),
            line => writeln!(stdin, "{line}").unwrap(),
        }
        wait_until(|| folder.read("s") == "Ana: X 7\n");
        drop(stdin);
        assert_eq!((game.wait().unwrap().code(), folder.files()), (Some(0), 1), "{ending}");
    }
}

#[test]
fn a_file_with_the_longest_of_names_has_a_lock_too() {
    let (folder, name) = (Folder::with("s", ""), "민".repeat(85));
    folder.run(&format!("echo X | katas bowling --players Ana --save {name}"));
    assert_eq!((&*folder.read(&name), folder.files()), ("Ana: X\n", 2));
}

#[test]
#[ignore = "only root can act as two users"]
fn a_group_that_cannot_be_kept_hands_on_no_rights() {
    let folder = Folder::with("s", "");
    folder.run("cp $0 katas; chmod 755 katas; chmod 777 .");
    for (mode, old_acl, wanted) in [
        ("660", None, (0o600, None)),
        ("664", None, (0o644, None)),
        ("606", None, (0o600, None)),
        ("600", Some(acl(6, 4)), (0o664, Some(acl(4, 4)))),
    ] {
        folder.run(&format!("rm s; touch s; chown 1234:77 s; chmod {mode} s"));
        old_acl.inspect(|acl| xattr::set(folder.path("s"), ACL, acl).unwrap());
        let mut katas = common::program(folder.path("katas"));
        katas.args(["bowling", "--players", "A", "--save", "s"]).current_dir(folder.path("."));
        katas.uid(1234).gid(1234);
        assert_eq!((common::run(katas, "X").code, &*folder.read("s")), (0, "A: X\n"));
        let (mode, mut attributes) = rights(&folder.path("s"));
        assert_eq!((mode, attributes.remove(&OsString::from(ACL))), wanted);
    }
}

/// Runs a writer under strace, which sees only the calls about the file and its lock.
fn traced(folder: &Folder, options: &str, args: &str) -> (common::Run, String) {
    let trace = tempfile::NamedTempFile::new().unwrap();
    let paths = format!("-P s -P {LOCK} -P \"$PWD/s\" -P \"$PWD/{LOCK}\"");
    let strace = format!("strace --quiet=all -o {:?} {paths} {options}", trace.path());
    let run = folder.run(&format!("echo 2 | {strace} \"$0\" {args}"));
    (run, fs::read_to_string(trace).unwrap())
}

/// Each call that a writer makes, as strace's name for that one call.
fn steps(has_acl: bool, args: &str) -> Vec<String> {
    let (_, trace) = traced(&guarded(has_acl), "", args);
    let mut counts = HashMap::new();
    let calls = trace.lines().filter_map(|line| line.split_once('(')).map(|(call, _)| {
        let count = counts.entry(call).and_modify(|count| *count += 1).or_insert(1);
        format!("{call}:when={count}")
    });
    // In a debug build, the standard library checks each descriptor before it closes it.
    let steps = Vec::from_iter(calls.filter(|call| !call.starts_with("fcntl")));
    assert!(steps.iter().any(|step| step.starts_with("rename")), "{trace}");
    steps
}

#[test]
#[ignore = "needs strace"]
fn a_fault_or_a_signal_at_any_step_leaves_a_whole_file_with_its_rights_and_no_lock() {
    common::heed_signals();
    for ((args, start), has_acl) in WRITERS.into_iter().flat_map(|it| [(it, true), (it, false)]) {
        let whole = guarded(has_acl);
        let before = rights(&whole.path("s"));
        whole.run(&format!("echo 2 | katas {args}"));
        assert!(whole.read("s").starts_with(start));
        for step in steps(has_acl, args) {
            for fault in ["error=EIO", "signal=TERM"] {
                let folder = guarded(has_acl);
                let (run, trace) = traced(&folder, &format!("-e inject={step}:{fault}"), args);
                let story = format!("{step} {fault}: {run:?}\n{trace}");
                let is_written = folder.read("s") == whole.read("s");
                assert!(is_written || folder.read("s") == "Ana: 7\n", "{story}");
                assert!(is_written || run.code != 0 || !run.out.contains("[7,2]"), "{story}");
                assert_eq!(rights(&folder.path("s")), before, "{story}");
                // Nothing can remove the lock if it is the removing that fails.
                let is_removing = ["unlink", "statx"].iter().any(|call| step.starts_with(call));
                assert!(folder.files() == 1 || (is_removing && run.code == 1), "{story}");
            }
        }
    }
}

#[test]
#[ignore = "needs strace"]
fn a_draft_is_at_no_step_open_to_more_people_than_its_file() {
    for has_acl in [true, false] {
        let (args, _) = WRITERS[1];
        for step in steps(has_acl, args) {
            let folder = guarded(has_acl);
            traced(&folder, &format!("-e inject={step}:signal=KILL"), args);
            if folder.path(LOCK).exists() {
                let draft = rights(&folder.path(LOCK));
                assert!(draft.0 == 0o600 || draft == rights(&folder.path("s")), "{step}");
            }
        }
    }
}

#[test]
#[ignore = "needs strace"]
fn a_file_system_with_no_modes_attributes_or_flush_takes_a_write() {
    let options = "-e inject=fchmod,fchown:error=EPERM -e inject=flistxattr,fsync:error=EOPNOTSUPP";
    for (args, start) in WRITERS {
        // Such a system gives the draft the mode that the file has.
        for (mode, is_written) in [("600", true), ("640", false)] {
            let folder = Folder::with("s", "Ana: 7\n");
            folder.run(&format!("chmod {mode} s"));
            let (run, _) = traced(&folder, options, args);
            let outcome = (run.code == 0, folder.read("s").starts_with(start), folder.files());
            assert_eq!(outcome, (is_written, is_written, 1), "{run:?}");
        }
    }
}
