//! Answers that do not wait, and what pipes, signals and failed writes leave behind.

#![cfg(unix)]

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use crate::common::{PATIENCE, SUPERFLIP, command, heed_signals, in_shell, katas, signal};

fn spawn(args: &str) -> Child {
    heed_signals();
    let mut command = command(&args.split(' ').collect::<Vec<_>>());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

fn lines_of(child: &mut Child) -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    let stdout = BufReader::new(child.stdout.take().unwrap());
    thread::spawn(move || stdout.lines().try_for_each(|line| sender.send(line.unwrap())));
    lines
}

fn say(child: &mut Child, text: impl AsRef<[u8]>) {
    child.stdin.as_ref().unwrap().write_all(text.as_ref()).unwrap();
}

fn exit_code(mut child: Child) -> Option<i32> {
    let (_stdin, (sender, status)) = (child.stdin.take(), mpsc::channel());
    thread::spawn(move || sender.send(child.wait().unwrap()));
    status.recv_timeout(PATIENCE).unwrap().code()
}

#[test]
fn a_line_in_gets_a_line_out_while_the_input_is_open() {
    for (args, conversation) in [
        ("cube solve", [("F\n", "F'"), ("\u{feff}R U\r", "U' R'")]),
        ("cube solve", [("Case,Alg\nA,\"R U\"\n", "A: U' R'"), ("B,F\n", "B: F'")]),
        ("cube solve", [("Alg\n\"R U F\"\n", "F' U' R'"), ("RUR URU RU2R\n", "R' U2")]),
        ("robot --trace", [("A", "A 0,1,N"), ("R\n", "R 0,1,E")]),
        ("bowling --json", [("Ana: X 7/\n", "\"Ana\""), ("9 1 5\n", "[9,1,5]")]),
        ("bowling --json", [("Name,1,2\nAna,3,4\n", "[3,4]"), ("Bo,5,\n", "\"Bo\"")]),
    ] {
        let mut child = spawn(args);
        let lines = lines_of(&mut child);
        for (said, answer) in conversation {
            say(&mut child, said);
            assert!(lines.recv_timeout(PATIENCE).unwrap().contains(answer), "{args}: {said}");
        }
        drop(child.stdin.take());
        assert_eq!(exit_code(child), Some(0));
    }
}

#[test]
fn a_batch_prints_its_easy_cubes_before_it_has_done_the_hard_ones() {
    let mut child = spawn("cube solve --max-length 19");
    let lines = lines_of(&mut child);
    say(&mut child, "R\n".repeat(20) + &format!("{SUPERFLIP}\n").repeat(900));
    for _ in 0..20 {
        assert_eq!(lines.recv_timeout(PATIENCE).unwrap(), "R'");
    }
    signal(child.id(), "INT");
    assert_eq!(exit_code(child), None);
}

#[test]
fn a_signal_between_timed_searches_is_exit_130() {
    let mut child = spawn("cube solve --shortest");
    let lines = lines_of(&mut child);
    say(&mut child, "R\n");
    assert_eq!(lines.recv_timeout(PATIENCE).unwrap(), "R'");
    signal(child.id(), "INT");
    assert_eq!(exit_code(child), Some(130));
}

#[test]
fn the_results_start_a_line_though_a_signal_falls_among_prompts() {
    for _ in 0..20 {
        let mut child = spawn("bowling --players Ana");
        say(&mut child, "1\n");
        let (mut stdin, lines) = (child.stdin.take().unwrap(), lines_of(&mut child));
        thread::spawn(move || while stdin.write_all(&[b'\n'; 1_000]).is_ok() {});
        while !lines.recv_timeout(PATIENCE).unwrap().contains("ball 2") {}
        signal(child.id(), "TERM");
        assert_eq!(exit_code(child), Some(0));
        assert_eq!(lines.iter().last().unwrap(), "Ana: 1");
    }
}

#[test]
fn ctrl_c_ends_a_session_whose_output_nobody_reads() {
    heed_signals();
    // Unlike a pipe, a socket can be filled to the brim without waiting on it.
    let (reader, mut writer) = UnixStream::pair().unwrap();
    let stdout = OwnedFd::from(writer.try_clone().unwrap());
    let mut session = command(&["cube", "--steps"]);
    let mut child = session.stdin(Stdio::piped()).stdout(stdout).spawn().unwrap();
    // The prompt is the last that it writes before it reads a line.
    BufReader::new(&reader).skip_until(b'>').unwrap();
    writer.set_nonblocking(true).unwrap();
    while writer.write(b".").is_ok() {}
    writer.set_nonblocking(false).unwrap();

    say(&mut child, "(R U)100000\n");
    signal(child.id(), "INT");
    assert_eq!(exit_code(child), Some(1));
}

#[test]
fn a_closed_pipe_ends_a_run_of_errors_but_a_closed_stderr_loses_no_result() {
    let folder = tempfile::tempdir().unwrap();
    for args in ["bowling", "cube solve"] {
        let run = in_shell(&format!("yes K | katas {args} 2>&1 | head -n 1"), folder.path());
        assert!(run.out.starts_with("error: 'K'"), "{run:?}");
    }
    let errors_first = "(yes K | head -n 20000; echo R) | katas cube solve 2>&1 > out | head -n 0";
    assert_eq!(in_shell(&format!("{errors_first}; cat out"), folder.path()).out, "R'\n");
}

#[test]
fn no_byte_is_lost_when_a_write_is_cut_short() {
    let games = format!("{}: XXX\n", "민".repeat(2_000)).repeat(200);
    let mut child = spawn("bowling --json");
    let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let input = games.clone();
    thread::spawn(move || stdin.write_all(input.as_bytes()));
    let mut printed = Vec::new();
    // Stopping a process that waits on a full pipe ends its write early.
    while (&mut stdout).take(50_000).read_to_end(&mut printed).unwrap() > 0 {
        signal(child.id(), "STOP");
        signal(child.id(), "CONT");
    }
    assert!(printed == katas("bowling --json", games).out.as_bytes());
    assert_eq!(exit_code(child), Some(0));
}

#[cfg(target_os = "linux")]
#[test]
fn a_thread_that_cannot_start_is_an_error_and_no_panic() {
    let mut scramble = command(&["cube", "scramble", "-n", "3"]);
    scramble.env("RUST_MIN_STACK", (1_u64 << 60).to_string());
    crate::common::run(scramble, "").fails_with("error: cannot start a thread");
}

#[test]
fn a_picture_replaces_neither_its_input_nor_an_old_picture_by_halves() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| in_shell(line, folder.path());
    run(
        "echo R > moves; ln -s moves link; katas cube apply U --svg old.svg; ln -s old.svg new.svg",
    );
    let old = fs::read(folder.path().join("old.svg")).unwrap();
    for input in ["--file moves", "< moves"] {
        let refused = run(&format!("katas cube apply --svg link {input} || cat moves")).out;
        assert!(refused.ends_with("the picture would replace\nR\n"), "{refused}");
    }
    let cut_short = run("trap '' XFSZ; ulimit -f 1; katas cube apply F --svg old.svg");
    assert!(cut_short.out.contains("cannot write old.svg"), "{cut_short:?}");
    assert_eq!(fs::read(folder.path().join("old.svg")).unwrap(), old);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 4);

    assert_eq!(run("katas cube apply F --svg new.svg && test -L new.svg").code, 0);
    assert_ne!(fs::read(folder.path().join("old.svg")).unwrap(), old);
}
