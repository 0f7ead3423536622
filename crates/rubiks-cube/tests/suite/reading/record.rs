//! Tables as people type them: a row is read as it was meant, or is refused by its line.

use std::convert::Infallible;
use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use rubiks_cube::{Entry, RowError, Rows};

/// What the reader made of the row that starts on `line`.
#[derive(Debug)]
struct Outcome {
    line: usize,
    /// The label and the moves.
    answer: Option<String>,
    /// Every message, with its advice.
    said: String,
}

fn outcome(row: Result<Entry, RowError>) -> Outcome {
    let entry = match row {
        Ok(entry) => entry,
        Err(error) => {
            let said = format!("{error}: {}", error.help().unwrap_or_default());
            return Outcome { line: error.line(), answer: None, said };
        }
    };
    let (label, moves) = (entry.label().unwrap_or("-"), entry.algorithm());
    let said = moves.as_ref().err().map(ToString::to_string).unwrap_or_default();
    Outcome { line: entry.line(), answer: moves.ok().map(|it| format!("{label} {it}")), said }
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
fn ditto_marks_that_csv_would_pair_are_refused() {
    for (file, cause) in [
        ("Case,Group,Alg,Note\nA,\",R\nB,\",U", "joins lines 2 to 3"),
        ("Case;Group;Alg;Note\nA;\" ;R\nB;;F\nC;\" ;U", "joins lines 2 to 4"),
        ("Case,Group,Alg,Note\nA,\",R\nB,\",", "joins lines 2 to 3"),
        ("Case,Group,Level,Alg,Mirror\nA,\",\",R,L", "joins cells of line 2"),
        ("Case,Alg,\",Note\nA,R,\",x\nB,U,,", "joins lines 1 to 2"),
        ("Case,Alg,Note\nA,R,\"\n\",U,x", "joins lines 2 to 3"),
        ("Case;Set;Alg;Note\nA;;R U;\"\n\"", "joins lines 2 to 3"),
    ] {
        let first = &read(file)[0];
        assert!(first.said.contains(cause) && first.said.contains("ditto"), "{file}: {first:?}");
    }
}

#[test]
fn a_note_whose_lines_are_whole_rows_is_refused_until_it_is_on_one_line() {
    let note = "\"also try\nthis:\nB,U,from the back\"";
    let file = |note: &str| read(&format!("Case,Alg,Note\nA,R,{note}\nC,F,"));
    let answers = |note: &str| Vec::from_iter(file(note).into_iter().filter_map(|it| it.answer));
    assert!(file(note)[0].said.starts_with("a quote joins lines 2 to 4"));
    assert_eq!(answers(note), ["C F"]);
    assert_eq!(answers(&note.replace('\n', " ")), ["A R", "C F"]);
    assert_eq!(answers(&note.replace('"', "")), ["A R", "B U", "C F"]);
}

#[test]
fn a_row_with_the_headers_count_of_cells_is_parted_no_other_way() {
    for (cell, cause) in [("", "no cube"), ("R K", "'K'"), ("\"R", "not a move")] {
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
            let mut answers = outcomes.iter().filter_map(|it| it.answer.as_ref());
            assert!(
                answers.all(|it| cubes.iter().any(|cube| !cube.is_empty() && it.ends_with(cube)))
            );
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
    assert!(quiet > 500 && named > 200, "{quiet} quiet and {named} named");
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
fn no_row_is_lost_or_wrong_among_dittos_typos_empty_cells_and_short_rows() {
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
                assert!(outcomes.iter().all(|it| it.line != line || it.answer.is_none()), "{file}");
                named += 1;
            }
        }
    }
    assert!(right > 1000 && named > 1000, "{right} right and {named} named");
}
