//! The session and the prompts, through a pseudo-terminal.

#![cfg(unix)]

use std::fs;
use std::path::Path;

use rexpect::session::{PtySession, spawn_command};

use crate::common::{self, PATIENCE, heed_signals, signal, wait_until};

/// Runs a shell line in which `$0` is the binary.
fn on_terminal(line: &str) -> PtySession {
    heed_signals();
    let mut shell = common::program("sh");
    shell.args(["-c", line, common::KATAS]);
    spawn_command(shell, Some(PATIENCE.as_millis() as u64)).unwrap()
}

fn answer_prompt(terminal: &mut PtySession, keys: &str) {
    terminal.exp_string("CUBE> ").unwrap();
    terminal.send(keys).unwrap();
    terminal.flush().unwrap();
}

/// Reads what `echo "pid $$."` has printed.
fn process_of(terminal: &mut PtySession) -> u32 {
    terminal.exp_regex(r"\d+\.").unwrap().1.trim_end_matches('.').parse().unwrap()
}

#[test]
fn lines_can_be_edited_and_recalled() {
    let mut terminal = on_terminal("exec $0 cube");
    // Backspace over K, go left, and insert U.
    answer_prompt(&mut terminal, "RFK\x7f\x1b[DU\r");
    terminal.exp_string("R U F").unwrap();
    answer_prompt(&mut terminal, "\x1b[A\r");
    terminal.exp_string("R U F").unwrap();
    answer_prompt(&mut terminal, "q\r");
    terminal.exp_string("Moves: 6").unwrap();
}

#[test]
fn lines_that_arrive_together_are_all_played() {
    let mut terminal = on_terminal("exec $0 cube");
    answer_prompt(&mut terminal, "R\rU2\rF\rundo\rq\r");
    terminal.exp_string("Moves: 3").unwrap();
}

#[test]
fn a_paste_runs_line_by_line_unless_it_is_a_state() {
    let mut terminal = on_terminal("exec $0 cube");
    answer_prompt(&mut terminal, "\x1b[200~R\rhint\r\x1b[201~\r");
    terminal.exp_string("Hint: R'").unwrap();
    let faces = ["WWWWWWOOO", "OOYOOYOOY", "GGGGGGGGG", "WRRWRRWRR", "BBBBBBBBB", "RRRYYYYYY"];
    answer_prompt(&mut terminal, &format!("\x1b[200~{}\rsolve\x1b[201~\r", faces.join("\r")));
    terminal.exp_string("Solution: F'").unwrap();
}

#[test]
fn ctrl_c_and_ctrl_d_end_the_session_like_q() {
    // With stdin from `cat` there is no line editor, and Ctrl-C arrives as a signal.
    for start in ["$0 cube", "cat | $0 cube"] {
        for key in ["\x03", "\x04"] {
            let mut terminal = on_terminal(&format!("trap : INT; {start}; echo exit $?"));
            answer_prompt(&mut terminal, "F\r");
            terminal.exp_string("48;5;208").unwrap();
            answer_prompt(&mut terminal, key);
            terminal.exp_regex(r"Moves: 1\s+Time: 00:\d\d\s+exit 0").unwrap();
        }
    }
}

#[test]
fn ctrl_c_ends_a_live_game_with_its_sheet() {
    for start in ["$0", "cat | $0"] {
        let line = format!("trap : INT; {start} bowling --players Ana,Bo; echo exit $?");
        let mut terminal = on_terminal(&line);
        terminal.exp_string("Ana, frame 1, ball 1> ").unwrap();
        terminal.send_line("X 7").unwrap();
        terminal.exp_string("Bo, frame 1, ball 2> ").unwrap();
        terminal.send_control('c').unwrap();
        terminal.exp_regex(r"Ana: X\s+Bo: 7\s+exit 0").unwrap();
    }
}

#[test]
fn a_signal_at_the_prompt_puts_the_terminal_back() {
    for name in ["TERM", "HUP"] {
        let start = r#"sh -c 'echo "pid $$."; exec "$0" cube' $0"#;
        let mut terminal = on_terminal(&format!("stty -g; {start}; stty -g"));
        let modes = terminal.read_line().unwrap();
        let process = process_of(&mut terminal);
        terminal.exp_string("CUBE> ").unwrap();
        signal(process, name);
        let rest = terminal.exp_eof().unwrap();
        assert!(rest.contains("Moves: 0") && rest.trim_end().ends_with(&modes), "{rest:?}");
    }
}

#[test]
fn colour_appears_on_a_terminal_unless_no_color_is_set() {
    let shown = |line| on_terminal(line).exp_eof().unwrap();
    assert_eq!(shown("$0 cube apply F").matches("48;5;208m O").count(), 9);
    assert!(!shown("NO_COLOR=1 $0 cube apply F; $0 cube apply F | cat").contains('\x1b'));
}

#[test]
fn a_dumb_terminal_gets_colour_only_if_a_variable_says_so() {
    let is_coloured = |variables: &str| {
        let line = format!("TERM=dumb {variables} $0 cube apply F");
        on_terminal(&line).exp_eof().unwrap().contains("48;5;208m O")
    };
    assert!(is_coloured("CLICOLOR=1") && is_coloured("CI=true"));
    assert!(!is_coloured("") && !is_coloured("CI=true NO_COLOR=1"));
}

#[test]
fn a_terminal_is_told_what_to_type_and_answered_line_by_line() {
    let mut terminal = on_terminal("exec $0 cube solve");
    terminal.exp_string("Type a scramble").unwrap();
    terminal.send_line("R").unwrap();
    terminal.exp_string("R'").unwrap();
}

#[test]
fn ctrl_c_in_a_timed_search_gives_the_best_so_far() {
    let solve = format!("$0 cube solve --json --shortest {}", common::SUPERFLIP);
    let mut terminal = on_terminal(&format!("trap : INT; {solve}; echo exit $?"));
    terminal.exp_string("moves so far, and at least 1").unwrap();
    terminal.send_control('c').unwrap();
    // With the cursor at the line's start, the echo of the key starts no line of its own.
    terminal.exp_regex(r"\r(\^C)?\r\x1b\[2K.*not proved shortest; at least 1\d moves").unwrap();
    terminal.exp_regex(r#""length":2\d,"shortest":false,"lower_bound":1\d\}\s+exit 0"#).unwrap();
}

#[test]
fn the_spinner_turns_and_a_dumb_terminal_gets_none() {
    let mut terminal = on_terminal(&format!("exec $0 cube solve --shortest {}", common::SUPERFLIP));
    let mut next_picture =
        || terminal.exp_regex(r"[^\x00-\x7f]+ \d").unwrap().1.replace(char::is_numeric, "");
    let first = next_picture();
    assert!((0..4).any(|_| next_picture() != first));

    let y_perm = "F R U' R' U' R U R' F' R U R' U' R' F R F'";
    let solve = format!("TERM=dumb $0 cube solve --shortest {y_perm:?} > /dev/null");
    let shown = on_terminal(&solve).exp_eof();
    assert_eq!(shown.unwrap(), "");
}

#[test]
fn a_batch_shows_its_progress_on_a_terminal() {
    on_terminal("$0 cube scramble -n 50 > /dev/null").exp_string("/50 cubes").unwrap();
}

#[test]
fn the_prompt_stays_after_the_last_ball_and_a_tab_is_a_space() {
    let mut terminal = on_terminal("$0 bowling --players Ana; echo exit $?");
    for (prompt, keys) in [
        ("ball 1> ", "XXXXXXXXX 1\t0"),
        ("wins with 243.", "undo"),
        ("ball 2> ", "/X"),
        ("undo> ", ""),
    ] {
        terminal.exp_string(prompt).unwrap();
        terminal.send_line(keys).unwrap();
    }
    terminal.exp_regex(r"X 1/X\s+exit 0").unwrap();
}

#[test]
fn quitting_gives_the_command_that_goes_on_with_the_game_if_there_is_one() {
    let name = r"'Al'\''s $games'";
    for (redirect, balls, added, keys, is_told) in [
        ("", "X", "", "q\r", true),
        ("> /dev/null", "X", "", "\x03", true),
        ("", "help", "", "q\r", false),
        ("", "XXXXXXXXXXXX", "", "q\r", false),
        ("", "X", "\nBo: 1\n", "q\r", false),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let play = format!("$0 bowling --players Al --save {name} {redirect}");
        let mut terminal = on_terminal(&format!("trap : INT; cd {:?}; {play}", folder.path()));
        terminal.exp_string("ball 1> ").unwrap();
        terminal.send_line(balls).unwrap();
        terminal.exp_regex("frame 2, ball 1> |undo> |Commands(?s:.*)ball 1> ").unwrap();
        let path = folder.path().join("Al's $games");
        fs::write(&path, fs::read_to_string(&path).unwrap_or_default() + added).unwrap();
        terminal.send(keys).unwrap();
        terminal.flush().unwrap();
        let rest = terminal.exp_eof().unwrap();
        assert_eq!(rest.contains(&format!("katas bowling --resume {name}\r")), is_told, "{rest}");
    }
}

#[test]
fn a_closed_terminal_is_the_end_of_input_and_redirected_results_stand_alone() {
    // With the hang-up ignored, it is the failed read that ends the game.
    for start in ["", "trap '' HUP;"] {
        let folder = tempfile::tempdir().unwrap();
        let [games, code] = ["games", "code"].map(|name| folder.path().join(name));
        let play = format!("$0 bowling --players Ana,Bo > {games:?}; echo $? > {code:?}");
        let mut terminal = on_terminal(&format!("{start} (trap : HUP; {play})"));
        terminal.exp_string("Ana, frame 1, ball 1> ").unwrap();
        terminal.send_line("X 7").unwrap();
        terminal.exp_string("Bo, frame 1, ball 2> ").unwrap();
        drop(terminal);
        let read = |path| fs::read_to_string(path).unwrap_or_default();
        wait_until(|| !read(&code).is_empty());
        assert_eq!([read(&games), read(&code)], ["Ana: X\nBo: 7\n", "0\n"]);
    }
}

#[test]
fn a_stopped_prompt_can_be_killed() {
    for start in ["$0 cube", "$0 cube | cat"] {
        // In a pipeline the job's last program dies too, so the shell says when both have gone.
        let kill =
            "kill %1; kill -s CONT %1; while kill -0 %1; do sleep 0.1; jobs; done; echo gone.";
        let mut terminal = on_terminal(&format!("set -m; {start}; {kill}"));
        answer_prompt(&mut terminal, "\x1a");
        terminal.exp_string("gone.").unwrap();
    }
}

#[test]
fn a_background_job_that_may_not_write_is_stopped() {
    let job = "$0 cube < /dev/null 2> /dev/null &";
    let mut terminal = on_terminal(&format!("set -m; stty tostop; {job} wait; jobs; kill -9 $!"));
    terminal.exp_string("Stopped").unwrap();
}

#[test]
fn no_progress_shows_beside_a_pipe() {
    for line in ["scramble -n 50", &format!("solve --seconds 0.2 {}", common::SUPERFLIP)] {
        assert_eq!(
            on_terminal(&format!("$0 cube {line} | cat > /dev/null")).exp_eof().unwrap(),
            ""
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    if !common::can_try("/proc", fs::exists("/proc/self/status").unwrap()) {
        return;
    }
    let mut terminal = on_terminal(r#"trap '' HUP INT; echo "pid $$."; exec $0 cube"#);
    let process = process_of(&mut terminal);
    for (name, number) in [("HUP", 1), ("INT", 2)] {
        terminal.exp_string("CUBE> ").unwrap();
        signal(process, name);
        // A handler may be slow, but a signal that is ignored or still pending has reached none.
        let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
        let mask = |field| {
            let digits = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
            u64::from_str_radix(digits.trim(), 16).unwrap()
        };
        assert!((mask("SigIgn:") | mask("ShdPnd:")) & (1 << (number - 1)) != 0, "{name}");
        terminal.send_line("hint").unwrap();
        terminal.exp_string("solved").unwrap();
    }
    signal(process, "TERM");
    terminal.exp_string("Moves: 0").unwrap();
}

#[test]
fn the_guides_prompt_stays_after_the_last_move() {
    let mut terminal = on_terminal("$0 cube guide; echo exit $?");
    let faces = "wwwwwwooo\rooyooyooy\rggggggggg\rwrrwrrwrr\rbbbbbbbbb\rrrryyyyyy\r\r";
    // The one move, F', is made as F.
    for (shown, keys) in [
        ("white face> ", faces),
        ("Enter to end", "ggggggggg\r"),
        ("white face, or back for the moves> ", "wwwwwwyyy\r"),
        ("Solution: F2", "\r"),
        ("Enter to end", "\r"),
    ] {
        terminal.exp_string(shown).unwrap();
        terminal.send(keys).unwrap();
        terminal.flush().unwrap();
    }
    terminal.exp_string("exit 0").unwrap();
}

#[test]
fn the_guide_edits_lines_and_keeps_its_net_in_view() {
    let mut terminal = on_terminal("$0 cube guide; echo exit $?");
    for (shown, keys) in [
        ("white face> ", "wwww\r"),
        (r"\. \. \.(?s:.*)error", "wwwwwwww\x1b[Dw\r"),
        ("orange face> ", "quit\r"),
    ] {
        terminal.exp_regex(shown).unwrap();
        terminal.send(keys).unwrap();
        terminal.flush().unwrap();
    }
    terminal.exp_string("exit 0").unwrap();
}

/// Plays `lines` at a terminal in `folder`, and gives the command that leaving offers, if any.
fn offered_after(flags: &str, lines: &[&str], folder: &Path) -> Option<String> {
    let mut terminal = on_terminal(&format!("cd {folder:?}; $0 bowling {flags}"));
    for line in lines {
        terminal.exp_regex(r"(ball \d|undo)> ").unwrap();
        // A paste is shown once, where typed keys may show the prompt again.
        terminal.send(&format!("\x1b[200~{line}\x1b[201~\r")).unwrap();
        terminal.flush().unwrap();
        terminal.exp_string("\x1b[?2004l").unwrap();
    }
    let rest = terminal.exp_eof().unwrap();
    Some(rest.split_once("game: ")?.1.lines().next()?.to_owned())
}

#[test]
fn a_finished_game_offers_the_command_that_starts_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, strikes) = (folder.path(), "X".repeat(24));
    let lines = ["rename Anna to -Ana O'Neil!", "add Cy", "drop Bo", &strikes, ""];
    let offer = offered_after("--players Anna,Bo --save 'my $eason'", &lines, folder).unwrap();
    assert_eq!(common::in_bash(&offer, "X 7", folder).code, 0, "{offer}");
    let season = fs::read_to_string(folder.join("my $eason")).unwrap();
    assert!(season.ends_with("XXX\n\n-Ana O'Neil!: X\nCy: 7\n"), "{season}");

    let lines = [&strikes[..12], "q"];
    let offer = offered_after("--players Al", &lines, folder);
    assert_eq!(offer.as_deref(), Some("katas bowling --players Al"));
    for (name, offer) in [("Al", Some("katas bowling --players Al --save s")), ("Lee, Al", None)] {
        fs::write(folder.join("s"), format!("{name}:")).unwrap();
        assert_eq!(offered_after("--resume s", &lines, folder).as_deref(), offer);
    }
}

#[test]
fn the_command_that_goes_on_with_a_game_can_be_pasted() {
    for name in ["a b", "-a", "a\tb", "Al's!x", "~"] {
        let folder = tempfile::tempdir().unwrap();
        let flags = format!("--players Al --save=\"{name}\"");
        let offer = offered_after(&flags, &["X", "q"], folder.path()).unwrap();
        common::in_bash(&offer, "7", folder.path());
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), "Al: X 7\n", "{offer}");
    }
}

#[test]
fn a_signal_among_prompts_is_followed_by_none_and_leaves_the_terminal_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let saved = format!("bowling --players Al --save {}", folder.path().join("s").display());
    for (args, keys, last_words) in
        [(&*saved, "1\rundo\r", "To go on"), ("cube", "\r", "Moves: 0"), ("cube guide", "\r", "\n")]
    {
        for _ in 0..5 {
            let start = format!(r#"sh -c 'echo "pid $$."; exec "$0" {args}' $0"#);
            let mut terminal = on_terminal(&format!("stty -g; {start}; stty -g"));
            let modes = terminal.read_line().unwrap();
            let process = process_of(&mut terminal);
            terminal.exp_string("> ").unwrap();
            // Each of these lines gives the terminal back, and takes it again for the next prompt.
            terminal.send(&keys.repeat(150)).unwrap();
            terminal.flush().unwrap();
            terminal.exp_string("\x1b[?2004l").unwrap();
            terminal.exp_string("\x1b[?2004h").unwrap();
            signal(process, "TERM");
            let rest = terminal.exp_eof().unwrap();
            let (_, end) = rest.trim_end().rsplit_once(last_words).unwrap();
            assert!(!end.contains("> ") && rest.trim_end().ends_with(&modes), "{end:?}");
            assert!(rest.rfind("\x1b[?2004l") > rest.rfind("\x1b[?2004h"), "{end:?}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_waits_for_a_save_and_is_followed_by_no_prompt() {
    if !common::can_try("/proc/PID/wchan", common::shows_rests()) {
        return;
    }
    for name in ["xterm", "dumb"] {
        let folder = common::Folder::with("s", "");
        let play = format!("exec $0 bowling --players Al --save {:?}", folder.path("s"));
        let mut terminal = on_terminal(&format!(r#"echo "pid $$."; TERM={name} {play}"#));
        let process = process_of(&mut terminal);
        terminal.exp_string("ball 1> ").unwrap();
        fs::write(folder.path(".s.katas-lock"), "").unwrap();
        terminal.send_line("X").unwrap();
        // The main thread rests only while it waits for a lock, so the save has then begun.
        common::wait_until(|| common::is_resting(process) == Some(true));
        signal(process, "TERM");
        // The first try runs out, and the one that the signal makes finds the lock free.
        terminal.exp_string("not saved").unwrap();
        fs::remove_file(folder.path(".s.katas-lock")).unwrap();
        let rest = terminal.exp_eof().unwrap();
        assert!(rest.contains("Al: X") && !rest.contains("frame 2"), "{rest:?}");
        assert_eq!(folder.read("s"), "Al: X\n");
    }
}

#[test]
fn a_dumb_terminal_gets_no_escape_however_a_prompt_is_left() {
    for args in ["cube", "cube guide", "bowling --players Al"] {
        let mut terminal = on_terminal(&format!(r#"echo "pid $$."; TERM=dumb exec $0 {args}"#));
        let process = process_of(&mut terminal);
        let start = terminal.exp_string("> ").unwrap();
        signal(process, "TERM");
        let shown = start + &terminal.exp_eof().unwrap();
        assert!(!shown.contains('\x1b'), "{shown:?}");
    }
}
