//! `katas cube`, beyond the examples in the manual.

use serde_json::json;

use crate::common::{self, katas};

#[test]
fn solutions_in_json_have_these_fields() {
    let input = [
        "mine: B U' B R2 F B2 U'",
        "// A state, in colours",
        "wwwwwwooo wrrwrrwrr ggggggggg rrryyyyyy ooyooyooy bbbbbbbbb",
    ];
    let expected = [
        r#"{"line":1,"label":"mine","solution":"U F' B2 R2 B' U B'","length":7,"shortest":true,"lower_bound":7}"#,
        r#"{"line":3,"solution":"F'","length":1,"shortest":true,"lower_bound":1}"#,
    ];
    assert_eq!(katas("cube solve --json", input.join("\n")).out, expected.join("\n") + "\n");
}

#[test]
fn the_t_permutation_swaps_two_corners_and_two_edges() {
    let input = ["T perm: R U R' U' R' F R2 U' R' U' R U R' F'"];
    let expected = [
        r#"{"line":1,"label":"T perm","moves":"R U R' U' R' F R2 U' R' U' R U R' F'","inverse":"F R U' R' U R U R2 F' R U R U' R'","simplified":"R U R' U' R' F R2 U' R' U' R U R' F'","order":2,"htm":14,"qtm":15,"stm":14,"etm":14,"corners":[{"cycle":["UFR","UBR"],"twist":0}],"edges":[{"cycle":["UR","UL"],"twist":0}]}"#,
    ];
    assert_eq!(katas("cube info --each --json", input.join("\n")).out, expected.join("\n") + "\n");
}

#[test]
fn an_impossible_state_is_shown_with_its_place_and_what_to_do() {
    let run = katas("cube solve UUUUUUUFU/RRRRRRRRR/FUFFFFFFF/DDDDDDDDD/LLLLLLLLL/BBBBBBBBB", "");
    let expected = [
        "error: the green-white edge at UF is flipped (column 8)",
        "  UUUUUUUFU/RRRRRRRRR/FUFFFFFFF/DDDDDDDDD/LLLLLLLLL/BBBBBBBBB",
        "         ^",
        "  the stickers may be misread; otherwise no moves can solve this cube,",
        "  and a piece must be taken out and put back by hand",
    ];
    assert_eq!(run.err, expected.join("\n") + "\n");
}

#[test]
fn a_file_of_cubes_is_answered_in_order_around_its_bad_lines() {
    let file = "R\n// note\nU F\nK\n\nx\n".repeat(400);
    let run = katas("cube solve --json", &file);
    run.fails_with("(line 2398, column 1)");
    let lines: Vec<_> = (0..400).flat_map(|block| [1, 3, 6].map(|line| 6 * block + line)).collect();
    assert_eq!(run.column("line"), json!(lines));
    assert_eq!(run.column("solution"), json!(["R'", "F' U'", ""].repeat(400)));
    katas("cube solve --max-length 1", &file).fails_with("length 1 or less exists (line 3)");
}

#[test]
fn a_seed_gives_the_session_and_the_command_the_same_cubes() {
    let state = katas("cube scramble --seed 7 --json", "").column("facelets")[0].take();
    assert!(katas("cube --seed 7", "shuffle\nstate").out.contains(state.as_str().unwrap()));
    assert_ne!(katas("cube scramble", ""), katas("cube scramble", ""));
}

#[test]
fn the_session_shows_a_net_for_each_change_and_survives_bad_lines() {
    for (args, lines, nets, moves, wins) in [
        ("cube", &b"R U\nK\n\xe9\n\nhistory\nF2\nq\nB"[..], 3, 4, 0),
        ("cube --steps", b"R U\nundo", 4, 0, 0),
        ("cube --from R", b"R'\nF", 2, 1, 1),
        ("cube --practice", b"R R'\nundo\nredo\nF", 5, 3, 2),
    ] {
        let run = katas(args, lines);
        let count = |text| run.out.matches(text).count();
        assert_eq!((run.code, count("\n\n           ").div_ceil(2)), (0, nets), "{}", run.out);
        assert_eq!(count("Congratulations"), wins);
        assert!(run.out.contains(&format!("\nMoves: {moves}\nTime: 00:")), "{}", run.out);
    }
}

#[test]
fn a_state_is_refused_as_moves_and_replaces_the_sessions_cube() {
    let net = katas("cube apply R U", "").out;
    let state = katas("cube apply --json R U", "").column("facelets")[0].take();
    let state = state.as_str().unwrap();
    for text in [state, &net] {
        for args in ["cube apply", "cube info", "cube info --each"] {
            katas(args, text).fails_with("this is a state, not moves");
        }
        let session = katas("cube", format!("F\n{text}\nU' R'\n"));
        assert!(session.out.contains(&format!("State: {state}\n")) && session.err.is_empty());
        assert!(session.out.contains("Solved in 2 moves"), "{session:?}");
    }
    katas("cube apply", state.replacen('U', "2", 1)).fails_with("(column 1)");
    katas("cube solve", format!("R\n{}", net.replacen('Y', "W", 1))).fails_with("(line 6, column");
}

#[test]
fn a_doubt_has_its_place_however_long_the_text_runs_on() {
    let rest = "D ".repeat(200_000);
    for (text, place) in [
        (format!("U\n(R)x2 F {rest}"), "(line 2, column 4)\n  (R)x2 F D"),
        (format!("U\nR F, {rest}"), "(line 2, column 4)\n  R F, D"),
        (format!("U\nR {}u", "D".repeat(200_000)), "(line 2, column 3)\n  R DDD"),
    ] {
        katas("cube apply", text).fails_with(place);
    }
    for args in ["cube solve", "cube info --each"] {
        katas(args, "U\nA: (R)x2").fails_with("rotation (line 2, column 7)");
    }
}

#[test]
fn labels_are_printed_with_their_answers_as_text() {
    let file = "A\x1b: R\nK\nU\n";
    assert_eq!(katas("cube solve", file).out, "A\\u{1b}: R'\nU'\n");
    assert!(katas("cube info --each", file).out.starts_with("Label:      A\\u{1b}\n"));
    for args in ["cube solve --json", "cube info --each --json"] {
        let run = katas(args, file);
        run.fails_with("(line 2, column 1)");
        assert_eq!(
            [run.column("line"), run.column("label")],
            [json!([1, 3]), json!(["A\x1b", null])]
        );
    }
}

#[test]
fn a_typed_scramble_bounds_the_answer_and_seconds_shorten_it() {
    let scramble = "F R U' R' U' R U R' F' R U R' U' R' F R F'";
    for (flags, lengths, shortest) in
        [("", 13..=17, false), (" --seconds 0", 13..=17, false), (" --seconds 600", 13..=13, true)]
    {
        let run = katas(&format!("cube solve --json{flags}"), format!("{scramble}\nR"));
        assert!(lengths.contains(&run.column("length")[0].as_u64().unwrap()), "{run:?}");
        assert_eq!(run.column("shortest"), json!([shortest, true]));
    }
    katas("cube solve --seconds 600 --max-length 12", common::SUPERFLIP)
        .fails_with("or less exists");
    for bad in ["-1", "nan", "inf", "soon"] {
        let run = katas(&format!("cube solve R --seconds {bad}"), "");
        assert!(run.code == 2 && run.err.contains("a number of seconds"), "{run:?}");
    }
}

#[test]
fn history_numbers_on_from_the_lines_that_are_forgotten() {
    let out = katas("cube", "F\n(R)9999999\nU\nD\nhistory").out;
    assert!(out.contains("CUBE> \n  3. U\n  4. D\n"));
}

#[test]
fn a_table_gets_an_answer_a_warning_or_an_error_for_each_row() {
    let table = "My cases\nCase,Alg,Other\nA,R,U\nB,K,U\nC,,U\nD,\"F\nE,F2,U\n";
    for args in ["cube solve --json", "cube solve --json --seconds 9", "cube info --each --json"] {
        let run = katas(args, table);
        assert_eq!(run.column("label"), json!(["A", "E"]));
        run.fails_with("error: 'K' is not a move (line 4, column 3)");
        run.fails_with("warning: this row's cell holds no cube (line 5)");
        run.fails_with("error: '\"' is not a move (line 6, column 3)");
        let run = katas(&format!("{args} --column other"), table.replace('"', ""));
        assert_eq!((run.code, run.column("line")), (0, json!([3, 4, 5, 7])));
        katas(&format!("{args} --column Nope"), table).fails_with("are Case, Alg, Other (line 2)");
    }
    for args in ["cube info --column 1", "cube solve --column 1 R"] {
        assert_eq!(katas(args, "").code, 2, "{args}");
    }
}

#[test]
fn indented_json_gets_one_error_too() {
    for text in ["{\n  \"session1\": []\n}", "[ \r\n  {\"alg\": \"R U\"}\r\n]"] {
        let run = katas("cube solve", text);
        run.fails_with("this is JSON");
        assert_eq!((run.err.matches("error").count(), &*run.out), (1, ""));
    }
    assert_eq!(katas("cube solve", "[R, U]").out, "U R U' R'\n");
}

#[test]
fn a_markdown_table_is_not_sent_to_a_column() {
    let table = "| Name | Alg |\n|:--|:--|\n| Sexy | R, U, F |\n";
    assert_eq!(katas("cube solve", table).err.matches("a Markdown table is not read").count(), 3);
    for text in [table, "Name | Alg\n--|--\nSexy | R, U, F\n"] {
        assert!(!katas("cube solve", text).err.contains("--column"), "{text}");
    }
}

#[test]
fn only_a_line_of_moves_has_its_label_in_quotes_and_it_reads_back_as_printed() {
    let table = "Case,Alg\nUa y',R U\nx // y,R U\nAB\tU,R U\n\"U'\nD\",R U\n{\"a,R U\n";
    let printed = katas("cube solve --inverse", table).out;
    let labels = ["\"Ua y'\"", "\"x // y\"", "AB U", r"U'\nD", r#""{""a""#];
    assert_eq!(printed, labels.map(|label| format!("{label}: R U\n")).concat());
    assert_eq!(katas("cube solve --inverse", &printed).out, printed);
    assert!(katas("cube solve --explain", &printed).out.starts_with("Ua y': Hold"));
    assert!(katas("cube info --each", &printed).out.starts_with("Label:      Ua y'\n"));
    assert_eq!(katas("cube solve --json", &printed).column("label")[0], "Ua y'");
}

#[test]
fn a_timers_json_gets_one_error_however_long_it_is() {
    for solves in [2, 10_000] {
        let solves = vec![r#"[[0,9870],"R U F","",1700000000]"#; solves].join(",");
        for args in ["cube solve", "cube solve --column 3", "cube info --each"] {
            let run = katas(args, format!("\u{feff}{{\"session1\":[{solves}]}}"));
            run.fails_with("this is JSON");
            assert!(run.out.is_empty() && run.err.contains("export CSV"), "{run:?}");
            assert_eq!(run.err.matches("error").count(), 1);
        }
    }
}

#[test]
fn a_state_in_a_file_reads_the_same_wherever_it_stands() {
    let faces = "WWWWWWOOO\nOOYOOYOOY\nGGGGGGGGG\nWRRWRRWRR\nBBBBBBBBB\nRRRYYYYYY";
    let playable = "UUUUUULLL\nURRURRURR\nFFFFFFFFF\nRRRDDDDDD\nLLDLLDLLD\nBBBBBBBBB";
    for (state, before) in [faces, playable].into_iter().flat_map(|it| [(it, 65_506), (it, 65_516)])
    {
        let text = format!("//{}\n{state}", "-".repeat(before - 3));
        let run = katas("cube", &text);
        assert!(run.out.contains("State: UUUUUULLL") && run.err.is_empty(), "{}", run.err);
        katas("cube apply", &text).fails_with("this is a state, not moves");
    }
}

#[test]
fn nine_letters_are_played_where_moves_are_asked_for_and_refused_where_a_cube_is() {
    for args in ["cube", "cube apply", "cube info"] {
        assert_eq!(katas(args, "RRRDDDDDD").err, "", "{args}");
    }
    for args in ["cube solve", "cube info --each", "cube --from RRRDDDDDD"] {
        katas(args, "RRRDDDDDD").fails_with("stickers, or moves");
    }
    katas("cube apply", format!("{0}\n{0}", common::SUPERFLIP)).fails_with("stickers, or moves");
}

#[test]
fn each_of_the_guides_screens_fits_80_by_24_with_its_net() {
    let lines = "wwwwwwoo\nㅈ\nhelp\nggggggggg\nwwwwwwooo\nooyooyooy\nwrrwrbwrr\nbbbbbbbbb\nyyyyyyrrr\n\
                 wrrwrrwrr\nrrryyyyyy\nback\nnext\n\nQ";
    let run = katas("cube guide", lines);
    assert_eq!((run.code, run.err.matches("error").count()), (0, 5), "{run:?}");
    assert!(run.out.contains("that was the green face") && run.err.contains("한/영"));
    assert!(run.out.contains("Solution: F'\n") && run.out.ends_with("The cube is solved.\n"));
    assert!(run.out.lines().chain(run.err.lines()).all(|line| line.chars().count() <= 80));
    assert!(run.out.split("> \n").all(|screen| screen.lines().count() <= 19), "{}", run.out);
}

#[test]
fn the_guide_says_what_it_has_found_and_why_it_asks_for_each_face() {
    // The solution is F', and is not begun.
    let start = "wwwwwwooo\nooyooyooy\nggggggggg\nwrrwrrwrr\nbbbbbbbbb\nrrryyyyyy\n";
    let twisted = "rrryyybyy\nwwwwwwooo\nooyooyyoy\nggggggggg\nwrrwrrwrr\nbbbbbbbbo";
    for (faces, once, never) in [
        ("ggggggggg", "One more face is usually enough", "all six"),
        ("ggggggggg\nwwwwwwyyy", "as if an extra F came before move 1.", "all six"),
        ("ggggggggg\nwwwwwwooo", "If another face differs from the net", "as if"),
        (twisted, "No single wrong turn explains that, so all six faces", "One more"),
        (twisted, "corner between the yellow, blue and orange centres", "One more"),
    ] {
        let run = katas("cube guide", format!("{start}{faces}"));
        let (_, out) = run.out.split_once("or type back or a face> ").unwrap();
        let said = format!("{out}{}", run.err);
        assert!(said.matches(once).count() == 1 && !said.contains(never), "{said}");
        // Only a new solution is to be checked by the green face.
        assert_eq!(said.contains("colours of the green face"), said.contains("Solution:"));
        assert!(said.lines().all(|line| line.chars().count() <= 80));
    }
}

#[test]
fn the_guide_names_both_places_of_a_repeated_piece_within_80_columns() {
    let faces = "bwo rwb bgg\nybw goo wgw\nryy ygw ryo\nrwb gro gro\nyrr wbr bbo\ngoy oyb gyw";
    let run = katas("cube guide", faces);
    let said = Vec::from_iter(run.err.lines());
    assert!(
        said[0].ends_with("repeats another") && said[1].contains("the other is the"),
        "{run:?}"
    );
    assert!(said[2].contains("red and orange are easily confused"));
    assert!(said.iter().all(|line| line.len() <= 80));
}

#[test]
fn inverse_gives_the_moves_that_make_the_cube() {
    let sune = "Sune: R U R' U R U2 R'\n";
    let run = katas("cube solve --shortest --inverse", "Sune: R U R' U R U U R' F F'");
    assert_eq!((&*run.out, &*run.err), (sune, ""));
    assert_eq!(katas("cube solve --inverse --json R U2", "").column("solution"), json!(["R U2"]));
    let words = katas("cube solve --inverse --explain F", "").out;
    assert!(words.starts_with("Start from a solved cube.") && words.ends_with("face clockwise\n"));
}

#[test]
fn an_inverse_starts_with_the_rotation_that_its_cube_needs_and_does_not_count_it() {
    let holds =
        ["", "x", "x2", "x'", "z", "z'"].map(|tilt| ["", "y", "y2", "y'"].map(|it| (tilt, it)));
    for (tilt, spin) in holds.into_iter().flatten() {
        let moves = format!("R {tilt} U {spin} F'");
        let run = katas("cube solve --inverse --json", &moves);
        let line = run.column("solution")[0].take();
        assert_eq!(katas("cube apply", line.as_str().unwrap()), katas("cube apply", &moves));
        assert_eq!(run.column("length"), katas("cube solve --json", &moves).column("length"));
    }
    assert_eq!(katas("cube solve --inverse x R U", "").out, "x R U\n");
}

#[test]
fn shortest_meets_the_lower_bound_and_little_time_is_no_worse_than_none() {
    let y_perm = "F R U' R' U' R U R' F' R U R' U' R' F R F'";
    let run = katas("cube solve --json --shortest", y_perm);
    assert!(run.out.ends_with("\"length\":13,\"shortest\":true,\"lower_bound\":13}\n"), "{run:?}");
    assert_eq!(katas("cube solve --json", y_perm).column("lower_bound"), json!([11]));
    let cubes = katas("cube scramble -n 20 --seed 1", "").out + common::SUPERFLIP;
    assert_eq!(katas("cube solve --seconds 0.000001", &cubes), katas("cube solve", &cubes));
    assert_eq!(katas("cube solve R --shortest --seconds 1", "").code, 2);
}
