//! Files of cubes and algorithms: labels, and states that run over several lines.

use std::cell::Cell;
use std::convert::Infallible;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use rubiks_cube::{Command, Cube, Entries, Entry, Move, Opening, ParseCubeError};

use crate::common::{algorithm, cube, random_moves};

fn entries(file: &str) -> Vec<Entry> {
    Entries::new(file.lines().map(|line| Ok::<_, Infallible>(line.to_owned()))).flatten().collect()
}

/// Each entry's line, and its cube or its error.
fn cubes(file: &str) -> Vec<(usize, Result<Cube, String>)> {
    let cube = |entry: &Entry| entry.setup().map(|it| it.cube).map_err(|it| it.to_string());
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
        ("6. Sune: R, U, F", Some("6. Sune"), "R U F"),
        ("한글 3：[R: U]", Some("한글 3"), "R U R'"),
        ("at 9:30: R // or: U", Some("at 9:30"), "R"),
        ("Ub,M2 U'", Some("Ub"), "M2 U'"),
        ("Ub,M2 U',,", Some("Ub"), "M2 U'"),
        ("Ub;M2 U'", Some("Ub"), "M2 U'"),
        ("\"Ub\",\"[R, U] F\"", Some("Ub"), "[R, U] F"),
        ("T perm (fast, 2H)\tR U", Some("T perm (fast, 2H)"), "R U"),
        ("Mid size,R U", Some("Mid size"), "R U"),
        ("# 1: Ri Uwi (2f*) // c", Some("# 1"), "R' u'"),
        ("\tE\tx' R", Some("E"), "x' R"),
        ("\"[R, U]\",,", None, "[R, U]"),
        ("\"\"\"T\"\" a: R, U, F\"", Some("T\" a"), "R U F"),
        ("R U M (3 STM)", None, "R U M"),
        ("A: R2 U (3qtm) // c", Some("A"), "R2 U"),
        ("[F: R] U", None, "F R F' U"),
        ("U' R:[E,R2]", None, "[U' R: [E, R2]]"),
        ("D' ： [R, U]2,,", None, "[D': [R, U]2]"),
        ("AB: D: [R, U]", Some("AB"), "[D: [R, U]]"),
        ("AB\tRw: [D: R, U] // c", Some("AB"), "[r D: [R, U]]"),
        ("2. 9.80 F /* c */ U2: [R, U]", Some("2. 9.80"), "[F U2: [R, U]]"),
        ("UF UB: [R, U]", Some("UF UB"), "[R, U]"),
        ("Y: [F: R]", Some("Y"), "F R F'"),
        ("F: (R U) D", Some("F"), "R U D"),
        ("Li Si: R U", Some("Li Si"), "R U"),
        ("Case U': R U", Some("Case U'"), "R U"),
        ("R    U    F", None, "R U F"),
        ("[R,U] F D", None, "[R,U] F D"),
        ("R,U,F,D", None, "R U F D"),
        ("R\tU\tF\tD (22q),,", None, "R U F D"),
        ("R U /* a: b */ F\t// c", None, "R U F"),
    ] {
        let [entry] = &entries(line)[..] else { panic!("{line}") };
        let read = entry.algorithm().unwrap();
        assert_eq!((entry.label(), read), (label, algorithm(moves)));
    }
}

#[test]
fn what_could_be_a_first_cell_or_moves_is_refused() {
    let typed = Entry::from_text("Ub,M2 U'");
    let lines = "R U F,D L\nR,U\nR, U F\nR ,U F\nR U\tF D\nR U x3,F D";
    for entry in entries(lines).iter().chain([&typed]) {
        assert!(entry.label().is_none() && entry.algorithm().is_err(), "{entry:?}");
    }
}

#[test]
fn an_error_keeps_its_place_after_a_label() {
    let error = |line| entries(line)[0].setup().unwrap_err();
    assert_eq!(error("민아: R K").span(), Some(10..11));
    assert_eq!(error("PLL: // none").to_string(), "nothing follows this label");
    assert!(entries("T perm, R U")[0].suggests_a_table());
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
    let typo = format!("{}:{}", &state[..50], &state[51..]);
    assert_eq!(entries(&typo)[0].setup().unwrap_err().span(), Some(50..51));
}

#[test]
fn a_net_or_six_faces_are_one_entry_among_scrambles() {
    let net = format!("{}\n", cube("R U F").facelets().net());
    let spread = faces("R U F").replace('\n', ", // a face\n\n");
    let tight: String = net.lines().map(|row| row.replace(' ', "") + "\n").collect();
    for state in [format!(" {tight}"), net, faces("R U F"), spread] {
        for before in ["F2", "RURURURU", " R U F"] {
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
fn lines_that_are_no_state_are_each_refused_where_a_cube_is_asked_for() {
    for count in [3, 7] {
        let read = cubes(&"RURURURUR\n".repeat(count));
        assert_eq!(read.iter().filter(|(_, cube)| cube.is_err()).count(), count);
    }
    assert!("RURURURUR".parse::<Cube>().is_err());
    assert_eq!("RURURURUR".parse(), Ok(Command::Play(algorithm("(R U)4 R"))));
}

#[test]
fn two_typos_leave_a_text_surely_a_state_and_three_do_not() {
    let is_state = |text: String| Entry::from_text(&text).is_state();
    let state = Cube::SOLVED.to_string();
    for typos in 0..=3 {
        let extra = state.clone() + &"URF"[..typos];
        let [wrong, stray] = ["R", "2"].map(|typo| state.replacen('U', typo, typos));
        for text in [extra, state[typos..].to_owned(), wrong, stray] {
            assert_eq!(is_state(text.clone()), typos <= 2, "{text}");
        }
    }
    // With a stray character, six centres are enough, whatever the counts.
    let lopsided = state.replacen('U', "R", 4).replacen('F', "R", 4);
    assert!(!is_state(lopsided.clone()) && is_state(lopsided.replacen('D', "2", 1)));
    assert!(!is_state(lopsided.replacen('D', "D2", 1)));
    // So are four whole faces among commas, where a cube is asked for.
    let with_commas = |whole: usize| {
        let text = "RURURURUR, ".repeat(whole) + &"RURU, ".repeat(5);
        matches!(text.parse::<Cube>(), Err(ParseCubeError::Facelets(_)))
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
    let letters: Vec<char> = "RUFWGxif#2'1.)([]:：,;\t\"/*  \n\n큐\u{3000}".chars().collect();
    let sheet = "1. (9.80) R U\nT: [R, U] /* a */\n\"Ub\",M2 U' (2f)\n# c\n".to_owned();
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
                let line = std::mem::take(line);
                assert!(line == text || line.starts_with('"'), "{file:?}");
            }
        }
        assert!(lines.into_iter().all(|line| entries(line).is_empty()), "{file:?}");
        for entry in entries(&file).into_iter().chain([Entry::from_text(&file)]) {
            let span = entry.setup().err().and_then(|error| error.span());
            assert!(span.is_none_or(|span| !entry.text()[span].is_empty()), "{file:?}");
        }
    }
}

#[test]
fn a_line_that_may_not_be_moves_is_refused() {
    let long_row = " R R R     B B B     L L L     F F F";
    for (line, blamed, words) in [
        ("Ub,R U R',F R F'", "Ub", "for a label"),
        ("UF\tUB\tR2 U", "\t", "for plain moves"),
        ("6. Sune: R, U", ",", "for a commutator"),
        (" Rb R2 F", "Rb", "for a label"),
        ("Ub,,", "Ub", "for moves"),
        ("R U x3 (3)", "x3", "to repeat"),
        ("F: [R, U]", "F", "a setup, or a label"),
        ("D: [R' D R U2]", "D", "a setup, or a label"),
        ("Lw: [R, U]", "Lw", "a setup, or a label"),
        ("U': (M' U)4", "U'", "a setup, or a label"),
        ("3. M U : S R2", "M U", "a setup, or a label"),
        ("U' R: D: [R, U]", "U' R", "a setup, or a label"),
        ("A,B,U': [R, U]", "U'", "a setup, or a label"),
        ("U2,B2 M'", "U2", "a label, or moves"),
        ("F2L", "F2L", "a title"),
        (" ZBLL,, // all", "ZBLL", "a title"),
        ("Y     F R  U'", "Y", "a name, or moves"),
        ("UB\u{a0}\u{3000} M2", "UB", "a name, or moves"),
        ("UUUUUULLL // top", "UUUUUULLL", "stickers"),
        ("A: rbb ybb yyb", "rbb ybb yyb", "stickers"),
        ("UUF RDB LLD", "UUF RDB LLD", "stickers"),
        ("           R B Y", "R B Y", "stickers"),
        (long_row, long_row.trim(), "stickers"),
    ] {
        let error = entries(line)[0].algorithm().unwrap_err();
        assert_eq!(&line[error.span()], blamed, "{line}");
        let spellings = entries(line)[0].spellings(&error);
        assert!(format!("{error}; {spellings:?}").contains(words), "{line}: {error}");
        assert_eq!(entries(line)[0].setup(), Err(error.into()));
    }
}

#[test]
fn ordinary_notation_is_read() {
    for line in [
        "R, U, F,",
        "(R U)x3",
        "R [x3] U [y x3]",
        "R x2 U3 y3",
        "Rw U",
        "Ri",
        "FRR'U2R",
        "rU'R",
        "F2L R",
        "F2L: R U",
        "R   U2  F   D",
        "R /* a */ U F",
        "RUR URU RUR",
        "UD R",
        "B2: R U R'",
        "UB: [R, U]",
        "Ub: M2 U",
        "R U F R U F R U F",
        "(RURURURUR)",
        "RUR.RURUR",
        "    R U F",
        "a long label: R U F",
    ] {
        assert!(entries(line)[0].setup().is_ok(), "{line}");
    }
}

#[test]
fn a_lone_hash_starts_a_comment_and_a_length_stands_last() {
    let commented = faces("R U").replace('\n', "\n# next\n");
    assert_eq!(cubes(&format!("# PLL, all\n ## 2\n#\n{commented}")), [(4, Ok(cube("R U")))]);
    assert_eq!(Entry::from_text("# mine\nR U").setup().unwrap().cube, cube("R U"));
    assert_eq!(Entry::from_text("R /*\n# a */ U").setup().unwrap().cube, cube("R U"));
    assert_eq!("# note".parse(), Ok(Command::Play(algorithm(""))));
    for line in ["#1 R U", "R # U", "(3f)", "R (2f) U", "R (2r)", "R2i", "Rii", "(R)i"] {
        assert!(cubes(line)[0].1.is_err(), "{line}");
    }
    assert_eq!(cubes("R (Fw)"), [(1, Ok(cube("R f")))]);
    assert_eq!(cubes(&"Ri Ui ".repeat(12)), [(1, Ok(cube("(R' U')12")))]);
}

#[test]
fn a_bare_number_after_the_moves_is_their_length_or_an_error() {
    // These have 5 moves in HTM, 8 in QTM, 4 in STM and 6 as they are made.
    let moves = "R2 M2 x U y F";
    for number in 0..10 {
        let read = cubes(&format!("Mine: {moves} ({number}) // found by hand")).remove(0).1;
        match number {
            4 | 5 | 6 | 8 => assert_eq!(read, Ok(cube(moves))),
            _ => assert!(read.unwrap_err().contains("length"), "{number}"),
        }
    }
    for (line, wanted) in
        [("(R U) (2)", ["(R U)", "(R U)2"]), ("A: R U(9)", ["A: R U", "A: (R U)9"])]
    {
        let entry = &entries(line)[0];
        let spellings = entry.spellings(&entry.algorithm().unwrap_err());
        assert!(spellings.iter().map(|spelling| &spelling.text).eq(wanted), "{line}");
    }
}

#[test]
fn a_net_on_one_line_is_that_state_and_is_never_moves() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    for length in 0..300 {
        let wanted = Cube::from(&random_moves(&mut rng, &Move::ALL, length % 30));
        let colours: String = wanted.facelets().net().to_string().split_whitespace().collect();
        let letter = |colour| b"URFDLB"["WRGYOB".find(colour).unwrap()] as char;
        let letters: String = colours.chars().map(letter).collect();
        for line in [colours.to_lowercase(), letters] {
            assert_eq!(cubes(&line), [(1, Ok(wanted))], "{line}");
            assert!(entries(&line)[0].is_state(), "{line}");
        }
    }
}

#[test]
fn a_state_in_digits_is_told_to_be_in_letters() {
    let faces = ["0", "1", "2", "3", "4", "5"].map(|digit| digit.repeat(9));
    for line in [faces.concat(), faces.join(" "), faces.join(",")] {
        assert!(cubes(&line).remove(0).1.unwrap_err().contains("written in letters"), "{line}");
    }
}

#[test]
fn a_face_may_have_spaces_between_its_rows() {
    let colours = String::from_iter(cube("R U F").facelets().0.map(|it| it.colour_letter()));
    let rows: Vec<&str> = (0..18).map(|row| &colours[3 * row..][..3]).collect();
    let spaced: String = rows.chunks(3).map(|face| face.join(" ") + "\n").collect();
    assert_eq!(cubes(&format!("{spaced}F")), [(1, Ok(cube("R U F"))), (7, Ok(cube("F")))]);
    // A line with three stickers too many is no face, and is answered on its own.
    assert_eq!(cubes(&format!("{}RURU RURU RURU", &spaced[..60])).last().unwrap().0, 6);
}

#[test]
fn a_first_cell_before_a_state_is_its_label() {
    let (state, parted) = (cube("R U F").to_string(), faces("R U F").trim().replace('\n', ","));
    for (line, label) in [
        (format!("Tom,{state}"), Some("Tom")),
        (format!("U, {state},,"), Some("U")),
        (format!("\"Al\";\"{state}\""), Some("Al")),
        (format!("Tom\t{parted}"), Some("Tom")),
        (format!("Tom,{parted}"), Some("Tom")),
        (format!("{},{}", &state[..1], &state[1..]), None),
        (parted.clone(), None),
    ] {
        assert_eq!(cubes(&line), [(1, Ok(cube("R U F")))], "{line}");
        assert_eq!(entries(&line)[0].label(), label);
    }
}

#[test]
fn the_opening_of_a_text_tells_a_state_however_it_is_cut_and_padded() {
    let opened = |text: &str, size: usize| {
        let mut opening = Opening::default();
        let chars: Vec<char> = text.chars().collect();
        chars.chunks(size).for_each(|piece| opening.feed(&String::from_iter(piece)));
        opening.finish()
    };
    let gaps =
        ["// 큐\n".repeat(5_000), format!("/*{}*/", "R\n".repeat(5_000)), " \n".repeat(5_000)];
    let net = cube("R U").facelets().net().to_string();
    for (gap, size) in gaps.iter().zip([1, 7, 100_000]) {
        for state in [faces("R U"), net.clone(), faces("R U").replace('\n', "//")] {
            let inside = state.replacen('\n', &format!("\n{gap}"), 1);
            let entry = opened(&format!("{gap}{inside}\n{gap}"), size);
            assert_eq!((entry.is_state(), entry.line()), (true, 5_001), "{state}");
            assert_eq!(entry.setup().unwrap().cube, cube("R U"));
            assert!(!opened(&format!("{state}\n{gap}R2 U2 F2"), size).is_state());
        }
    }
    let many_states = opened(&format!("{}\n", cube("R")).repeat(2_000), 50);
    assert!(many_states.refuse_stickers().is_err() && many_states.text().len() < 1_000);
}
