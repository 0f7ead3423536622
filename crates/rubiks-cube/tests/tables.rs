//! Spreadsheets' exports: finding the header, and accounting for every row.

mod common;

use std::cell::Cell;
use std::convert::Infallible;

use common::cube;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use rubiks_cube::{Row, Rows};

fn rows(file: &str) -> Rows<impl Iterator<Item = Result<String, Infallible>>> {
    Rows::new(file.lines().map(|line| Ok(line.to_owned())))
}

/// Each row as `line label moves`, with `!` for each warning, or as what went wrong.
fn describe(rows: impl Iterator<Item = Result<Row, Infallible>>) -> Vec<String> {
    let describe = |row| match row {
        Row::Skipped(notice) => format!("{} skipped", notice.line()),
        Row::Refused(notice) => format!("{} {notice}", notice.line()),
        Row::Entry(entry) => {
            let moves = match entry.algorithm() {
                _ if entry.is_state() => "state".to_owned(),
                Ok(read) => format!("{}{}", read.value, "!".repeat(read.warnings.len())),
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
        ("Title,,\n\n// Alg\n# a,Alg\n\"Case\nname\";Alg\nA;\"R // a\nU\"", "7 A R U!"),
        ("Case,Alg\n,,\n// note\n# PLL, and more\n\"\",\"\"\nCase,Alg\nA,R", "7 A R"),
        ("Alg,Case\n\"\nR\",A", "2 - R"),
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
fn a_cell_is_one_cube_and_an_odd_row_gets_a_warning() {
    let file = "Case,Alg,\nB,\nA,F: R\nC,R,U\nD,\"R, U\"\nE\nF,R\"\"\nG,R,,";
    let wanted =
        ["2 skipped", "3 A bad :", "4 C R!", "5 D R U!", "6 skipped", "7 F bad \"", "8 G R"];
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
    let open = "2 a quote on this line is never closed";
    for (later, moves) in
        [("F", "F"), ("\"F\"", "F"), ("\"[F: R]\"", "F R F'"), ("\"F,R,U\"", "F R U")]
    {
        let wanted = [open, "3 B U", &format!("4 C {moves}")];
        assert_eq!(read(&format!("Case,Alg\nA,\"R\nB,U\nC,{later}")), wanted);
    }
    let count = |lines| read(&format!("Case,Alg\nA,\"R\n{}\"", "B,U\n".repeat(lines))).len();
    assert_eq!([16_382, 16_383].map(count), [1, 16_385]);
}

#[test]
fn a_stray_quote_takes_in_no_row_and_a_quoted_line_break_stays() {
    for (rows, wanted) in [
        ("1,\",R U\n2,,F\n3,\",D", &["2 1 R U", "3 2 F", "4 3 D"][..]),
        ("\",a,R\n\",b,U", &["2 \" R", "3 \" U"]),
        ("1,\"oops,R\n2,,U", &["2 1 R!", "3 2 U"]),
        ("1,\"oops,R\n2,\"fine\",U", &["2 1 R!", "3 2 U"]),
        ("1,\"slow\nthen, fast\",R\n2,,U", &["2 1 R", "4 2 U"]),
        // The first line has no cube to stand alone with, so the quotes hold, but not in silence.
        ("1,\",R K\n2,\",D", &["2 1 D!"]),
        ("1,\"a,\n2,,F\n3,b\",D", &["2 1 D!"]),
    ] {
        assert_eq!(read(&format!("No,Note,Alg\n{rows}")), wanted, "{rows}");
    }
    let notes = "Case,Alg,Note\n1,R,\"Tip:\nslow, then fast, stop\"\n2,F,\"\n3,D,\"\n4,B,\"\"\"\"";
    assert_eq!(read(notes), ["2 1 R", "4 2 F", "5 3 D", "6 4 B"]);
    assert_eq!(read("Case,Alg,\"Note\n1,R,\"\n2,U,"), ["1 skipped", "3 2 U"]);
}

#[test]
fn any_table_that_a_spreadsheet_writes_reads_back_with_ditto_marks_typed_into_it() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let notes = ["", "easy", "\"", "\"", "\"a, b; c\"", "\"two\nlines\"", "\"\"\"\"", "5\" high"];
    for separator in [",", ";", "\t"].repeat(100) {
        let order = if rng.random() { [0, 1, 2] } else { [0, 2, 1] };
        let mut file = order.map(|column| ["No", "Alg", "Note"][column]).join(separator);
        let mut wanted = Vec::new();
        for number in 1..8 {
            let (label, moves) =
                (number.to_string(), *["R U", "F2", "D' B"].choose(&mut rng).unwrap());
            let cells = [&label, moves, notes.choose(&mut rng).unwrap()];
            wanted.push(format!("{} {label} {moves}", file.lines().count() + 1));
            file += &format!("\n{}", order.map(|column| cells[column]).join(separator));
        }
        assert_eq!(read(&file), wanted, "{file}");
    }
}

#[test]
fn stray_quotes_have_no_line_read_again() {
    // Read again for each row, these would take minutes.
    for row in ["x\",\"y\n", "x\";\"y\n", "A,R,a\",\"b\n"] {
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
        ("Alg;Note\nR U, F D", &["2 - R U F D!"]),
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
    assert_eq!(by_number("Case,F2L alg\nB,F"), ["2 B F"]);
}

#[test]
fn only_a_line_that_starts_with_slashes_is_a_comment() {
    let file = "Case,Note,Alg\n // a,\",F\n,// old,R U\n\"// b\",,D\n,// old,K\n,// c,\n/* d, e */";
    assert_eq!(read(file), ["3 - R U", "4 // b D", "5 - bad K"]);
    assert_eq!(read("Case\tNote\tAlg\n\t// old\tR"), ["2 - R"]);
}

#[test]
fn moves_on_several_lines_of_a_cell_get_one_warning_a_file() {
    let cells = ["R\n// end\n", "R\nK", "R\n\nU", "F\nD"].map(|cell| format!("\n\"{cell}\""));
    for header in ["Alg,Note", "Alg"] {
        let wanted = ["2 - R", "5 - bad K", "7 - R U!", "10 - F D"];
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
                    Row::Entry(entry) => entry,
                    Row::Skipped(notice) | Row::Refused(notice) => {
                        let is_final = notice.to_string().contains("no column");
                        last_line = if is_final { file.lines().count() } else { notice.line() };
                        continue;
                    }
                };
                assert!(entry.line() > last_line, "{file:?}");
                last_line = entry.line();
                let spans = match entry.setup() {
                    Ok(read) => read.warnings.iter().map(|warning| warning.span()).collect(),
                    Err(error) => Vec::from_iter(error.span()),
                };
                assert!(spans.into_iter().all(|span| !entry.text()[span].is_empty()), "{file:?}");
            }
            assert_eq!(last_line, file.lines().count(), "{file:?}");
        }
    }
}
