//! States in and out, and the pictures of them.

mod common;

use common::{after, cube, random_moves};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use rubiks_cube::{Cube, Move};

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
    assert_eq!([" ", " // R", "R //"].map(Cube::is_absent_from), [true, true, false]);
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
        (overwritten(&[(53, "F")]), "the count of green (F) stickers is 10", None),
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
