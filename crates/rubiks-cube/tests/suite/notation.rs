//! What the parser reads, what it refuses, and its limits.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use rubiks_cube::{Algorithm, Command, Cube, Move, ParseMovesError, Parser};

use crate::common::{algorithm, cube, random_moves};

/// Fed like this, the parser never gets to use its fast path.
fn parse_by_character(text: &str) -> Result<Algorithm, ParseMovesError> {
    let feed = |parser: Parser<_>, c: char| parser.feed(c.encode_utf8(&mut [0; 4]));
    text.chars().try_fold(Parser::new(Algorithm::default()), feed)?.finish()
}

#[test]
fn every_form_means_its_plain_moves() {
    for (typed, plain) in [
        ("LDD'B2F", "L D D' B2 F"),
        ("U’ U‘ U′ Uʼ U´ U`", "U' U' U' U' U' U'"),
        ("\u{feff}L,\u{a0}D\u{3000}\u{200b},B\r\n", "L D B"),
        ("L2' D'2 B3 F3' U0 U4' R14 R'13", "L2 D2 B' F R2 R'"),
        ("L99999999999999999999999999", "L'"),
        ("Lw DW2 bw' f", "l d2 b' f"),
        ("m E' s2 X y' Z", "M E' S2 x y' z"),
        ("(L D)2 (L D)' (B)0 ()7", "L D L D D' L'"),
        ("(L D)'2 (B F)3'", "D' L' D' L' F' B' F' B' F' B'"),
        ("(L D) * 2 (B)'×2 (F)*2'", "L D L D B' B' F' F'"),
        ("(L D) [x2]", "L D x2"),
        ("[L D L'] [B (F)2]2", "L D L' B F F B F F"),
        ("L² D²' (B F)² (L D)^2 (B) ^ 3", "L2 D2 B F B F L D L D B B B"),
        ("Rw RiDi xy R2uR'U", "r R' D' x y R2 u R' U"),
        ("(L D)x3 (B) X4 F", "L D L D L D B B B B F"),
        ("[L: D]'x3 (B)x3' (F)'x3'", "L D' L' L D' L' L D' L' B' B' B' F F F"),
        ("(L)x (D) x' (B)2 x F [x3] (U)y3", "L x D x' B B x F x' U y'"),
        ("L/* ( */D /** a * b / c **/ B /*\n*/ F", "L D B F"),
        ("L. D · B ... F", "L D B F"),
        ("[L D, B]", "L D B D' L' B'"),
        ("U [L D: B]'", "U L D B' D' L'"),
        ("[[L: D], (B)2]", "L D L' B B L D' L' B' B'"),
        ("[x y']2", "x y' x y'"),
        ("L // (K\rD// ]\nB //", "L D B"),
        ("[L, // setup\n D]", "L D L' D'"),
        ("[L: D, B]2", "L D B D' B' L' L D B D' B' L'"),
        ("[L D] [B' F] [x l]", "L D B' F x l"),
        ("[y] [L, D]\n[B F]", "y L D L' D' B F"),
        ("F (L, D, B)2", "F L D B L D B"),
        ("L, D,\nB, F\nU R\t\n\tF\t// c\nD", "L D B F U R F D"),
        ("(L D)\nx2 (B)\r\n(x2) (F)2 (x2) (x2')", "L D x2 B x2 F F x2 x2"),
        ("r'F l'U2 (R2u) rR' (Rw) (U) (y) (m)", "r' F l' U2 R2 u r R' r U y M"),
    ] {
        assert_eq!(algorithm(typed).to_string(), plain, "{typed}");
    }
}

#[test]
fn a_refusal_points_at_its_cause() {
    for (typed, span, cause, help) in [
        ("L D 큐 B", 4..7, "'큐' is not a move", "moves are"),
        ("# PLL", 0..1, "'#' is not a move", "starts with //"),
        ("L 2", 2..3, "amount", "no space"),
        ("L D B''", 6..7, "amount", "no space"),
        ("L2'2", 3..4, "amount", "no space"),
        ("(L) 2", 4..5, "amount", "no space"),
        ("xw", 1..2, "wide", ""),
        ("L2w", 2..3, "wide", ""),
        ("L * 2", 2..3, "between a group and a number", ""),
        ("(L)2*2", 4..5, "a sign for repeats", ""),
        ("(L) * D", 4..5, "a sign for repeats", ""),
        ("L^2", 1..2, "a sign for repeats", ""),
        ("L²2", 3..4, "amount", "no space"),
        ("L2²", 2..4, "not a move", "moves are"),
        ("L (7 STM)", 3..4, "may be a length", "for a length, write L"),
        ("L /* D */ /* B *", 10..16, "comment is never closed", ""),
        ("L 2R", 2..4, "larger cubes", "no space"),
        ("3Rw", 0..2, "larger cubes", "no space"),
        ("(3Rw U)", 1..3, "larger cubes", "no space"),
        ("(3f U)", 1..3, "larger cubes", "no space"),
        ("(L 3f)", 3..5, "larger cubes", "no space"),
        ("L (3F)", 3..5, "larger cubes", "no space"),
        ("(L 3)", 3..4, "amount", "no space"),
        ("L (3)", 3..4, "may be a length", "for a length, write L"),
        ("L (3f)", 3..5, "may be a length", "for a length, write L"),
        ("L (18f*)", 3..6, "may be a length", "for a length, write L"),
        ("L (22q)", 3..5, "may be a length", "for a length, write L"),
        ("L 2x", 2..3, "amount", "no space"),
        ("L / D", 2..3, "two slashes", ""),
        ("L (D (B) (F", 2..3, "never closed", ""),
        ("[L, D)", 5..6, "no bracket to close", ""),
        ("L]", 1..2, "no bracket to close", ""),
        ("L: D", 1..2, "directly inside", "write [L: D]"),
        ("[L, D: B]", 5..6, "directly inside", "conjugate"),
        ("[(L, D): B]", 3..4, "directly inside", "conjugate"),
        ("(L D)\n* 3", 6..7, "a sign for repeats", ""),
        ("[]", 1..2, "no move", "rotations"),
    ] {
        let error = typed.parse::<Algorithm>().unwrap_err();
        assert_eq!(error.span(), span, "{typed}");
        assert!(error.to_string().contains(cause), "{typed}: {error}");
        let spelt = error.spellings(typed, 0).first().map(ToString::to_string);
        let advice = spelt.as_deref().or(error.help());
        assert_eq!(advice.is_none(), help.is_empty(), "{typed}");
        assert!(advice.is_none_or(|advice| advice.contains(help)), "{typed}");
    }
}

#[test]
fn notation_with_two_meanings_is_refused_wherever_it_stands() {
    for (typed, blamed, cause) in [
        ("(L D)x2", "x2", "a repeat, or a rotation"),
        ("[L, D] x1 (B)x2", "x1", "a repeat, or a rotation"),
        ("L D x3 F X7", "x3", "a repeat, or a rotation"),
        ("(L D) (x4)", "x4", "a repeat, or a rotation"),
        ("[L x3, D]", "x3", "a repeat, or a rotation"),
        ("(L D)3x F", ")3x", "the sign of a repeat"),
        ("L D L', B", ",", "halves of a commutator"),
        ("(L D)\t\t[B: F], // a, b", "\t", "the cells of a row"),
        ("\nL, D\t[B, F]\t\nR", "\t", "the cells of a row"),
        ("F f2l", "f2l", "another notation"),
        ("rur'u'", "rur'u'", "another notation"),
        ("F sexy F'", "sexy", "another notation"),
        ("F (Sexy)3", "Sexy", "another notation"),
        ("FRUruf", "FRUruf", "another notation"),
        ("L2 Rs2", "Rs2", "another notation"),
        ("Um’ F", "Um’", "another notation"),
        ("F mix", "mix", "another notation"),
        ("(U, R' E R)", ",", "halves of a commutator"),
        ("\nL, D,\nB F", ",", "halves of a commutator"),
        ("F ( r' )2", "( r' )", "a wide turn, or a rotation"),
        ("(L D) (x2)", "(x2)", "a repeat, or a rotation"),
        ("(L D)\nx3", "x3", "a repeat, or a rotation"),
        ("[U']", "[U']", "a turn, or a rotation"),
        ("[U': [R' D R U2]]", "[R' D R U2]", "lost a comma"),
        ("[L D] F [B, U]\nR", "[L D]", "lost a comma"),
        ("[R' D R. U2]", "[R' D R. U2]", "lost a comma"),
        ("[U' [R' D R, U2]]", "[U' [R' D R, U2]]", "lost a comma"),
    ] {
        // Each place in a block of the fast path.
        for padding in 0..34 {
            let text = format!("{}{}{typed}", " ".repeat(padding % 2), "U ".repeat(padding / 2));
            let error = text.parse::<Algorithm>().unwrap_err();
            assert!(error.to_string().contains(cause), "{text}: {error}");
            assert_eq!(
                (&text[error.span()], Err(error.clone())),
                (blamed, parse_by_character(&text))
            );
        }
    }
    for typed in ["Fix", "Rx U"] {
        assert!(
            typed.parse::<Algorithm>().is_err()
                && format!("U {typed}").parse::<Algorithm>().is_ok()
        );
    }
    for typed in ["(L)x2'", "(L) x D", "x2 (L)", "L, D, B", "L\tD,B", "\tL D,", "yRU", "r u f"] {
        assert!(typed.parse::<Algorithm>().is_ok(), "{typed}");
    }
    assert_eq!("sexy move".parse::<Algorithm>().unwrap_err().to_string(), "'o' is not a move");
}

#[test]
fn every_word_of_two_moves_is_refused_just_if_it_is_spelt_like_a_word_or_an_old_slice() {
    for (first, second) in Move::ALL.into_iter().flat_map(|it| Move::ALL.map(|next| (it, next))) {
        let word = format!("{first}{second}");
        let is_read = format!("U {word}").parse::<Algorithm>().is_ok();
        let is_lower_face = |turn: Move| turn.to_string().contains(['u', 'r', 'f', 'd', 'l', 'b']);
        let is_word = (word.len() == 2 || !word.contains(char::is_uppercase))
            && (is_lower_face(first) || is_lower_face(second));
        let is_bare_capital = first.to_string().chars().all(char::is_uppercase);
        assert_eq!(!is_read, is_word || (is_bare_capital && is_lower_face(second)), "{word}");
    }
}

#[test]
fn one_move_parses_alone() {
    for turn in Move::ALL {
        assert_eq!(format!(" {turn} ").parse(), Ok(turn));
    }
    for text in ["", "R U", "R4"] {
        assert_eq!(text.parse::<Move>().unwrap_err().to_string(), "this is not exactly one move");
    }
}

#[test]
fn printing_then_parsing_gives_the_same_moves_at_every_length() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for length in 0..600 {
        let moves = random_moves(&mut rng, &Move::ALL, length);
        assert_eq!(algorithm(&moves.to_string()), moves);
        let turns = random_moves(&mut rng, &Move::FACE_TURNS, length);
        assert_eq!(algorithm(&turns.to_string().replace(' ', "")), turns);
        assert_eq!(algorithm(&"R".repeat(length)).moves().len(), length);
    }
}

#[test]
fn ten_million_moves_are_held_and_no_more() {
    let length = |text: &str| text.parse::<Algorithm>().map(|algorithm| algorithm.moves().len());
    for fits in ["(R U)5000000", "(R)9999997 R U F", "[(R)4999999, U]", "((R)9999999 U)'"] {
        assert_eq!(length(fits), Ok(10_000_000));
    }
    let doubling = "[".repeat(60) + "R" + &",U]".repeat(60);
    for too_long in ["F (R U)5000000", "(R)9999997 R U F D L", "[(R)5000000: U]", &doubling] {
        assert!(length(too_long).unwrap_err().to_string().contains("10 million"));
    }
    assert!(length("(R U)99999999999999999999999").is_err());
    assert_eq!(length("(()99999999999)99999999999"), Ok(0));
    let full = Parser::new(algorithm("(R)10000000"));
    assert!(full.feed("U").unwrap().finish().is_err());
}

#[test]
fn a_cube_takes_any_number_of_moves() {
    assert_eq!("F F (R)10000000 (U)10000000 F".parse(), Ok(cube("F'")));
}

#[test]
fn groups_nest_64_deep_and_no_deeper() {
    let nest = |depth| "(".repeat(depth) + "R" + &")".repeat(depth);
    assert_eq!(algorithm(&nest(64)).to_string(), "R");
    let error = nest(100_000).parse::<Algorithm>().unwrap_err();
    assert_eq!((error.span(), error.to_string().contains("64")), (64..65, true));
}

#[test]
fn noise_never_panics_and_reads_the_same_however_it_is_cut() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(20_000, |rounds| rounds.parse().unwrap());
    let letters: Vec<char> = "RRUUFrrMxywi²^''2230()[],:*/.\t    \n’큐\0".chars().collect();
    let state = cube("R U M").facelets().to_string();
    let samples = [
        "",
        "R U2 F' L D B2 r x'",
        "[F: [R U, D]]2 (R U')*3 (D)x3 /* b */ // c\nRw2'",
        "undo",
        &state,
    ];
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for sample in samples.iter().cycle().take(rounds) {
        let mut text: Vec<char> = sample.chars().collect();
        for _ in 0..rng.random_range(1..6) {
            let [at, other] = [(); 2].map(|()| rng.random_range(0..text.len().max(1)));
            match rng.random_range(0..3) {
                0 if !text.is_empty() => text.swap(at, other),
                1 if !text.is_empty() => text[at] = *letters.choose(&mut rng).unwrap(),
                _ => text.insert(at, *letters.choose(&mut rng).unwrap()),
            }
        }
        // The fast path needs a block of text, so the sample is given some before and after it.
        let [before, after] = [(); 2].map(|()| "D ".repeat(rng.random_range(0..40)));
        let bare = String::from_iter(text);
        let text = if rng.random_ratio(1, 2) { before + &bare + &after } else { bare };
        let parsed = text.parse::<Algorithm>();
        let at_once = Parser::new(Algorithm::default()).feed(&text);
        let by_character = parse_by_character(&text);
        assert_eq!(at_once.and_then(Parser::finish), by_character, "{text:?}");
        assert_eq!(parsed, by_character, "{text:?}");
        match parsed {
            Ok(moves) => assert_eq!(algorithm(&moves.to_string()), moves),
            Err(error) => assert!(!text[error.span()].is_empty(), "{text:?}"),
        }
        match text.parse::<Cube>() {
            Ok(cube) => assert_eq!(cube.facelets().to_string().parse(), Ok(cube)),
            Err(error) => assert!(error.span().is_none_or(|span| !text[span].is_empty())),
        }
        if let Ok(Command::Play(moves)) = text.parse() {
            assert_eq!(moves, algorithm(&text));
        }
    }
}

#[test]
fn an_errors_kind_tells_a_doubt_from_a_typo_an_open_bracket_and_a_limit() {
    use rubiks_cube::ParseMovesErrorKind::{Ambiguous, Invalid, PastLimit, Unclosed};
    for (texts, kind) in [
        (["R K", "R)"], Invalid),
        (["(R U)x2", "sexy"], Ambiguous),
        (["[R, U", "R /* a"], Unclosed),
        (["(R U)9999999", &"(".repeat(65)], PastLimit),
    ] {
        assert_eq!(texts.map(|text| text.parse::<Algorithm>().unwrap_err().kind()), [kind; 2]);
    }
}

#[test]
fn short_values_are_padded() {
    let cube = crate::common::cube("R2");
    let (turn, cycle) = (algorithm("R'").moves()[0], &cube.cycles().edges[0]);
    assert_eq!(format!("{turn:>3}{:^3}{cycle:>8}", rubiks_cube::Face::ALL[0]), " R' U  (UR DR)");
    assert_eq!(format!("{cube:>55}"), format!(" {cube}"));
}
