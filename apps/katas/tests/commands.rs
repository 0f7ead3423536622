//! What is particular to each subcommand, beyond the examples in the manuals.

mod common;

use common::katas;
use serde_json::json;

#[test]
fn the_robot_takes_negative_starts_and_prints_nothing_of_a_bad_program() {
    assert_eq!(katas("robot ra --start -5,-1,west l,a", "").out, "-6,0,W\n");
    let run = katas("robot --trace --map RAAX", "");
    run.fails_with("column 4");
    assert_eq!(run.out, "");
}

#[test]
fn balls_that_start_with_a_hyphen_are_not_flags() {
    for (balls, score) in
        [("X -- 9-", 19), ("-- X 9-", 28), ("-- -8", 8), ("-/ -F --XX", 40), ("--S8/", 10)]
    {
        assert_eq!(katas(&format!("bowling {balls} --json"), "").column("score"), json!([score]));
    }
    katas("bowling 3 -1", "").fails_with("'-1' in frame 1, ball 2");
}

#[test]
fn warnings_name_their_lines_and_leave_the_exit_code_alone() {
    let run = katas("bowling --json", "Name,1,2,Score\r\n\r\nA,X,3,61\r\nB,,,\r\n");
    assert_eq!((run.code, run.column("score")), (0, json!([16])));
    assert!(
        run.err.contains("61, but the balls score 16 (line 3)") && run.err.contains("(line 4)")
    );
    assert_eq!(katas("bowling", "").err, "warning: the input holds no games\n");
}

#[test]
fn a_card_fits_80_columns_whatever_the_name() {
    let card = katas("bowling", format!("{}: XXXXXXXXXXXX", "n".repeat(200))).out;
    assert_eq!(card.lines().map(|line| line.chars().count()).max(), Some(80));
}

#[test]
fn a_live_game_ends_with_its_winner_and_a_sheet_that_reads_back() {
    let long = "Wolfgang Amadeus Mozart the Younger of Salzburg";
    let live = common::command(&["bowling", "--players", &format!("민아,{long}")]);
    let run = common::run(live, "X 9-\n".repeat(9) + "XXX 9-\nX\n");
    assert!(run.code == 0 && run.err.is_empty(), "{run:?}");
    let (board, sheet) = run.out.split_once("민아 wins with 300.\n").unwrap();
    let width = |line: &str| line.chars().count() + line.matches(['민', '아']).count();
    assert!(
        board.lines().filter(|it| it.starts_with(['┌', '│', '├', '└'])).all(|it| width(it) == 80)
    );
    assert_eq!(katas("bowling --json", sheet).column("score"), json!([300, 90]));
    assert!(
        katas("bowling --players A,B,C", "9-".repeat(30)).out.contains("A, B and C tie with 90.")
    );
}

#[test]
fn a_live_game_in_json_prints_only_its_results() {
    let run = katas("bowling --players Ana,Bo,Cy --json", "X 7\nhelp\nq\n3");
    assert_eq!((run.column("rolls"), &*run.err), (json!([[10], [7], []]), ""));
    for args in ["Ana,,Bo", "Ana,ana", "Ana X", "Ana --stats"] {
        assert_eq!(katas(&format!("bowling --players {args}"), "").code, 2, "{args}");
    }
}

#[test]
fn statistics_fit_80_columns_and_say_what_they_left_out() {
    let games = format!("{}: {}X\n", "n".repeat(90), "9/".repeat(10)).repeat(10_000);
    let run = katas("bowling --stats", games + "Bo: X\nBo: 1");
    assert_eq!(run.out.lines().map(|line| line.chars().count()).max(), Some(80));
    assert!(run.err.contains("2 unfinished games were left out"));
    let nameless = "\nWho,Ball 1,Ball 2\nAna,1,2";
    assert!(katas("bowling --stats", nameless).err.contains("as one player's (line 2)"));
    assert_eq!(katas("bowling --json", nameless).err, "");
    assert_eq!(katas("bowling --json", nameless).column("line"), json!([3]));
}

#[test]
fn statistics_in_json_have_these_fields() {
    let input = [
        "# Friday",
        "민아: X 7/ 9- X -8 8/ -6 X X X81",
        "José,9,0,9,0,9,0,9,0,9,0,9,0,9,0,9,0,9,0,9,1,10",
        "민아: XXXXXXXXXXXX  # at last",
    ];
    let expected = [
        r#"{"name":"민아","games":2,"average":233.5,"high":300,"strikes":17,"spares":2,"pins":467,"strike_percent":73.9,"spare_percent":33.3,"open_frames":3,"first_ball_average":8.8}"#,
        r#"{"name":"José","games":1,"average":101.0,"high":101,"strikes":1,"spares":1,"pins":101,"strike_percent":9.1,"spare_percent":10.0,"open_frames":9,"first_ball_average":9.1}"#,
    ];
    assert_eq!(katas("bowling --stats --json", input.join("\n")).out, expected.join("\n") + "\n");
}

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
fn each_shell_gets_completions() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(katas(&format!("completions {shell}"), "").out.contains("max-length"));
    }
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
fn paired_ditto_marks_get_one_error_and_the_later_rows_their_answers() {
    for (args, table, name) in [
        ("cube solve --json", "Case,Group,Alg\nA,\",R\nB,\",U\nC,,F", "label"),
        ("cube info --each --json", "Case,Group,Alg\nA,\",R\nB,\",U\nC,,F", "label"),
        ("bowling --json", "Name,Team,1,2\nA,\",X\nB,\",X\nC,,X", "name"),
    ] {
        let run = katas(args, table);
        run.fails_with("a quote joins lines 2 to 3");
        assert_eq!((run.column(name), run.err.matches("error").count()), (json!(["C"]), 1));
    }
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
fn a_live_game_that_reads_no_terminal_ends_at_its_first_bad_line() {
    for bad in [&b"K"[..], b"8-1", b"fix Cy 1 X", b"\xe9", &[b' '; 70_000]] {
        let run = katas("bowling --json --players Ana,Bo", [b"X\n\n7\n", bad, b"\n2\nX"].concat());
        run.fails_with("(line 4");
        assert_eq!(run.column("rolls"), json!([[10], [7]]));
    }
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
fn the_command_adds_its_own_flags_to_the_libraries_advice() {
    let turned = "UUUUUULLL UUURRRRRR FFFFFFFFF RRRDDDDDD LLDLLDLLD BBBBBBBBB";
    for (args, input, advice) in [
        ("cube solve", "T perm, R U", "takes a colon, and a table takes --column\n"),
        ("cube solve", "12.34, R U F, 1700000000", "a table takes --column\n"),
        ("cube info --each", "12.34;\"R U F\";1700000000", "a table takes --column\n"),
        ("cube info --each", "R,U,F D", "a table takes --column\n"),
        ("cube solve", "wwwgggwww", "nine letters each, or try katas cube guide\n"),
        ("cube solve", turned, "  katas cube guide says how to hold each face\n"),
        ("bowling", &"7\n".repeat(10), "give just those to --players"),
    ] {
        let run = katas(args, input);
        assert!(run.err.contains(advice), "{run:?}");
    }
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
