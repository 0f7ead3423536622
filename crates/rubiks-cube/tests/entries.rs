//! Files of cubes and algorithms: labels, and states that run over several lines.

mod common;

use std::cell::Cell;
use std::convert::Infallible;

use common::{algorithm, cube};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use rubiks_cube::{Cube, Entries, Entry};

fn entries(file: &str) -> Vec<Entry> {
    Entries::new(file.lines().map(|line| Ok::<_, Infallible>(line.to_owned()))).flatten().collect()
}

/// Each entry's line, and its cube or its error.
fn cubes(file: &str) -> Vec<(usize, Result<Cube, String>)> {
    let cube = |entry: &Entry| entry.setup().map(|it| it.value.cube).map_err(|it| it.to_string());
    entries(file).iter().map(|entry| (entry.line(), cube(entry))).collect()
}

fn faces(moves: &str) -> String {
    let state = cube(moves).to_string();
    (0..6).map(|face| format!("{}\n", &state[9 * face..][..9])).collect()
}

#[test]
fn a_label_is_a_lists_number_or_ends_at_a_colon_or_fills_the_first_cell() {
    for (line, label, moves) in [
        ("3. R U", Some("3"), "R U"),
        (" 12)R U", Some("12"), "R U"),
        ("3. 11.42   R U", Some("3. 11.42"), "R U"),
        ("3. (1:09.80) (R U)", Some("3. (1:09.80)"), "R U"),
        ("4. DNF(9.80) R", Some("4. DNF(9.80)"), "R"),
        ("5. 13.42+ R", Some("5. 13.42+"), "R"),
        ("5. 1:09.80 R", Some("5. 1:09.80"), "R"),
        ("5. ... R", Some("5"), "R"),
        ("E\tx' R\t", Some("E"), "x' R"),
        ("  \tE\tx' R", Some("E"), "x' R"),
        ("6. Sune: R, U", Some("6. Sune"), "R U"),
        ("한글 3：[R: U]", Some("한글 3"), "R U R'"),
        ("at 9:30: R // or: U", Some("at 9:30"), "R"),
        ("Ub,M2 U'", Some("Ub"), "M2 U'"),
        ("Ub,M2 U',,", Some("Ub"), "M2 U'"),
        ("Ub;M2 U'", Some("Ub"), "M2 U'"),
        ("\"Ub\",\"[R, U] F\"", Some("Ub"), "[R, U] F"),
        ("T perm (fast, 2H)\tR, U", Some("T perm (fast, 2H)"), "R U"),
        ("\tE\tx' R", Some("E"), "x' R"),
        ("[F: R] U", None, "F R F' U"),
        ("[R,U] F D", None, "[R,U] F D"),
        ("R,U,F D", None, "R U F D"),
        ("R\tU\tF D", None, "R U F D"),
        ("R U /* a: b */ F\t// c", None, "R U F"),
    ] {
        let [entry] = &entries(line)[..] else { panic!("{line}") };
        let read = entry.algorithm().unwrap();
        assert_eq!((entry.label(), read.value, read.warnings), (label, algorithm(moves), vec![]));
    }
}

#[test]
fn what_could_be_a_first_cell_or_moves_is_moves_with_a_warning() {
    let typed = Entry::from_text("Ub,M2 U'");
    for entry in entries("R U F,D L\nR,U\nR, U F\nR ,U F\nR U\tF D").iter().chain([&typed]) {
        let read = entry.algorithm().unwrap();
        assert_eq!((entry.label(), read.value), (None, algorithm(entry.text())));
        assert_eq!(read.warnings.len(), 1);
    }
}

#[test]
fn an_error_keeps_its_place_after_a_label() {
    let error = |line| entries(line)[0].setup().unwrap_err();
    assert_eq!(error("민아: R K").span(), Some(10..11));
    assert_eq!(error("PLL: // none").to_string(), "nothing follows this label");
    assert!(error("T perm, R U").help().unwrap().contains("put a colon after it"));
    assert!(error("R, U K").help().unwrap().contains("moves are"));
    assert!(error("A: K, U").help().unwrap().contains("moves are"));
    assert_eq!(error("11.42 R U").span(), Some(0..2));
    assert_eq!(error(". 3) R").span(), Some(2..3));
}

#[test]
fn a_state_may_have_a_label_but_its_own_start_is_none() {
    let state = cube("R U F").to_string();
    let slashed = faces("R U F").trim().replace('\n', "//");
    for line in [format!("U: {state}"), format!("1. {state}"), format!("mine: {slashed}")] {
        assert_eq!(cubes(&line), [(1, Ok(cube("R U F")))], "{line}");
    }
    let comma = format!("{},{} {}", &state[..45], &state[45..50], &state[50..]);
    assert_eq!(cubes(&comma), [(1, Ok(cube("R U F")))]);
    let slip = format!("{}:{}", &state[..50], &state[51..]);
    assert_eq!(entries(&slip)[0].setup().unwrap_err().span(), Some(50..51));
}

#[test]
fn a_net_or_six_faces_are_one_entry_among_scrambles() {
    let net = format!("{}\n", cube("R U F").facelets().net());
    let spread = faces("R U F").replace('\n', ", // a face\n\n");
    let tight: String = net.lines().map(|row| row.replace(' ', "") + "\n").collect();
    for state in [format!(" {tight}"), net, faces("R U F"), spread] {
        for before in ["F2", "RURURURUR", " R U F"] {
            let file = format!("{before}\n{state},,\n{before}");
            let [first, second] = [before, "R U F"].map(|moves| Ok(cube(moves)));
            let wanted = [(1, first.clone()), (2, second), (file.lines().count(), first)];
            assert_eq!(cubes(&file), wanted, "{file}");
            assert_eq!(
                Vec::from_iter(entries(&file).iter().map(Entry::is_state)),
                [false, true, false]
            );
        }
    }
}

#[test]
fn lines_that_are_no_state_are_scrambles_after_all() {
    let warnings = |file: &str| {
        assert!(cubes(file).into_iter().all(|(_, read)| read == Ok(cube("RURURURUR"))));
        Vec::from_iter(entries(file).iter().map(|entry| entry.setup().unwrap().warnings.len()))
    };
    assert_eq!(warnings(&"RURURURUR\n".repeat(3)), [0, 0, 0]);
    assert_eq!(warnings(&"RURURURUR\n".repeat(7)), [1, 1, 1, 1, 0, 0, 0]);
}

#[test]
fn two_slips_leave_a_text_surely_a_state_and_three_do_not() {
    let is_state = |text: String| Entry::from_text(&text).is_state();
    let state = Cube::SOLVED.to_string();
    for slips in 0..=3 {
        let extra = state.clone() + &"URF"[..slips];
        let [wrong, stray] = ["R", "2"].map(|slip| state.replacen('U', slip, slips));
        for text in [extra, state[slips..].to_owned(), wrong, stray] {
            assert_eq!(is_state(text.clone()), slips <= 2, "{text}");
        }
    }
    // With a stray character, six centres are enough, whatever the counts.
    let lopsided = state.replacen('U', "R", 4).replacen('F', "R", 4);
    assert!(!is_state(lopsided.clone()) && is_state(lopsided.replacen('D', "2", 1)));
    assert!(!is_state(lopsided.replacen('D', "D2", 1)));
    // So are four whole faces among commas, where a cube is asked for.
    let with_commas = |whole: usize| {
        let text = "RURURURUR, ".repeat(whole) + &"RURU, ".repeat(5);
        text.parse::<Cube>().is_err()
    };
    assert_eq!([3, 4].map(with_commas), [false, true]);
}

#[test]
fn a_broken_state_gets_one_error() {
    let colours = faces("R U F").replace('U', "W").replace('F', "G");
    for (file, cause) in [
        (faces("R U F")[..58].to_owned(), "the back face has 8"),
        (colours[..50].to_owned(), "but this has 45"),
        (colours.replace('W', "G"), "count"),
        ("WWW GGG RR".to_owned(), "but this has 8"),
    ] {
        let [(1, Err(error))] = &cubes(&file)[..] else { panic!("{file}") };
        assert!(error.contains(cause), "{error}");
        assert_eq!(entries(&file)[0].is_state(), file.contains('\n'), "{file}");
    }
}

#[test]
fn only_what_may_begin_a_state_waits_for_the_next_line() {
    let lines_read = |file: &str| {
        let count = Cell::new(0);
        let lines =
            file.lines().chain(std::iter::repeat("")).inspect(|_| count.set(count.get() + 1));
        Entries::new(lines.map(|line| Ok::<_, Infallible>(line.to_owned()))).next();
        count.get()
    };
    for line in
        ["R U F", "RUF", " R U F2", " R U", "RURURURU", "RURURURU2", "RUR URU RUR", "Scrambles"]
    {
        assert_eq!(lines_read(line), 1, "{line}");
    }
    assert_eq!(lines_read("RURURURUR\nR U"), 2);
    assert_eq!(lines_read(&faces("R")), 6);
    assert_eq!(lines_read(" R U F"), 25);
}

#[test]
fn every_line_of_a_mutated_file_is_accounted_for() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(5_000, |rounds| rounds.parse().unwrap());
    let letters: Vec<char> = "RUFWGx2'1.)([]:：,;\t\"/*  \n\n큐\u{3000}".chars().collect();
    let sheet = "1. (9.80) R U\nT: [R, U] /* a */\n\"Ub\",M2 U'\n".to_owned();
    let slashed = faces("R U").replace('\n', "//");
    let samples = [sheet, faces("R U"), slashed, cube("R U").facelets().net().to_string()];
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for sample in samples.iter().cycle().take(rounds) {
        let mut text: Vec<char> = sample.chars().collect();
        for _ in 0..rng.random_range(1..5) {
            let at = rng.random_range(0..text.len());
            let new = letters.choose(&mut rng).copied().filter(|_| rng.random_ratio(3, 4));
            text.splice(at..at + rng.random_range(0..2), new);
        }
        let file = String::from_iter(text);
        let mut lines: Vec<&str> = file.lines().collect();
        for entry in entries(&file) {
            for (line, text) in lines[entry.line() - 1..].iter_mut().zip(entry.text().lines()) {
                assert_eq!(std::mem::take(line), text, "{file:?}");
            }
        }
        assert!(lines.into_iter().all(Cube::is_absent_from), "{file:?}");
        for entry in entries(&file).into_iter().chain([Entry::from_text(&file)]) {
            let spans = match entry.setup() {
                Ok(read) => read.warnings.iter().map(|warning| warning.span()).collect(),
                Err(error) => Vec::from_iter(error.span()),
            };
            assert!(spans.into_iter().all(|span| !entry.text()[span].is_empty()), "{file:?}");
        }
    }
}
