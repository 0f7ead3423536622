//! No harmless layout changes a cube, and every line of advice has the meaning that it names.

use std::convert::Infallible;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use rubiks_cube::{Algorithm, Cube, Entry, Move, ParseMovesError, Parser, Rows, Spelling};

use crate::common::{algorithm, random_moves};

fn pick(rng: &mut ChaCha8Rng, texts: &[&'static str]) -> &'static str {
    texts.choose(rng).unwrap()
}

fn streamed(text: &str, rng: &mut ChaCha8Rng) -> Result<Cube, ParseMovesError> {
    let (chars, size) = (Vec::from_iter(text.chars()), rng.random_range(1..50));
    let feed = |parser: Parser<_>, piece| parser.feed(&String::from_iter(piece));
    chars.chunks(size).try_fold(Parser::new(Cube::SOLVED), feed)?.finish()
}

fn laid_out(moves: &[Move], rng: &mut ChaCha8Rng) -> String {
    let mut text = String::new();
    for line in moves.chunks(rng.random_range(1..8)) {
        text += pick(rng, &["", "", "\t", "   ", "/* a, b */ "]);
        for group in line.chunks(rng.random_range(2..5)) {
            let words = Vec::from_iter(group.iter().map(Move::to_string));
            let words = words.join(pick(rng, &[" ", " ", "  ", "\u{a0}", "\u{3000}", " /*1*/ "]));
            // After a group, `x2` is a doubt.
            let may_be_group = group.len() > 1 && !line.iter().any(|it| it.to_string() == "x2");
            let form = if may_be_group { pick(rng, &["_ ", "(_) ", "[_] "]) } else { "_ " };
            text += &form.replace('_', &words);
        }
        text += pick(rng, &["", "", "\t", "\t\t// pair, then 2: x3", "// [a\t", "\t/* slow */"]);
        text += pick(rng, &["\n", "\r\n", "\n\n", "\r"]);
    }
    text
}

#[test]
fn moves_in_any_harmless_layout_give_the_same_cube_wherever_the_stream_is_cut() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for length in (0..40).cycle().take(4000) {
        let moves = random_moves(&mut rng, &Move::ALL, length);
        let text = laid_out(moves.moves(), &mut rng);
        assert_eq!(text.parse(), Ok(moves.clone()), "{text:?}");
        assert_eq!(streamed(&text, &mut rng), Ok(Cube::from(&moves)), "{text:?}");

        let slip = pick(&mut rng, &["R U\tF", "(U, R E)", "[R U] [F, D]", "F (r)", "F lu"]);
        let slipped = format!("{text}{slip}\n{text}");
        let error = slipped.parse::<Algorithm>().unwrap_err();
        assert!((text.len()..text.len() + slip.len()).contains(&error.span().start), "{slipped:?}");
        assert_eq!(streamed(&slipped, &mut rng), Err(error), "{slipped:?}");
    }
}

/// Doubtful texts, in which A and B stand for moves, and each meaning in plain notation.
const DOUBTS: [(&str, &[(&str, &str)]); 9] = [
    ("(A)x2", &[("to repeat", "A A"), ("to rotate", "A x2")]),
    ("[A: B] (x2)", &[("to repeat", "[A: B] [A: B]"), ("to rotate", "[A: B] [x2]")]),
    ("(A x3 B)", &[("to repeat", "A A A B"), ("to rotate", "A x' B")]),
    ("(A)3x B", &[("to repeat", "A A A B"), ("to rotate too", "A A A x B")]),
    ("(A, B)", &[("for a commutator", "[A, B]"), ("for plain moves", "A B")]),
    ("(d') A", &[("for a turn", "d' A"), ("to rotate", "y A")]),
    ("[L2] A", &[("for a turn", "L2 A"), ("to rotate", "x2 A")]),
    ("[A. B]", &[("for a commutator", "[A, B]"), ("for a group", "A B")]),
    ("A luf", &[("for moves", "A l u f")]),
];

/// One doubt among other moves, or now and then two, and the ways to read each.
fn doubtful(rng: &mut ChaCha8Rng) -> (String, Vec<Vec<(&'static str, String)>>) {
    let (mut text, mut meanings) = (String::new(), Vec::new());
    for _ in 0..rng.random_range(1..3) {
        let [a, b, before] = [2, 3, 1].map(|n| random_moves(rng, &Move::FACE_TURNS, n).to_string());
        let filled = |form: &str| format!("{before} {} ", form.replace('B', &b).replace('A', &a));
        let (form, plain) = DOUBTS.choose(rng).unwrap();
        text += &filled(form);
        meanings.push(plain.iter().map(|&(name, plain)| (name, filled(plain))).collect());
    }
    (text + pick(rng, &["", "\t", "// slow, (x2"]), meanings)
}

#[track_caller]
fn assert_meant(
    spellings: &[Spelling],
    doubts: &[Vec<(&str, String)>],
    read: impl Fn(&str) -> Algorithm,
) {
    for (name, _) in &doubts[0] {
        assert!(spellings.iter().any(|it| it.meanings.contains(name)), "{name}: {spellings:?}");
    }
    for Spelling { meanings, text, .. } in spellings {
        let plain = doubts.iter().map(|ways| {
            meanings.iter().find_map(|name| ways.iter().find(|way| way.0 == *name)).unwrap()
        });
        let plain = String::from_iter(plain.map(|(_, plain)| plain.as_str()));
        assert_eq!(read(text), algorithm(&plain), "{meanings:?}: {text}");
    }
}

fn last_entry(file: &str) -> Entry {
    let lines = file.lines().map(|line| Ok::<_, Infallible>(line.to_owned()));
    let rows = Vec::from_iter(Rows::new(lines).flatten());
    let [Ok(entry)] = &rows[..] else { panic!("{file}: {rows:?}") };
    entry.clone()
}

#[test]
fn every_line_of_advice_is_read_without_complaint_and_has_the_meaning_that_it_names() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..2000 {
        let (text, doubts) = doubtful(&mut rng);
        let stream = format!("R U\n{text}\nF");
        let error = stream.parse::<Algorithm>().unwrap_err();
        assert_meant(&error.spellings(&stream, 0), &doubts, algorithm);

        let line = last_entry(&format!("{}{text}", pick(&mut rng, &["", "Ub: ", "3. ", "민아\t"])));
        assert_meant(&line.spellings(&line.algorithm().unwrap_err()), &doubts, |mended| {
            assert_eq!(last_entry(mended).label(), line.label());
            last_entry(mended).algorithm().unwrap()
        });

        // The header stays one, though the first row is in doubt.
        let row = |cell: &str| last_entry(&format!("Case,Alg,Note\nA,\"{cell}\",easy"));
        let spellings = row(&text).spellings(&row(&text).algorithm().unwrap_err());
        assert_meant(&spellings, &doubts, |mended| row(mended).algorithm().unwrap());
    }
}

#[test]
fn whatever_is_offered_for_noise_is_read() {
    let words = Vec::from_iter("R|U’|r|Ub|x2|x3|(|)|[|]|,|:|：|\t|·|3|/*큐*/|…|   ".split('|'));
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(40_000, |rounds| rounds.parse().unwrap());
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let mut offers = 0;
    for _ in 0..rounds {
        let length = rng.random_range(2..9);
        let mut word =
            || pick(&mut rng, &words).to_owned() + pick(&mut rng, &["", " ", " ", "\u{a0}"]);
        let text = String::from_iter((0..length).map(|_| word()));
        for spelling in text.parse::<Algorithm>().err().iter().flat_map(|it| it.spellings(&text, 0))
        {
            assert!(spelling.text.parse::<Algorithm>().is_ok(), "{text:?}: {spelling}");
        }
        let entry = Entry::from_text(&text);
        let Err(error) = entry.algorithm() else { continue };
        for spelling in entry.spellings(&error) {
            assert!(Entry::from_text(&spelling.text).algorithm().is_ok(), "{text:?}: {spelling}");
            offers += 1;
        }
    }
    assert!(offers > rounds / 40, "{offers}");
}

#[test]
fn a_doubt_in_the_first_row_leaves_the_header_one() {
    for row in ["A,(R U, F)", "A,,(R U, F)", "Ub,(R,U)", "U2,B2 M'"] {
        let lines = ["Case,Note,Alg", row, "B,,F"].map(|it| Ok::<_, Infallible>(it.to_owned()));
        let entries = Vec::from_iter(Rows::new(lines.into_iter()).flatten().flatten());
        assert!(entries.iter().all(|entry| entry.line() > 1), "{row}");
        assert_eq!(entries.last().unwrap().algorithm(), Ok(algorithm("F")));
    }
}

#[test]
fn a_setup_in_a_cell_makes_a_conjugate_in_which_a_slip_is_refused() {
    let cell = |cell: &str| last_entry(&format!("Case;Alg\nAB;{cell}")).algorithm();
    for (text, plain) in [
        ("F: R U", "F R U F'"),
        ("M U : S", "M U S U' M'"),
        ("U: D:[R,F]", "[U D: R, F]"),
        ("(U' D) RF: L", "[U' D R F: L]"),
    ] {
        assert_eq!(cell(text), Ok(algorithm(plain)));
    }
    assert!(Entry::from_text("R U\nD': [R, U]").algorithm().is_err());
    for text in ["U': [R' D R U2]", "U: R F, D", "U:", "R K: F K", "UD: R", "F: [R, U'] f: [R, U]"]
    {
        assert!(cell(text).is_err(), "{text}");
    }
}

#[test]
fn a_cell_that_is_refused_for_its_colon_gets_its_brackets_and_leaves_the_header_one() {
    let entry = last_entry("Case,Alg\nAB,\"UD: [R, U]\"");
    let spellings = entry.spellings(&entry.algorithm().unwrap_err());
    assert_eq!((entry.line(), spellings[0].text.as_str()), (2, "[UD: [R, U]]"));
}
