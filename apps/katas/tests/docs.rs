//! Runs the examples in the documents and in `--help`.

#![cfg(unix)]

mod common;

use std::fs;
use std::path::Path;

use common::{in_shell, katas};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join(path)).unwrap()
}

/// Leaves out spaces at line ends, and the clock.
fn steady(text: &str) -> Vec<&str> {
    text.trim().lines().map(|line| line.split("00:").next().unwrap().trim_end()).collect()
}

/// A line of `…` stands for any lines.
fn fits(shown: &[&str], printed: &[&str]) -> bool {
    match shown.split_first() {
        None => printed.is_empty(),
        Some((&"…", rest)) => (0..=printed.len()).any(|skipped| fits(rest, &printed[skipped..])),
        Some((line, rest)) => printed.first() == Some(line) && fits(rest, &printed[1..]),
    }
}

/// Runs a command, and types what the example shows after each prompt, as a terminal would echo it.
fn transcript(line: &str, shown: &str, folder: &Path) -> String {
    let prompts = shown.lines().filter_map(|line| line.split_once("> "));
    let typed: Vec<&str> = prompts.map(|(_, typed)| typed).collect();
    fs::write(folder.join("typed"), typed.join("\n")).unwrap();
    let mut printed = in_shell(&format!("exec < typed; {line}"), folder).out;
    for typed in typed {
        printed = printed.replacen("> \n", &format!("> {typed}\n"), 1);
    }
    printed
}

/// In a `console` block, `$ cat FILE` shows a file that later commands read.
#[test]
fn every_console_example_prints_what_it_shows() {
    for document in [
        "README.md",
        "apps/katas/README.md",
        "docs/command-line.md",
        "docs/robot.md",
        "docs/bowling.md",
        "docs/cube.md",
    ] {
        let (text, folder) = (read(document), tempfile::tempdir().unwrap());
        let blocks = text.split("```").filter_map(|block| block.strip_prefix("console"));
        let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
        assert!(!examples.is_empty(), "{document}");
        for example in examples {
            let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
            if let Some(file) = line.strip_prefix("cat ") {
                fs::write(folder.path().join(file), shown).unwrap();
            } else {
                let printed = transcript(line, shown, folder.path());
                assert!(fits(&steady(shown), &steady(&printed)), "{document}: {line}\n{printed}");
            }
        }
        if document == "README.md" {
            let picture = fs::read_to_string(folder.path().join("cube.svg")).unwrap();
            assert_eq!(picture, read("docs/cube.svg"));
        }
    }
}

#[test]
fn every_help_has_examples_that_work() {
    let folder = tempfile::tempdir().unwrap();
    let one_shots = ["cube guide", "cube apply", "cube info", "cube solve", "cube scramble"];
    for command in ["", "robot", "bowling", "cube", "completions"].into_iter().chain(one_shots) {
        let help = katas(format!("{command} --help").trim(), "").out;
        let (_, examples) = help.split_once("Examples:\n").unwrap();
        for example in examples.lines().take_while(|line| !line.is_empty()) {
            let run = in_shell(example, folder.path());
            assert_eq!(run.code, 0, "{example}\n{}", run.out);
        }
    }
}
