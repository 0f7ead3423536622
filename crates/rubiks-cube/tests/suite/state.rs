//! States in and out, and the pictures of them.

use rand::{SeedableRng, rngs::ChaCha8Rng};
use rubiks_cube::{Cube, Face, Facelets, Move, ParseCubeError};

use crate::common::{after, algorithm, cube, random_moves};

/// The state after `moves`, with the stickers of each cycle moved round by hand.
fn tampered(moves: &str, cycles: &[&[usize]]) -> String {
    let mut facelets = cube(moves).facelets();
    for pair in cycles.iter().flat_map(|cycle| cycle.windows(2)) {
        facelets.0.swap(pair[0], pair[1]);
    }
    facelets.to_string()
}

#[test]
fn facelets_round_trip_however_the_cube_is_held() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for length in 0..500 {
        let cube = after(Cube::SOLVED, &random_moves(&mut rng, &Move::ALL, length));
        let state = cube.facelets().to_string();
        let colours: Vec<String> = (cube.facelets().0.chunks(9))
            .map(|face| face.iter().map(|sticker| sticker.colour_letter()).collect())
            .collect();
        let commented = format!("{state} // 1st try");
        for text in [state, commented, colours.join(" / ").to_lowercase(), colours.join("//")] {
            assert_eq!(text.parse(), Ok(cube));
        }
    }
}

#[test]
fn forty_bare_letters_are_a_state_and_anything_else_is_a_scramble() {
    assert_eq!("R ".repeat(39).parse(), Ok(cube("R'")));
    assert_eq!(("R ".repeat(40) + "U2").parse(), Ok(cube("U2")));
    assert_eq!(format!("R // {}", "word ".repeat(20)).parse(), Ok(cube("R")));
    let error = "R ".repeat(40).parse::<Cube>().unwrap_err();
    assert_eq!(error.to_string(), "a state has 54 stickers, but this has 40");
    assert!(error.help().unwrap().contains("put ( ) round them"));
    assert!("K".parse::<Cube>().unwrap_err().help().unwrap().contains("moves are"));
}

#[test]
fn an_impossible_state_is_refused_with_its_cause_and_its_piece() {
    let solved = tampered("", &[]);
    let overwritten = |stickers: &[(usize, &str)]| {
        let mut state = solved.clone();
        stickers.iter().for_each(|&(at, letter)| state.replace_range(at..=at, letter));
        state
    };
    for (state, cause, sticker) in [
        (overwritten(&[(3, "K")]), "'K' is not the letter", Some(3)),
        (overwritten(&[(53, "F")]), "the count of green (F) stickers is 10", Some(53)),
        (tampered("", &[&[4, 0], &[4, 9]]), "centres", None),
        (tampered("", &[&[13, 40]]), "centres", None),
        (tampered("", &[&[9, 20]]), "the white-green-red corner at URF does not exist", Some(8)),
        (tampered("", &[&[5, 19]]), "the white-white edge at UF does not exist", Some(7)),
        (
            overwritten(&[(19, "R"), (16, "F")]),
            "edge at UF stands twice: it is also at UR",
            Some(7),
        ),
        (tampered("", &[&[8, 9, 20]]), "the red-green-white corner at URF is twisted", Some(8)),
        (tampered("y", &[&[28, 25]]), "the red-yellow edge at DF is flipped", Some(28)),
        (tampered("R U", &[&[8, 9, 20]]), "a corner is twisted", None),
        (tampered("R U", &[&[7, 19]]), "an edge is flipped", None),
        (tampered("M", &[&[5, 7], &[10, 19]]), "parity", None),
        (tampered("", &[&[13, 22, 40, 49]]), "parity", None),
    ] {
        let error = state.parse::<Cube>().unwrap_err();
        assert!(error.to_string().contains(cause), "{cause}: {error}");
        assert_eq!(error.span(), sticker.map(|at| at..at + 1), "{error}");
    }
}

/// Each way to lay a state out, with its stickers in either alphabet.
fn layouts(facelets: Facelets) -> Vec<String> {
    let mut texts = vec![facelets.net().to_string()];
    for letters in [facelets.to_string(), String::from_iter(facelets.0.map(Face::colour_letter))] {
        for order in [[0, 1, 2, 3, 4, 5], [0, 4, 2, 1, 5, 3]] {
            let faces = order.map(|face| &letters[9 * face..][..9]);
            texts.extend(["", ", ", "\r\n", "//", " // next\n"].map(|between| faces.join(between)));
        }
    }
    texts
}

#[test]
fn a_state_reads_the_same_in_every_layout() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for length in 0..100 {
        let cube = Cube::from(&random_moves(&mut rng, &Move::ALL, length));
        for text in layouts(cube.facelets()) {
            assert_eq!(text.parse(), Ok(cube), "{text}");
            assert_eq!(format!("{text} // my cube (old)").parse(), Ok(cube), "{text}");
        }
        assert_eq!(format!("/* mine */ {cube}").parse(), Ok(cube));
    }
}

#[test]
fn any_one_wrong_sticker_is_found_and_its_colour_told() {
    let good = cube("R U F' D2 L B M y").facelets();
    let colours = ["white", "red", "green", "yellow", "orange", "blue"];
    for (sticker, wrong) in (0..54).flat_map(|sticker| Face::ALL.map(|wrong| (sticker, wrong))) {
        let mut typed = good;
        typed.0[sticker] = wrong;
        for (text, meant) in layouts(typed).into_iter().zip(layouts(good)).filter(|(a, b)| a != b) {
            let error = text.parse::<Cube>().unwrap_err();
            let at = text.bytes().zip(meant.bytes()).position(|(a, b)| a != b).unwrap();
            assert_eq!(error.span(), Some(at..at + 1), "{text}");
            let correction = format!("should be {}", colours[good.0[sticker] as usize]);
            assert!(error.to_string().ends_with(&correction), "{error}");
        }
    }
    let message = |text: String| text.parse::<Cube>().unwrap_err().to_string();
    assert_eq!(
        message(Cube::SOLVED.to_string().replace("FD", "BD")),
        "the count of blue (B) stickers is 10, and of green (F) 8: \
         the front face's bottom right sticker should be green"
    );
    let two_wrong = Cube::SOLVED.to_string().replace("FFD", "BBD").parse::<Cube>().unwrap_err();
    assert_eq!(two_wrong.span(), Some(26..27));
    assert!(two_wrong.to_string().ends_with("is 11, and of green (F) 7"), "{two_wrong}");
}

#[test]
fn a_state_with_a_typo_is_never_played_as_moves() {
    for text in layouts(cube("R U F' D2 L B").facelets()) {
        for (at, _) in text.match_indices(char::is_uppercase) {
            for (removed, typo) in [(1, ""), (1, "2"), (1, "."), (1, "x"), (0, "'"), (0, "R")] {
                let mistyped = format!("{}{typo}{}", &text[..at], &text[at + removed..]);
                let error = mistyped.parse::<Cube>().expect_err(&mistyped);
                assert!(!matches!(error, ParseCubeError::Moves(_)), "{mistyped}");
                if removed == 1 && !typo.is_empty() {
                    assert_eq!(error.span(), Some(at..at + 1), "{mistyped}");
                }
            }
        }
    }
    let two_typos = Cube::SOLVED.to_string().replacen('U', "x", 1).replacen('F', "2", 1);
    assert_eq!(two_typos.parse::<Cube>().unwrap_err().span(), Some(0..1));
    for moves in ["R, U, F, ".repeat(18), "R U ".repeat(26) + "F2", format!("({})", cube("R"))] {
        assert_eq!(moves.parse(), Ok(cube(&moves)));
    }
}

#[test]
fn a_face_of_the_wrong_size_is_named_and_bad_centres_get_both_orders() {
    let error = |text: String| text.parse::<Cube>().unwrap_err();
    for text in layouts(Cube::SOLVED.facelets()).into_iter().filter(|text| text.len() > 54) {
        let [short, long] = ["", "RR"].map(|typed| error(text.replacen('R', typed, 1)).to_string());
        assert!(short.starts_with("the right face has 8 stickers"), "{text}: {short}");
        assert!(long.starts_with("the right face has 10 stickers"), "{text}: {long}");
    }
    for between in [",", "/", "\n"] {
        let faces = [
            "WWW WWW WWW",
            "OOO OOO OOO",
            "GGG GG GGG",
            "RRR RRR RRR",
            "BBB BBB BBB",
            "YYY YYY YYY",
        ];
        assert!(error(faces.join(between)).to_string().starts_with("the front face has 8"));
    }
    // Where the centres favour neither order, the faces are taken in the usual one.
    let all_white = "WWWWWWWWW WWWWWWWW".to_owned() + &" WWWWWWWWW".repeat(4);
    assert!(error(all_white).to_string().starts_with("the right face has 8"));
    let help = error("UDFBLR".chars().flat_map(|face| [face; 9]).collect()).help();
    assert_eq!(help, Some("faces go in the order U R F D L B, or U L F R B D"));
}

#[test]
fn a_cube_with_blue_opposite_white_is_told_which_letters_to_swap_in_either_order() {
    for order in ["WRGBOY", "WOGRYB", "BOGWRY"] {
        let state: String = order.chars().flat_map(|colour| [colour; 9]).collect();
        let help = state.parse::<Cube>().unwrap_err().help().unwrap();
        assert!(help.ends_with("swap the letters for blue and yellow"), "{order}: {help}");
    }
}

#[test]
fn words_name_each_face_by_the_centre_that_is_there() {
    let held = cube("x y");
    assert_eq!(held.hold_in_words(), "the green centre up and the red centre in front");
    assert_eq!(
        algorithm("U R2 l' M z")
            .moves()
            .iter()
            .map(|&it| held.move_in_words(it))
            .collect::<Vec<_>>(),
        [
            "turn the up (green) face clockwise",
            "turn the right (white) face half a turn",
            "turn two layers at the left (yellow) face anticlockwise",
            "turn the slice behind the left (yellow) face clockwise",
            "turn the whole cube about the front (red) face clockwise",
        ]
    );
}

#[test]
fn the_net_unfolds_the_cube() {
    let net = "           W W W
           W W W
           O O O

 O O Y     G G G     W R R     B B B
 O O Y     G G G     W R R     B B B
 O O Y     G G G     W R R     B B B

           R R R
           Y Y Y
           Y Y Y";
    assert_eq!(cube("F").facelets().net().to_string(), net);
}

#[test]
fn the_picture_has_the_colours_of_the_net_in_their_places() {
    let net = cube("R U F' D2 L").facelets().net();
    let svg = net.svg().to_string();
    let (mut origin, mut drawn) = ([0, 0], Vec::new());
    for line in svg.lines() {
        let values: Vec<&str> = line.split('"').skip(1).step_by(2).collect();
        let number = |text: &str| text.parse::<u32>().unwrap();
        if line.starts_with("<g") {
            let (x, y) = values[0]["translate(".len()..].split_once(' ').unwrap();
            origin = [number(x), number(y.trim_end_matches(')'))];
        } else if line.starts_with("<rect x") {
            drawn.push((origin[1] + number(values[1]), origin[0] + number(values[0]), values[5]));
        }
    }
    drawn.sort();
    let colours = ["#ffffff", "#d8232f", "#12a150", "#ffd500", "#ff8700", "#1464dc"];
    let text = net.to_string();
    let wanted = text.split_whitespace().map(|letter| colours["WRGYOB".find(letter).unwrap()]);
    assert!(drawn.iter().map(|&(_, _, fill)| fill).eq(wanted));
    assert!(svg.contains(r#"viewBox="0 0 369 276""#) && svg.ends_with("</svg>\n"));
    assert_eq!((drawn[0].0, drawn[0].1, drawn[53].0, drawn[53].1), (3, 96, 247, 154));
}

#[test]
fn a_refusal_names_a_turned_face_and_says_what_no_moves_can_mend() {
    let mixed = "x D2 L' B U2 R F' D L2 B' U R2 F L D' B2 R' U F2";
    let names = ["up (green)", "right (red)", "front (yellow)", "down (blue)", "left", "back"];
    for (face, name) in names.into_iter().enumerate() {
        let [corners, edges] = [[0, 2, 8, 6], [1, 5, 7, 3]].map(|it| it.map(|at| 9 * face + at));
        let error = tampered(mixed, &[&corners, &edges]).parse::<Cube>().unwrap_err();
        let message = error.to_string();
        assert!(
            message.starts_with(&format!("the {name}")) && message.contains("turned"),
            "{message}"
        );
        assert_eq!(error.span(), Some(9 * face..9 * face + 1));
        assert!(error.suggests_the_guide() && error.help().unwrap().contains("on top"));
    }
    for cycles in [&[&[8, 9, 20][..]][..], &[&[7, 19]], &[&[5, 7], &[10, 19]]] {
        let error = tampered(mixed, cycles).parse::<Cube>().unwrap_err();
        assert!(
            error.help().unwrap().ends_with("by hand") && !error.to_string().contains("turned")
        );
    }
    let centres = tampered("", &[&[13, 22]]).parse::<Cube>().unwrap_err();
    assert!(centres.to_string().contains("white is opposite yellow"));
}
