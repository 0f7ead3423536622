//! The one way that a file is written: under a lock, whole or not at all, and open to nobody new.

#![cfg(target_os = "linux")]

mod common;

use std::collections::HashMap;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::thread;

use common::{Folder, can_try, wait_until};

const LOCK: &str = ".s.katas-lock";
const ACL: &str = "system.posix_acl_access";
const NOTE: &str = "user.league";
const SHARED: &str = "u::6 u:5002:6 g::0 m::6 o::0";
/// Each command that writes, for a file `s` that holds `Ana: 7`, and how the new text starts.
const WRITERS: [(&str, &str); 2] =
    [("bowling --json --resume s", "Ana: |72"), ("cube apply R --svg s", "<svg")];

/// An ACL as Linux stores it, from entries as `getfacl` shows them: `u::6 u:5002:4 g::0 m::4 o::0`.
fn acl(entries: &str) -> Vec<u8> {
    let mut bytes = vec![2, 0, 0, 0];
    for entry in entries.split(' ') {
        let [kind, id, rights] = Vec::from_iter(entry.split(':'))[..] else { panic!("{entry}") };
        let tag = match kind {
            "u" => 1,
            "g" => 4,
            "m" => 16,
            _ => 32,
        };
        bytes.extend([if id.is_empty() { tag } else { 2 * tag }, 0, rights.parse().unwrap(), 0]);
        bytes.extend(id.parse().unwrap_or(u32::MAX).to_le_bytes());
    }
    bytes
}

fn rights(path: &Path) -> (u32, Option<Vec<u8>>) {
    (path.metadata().unwrap().mode() & 0o777, xattr::get(path, ACL).unwrap_or_default())
}

fn has_acls() -> bool {
    let folder = Folder::with("s", "");
    let takes = |name, value: &[u8]| xattr::set(folder.path("s"), name, value).is_ok();
    can_try("ACLs and attributes", takes(NOTE, b"Fridays") && takes(ACL, &acl(SHARED)))
}

/// A private file with a note, in a folder that opens new files to more people.
fn guarded(has_acl: bool) -> Folder {
    let folder = Folder::with("s", "Ana: 7\n");
    folder.run("chmod 640 s");
    xattr::set(folder.path("s"), NOTE, b"Fridays").unwrap();
    if has_acl {
        xattr::set(folder.path("s"), ACL, &acl(SHARED)).unwrap();
    }
    let default = acl("u::6 u:5002:6 g::6 m::6 o::4");
    xattr::set(folder.path("."), "system.posix_acl_default", &default).unwrap();
    folder
}

#[test]
fn a_file_keeps_its_acl_and_attributes_and_gains_none() {
    if !has_acls() {
        return;
    }
    for ((args, start), has_acl) in WRITERS.into_iter().flat_map(|it| [(it, true), (it, false)]) {
        let folder = guarded(has_acl);
        let before = rights(&folder.path("s"));
        assert_eq!(folder.run(&format!("echo 2 | katas {args}")).code, 0);
        assert!(folder.read("s").starts_with(start));
        assert_eq!(rights(&folder.path("s")), before, "{args}");
        assert_eq!(xattr::get(folder.path("s"), NOTE).unwrap().unwrap(), b"Fridays");
    }
}

#[test]
fn an_acl_that_cannot_be_kept_lets_nobody_in_and_is_missed_with_one_warning() {
    // In a user namespace, user 5002 has no number that could be written.
    let has_namespaces = Folder::with("s", "").run("unshare -Ur true").code == 0;
    if !has_acls() || !can_try("user namespaces", has_namespaces) {
        return;
    }
    for (entries, mode, warnings) in [
        (SHARED, 0o600, 1),
        ("u::6 u:5002:6 g::6 m::6 o::4", 0o664, 1),
        ("u::6 u:5002:0 g::4 m::4 o::4", 0o600, 1),
        ("u::6 g::6 g:5002:0 m::6 o::4", 0o660, 1),
        ("u::6 u:5002:6 g::6 m::4 o::4", 0o644, 0),
    ] {
        for (args, start) in WRITERS {
            let folder = guarded(false);
            xattr::set(folder.path("s"), ACL, &acl(entries)).unwrap();
            let run = folder.run(&format!("printf '2\\nX\\n' | unshare -Ur \"$0\" {args}"));
            assert_eq!((run.code, run.out.matches("warning").count()), (0, warnings), "{run:?}");
            assert!(folder.read("s").starts_with(start) || folder.read("s") == "Ana: 72 X\n");
            assert_eq!(rights(&folder.path("s")), (mode, None), "{entries}");
        }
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
        let reader = thread::spawn(move || (errors.next().unwrap().unwrap(), errors));
        wait_until(|| reader.is_finished());
        let (error, _still_open) = reader.join().unwrap();
        assert!(error.contains(LOCK) && folder.read("s") == "Ana: X\n");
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
    for (mode, wanted) in [("660", 0o600), ("664", 0o644), ("606", 0o600)] {
        folder.run(&format!("echo 'Ana: 7' > s; chown 1234:77 s; chmod {mode} s"));
        assert_eq!(as_user(&folder, (1234, 1234), "echo 2 | ./katas bowling --resume s"), 0);
        assert_eq!((&*folder.read("s"), rights(&folder.path("s"))), ("Ana: |72\n", (wanted, None)));
    }
}

#[test]
#[ignore = "only root can act as two users"]
fn a_file_that_may_not_be_written_is_not_replaced_though_its_folder_allows_it() {
    let folder = Folder::with("s", "Ana: 7\n");
    folder.run("cp $0 katas; chmod 755 katas; chmod 777 .; chmod 644 s");
    for (args, _) in WRITERS {
        assert_eq!(as_user(&folder, (1234, 1234), &format!("echo 2 | ./katas {args}")), 1);
        assert_eq!((&*folder.read("s"), folder.files()), ("Ana: 7\n", 2));
    }
}

fn as_user(folder: &Folder, (user, group): (u32, u32), line: &str) -> i32 {
    let mut shell = common::program("sh");
    shell.args(["-c", line]).current_dir(folder.path(".")).uid(user).gid(group);
    common::run(shell, "").code
}

#[test]
#[ignore = "only root can act as two users"]
fn a_save_by_a_user_whom_the_acl_names_leaves_everybody_the_rights_that_they_had() {
    if !has_acls() {
        return;
    }
    let folder = Folder::with("s", "");
    folder.run("cp $0 katas; chmod 755 katas; chmod 777 .");
    // The owner, the saver, one more who is named, and one in each group and in none.
    let people = [(5001, 71), (5002, 72), (5003, 9), (5004, 71), (5005, 72), (5006, 73), (5007, 9)];
    // The kernel is the judge.
    let verdicts = || {
        let may = |person, right| as_user(&folder, person, &format!("true {right} s")) == 0;
        people.map(|person| [may(person, "<"), may(person, ">>")])
    };
    for entries in [
        SHARED,
        "u::6 u:5002:6 g::6 m::6 o::4",
        "u::4 u:5002:6 u:5003:0 g::4 g:73:6 m::6 o::4",
        "u::7 u:5001:0 u:5002:7 g::4 g:72:4 m::6 o::0",
    ] {
        for (args, start) in WRITERS {
            folder.run("rm s; echo 'Ana: 7' > s; chown 5001:71 s");
            xattr::set(folder.path("s"), ACL, &acl(entries)).unwrap();
            let before = verdicts();
            assert_eq!(as_user(&folder, people[1], &format!("echo 2 | ./katas {args}")), 0);
            assert!(folder.read("s").starts_with(start) && before[0][0]);
            assert_eq!(verdicts(), before, "{entries}");
        }
    }
}

/// strace finds out from `/proc` which file a call is about.
fn can_trace() -> bool {
    can_try("/proc", fs::exists("/proc/self/fd").unwrap())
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
    if !can_trace() || !has_acls() {
        return;
    }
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
    if !can_trace() || !has_acls() {
        return;
    }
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
    if !can_trace() {
        return;
    }
    for ((args, start), error) in WRITERS.into_iter().zip(["EOPNOTSUPP", "EIO"]) {
        let faults = ["fchmod,fchown:error=EPERM", "fsync:error=EOPNOTSUPP", "/xattr:error="];
        let options = format!("-e inject={}{error}", faults.join(" -e inject="));
        // Such a system gives the draft the mode that the file has.
        for (mode, is_written) in [("600", true), ("640", false)] {
            let folder = Folder::with("s", "Ana: 7\n");
            folder.run(&format!("chmod {mode} s"));
            let (run, _) = traced(&folder, &options, args);
            let outcome = (run.code == 0, folder.read("s").starts_with(start), folder.files());
            assert_eq!(outcome, (is_written, is_written, 1), "{run:?}");
        }
    }
}

#[test]
#[ignore = "needs strace"]
fn an_attribute_that_cannot_be_copied_stops_no_write() {
    if !can_trace() || !has_acls() {
        return;
    }
    for ((args, start), error) in WRITERS.into_iter().zip(["EPERM", "ENOSPC"]) {
        let folder = guarded(false);
        let (run, trace) = traced(&folder, &format!("-e inject=fsetxattr:error={error}"), args);
        assert!(trace.contains("INJECTED") && run.code == 0 && !run.out.contains("warning"));
        assert!(folder.read("s").starts_with(start) && rights(&folder.path("s")) == (0o640, None));
    }
}

#[test]
#[ignore = "needs strace"]
fn a_lock_is_closed_before_it_is_renamed_or_deleted() {
    if !can_trace() {
        return;
    }
    for (args, _) in WRITERS {
        let options = "-y -e trace=close,/^rename,/^unlink";
        let (_, trace) = traced(&Folder::with("s", "Ana: 7\n"), options, args);
        let calls = Vec::from_iter(trace.lines().filter(|call| call.contains(LOCK)));
        let is_in_order =
            |pair: &[&str]| pair[0].starts_with("close") && !pair[1].starts_with("close");
        assert!(!calls.is_empty() && calls.chunks(2).all(is_in_order), "{trace}");
    }
}

#[test]
#[ignore = "needs strace"]
fn a_draft_that_cannot_be_closed_replaces_nothing() {
    if !can_trace() {
        return;
    }
    let (folder, (args, _)) = (Folder::with("s", "Ana: 7\n"), WRITERS[1]);
    let (run, _) = traced(&folder, "-e inject=close:error=EIO", args);
    assert_eq!((run.code, &*folder.read("s"), folder.files()), (1, "Ana: 7\n", 1));
}
