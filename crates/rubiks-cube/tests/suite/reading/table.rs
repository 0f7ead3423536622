//! Spreadsheets' exports: finding the header, and accounting for every row.

use std::cell::Cell;
use std::convert::Infallible;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use rubiks_cube::{Entry, RowError, Rows};

use crate::common::cube;

fn rows(file: &str) -> Rows<impl Iterator<Item = Result<String, Infallible>>> {
    Rows::new(file.lines().map(|line| Ok(line.to_owned())))
}

/// Each row as `line label moves`, or as what went wrong.
fn describe(
    rows: impl Iterator<Item = Result<Result<Entry, RowError>, Infallible>>,
) -> Vec<String> {
    let describe = |row: Result<Entry, RowError>| match row {
        Err(error) if error.is_skipped() => format!("{} skipped", error.line()),
        Err(error) => format!("{} {error}", error.line()),
        Ok(entry) => {
            let moves = match entry.algorithm() {
                _ if entry.is_state() => "state".to_owned(),
                Ok(moves) => moves.to_string(),
                Err(error) => format!("bad {}", &entry.text()[error.span()]),
            };
            format!("{} {} {moves}", entry.line(), entry.label().unwrap_or("-"))
        }
    };
    rows.flatten().map(describe).collect()
}

fn read(file: &str) -> Vec<String> {
    describe(rows(file).skipping_titles())
}

#[test]
fn the_first_usual_heading_has_the_cubes_and_the_first_cell_the_label() {
    for (file, wanted) in [
        ("Case,ALG,Alg 2\nUb,R U,F", "2 Ub R U"),
        ("No.;Time;Scramble;Date\n1;9,5;R U;2026-03-01 10:00", "2 1 R U"),
        ("a;b\tc,d\talgorithm_1\nF\t\t[R, U]", "2 F R U R' U'"),
        ("Case,\"a;b\",Moves2\n\"T, \"\"old\"\"\",,\"[R: U]\"", "2 T, \"old\" R U R'"),
        ("Scramble,Time\nR U,9.5", "2 - R U"),
        ("Case,Alg\n,R U", "2 - R U"),
        ("Case, Alg \nU2, \"R\" ", "2 U2 R"),
        ("#\tAlg\n#\tR", "2 # R"),
        ("Title,,\n\n// Alg\n# a,Alg\n\"Case\nname\";Alg\nA;\"R // a\n\"", "7 A R"),
        ("Set,Case,Setup,Algorithms\nPLL,T,F,R U", "2 T R U"),
        ("Case,Moves,Algs\nT,2,R U", "2 T R U"),
        ("Note,Scrambles,Name\neasy,R U,T", "2 T R U"),
        ("Algorithms\nF2L\nCase,Alg\nT,R U", "4 T R U"),
        ("Scrambles,,\nT,R U,", "2 T R U"),
        ("Case,Alg\n,,\n// note\n# PLL, and more\n\"\",\"\"\nCase,Alg\nA,R", "7 A R"),
        ("Alg,Case\n\"\nR\",A", "2 A R"),
        (&format!("id,facelets\n7,\"{}\"", cube("R").facelets().net()), "2 7 state"),
    ] {
        assert_eq!(read(file), [wanted], "{file}");
    }
}

#[test]
fn a_header_stands_in_the_first_ten_lines_above_every_cube() {
    let last = |above: &str| read(&format!("{above}Case,Alg,Note\nA,R,K")).pop().unwrap();
    assert_eq!(last(&"title\n".repeat(9)), "11 A R");
    for above in
        ["title\n".repeat(10), "R U\n".into(), "Scramble 1,R U\n".into(), "WWWWWWWWW\n".into()]
    {
        assert!(last(&above).ends_with("- bad A"), "{above}");
    }
}

#[test]
fn unless_it_may_skip_titles_no_answer_waits_for_a_header() {
    assert_eq!(describe(rows("title\nCase,Alg\nA,R")), ["1 - bad t", "3 A R"]);
    assert_eq!(describe(rows(&format!("{}Case,Alg\nA,R", "\n".repeat(10)))).len(), 2);
    for (file, needed) in [("title", 1), ("R U", 1), ("Case,Alg\nA,\"R\"", 2)] {
        let count = Cell::new(0);
        let lines = file.lines().chain(["R"; 20]).inspect(|_| count.set(count.get() + 1));
        Rows::new(lines.map(|line| Ok::<_, Infallible>(line.to_owned()))).next();
        assert_eq!(count.get(), needed, "{file}");
    }
}

#[test]
fn a_cell_is_one_cube_and_an_odd_row_is_named() {
    let file = "Case,Alg,\nB,\nA,F: R\nC,R,U\nD,\"R, U\"\nE\nF,R\"\"\nG,R,,";
    let wanted = [
        "2 skipped",
        "3 A F R F'",
        "4 this row has a cell beyond the last heading",
        "5 D bad ,",
        "6 skipped",
        "7 F bad \"",
        "8 G R",
    ];
    assert_eq!(read(file), wanted);
}

#[test]
fn under_a_header_of_one_cell_a_line_is_read_as_ever() {
    let faces = "WWWWWWWWW\nOOOOOOOOO\nGGGGGGGGG\nRRRRRRRRR\nBBBBBBBBB\nYYYYYYYYY";
    let file = format!("Moves\nR,U,F\n\"T: [R: U]\"\n\"Ub\",\"R U\"\nMoves\n\"# PLL\"\n{faces}");
    assert_eq!(read(&file), ["2 - R U F", "3 T R U R'", "4 Ub R U", "7 - state"]);
}

#[test]
fn a_quote_that_never_closes_loses_no_later_row() {
    let open = "2 A bad \"";
    for (later, moves) in
        [("F", "F"), ("\"F\"", "F"), ("\"[F: R]\"", "F R F'"), ("\"F,R,U\"", "F R U")]
    {
        let wanted = [open, "3 B U", &format!("4 C {moves}")];
        assert_eq!(read(&format!("Case,Alg\nA,\"R\nB,U\nC,{later}")), wanted);
    }
    let count = |lines| read(&format!("Case,Alg\nA,\"R\n{}\"", "B,U\n".repeat(lines))).len();
    assert_eq!([16_382, 16_384].map(count), [1, 16_385]);
}

#[test]
fn a_stray_quote_takes_in_no_row_and_a_quoted_line_break_stays() {
    for (rows, wanted) in [
        ("1,\",R U\n2,,F\n3,\",D\n4,,B", &["2 a quote joins lines 2 to 4", "5 4 B"][..]),
        ("\",a,R\n2,b,U", &["2 \" R", "3 2 U"]),
        ("1,\"oops,R\n2,,U", &["2 1 R", "3 2 U"]),
        ("1,\"oops,R\n2,\"fine\",U", &["2 1 R", "3 2 U"]),
        ("1,\"slow\nthen, fast\",R\n2,,U", &["2 1 R", "4 2 U"]),
        ("1,\"oops,R\n2,5\",U\n3,,F", &["2 a quote joins lines 2 to 3", "4 3 F"]),
        ("\",\",R", &["2 a quote joins cells of line 2"]),
        ("1,\",\",R", &["2 1 R"]),
        // The first line is no whole row, so this is a note.
        ("1,\"a,\n2,,F\n3,b\",D", &["2 1 D"]),
    ] {
        assert_eq!(read(&format!("No,Note,Alg\n{rows}")), wanted, "{rows}");
    }
    let notes = "Case,Alg,Note\n1,R,\"Tip:\nslow, then fast, stop\"\n2,F,\"\n3,D,\"\n4,B,\"\"\"\"";
    assert_eq!(read(notes), ["2 1 R", "4 a quote joins lines 4 to 5", "6 4 B"]);
    assert_eq!(read("Case,Alg,\"Note\n1,R,\"\n2,U,"), ["1 a quote joins lines 1 to 2", "3 2 U"]);
}

#[test]
fn stray_quotes_have_no_line_read_again() {
    // Read again for each row, these would take minutes.
    for row in ["\"x,R\n", "x\";\"y\n", "A,R,\"b\n"] {
        assert_eq!(read(&format!("Case,Alg\n{}", row.repeat(50_000))).len(), 50_000, "{row}");
    }
}

#[test]
fn the_separator_is_the_first_that_makes_a_header_or_else_the_one_that_fits_the_row() {
    for (file, wanted) in [
        ("Case,Alg,Notes; tips\nA,R U,slow; then fast", &["2 A R U"][..]),
        ("Case;Alg;a\tb\nA;R;", &["2 A R"]),
        ("Id,Alg,Note\n\"7\";\"R\";\"a, b\"\n8;U;\"a\nb\"\n9,F,", &["2 7 R", "3 8 U", "5 9 F"]),
        ("Id,Alg,Note\n7;R\n8;K;", &["2 skipped", "3 skipped"]),
        ("Alg;Note\nR U, F D", &["2 - bad ,"]),
    ] {
        assert_eq!(read(file), wanted, "{file}");
        assert_eq!(describe(rows(file).in_column("alg")), wanted, "{file}");
    }
}

#[test]
fn a_mistyped_line_or_a_title_over_a_list_is_no_header() {
    for (file, wanted) in [
        ("Alg 1,R U K\nAlg 2,U F", &["1 Alg 1 bad K", "2 Alg 2 U F"][..]),
        ("Scramble, 2024\n\n// a\n1. U F", &["1 - bad c", "4 1 U F"]),
        ("Alg 1,R U K\n\n", &["1 skipped"]),
        ("Case,Alg,Solution\nUb,,R U F", &["2 skipped"]),
        ("Case,Alg\nUb,R K", &["2 Ub bad K"]),
    ] {
        assert_eq!(read(file), wanted, "{file}");
        assert_eq!(describe(rows(file)), wanted, "{file}");
    }
    let by_number = |file| describe(rows(file).in_column("2"));
    assert_eq!(by_number("Sune,R U R K\nB,F"), ["1 skipped", "2 B F"]);
    assert_eq!(by_number("A,(R U)x2\nB,F"), ["1 A bad x2", "2 B F"]);
    assert_eq!(by_number("Case,F2L alg\nB,F"), ["2 B F"]);
}

#[test]
fn only_a_line_that_starts_with_slashes_is_a_comment() {
    let file = "Case,Note,Alg\n // a,\",F\n,// old,R U\n\"// b\",,D\n,// old,K\n,// c,\n/* d, e */";
    assert_eq!(read(file), ["3 - R U", "4 // b D", "5 - bad K"]);
    assert_eq!(read("Case\tNote\tAlg\n\t// old\tR"), ["2 - R"]);
}

#[test]
fn moves_on_several_lines_of_a_cell_are_refused() {
    let cells = ["R\n// end\n", "R\nK", "R\n\nU", "F\nD"].map(|cell| format!("\n\"{cell}\""));
    for header in ["Alg,Note", "Alg"] {
        let wanted = ["2 - R", "5 - bad K", "7 - bad R", "10 - bad F"];
        assert_eq!(read(&format!("{header}{}", cells.concat())), wanted);
    }
}

#[test]
fn a_column_is_chosen_by_its_heading_or_its_number() {
    let grid = "Corners\n\tUBL\tUFR\nLUB\tR\t[F: D]";
    let lacks = "2 there is no column";
    for (file, column, wanted) in [
        (grid, "ufr", &["3 LUB F D F'"][..]),
        (grid, "Nope", &[&format!("{lacks} 'Nope'; the headings are UBL, UFR")]),
        (grid, "4", &[&format!("{lacks} '4'; the headings are UBL, UFR")]),
        (grid, "0", &[&format!("{lacks} '0'; the headings are UBL, UFR")]),
        ("Title,,\nCase,Short,Long\nA,R,R U", "3", &["3 A R U"]),
        ("A;R;R U\nB;F;F D;x", " 3", &["1 A R U", "2 B F D"]),
        ("Case,,Note\nA,,\nB,R,x", "2", &["2 skipped", "3 B R"]),
        ("Case,,Note\nA,,", "2", &["2 skipped"]),
        (&format!("Case,{}A,R", "\n".repeat(10)), "2", &["11 A R"]),
        ("R U\n[R, U]", "1", &["1 - R U", "2 - R U R' U'"]),
        ("A,R\nB,F\nC,U", "F", &["1 there is no column 'F'; the headings are A, R"]),
        ("\t[R, U]\n[U, R]\t", "1", &["2 - U R U' R'"]),
        ("\tF , D\nD R\t", "1", &["2 - D R"]),
        ("A,R U,fast;\nB,F\t", "2", &["1 A R U", "2 B F"]),
        ("A\tUD: [R, U]\nB\tF", "2", &["1 A bad :", "2 B F"]),
        ("// none", "Alg", &[]),
    ] {
        assert_eq!(describe(rows(file).in_column(column)), wanted, "{file}");
    }
}

#[test]
fn mutated_tables_are_read_or_refused_at_a_real_place() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(500, |rounds| rounds.parse().unwrap());
    let letters: Vec<char> = "RUi2#(]:,,;\t\"\"\"/* \n\n\r큐\u{3000}\u{feff}".chars().collect();
    let samples =
        ["T\nCase,Alg,N\n\"A\",\"[R,\nU]\",x\nB,R (1f),\n", "Alg\n\"R U\"\nT: F\n", "a\tAlg\n\tR"];
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for sample in samples.iter().cycle().take(rounds) {
        let mut text: Vec<char> = sample.chars().collect();
        for _ in 0..rng.random_range(1..6) {
            let at = rng.random_range(0..text.len());
            text.splice(at..at + rng.random_range(0..2), letters.choose(&mut rng).copied());
        }
        // Whatever has gone before, the last row is answered, unless its column was refused.
        let file = String::from_iter(text) + "\nB2,B2,B2";
        let by_number = rows(&file).in_column("2");
        for rows in
            [rows(&file), rows(&file).skipping_titles(), rows(&file).in_column("alg"), by_number]
        {
            let mut last_line = 0;
            for row in rows.flatten() {
                let entry = match row {
                    Ok(entry) => entry,
                    Err(error) => {
                        let is_final = error.to_string().contains("no column");
                        last_line = if is_final { file.lines().count() } else { error.line() };
                        continue;
                    }
                };
                assert!(entry.line() > last_line, "{file:?}");
                last_line = entry.line();
                let span = entry.setup().err().and_then(|error| error.span());
                assert!(span.is_none_or(|span| !entry.text()[span].is_empty()), "{file:?}");
            }
            assert_eq!(last_line, file.lines().count(), "{file:?}");
        }
    }
}
