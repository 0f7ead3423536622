//! Runs the examples in the documents and in `--help`.

#![cfg(unix)]

use std::fs;
use std::path::Path;

use crate::common::{in_shell, katas};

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
        "docs/files.md",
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

/// The texts between backquotes.
fn code_in(cell: &str) -> Vec<&str> {
    cell.split('`').skip(1).step_by(2).collect()
}

/// An answer, as the manual's tables show it.
fn shown(line: &str) -> String {
    let answer: serde_json::Value = serde_json::from_str(line).unwrap();
    let first_of = |fields: &[&str]| fields.iter().map(|it| &answer[it]).find(|it| !it.is_null());
    let value = first_of(&["moves", "score", "pins"]).unwrap().to_string().replace('"', "");
    match first_of(&["name", "label"]) {
        Some(name) => format!("{}: {value}", name.as_str().unwrap()),
        None => value,
    }
}

/// The page says what its examples are short for. A first line that starts with `--` is flags.
#[test]
fn every_rule_for_files_has_an_example_that_gives_what_it_shows() {
    let text = read("docs/files.md");
    let (games, cubes) = text.split_once("\n## Cubes\n").unwrap();
    for (part, command) in [(games, "bowling --json"), (cubes, "cube info --each --json")] {
        let tables = part.split("| Rule | Example | Gives |\n").skip(1);
        let rows = tables.flat_map(|table| table.lines().skip(1).take_while(|it| !it.is_empty()));
        assert!(rows.clone().count() > 20);
        for row in rows {
            let [_, example, gives] = Vec::from_iter(row.split(" | "))[..] else { panic!("{row}") };
            let mut lines = code_in(example);
            let is_flag = lines[0].starts_with("--") && lines[0].contains(char::is_alphabetic);
            let flags = if is_flag { lines.remove(0) } else { "" };
            let file = (lines.join("\n") + "\n")
                .replace("GAME", "X 7/ 9- X -8 8/ -6 X X X81")
                .replace("NINE", "X,7/,9-,X,-8,8/,-6,X,X")
                .replace("1…9", "1,2,3,4,5,6,7,8,9")
                .replace("<tab>", "\t");
            let run = katas(format!("{command} {flags}").trim(), file);
            let warns = run.err.contains("warning") && !run.err.contains("holds no games");
            assert_eq!(
                Vec::from_iter(run.out.lines().map(shown)),
                code_in(gives),
                "{row}\n{run:?}"
            );
            let said = ["error", "warning"].map(|word| gives.contains(word));
            assert_eq!([run.code != 0, warns], said, "{row}\n{run:?}");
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
