//! Tables as people type them: a row is read as it was meant, or a message names the doubt.

use std::convert::Infallible;
use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use rubiks_cube::{Row, Rows};

/// What the reader made of the row that starts on `line`.
#[derive(Debug)]
struct Outcome {
    line: usize,
    /// The label and the moves.
    answer: Option<String>,
    /// Every message, with its advice.
    said: String,
}

fn outcome(row: Row) -> Outcome {
    let entry = match row {
        Row::Entry(entry) => entry,
        Row::Skipped(notice) | Row::Refused(notice) => {
            let said = format!("{notice}: {}", notice.help().unwrap_or_default());
            return Outcome { line: notice.line(), answer: None, said };
        }
    };
    let label = entry.label().unwrap_or("-");
    let (answer, mut said, warnings) = match entry.algorithm() {
        Ok(read) => (Some(format!("{label} {}", read.value)), String::new(), read.warnings),
        Err(error) => (None, error.to_string(), entry.row_warnings().to_vec()),
    };
    for warning in warnings {
        said += &format!("{warning}: {}", warning.help());
    }
    Outcome { line: entry.line(), answer, said }
}

fn read(file: &str) -> Vec<Outcome> {
    let lines = file.lines().map(|line| Ok::<_, Infallible>(line.to_owned()));
    Rows::new(lines).skipping_titles().flatten().map(outcome).collect()
}

impl Outcome {
    /// The lines that its messages are about.
    fn named_lines(&self) -> Option<RangeInclusive<usize>> {
        let last = match self.said.split_once(&format!("lines {} to ", self.line)) {
            Some((_, rest)) => rest.split(':').next().unwrap().parse().unwrap(),
            None => self.line,
        };
        (!self.said.is_empty()).then_some(self.line..=last)
    }
}

#[test]
fn a_possible_ditto_mark_is_named_whatever_becomes_of_its_row() {
    for (file, answer, cause) in [
        ("Case,Group,Alg,Note\nA,\",R\nB,\",U", Some("A U"), "joins lines 2 to 3"),
        ("Case;Group;Alg;Note\nA;\" ;R\nB;;F\nC;\" ;U", Some("A U"), "joins lines 2 to 4"),
        ("Case,Group,Alg,Note\nA,\",R\nB,\",", None, "joins lines 2 to 3"),
        ("Case,Group,Alg,Note\nA,\",R\nB,\",K", None, "joins lines 2 to 3"),
        ("Case,Group,Level,Alg\nA,\",\",R", None, "joins cells of line 2"),
        ("Case,Group,Note,Alg\nA,\",\"a, b\",R", Some("A R"), "joins cells of line 2"),
        ("Case,Group,Alg\nA,\",K\nB,,U", None, "never closed"),
        ("Case,Alg,\",Note\nA,R,\",x\nB,U,,", None, "joins lines 1 to 2"),
        ("Alg\n\"\nR\n\"\nU", Some("- R"), "joins lines 2 to 4"),
    ] {
        let first = &read(file)[0];
        assert_eq!(first.answer.as_deref(), answer, "{file}");
        for words in ["ditto", cause, "write out what it repeats"] {
            assert!(first.said.contains(words), "{file}: {first:?}");
        }
    }
}

#[test]
fn a_quote_that_is_read_as_text_is_named_if_text_follows_it() {
    for (rows, is_named) in [
        ("A,R,\"also try\nB,U,from the back\"", true),
        ("A,R,\"also try\nthis:\nB,U,from the back\"", true),
        ("A,R,\"oops\nB,U,", true),
        ("A,R,\"oops\nB,U,\"fine\"", true),
        ("A,R,\"also try\nB,U,from the back\nor not\"\nB,U,", true),
        ("A,R,\"\nB,U,\"", false),
    ] {
        let outcomes = read(&format!("Case,Alg,Note\n{rows}"));
        let (first, last) = (&outcomes[0], outcomes.last().unwrap());
        assert_eq!([first.answer.as_deref(), last.answer.as_deref()], [Some("A R"), Some("B U")]);
        assert_eq!(first.said.contains("may open a note"), is_named, "{rows}");
    }
}

#[test]
fn each_doubtful_quote_of_a_row_is_named() {
    let said = &read("Case,Group,Alg,Note\nA,\",\",R,\"oops")[0].said;
    assert!(said.contains("ditto mark") && said.contains("may open a note"), "{said}");
}

#[test]
fn a_row_with_the_headers_count_of_cells_is_parted_no_other_way() {
    for (cell, cause) in [("", "no cube"), ("R K", "'K'"), ("\"R", "never closed")] {
        let [only] = &read(&format!("Case;Alg;Note\nA;{cell};grip, R U, slow"))[..] else {
            panic!("{cell}")
        };
        assert!(only.answer.is_none() && only.said.contains(cause), "{only:?}");
    }
}

/// A cell as a spreadsheet writes it.
fn exported(cell: &str, separator: &str) -> String {
    if cell.contains(separator) || cell.contains(['\n', '"']) {
        format!("\"{}\"", cell.replace('"', "\"\""))
    } else {
        cell.to_owned()
    }
}

#[test]
fn an_export_gives_just_its_cubes_or_names_a_quote_whatever_its_notes_hold() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let (mut quiet, mut named) = (0, 0);
    for separator in [",", ";", "\t"].repeat(700) {
        let width = rng.random_range(2..5);
        let column = rng.random_range(0..width);
        let row = |cube: &str, note: &mut dyn FnMut() -> String| {
            Vec::from_iter((0..width).map(|it| if it == column { cube.to_owned() } else { note() }))
        };
        let like_a_row = row("F R U", &mut || "slow".to_owned());
        // A typo in the first row can make the header a line of a list, which gets an error.
        let cubes = [&["R U", ""][..], &["D' B", "R K", ""], &["L2", "R K", ""]]
            .map(|cubes| *cubes.choose(&mut rng).unwrap());
        let mut note = || {
            let line = like_a_row.join([",", ", ", ";", "\t"].choose(&mut rng).unwrap());
            let lines = ["easy", "the \"J\" case", "L U", &line, &line];
            let count = *[1, 1, 2, 3, 4].choose(&mut rng).unwrap();
            Vec::from_iter((0..count).map(|_| *lines.choose(&mut rng).unwrap())).join("\n")
        };
        let mut file = row("Alg", &mut || "Note".to_owned()).join(separator);
        for cube in cubes {
            let cells = row(cube, &mut note).into_iter().map(|it| exported(&it, separator));
            file += &format!("\n{}", Vec::from_iter(cells).join(separator));
        }
        let outcomes = read(&file);
        if outcomes.iter().any(|it| it.said.contains("a quote")) {
            named += 1;
            continue;
        }
        quiet += 1;
        assert_eq!(outcomes.len(), cubes.len(), "{file}\n{outcomes:#?}");
        for (Outcome { answer, said, .. }, cube) in outcomes.iter().zip(cubes) {
            let is_right = match (cube, answer) {
                ("" | "R K", answer) => answer.is_none() && !said.is_empty(),
                (_, answer) => answer.as_ref().is_some_and(|it| it.ends_with(cube)),
            };
            assert!(is_right, "{file}\n{outcomes:#?}");
        }
    }
    assert!(quiet > 500 && named > 500, "{quiet} quiet and {named} named");
}

#[test]
fn a_timers_backup_may_have_commas_and_moves_in_a_comment() {
    let header = "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment";
    for comment in ["a, b", "a, b, c, d, F", "a, b, c, d, F, e, f", "one,\ntwo, 3, 4, F"] {
        let row = format!("\"333\";\"Normal\";\"9000\";\"17\";\"R U\";\"0\";\"{comment}\"");
        let [only] = &read(&format!("{header}\n{row}"))[..] else { panic!("{comment}") };
        assert_eq!((only.answer.as_deref(), only.said.as_str()), (Some("333 R U"), ""));
    }
}

#[test]
fn a_comment_whose_cell_starts_with_a_move_may_be_a_row() {
    let [only] = &read("No,Alg,Note\n# 2,R K,a\n# PLL, all of them, 2024")[..] else { panic!() };
    assert!(only.line == 2 && only.said.contains("taken for a comment"), "{only:?}");
}

/// A row of cases, and the answer that its writer wants if it is whole.
fn typed_row(rng: &mut ChaCha8Rng, number: usize, order: [usize; 4]) -> (Vec<String>, String) {
    let moves = *["R U", "F2", "D' B", "L", "R K", "Y perm", ""].choose(rng).unwrap();
    let mut note = || *["", "easy", "\"", "\"", "\"", "\"a, b; c\""].choose(rng).unwrap();
    let label = format!("case {number}");
    let cells = [&label, moves, note(), note()];
    let width = if rng.random_bool(0.2) { rng.random_range(1..4) } else { 4 };
    let row = order[..width].iter().map(|&column| cells[column].to_owned()).collect();
    (row, format!("{label} {moves}"))
}

#[test]
fn no_row_is_lost_or_wrong_in_silence_among_dittos_typos_empty_cells_and_short_rows() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let (mut right, mut named) = (0, 0);
    for separator in [",", ";", "\t"].repeat(500) {
        let order = *[[0, 1, 2, 3], [0, 2, 1, 3], [0, 2, 3, 1]].choose(&mut rng).unwrap();
        let mut file = order.map(|column| ["Case", "Alg", "Group", "Note"][column]).join(separator);
        let mut wanted = Vec::new();
        for line in 2..7 {
            let (cells, answer) = typed_row(&mut rng, line, order);
            file += &format!("\n{}", cells.join(separator));
            wanted.push((line, answer));
        }
        let outcomes = read(&file);
        for (line, answer) in wanted {
            let is_right = |it: &Outcome| it.line == line && it.answer.as_ref() == Some(&answer);
            let names_it = |it: &Outcome| it.named_lines().is_some_and(|it| it.contains(&line));
            if outcomes.iter().any(is_right) {
                right += 1;
            } else {
                assert!(outcomes.iter().any(names_it), "line {line} of\n{file}\n{outcomes:#?}");
                named += 1;
            }
        }
    }
    assert!(right > 1000 && named > 1000, "{right} right and {named} named");
}
