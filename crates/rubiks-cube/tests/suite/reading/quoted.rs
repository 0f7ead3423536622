//! A label in quotes holds anything, and what is printed or advised for a label reads back.

use std::convert::Infallible;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use rubiks_cube::{Algorithm, Entry, LabelledMoves, Move, Rows, is_json};

use crate::common::{algorithm, random_moves};

/// The entry of a file of this one line, as a command reads it.
fn line(text: &str) -> Option<Entry> {
    let mut rows = Rows::new([Ok::<_, Infallible>(text.to_owned())].into_iter()).skipping_titles();
    rows.next().filter(|_| !is_json(text))?.ok()?.ok()
}

fn read(text: &str) -> Option<(String, Algorithm)> {
    let entry = line(text)?;
    Some((entry.label().unwrap_or_default().to_owned(), entry.setup().ok()?.scramble?))
}

fn quoted(label: &str) -> String {
    format!("\"{}\"", label.replace('"', "\"\""))
}

#[test]
fn what_follows_a_label_in_quotes_is_read_as_after_any_label() {
    for (text, label, moves) in [
        (r#""U'": [R, U]"#, "U'", "[R, U]"),
        (r#"  " U' " ：[R, U]"#, "U'", "[R, U]"),
        (r#""x // y": U': [R, U] // easy"#, "x // y", "[U': [R, U]]"),
        (r#""//": F2L"#, "//", "F2 L"),
        (r#""[a": R U (2f)"#, "[a", "R U"),
        (r#""Say ""hi""": "R U","#, "Say \"hi\"", "R U"),
        (r#""PLL": T perm: R U"#, "PLL: T perm", "R U"),
        (r#""""F"": [R, U]""#, "F", "[R, U]"),
        (r#""": R U"#, "", "R U"),
        (r#""U': [R, U]""#, "", "[U': [R, U]]"),
    ] {
        assert_eq!(read(text), Some((label.to_owned(), algorithm(moves))), "{text}");
    }
    let state = format!("\"a/*\": {} /* solved */", rubiks_cube::Cube::SOLVED);
    assert!(line(&state).is_some_and(|it| it.label() == Some("a/*") && it.is_state()));
    assert_eq!(Entry::from_text("\"F\": [R, U]").algorithm(), Ok(algorithm("[R, U]")));
    assert_eq!([read("\"//\":"), read("\"AB\": U: M2")], [None, None]);
}

const PIECES: [&str; 36] = [
    "\"",
    "\"",
    ":",
    "：",
    ",",
    ";",
    "\t",
    " ",
    " ",
    " ",
    "[",
    "]",
    "(",
    ")",
    "{",
    "//",
    "/*",
    "*/",
    "#",
    ".",
    "-",
    "'",
    "ʼ",
    "s",
    "R",
    "U",
    "Rw",
    "y'",
    "UD",
    "3",
    "1.",
    "Case",
    "Alg",
    "민아",
    "_",
    "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBB",
];

fn random_label(rng: &mut ChaCha8Rng) -> String {
    let pieces = (0..rng.random_range(1..6)).map(|_| *PIECES.choose(rng).unwrap());
    String::from_iter(pieces).trim().to_owned()
}

#[test]
fn any_label_is_printed_so_that_it_reads_back_and_in_quotes_just_if_it_must_be() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(30_000, |rounds| rounds.parse().unwrap());
    let (mut rng, mut in_quotes) = (ChaCha8Rng::seed_from_u64(1), 0);
    for length in [1, 2, 4, 20].into_iter().cycle().take(rounds) {
        let (label, moves) = (random_label(&mut rng), random_moves(&mut rng, &Move::ALL, length));
        if label.is_empty() {
            continue;
        }
        let printed = LabelledMoves { label: &label, moves: &moves }.to_string();
        let plain = format!("{label}: {moves}");
        let meant = Some((label, moves));
        assert_eq!(read(&printed), meant, "{printed:?}");
        assert_eq!(printed == plain, read(&plain) == meant, "{printed:?}");
        in_quotes += usize::from(printed != plain);
    }
    assert!((rounds / 10..rounds * 9 / 10).contains(&in_quotes), "{in_quotes}");
}

#[test]
fn the_label_of_a_solved_cube_is_printed_as_it_would_be_before_moves() {
    let line = |label| LabelledMoves { label, moves: &Algorithm::default() }.to_string();
    assert_eq!([line("T"), line("U'")], ["T: ", "\"U'\": "]);
}

/// Each line that is offered for just this one meaning.
fn offers(entry: &Entry, meaning: &str) -> Vec<String> {
    let spellings = entry.algorithm().err().into_iter().flat_map(|error| entry.spellings(&error));
    spellings.filter(|it| it.meanings == [meaning]).map(|it| it.text).collect()
}

#[test]
fn each_line_that_is_offered_for_a_label_or_a_conjugate_gives_that_meaning() {
    let names = ["AB", "T perm", "Fred's", "1. UF", "F", "U2", "B D", "Ua y'", "PLL: F", "민아"];
    let setups = ["U", "Rw", "U'", "U R", "R2 UD", "U'D", "(U' D) R"];
    let (mut rng, mut doubts) = (ChaCha8Rng::seed_from_u64(2), 0);
    for _ in 0..10_000 {
        let noise = random_label(&mut rng);
        let mut pick = |texts: &[&'static str]| *texts.choose(&mut rng).unwrap();
        let (name, setup) = (pick(&names), pick(&setups));
        let moves = pick(&["M2 U", "[R, U]", "(M' U)4", "[x'] R U"]);
        let (name, written, joint) = match pick(&["quoted", ", ", ",", ";", "\t", " - "]) {
            "quoted" => (noise.as_str(), quoted(&noise), ": "),
            joint => (name, name.to_owned(), joint),
        };
        let text = format!("{written}{joint}{setup}: {moves}");
        let entry = line(&text).unwrap();
        let Err(error) = entry.algorithm() else { continue };
        // Any other doubt is about the name alone.
        if text[error.span()] != *setup {
            continue;
        }
        let meanings = [
            ("for a label", format!("{name}{joint}{setup}"), moves.to_owned()),
            ("for a conjugate", name.to_owned(), format!("[{setup}: {moves}]")),
        ];
        for (meaning, label, moves) in meanings {
            let read = Vec::from_iter(offers(&entry, meaning).iter().map(|offer| read(offer)));
            assert_eq!(read, [Some((label, algorithm(&moves)))], "{meaning}: {text:?}");
            // A shell would take quotes off the arguments.
            let typed = offers(&Entry::from_text(&text), meaning);
            let is_right = |offer: &String| {
                Entry::from_text(offer).algorithm() == Ok(algorithm(&moves))
                    && offer.matches('"').count() == text.matches('"').count()
            };
            assert!(typed.len() == 1 && typed.iter().all(is_right), "{text:?}: {typed:?}");
        }
        doubts += 1;
    }
    assert!(doubts > 4000, "{doubts}");
}

#[test]
fn a_first_cell_or_word_that_is_offered_as_a_label_is_no_setup() {
    for name in ["U2", "U'", "Rw'", "x"] {
        for (gap, moves) in [(",", "[R, U] F"), ("    ", "[R, U]"), ("    ", "M2 U")] {
            let text = format!("{name}{gap}{moves}");
            let offered = offers(&line(&text).unwrap(), "for a label");
            let meant = Some((name.to_owned(), algorithm(moves)));
            assert_eq!(read(offered.first().unwrap_or(&text)), meant, "{text}");
        }
    }
}
