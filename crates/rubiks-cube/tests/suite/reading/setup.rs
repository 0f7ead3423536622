//! No setup is lost in a label, no label is played, and no row of cells is one sequence.

use std::convert::Infallible;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use rubiks_cube::{Entries, Entry, Rows};

use crate::common::algorithm;

fn line(text: &str) -> Entry {
    Entries::new([Ok::<_, Infallible>(text.to_owned())].into_iter()).next().unwrap().unwrap()
}

fn spellings(text: &str) -> Vec<String> {
    let entry = line(text);
    let error = entry.algorithm().expect_err(text);
    entry.spellings(&error).into_iter().map(|spelling| spelling.text).collect()
}

#[test]
fn a_setup_before_a_commutator_makes_a_conjugate() {
    for (text, label, moves) in [
        ("U R2:[E,R2]", None, "[U R2: [E, R2]]"),
        ("U R D: [E, R2]", None, "[U R D: [E, R2]]"),
        ("1. U': [R U: M2]", Some("1"), "[U': [R U: M2]]"),
        ("AB: B D: [M', U2]", Some("AB"), "[B D: [M', U2]]"),
        ("AB: R' UD: [R' D R, U]", Some("AB"), "[R' U D: [R' D R, U]]"),
        ("AB\t(U' D) R: [E, R2]", Some("AB"), "[U' D R: [E, R2]]"),
        ("Case F: U: [E, R2]", Some("Case F"), "[U: [E, R2]]"),
    ] {
        assert_eq!((line(text).label(), line(text).algorithm()), (label, Ok(algorithm(moves))));
    }
}

#[test]
fn text_that_could_end_in_a_setup_is_refused_with_both_spellings() {
    for (text, conjugate, label) in [
        ("U'D: [R, U]", "[U'D: [R, U]]", r#""U'D": [R, U]"#),
        ("(U' D): [R, U]", "[(U' D): [R, U]]", r#""(U' D)": [R, U]"#),
        ("AB - R' U: M2 U", "AB: [R' U: M2 U]", r#""AB - R' U": M2 U"#),
        ("B D: [M', U2]", "[B D: [M', U2]]", r#""B D": [M', U2]"#),
        ("DB U: [R, U]", "[DB U: [R, U]]", r#""DB U": [R, U]"#),
        ("D Rw: R U", "[D Rw: R U]", r#""D Rw": R U"#),
        ("AB U R: M2 U", "AB: [U R: M2 U]", r#""AB U R": M2 U"#),
        ("AB: R2 UD: M2 U", "AB: [R2 UD: M2 U]", r#""AB: R2 UD": M2 U"#),
        ("1. B: [R U: M2]", "1. [B: [R U: M2]]", r#""1. B": [R U: M2]"#),
        ("1.\tB: [R U: M2]", "1. [B: [R U: M2]]", "\"1.\tB\": [R U: M2]"),
        ("AB: U: (M' U)4", "AB: [U: (M' U)4]", r#""AB: U": (M' U)4"#),
        ("AB\tU: (M' U)4", "AB: [U: (M' U)4]", "\"AB\tU\": (M' U)4"),
        ("AB, U': [R, U]", "AB: [U': [R, U]]", r#""AB, U'": [R, U]"#),
        (r#""AB": U: M2"#, r#""AB": [U: M2]"#, r#""AB: U": M2"#),
        ("AB: UD: [R, U]", "AB: [UD: [R, U]]", r#""AB: UD": [R, U]"#),
        ("AB U: R: [E, R2]", "AB: [U R: [E, R2]]", r#""AB U": R: [E, R2]"#),
    ] {
        assert_eq!(spellings(text), [conjugate, label]);
    }
}

#[test]
fn a_word_that_ends_as_a_possessive_does_is_no_setup_in_a_cell() {
    let lines = ["Case;Alg", "T;Fred's: [R, U]"].map(|it| Ok::<_, Infallible>(it.to_owned()));
    let entry = Rows::new(lines.into_iter()).flatten().flatten().next().unwrap();
    assert!(entry.algorithm().is_err());
}

#[test]
fn a_title_is_one_in_square_brackets_too() {
    assert_eq!(spellings("[F2L]"), ["# [F2L]", "[F2 L]"]);
    assert_eq!(line("[F2L] U").algorithm(), Ok(algorithm("F2 L U")));
}

#[test]
fn any_other_text_before_a_colon_is_a_label() {
    for (label, moves) in [
        ("Case U'", "R F"),
        ("PLL: case B D", "[R, U]"),
        ("Sune (y')", "[R, U]"),
        ("U (headlights)", "[R, U]"),
        ("UF UB", "[M', U2]"),
        ("F", "R U"),
        ("PLL - E", "[x'] R U"),
        ("Y", "[R, U]"),
        ("1. Y", "[R, U]"),
        ("UD", "[R, U]"),
        ("Step 2: F2L", "R U"),
        ("PLL: Ub", "[R, U]"),
        ("ZBLL U", "R U"),
        ("U UB", "R U"),
        ("U X", "R U"),
        ("BF Z", "R U"),
        ("Sue's", "R U"),
        ("Sune: Fred’s", "[R, U]"),
        ("Sune: (Ed's)", "[R, U]"),
    ] {
        let entry = line(&format!("{label}: {moves}"));
        assert_eq!((entry.label(), entry.algorithm()), (Some(label), Ok(algorithm(moves))));
    }
}

#[test]
fn tabs_part_a_list_only_if_each_part_is_one_move() {
    for row in [
        "[R, U]\t[F, D]\t[L, B]",
        "[R,U]\t[F,D]",
        "B\tD\t[M', U2]",
        "B\tD\tU' R: [E, R2]",
        "(R U)\t(F D)\t\t(L B)",
    ] {
        for text in [row.to_owned(), format!("\t{row}\t")] {
            assert!(line(&text).algorithm().is_err() && line(&text).suggests_a_table(), "{text}");
        }
    }
    assert_eq!(spellings("[R, U]\t[F, D]\t[L, B]"), ["[R, U] [F, D] [L, B]"]);
    for list in ["R\tU\t(F)", "R,\t(U F),\t()", "(R U)\nF\t()\t()"] {
        assert_eq!(list.parse(), Ok(algorithm("R U F")), "{list}");
    }
    assert_eq!(line("AB\t[E,R2]").label(), Some("AB"));
}

const NAMES: [&str; 7] = ["AB", "T perm", "OLL 2", "Sune (y')", "UFR-UBL", "ㄱㄴ", "Case U'"];
const NAMES_LIKE_MOVES: [&str; 8] = ["BD", "UF UB", "B D", "F", "U2", "Y", "Ub", "F2L"];
const SETUPS: [&str; 12] =
    ["U", "Rw", "x", "UD", "U'", "U R", "R2 U", "R UD", "U'D", "R' UD", "(U' D) R", "(U' D)"];
const COMMUTATORS: [&str; 3] = ["[E,R2]", "[R' D R, U]", "[U: [E, R2]]"];
const PLAIN_MOVES: [&str; 3] = ["(M' U)4", "M' U2 M U2", "[x'] R U"];
/// A gap does not end a label, and so stands only before a setup.
const ENDS: [&str; 5] = [": ", "：", "\t", ",", ";"];
const GAPS: [&str; 3] = [" ", " - ", " = "];

/// The parts of a line, any of which may be empty but the last.
#[derive(Debug)]
struct Parts {
    number: &'static str,
    set: &'static str,
    name: &'static str,
    separator: &'static str,
    setup: &'static str,
    moves: &'static str,
}

impl Parts {
    fn random(rng: &mut ChaCha8Rng) -> Self {
        let mut pick = |chance: f64, texts: &[&[&'static str]]| {
            let text = *texts.concat().choose(rng).unwrap();
            if rng.random_bool(chance) { text } else { "" }
        };
        let (name, setup) = (pick(0.8, &[&NAMES, &NAMES_LIKE_MOVES]), pick(0.6, &[&SETUPS]));
        let gaps = if setup.is_empty() { &[][..] } else { &GAPS };
        Self {
            number: pick(0.2, &[&["1. ", "12) ", "3. 9.80 "]]),
            set: pick(if name.is_empty() { 0.0 } else { 0.2 }, &[&["PLL: "]]),
            name,
            separator: pick(if name.is_empty() { 0.0 } else { 1.0 }, &[&ENDS, gaps]),
            setup,
            moves: pick(1.0, &[&COMMUTATORS, &PLAIN_MOVES]),
        }
    }

    fn text(&self) -> String {
        let Self { number, set, name, separator, setup, moves } = self;
        let colon = if setup.is_empty() { "" } else { ": " };
        format!("{number}{set}{name}{separator}{setup}{colon}{moves}")
    }

    /// The lines that the manual names, which are spelt just as others are that mean something else.
    fn cannot_be_told(&self) -> bool {
        let is_after_label = ENDS.contains(&self.separator);
        let is_before_commutator = COMMUTATORS.contains(&self.moves);
        let setup_is_like_a_name = match self.setup {
            "U" | "Rw" | "x" => !is_after_label && !is_before_commutator,
            "UD" => !is_after_label || !is_before_commutator,
            "R UD" => !is_after_label && self.moves != "[x'] R U" && !is_before_commutator,
            "(U' D)" => GAPS.contains(&self.separator),
            _ => false,
        };
        let follows_case = self.name.starts_with("Case") && self.separator == " ";
        let name_is_like_a_setup = NAMES_LIKE_MOVES.contains(&self.name)
            && is_before_commutator
            && (self.separator == " " || (self.setup.is_empty() && !self.set.is_empty()));
        setup_is_like_a_name || follows_case || name_is_like_a_setup
    }
}

#[test]
fn a_line_of_random_labels_setups_and_moves_gets_its_meaning_or_an_error() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let (mut read, mut refused) = (0, 0);
    for parts in (0..20_000).map(|_| Parts::random(&mut rng)).filter(|it| !it.cannot_be_told()) {
        let entry = line(&parts.text());
        match entry.algorithm() {
            Ok(moves) => {
                let meant = algorithm(&format!("[{}: {}]", parts.setup, parts.moves));
                assert_eq!(moves, meant, "{:?}", parts.text());
                assert!(entry.label().unwrap_or_default().ends_with(parts.name), "{parts:?}");
                read += 1;
            }
            Err(error) => {
                for spelling in entry.spellings(&error) {
                    assert!(line(&spelling.text).algorithm().is_ok(), "{parts:?}: {spelling}");
                }
                refused += 1;
            }
        }
    }
    assert!(read > 6000 && refused > 6000, "{read} read and {refused} refused");
}
