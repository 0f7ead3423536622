//! The one way that a file is written: under a lock, whole or not at all, and with its rights kept.

#![cfg(target_os = "linux")]

use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::thread;

use crate::common::{self, Folder, can_try, wait_until};

pub const LOCK: &str = ".s.katas-lock";
const ACL: &str = "system.posix_acl_access";
const NOTE: &str = "user.league";
const SHARED: &str = "u::6 u:5002:6 g::0 m::6 o::0";
/// Each command that writes, for a file `s` that holds `Ana: 7`, and how the new text starts.
pub const WRITERS: [(&str, &str); 2] =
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

#[derive(Debug, PartialEq)]
struct Rights {
    owners: (u32, u32),
    mode: u32,
    acl: Option<Vec<u8>>,
    note: Option<Vec<u8>>,
}

fn rights(path: &Path) -> Rights {
    let metadata = path.metadata().unwrap();
    let [acl, note] = [ACL, NOTE].map(|name| xattr::get(path, name).unwrap_or_default());
    Rights { owners: (metadata.uid(), metadata.gid()), mode: metadata.mode() & 0o777, acl, note }
}

/// Runs `write`, checks that `s` has a new text and its old rights, and says whether it was replaced.
#[track_caller]
fn is_replaced(folder: &Folder, write: impl FnOnce() -> common::Run) -> bool {
    let (path, old_text) = (folder.path("s"), folder.read("s"));
    let (before, files, old) = (rights(&path), folder.files(), fs::File::open(&path).unwrap());
    let run = write();
    assert!(run.code == 0 && !run.out.contains("warning") && run.err.is_empty(), "{run:?}");
    assert!(WRITERS.iter().any(|(_, start)| folder.read("s").starts_with(start)));
    assert_eq!((rights(&path), folder.files()), (before, files));
    std::io::read_to_string(old).unwrap() == old_text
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
    for ((args, _), has_acl) in WRITERS.into_iter().flat_map(|it| [(it, true), (it, false)]) {
        let folder = guarded(has_acl);
        assert!(is_replaced(&folder, || folder.run(&format!("echo 2 | katas {args}"))));
    }
}

fn has_namespaces() -> bool {
    can_try("user namespaces", Folder::with("s", "").run("unshare -Ur true").code == 0)
}

#[test]
fn a_file_whose_acl_cannot_be_copied_is_written_into() {
    if !has_acls() || !has_namespaces() {
        return;
    }
    // In a user namespace, these users have no number that could be written. The second ACL then
    // reads just as the one that the draft inherits.
    for entries in [SHARED, "u::6 u:5003:6 g::6 m::0 o::0"] {
        for (args, _) in WRITERS {
            let folder = guarded(false);
            xattr::set(folder.path("s"), ACL, &acl(entries)).unwrap();
            let line = format!("echo 2 | unshare -Ur \"$0\" {args}");
            assert!(!is_replaced(&folder, || folder.run(&line)), "{entries}");
        }
    }
}

#[test]
#[ignore = "only root can give a file away"]
fn a_group_from_outside_a_user_namespace_is_like_no_other() {
    if !has_namespaces() {
        return;
    }
    for (args, _) in WRITERS {
        // The draft gets the folder's group, and both groups read as 65534.
        let folder = Folder::with("s", "Ana: 7\n");
        folder.run("chgrp 71 s; chgrp 72 .; chmod g+s .");
        let line = format!("echo 2 | unshare -Ur \"$0\" {args}");
        assert!(!is_replaced(&folder, || folder.run(&line)));
    }
}

#[test]
fn a_lock_that_stays_taken_is_named_and_left_alone_and_deleting_it_lets_the_write_through() {
    for (args, start) in WRITERS {
        let folder = Folder::with("s", "Ana: 7\n");
        fs::write(folder.path(LOCK), "theirs").unwrap();
        let run = folder.run(&format!("echo 2 | katas {args}"));
        assert!(run.code == 1 && run.out.contains(&format!("{LOCK} locks it; delete")), "{run:?}");
        assert!(run.out.contains("it may hold the only whole text"), "{run:?}");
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
fn a_file_that_may_not_be_written_is_not_replaced_though_its_folder_allows_it() {
    let folder = Folder::with("s", "Ana: 7\n");
    folder.run("cp $0 katas; chmod 755 katas; chmod 777 .; chmod 644 s");
    for (args, _) in WRITERS {
        assert_eq!(as_user(&folder, (1234, 1234), &format!("echo 2 | ./katas {args}")).code, 1);
        assert_eq!((&*folder.read("s"), folder.files()), ("Ana: 7\n", 2));
    }
}

pub fn as_user(folder: &Folder, (user, group): (u32, u32), line: &str) -> common::Run {
    let mut shell = common::program("sh");
    shell.args(["-c", line]).current_dir(folder.path(".")).uid(user).gid(group);
    common::run(shell, "")
}

#[test]
#[ignore = "only root can act as two users"]
fn only_a_user_who_could_have_made_the_file_replaces_it_and_any_other_writes_into_it() {
    if !has_acls() {
        return;
    }
    let folder = Folder::with("s", "");
    folder.run("cp $0 katas; chmod 755 katas; chmod 777 .");
    for (saver, entries, replaces) in [
        ((5001, 71), SHARED, true),
        ((5001, 72), "u::6 g::6 o::0", false),
        ((5002, 71), "u::6 g::6 o::0", false),
        ((5002, 72), "u::4 g::4 o::6", false),
        ((5002, 72), SHARED, false),
    ] {
        for (args, _) in WRITERS {
            folder.run("rm s; echo 'Ana: 7' > s; chown 5001:71 s");
            xattr::set(folder.path("s"), ACL, &acl(entries)).unwrap();
            let write = || as_user(&folder, saver, &format!("echo 2 | ./katas {args}"));
            assert_eq!(is_replaced(&folder, write), replaces, "{saver:?} {entries}");
        }
    }
}

/// strace finds out from `/proc` which file a call is about.
pub fn can_trace() -> bool {
    can_try("/proc", fs::exists("/proc/self/fd").unwrap())
}

/// Runs a writer under strace, which sees only the calls about the file and its lock.
pub fn traced(folder: &Folder, options: &str, args: &str) -> (common::Run, String) {
    let trace = tempfile::NamedTempFile::new().unwrap();
    let paths = format!("-P s -P {LOCK} -P \"$PWD/s\" -P \"$PWD/{LOCK}\"");
    let strace = format!("strace --quiet=all -o {:?} {paths} {options}", trace.path());
    let run = folder.run(&format!("echo 2 | {strace} \"$0\" {args}"));
    (run, fs::read_to_string(trace).unwrap())
}

/// Each call that a writer makes, as strace's name for that one call.
fn steps(folder: &Folder, args: &str) -> Vec<String> {
    let (_, trace) = traced(folder, "", args);
    let mut counts = HashMap::new();
    let calls = trace.lines().filter_map(|line| line.split_once('(')).map(|(call, _)| {
        let count = counts.entry(call).and_modify(|count| *count += 1).or_insert(1);
        format!("{call}:when={count}")
    });
    // In a debug build, the standard library checks each descriptor before it closes it.
    let steps = Vec::from_iter(calls.filter(|call| !call.starts_with("fcntl")));
    assert!(steps.iter().any(|step| step.starts_with("fsync")), "{trace}");
    steps
}

/// A file that is written into, since its owner may be anybody. A save makes it shorter.
pub fn foreign(text: &str) -> Folder {
    let folder = Folder::with("s", text);
    assert_eq!(folder.run("chown 65534 s").code, 0, "this test needs root");
    folder
}

/// If a save left the end of this, it would be a second game.
pub const LONG_TEXT: &str = "Ana:        7\n";

#[test]
#[ignore = "needs strace and root"]
fn a_fault_or_a_signal_at_any_step_leaves_a_whole_file_with_its_rights_and_no_lock() {
    if !can_trace() || !has_acls() {
        return;
    }
    common::heed_signals();
    let folders = [|| guarded(true), || guarded(false), || foreign(LONG_TEXT)];
    for ((args, start), fresh) in WRITERS.into_iter().flat_map(|it| folders.map(|new| (it, new))) {
        let whole = fresh();
        let (before, old) = (rights(&whole.path("s")), whole.read("s"));
        whole.run(&format!("echo 2 | katas {args}"));
        assert!(whole.read("s").starts_with(start));
        for step in steps(&fresh(), args) {
            for fault in ["error=EIO", "signal=TERM"] {
                let folder = fresh();
                let (run, trace) = traced(&folder, &format!("-e inject={step}:{fault}"), args);
                let story = format!("{step} {fault}: {run:?}\n{trace}");
                let is_written = folder.read("s") == whole.read("s");
                assert!(is_written || folder.read("s") == old, "{story}");
                assert!(is_written || run.code != 0 || !run.out.contains("[7,2]"), "{story}");
                assert_eq!(rights(&folder.path("s")), before, "{story}");
                // Nothing can remove the lock if it is the removing that fails.
                let is_removing = ["unlink", "statx"].iter().any(|call| step.starts_with(call));
                assert!(
                    folder.files() == 1 || (is_removing && (is_written || run.code == 1)),
                    "{story}"
                );
            }
        }
    }
}

#[test]
#[ignore = "needs strace and root"]
fn a_kill_at_any_step_leaves_a_file_that_is_written_into_the_old_games_or_the_new() {
    if !can_trace() {
        return;
    }
    let (args, _) = WRITERS[0];
    let mut texts = HashSet::new();
    for step in steps(&foreign(LONG_TEXT), args) {
        let folder = foreign(LONG_TEXT);
        traced(&folder, &format!("-e inject={step}:signal=KILL"), args);
        if folder.read("s") != LONG_TEXT && folder.path(LOCK).exists() {
            assert_eq!(folder.read(LOCK).trim_end(), "Ana: |72", "{step}");
        }
        texts.insert(folder.read("s"));
    }
    let wanted = [LONG_TEXT, "Ana: |72\n\n\n\n\n\n", "Ana: |72\n"];
    assert_eq!(texts, HashSet::from(wanted.map(str::to_owned)));
}

#[test]
#[ignore = "needs strace and root"]
fn if_the_old_text_cannot_be_put_back_the_lock_holds_the_new_and_the_error_says_so() {
    if !can_trace() {
        return;
    }
    for (args, _) in WRITERS {
        let whole = foreign(LONG_TEXT);
        whole.run(&format!("echo 2 | katas {args}"));
        let [write, flush] = ["write", "fsync"].map(|call| {
            let (_, trace) = traced(&foreign(LONG_TEXT), &format!("-y -e trace={call}"), args);
            trace.lines().position(|call| call.contains("/s>")).unwrap() + 1
        });
        let later = write + 1;
        for (faults, is_torn) in [
            (format!("write:error=EIO:when={write}+"), false),
            (format!("fsync:error=EIO:when={flush}+"), false),
            (format!("fsync:error=EIO:when={flush} -e inject=write:error=EIO:when={later}+"), true),
        ] {
            let folder = foreign(LONG_TEXT);
            let options = format!("-e inject={faults}");
            let (run, _) = traced(&folder, &options, args);
            let is_told = run.out.contains(&format!("{LOCK} holds its new text"));
            assert_eq!((run.code, is_told), (1, is_torn), "{faults}: {run:?}");
            match is_torn {
                true => assert_eq!(folder.read(LOCK), whole.read("s")),
                false => assert_eq!((&*folder.read("s"), folder.files()), (LONG_TEXT, 1)),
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
    let (args, _) = WRITERS[1];
    // With the last two, the ACL that the draft inherits stays.
    for (has_acl, fault) in [
        (true, ""),
        (false, ""),
        (false, "-e inject=fremovexattr:error=EPERM"),
        (false, "-e inject=fremovexattr:retval=0"),
    ] {
        for step in steps(&guarded(has_acl), args) {
            let folder = guarded(has_acl);
            traced(&folder, &format!("{fault} -e inject={step}:signal=KILL"), args);
            if folder.path(LOCK).exists() {
                let draft = rights(&folder.path(LOCK));
                assert!(draft.mode == 0o600 || draft == rights(&folder.path("s")), "{step}");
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
    for ((args, _), error) in WRITERS.into_iter().zip(["EOPNOTSUPP", "EIO"]) {
        let faults = ["fchmod,fchown:error=EPERM", "fsync:error=EOPNOTSUPP", "/xattr:error="];
        let options = format!("-e inject={}{error}", faults.join(" -e inject="));
        // Such a system gives the draft the mode that the file has.
        for (mode, replaces) in [("600", true), ("640", false)] {
            let folder = Folder::with("s", "Ana: 7\n");
            folder.run(&format!("chmod {mode} s"));
            assert_eq!(is_replaced(&folder, || traced(&folder, &options, args).0), replaces);
        }
    }
}

#[test]
#[ignore = "needs strace and root"]
fn a_file_is_written_into_if_a_change_to_its_draft_is_refused_or_ignored() {
    if !can_trace() || !has_acls() {
        return;
    }
    for call in ["fchown", "fchmod", "fsetxattr", "fremovexattr"] {
        for ((args, _), fault) in WRITERS.into_iter().zip(["error=EPERM", "retval=0"]) {
            let folder = guarded(false);
            folder.run("chown 5001:71 s");
            let options = format!("-e inject={call}:{fault}");
            assert!(!is_replaced(&folder, || traced(&folder, &options, args).0), "{options}");
        }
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
