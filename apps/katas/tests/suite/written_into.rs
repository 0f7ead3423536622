//! A file that is written into misleads no reader, and no lane that has another name for it.

#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::process::CommandExt;
use std::process::Stdio;

use crate::common::{self, Folder, KATAS, katas, wait_until};
use crate::file::{LOCK, LONG_TEXT, WRITERS, as_user, can_trace, foreign, traced};

#[test]
fn a_reader_that_waits_for_its_output_sees_nothing_of_a_longer_text() {
    // The cards are more than a pipe holds.
    let old = "Ana: XXXXXXXXXXXX\n".repeat(2000) + "Bo: X\n";
    for args in [&["bowling", "--file", "s"][..], &["bowling"]] {
        let folder = Folder::with("s", &old);
        let mut command = common::command(args);
        command.current_dir(folder.path(".")).stdin(File::open(folder.path("s")).unwrap());
        let mut reader = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut cards = reader.stdout.take().unwrap();
        cards.read_exact(&mut [0]).unwrap();
        fs::write(folder.path("s"), old.replace("Bo: X", "Bo: X X")).unwrap();
        assert_eq!(io::read_to_string(cards).unwrap().matches("Score").count(), 2001, "{args:?}");
        assert!(reader.wait().unwrap().success());
    }
}

#[test]
fn a_file_of_proc_is_read_past_its_first_page() {
    if common::can_try("/proc", fs::exists("/proc/self/smaps").unwrap()) {
        katas("bowling --file /proc/self/smaps", "").fails_with("(line 300,");
    }
}

#[test]
#[ignore = "needs strace"]
fn a_short_read_before_the_end_is_not_the_end() {
    if can_trace() {
        // The first read gives one `A`, and leaves the position where it was.
        let short_read = "-e inject=read:retval=1:poke_exit=@arg2=41:when=1";
        let (run, _) = traced(&Folder::with("s", "AAA"), short_read, "robot --file s");
        assert_eq!(run.out, "0,4,N\n");
    }
}

#[test]
#[ignore = "needs strace"]
fn a_live_game_reads_its_file_only_while_it_holds_the_lock() {
    if !can_trace() {
        return;
    }
    for args in ["bowling --resume s", "bowling --players Bo --save s"] {
        let options = "-y -e trace=openat,read,/^rename,/^unlink";
        let (_, trace) = traced(&Folder::with("s", "Ana: 7\n"), options, args);
        let mut is_locked = false;
        for call in trace.lines() {
            if call.contains(LOCK) {
                is_locked = call.starts_with("openat");
            }
            assert!(is_locked || !call.starts_with("read"), "{trace}");
        }
        assert!(trace.contains("read("), "{trace}");
    }
}

#[test]
#[ignore = "needs strace and root"]
fn a_save_holds_the_flock_and_keeps_what_came_just_before_that() {
    if !can_trace() {
        return;
    }
    let by_another_name = "ln s other; printf '\\nBo: X\\n' >> other";
    let by_an_editor = "cp -p s new; printf '\\nBo: X\\n' >> new; mv new s";
    for change in [by_another_name, by_an_editor] {
        let folder = foreign("Ana: 7\n");
        let strace = "strace -o trace -e inject=flock:signal=STOP:when=1";
        let mut shell = common::program("sh");
        shell.args(["-c", &format!("echo 2 | {strace} \"$0\" bowling --resume s"), KATAS]);
        shell.current_dir(folder.path(".")).process_group(0).stdout(Stdio::null());
        let mut lane = shell.spawn().unwrap();
        wait_until(|| folder.path("trace").exists() && folder.read("trace").contains("stopped by"));
        let is_held = File::open(folder.path("s")).unwrap().try_lock().is_err();
        folder.run(&format!("{change}; kill -s CONT -- -{}", lane.id()));
        assert!(lane.wait().unwrap().success() && is_held, "{change}");
        assert_eq!(folder.read("s"), "Ana: |72\n\nBo: X\n", "{change}");
    }
}

#[test]
#[ignore = "needs strace and root"]
fn a_flock_that_is_taken_is_waited_for_but_not_for_ever_and_a_missing_one_is_not() {
    if !can_trace() {
        return;
    }
    for (args, start) in WRITERS {
        for (fault, tries) in [("EAGAIN:when=1", 2), ("ENOLCK", 1)] {
            let folder = foreign(LONG_TEXT);
            let (run, trace) = traced(&folder, &format!("-e inject=flock:error={fault}"), args);
            assert_eq!((run.code, trace.matches("flock(").count()), (0, tries), "{trace}");
            assert!(folder.read("s").starts_with(start));
        }
        let folder = foreign(LONG_TEXT);
        let held = File::open(folder.path("s")).unwrap();
        held.lock().unwrap();
        assert_eq!(folder.run(&format!("echo 2 | timeout -s KILL 60 \"$0\" {args}")).code, 0);
        assert!(folder.read("s").starts_with(start));
    }
}

#[test]
#[ignore = "needs strace and root"]
fn a_file_is_not_opened_again_while_its_flock_is_held() {
    if !can_trace() {
        return;
    }
    for (args, _) in WRITERS {
        let (_, trace) = traced(&foreign(LONG_TEXT), "-e trace=flock,openat,read", args);
        let (_, held) = trace.split_once("flock(").unwrap();
        assert!(held.contains("read(") && !held.contains("openat("), "{trace}");
    }
}

#[test]
#[ignore = "only root can act as two users"]
fn a_picture_is_written_into_a_file_that_cannot_be_read() {
    let folder = foreign("");
    folder.run("cp $0 katas; chmod 755 katas; chmod 777 .; chmod 622 s");
    assert_eq!(as_user(&folder, (1234, 1234), "./katas cube apply R --svg s").code, 0);
    assert!(folder.read("s").starts_with("<svg"));
}

#[test]
#[ignore = "needs strace and root"]
fn an_error_at_close_is_a_failed_write_and_the_old_text_is_put_back() {
    if !can_trace() {
        return;
    }
    let no_flush = "-y -e inject=fsync:error=EOPNOTSUPP";
    for (args, _) in WRITERS {
        let (_, trace) = traced(&foreign(LONG_TEXT), no_flush, args);
        let (until_flush, _) = trace.rsplit_once("fsync(").unwrap();
        let close = until_flush.matches("close(").count() + 1;
        let folder = foreign(LONG_TEXT);
        let fault = format!("{no_flush} -e inject=close:error=EIO:when={close}");
        let (run, trace) = traced(&folder, &fault, args);
        assert!(run.out.contains("cannot write s: Input/output error"), "{run:?}\n{trace}");
        // A live game tries again as it ends, and then finds its old lines.
        let is_tried_again = args.starts_with("bowling");
        let text = if is_tried_again { "Ana: |72\n" } else { LONG_TEXT };
        assert_eq!((&*folder.read("s"), folder.files()), (text, 1));
        assert!(!run.out.contains("afresh") && (run.code == 0) == is_tried_again, "{run:?}");
    }
}

#[test]
#[ignore = "only root can give a file away"]
fn a_file_that_is_whole_past_the_limit_on_its_size_is_not_said_to_be_torn() {
    // The new text is within the limit of 512 bytes, and the old is not.
    let old = "# note\n".repeat(72) + "Ana: X\nBo: X X\n";
    let folder = foreign(&old);
    let run = folder.run("echo drop Bo | prlimit --fsize=512 \"$0\" bowling --resume s");
    assert!(run.code == 1 && run.out.contains("too large") && !run.out.contains("torn"), "{run:?}");
    assert_eq!((folder.read("s"), folder.files()), (old, 1));
}

#[test]
fn a_picture_past_the_limit_on_a_files_size_is_a_failed_write() {
    let folder = Folder::with("s", "old");
    let run = folder.run("ulimit -f 1; katas cube apply R --svg s");
    assert!(run.code == 1 && run.out.contains("cannot write s: File too large"), "{run:?}");
    assert_eq!((&*folder.read("s"), folder.files()), ("old", 1));
}
