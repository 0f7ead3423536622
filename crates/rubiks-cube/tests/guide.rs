//! The guide, with a model of a beginner who holds the sticker model as told.

mod common;

use common::{random_moves, stickers};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use rubiks_cube::{Face, Guide, GuideError, GuideReply, GuideStage, Move};

const MIXED: &str = "D2 L' B U2 R F' D L2 B' U R2 F L D' B2 R' U F2";
const COLOURS: [&str; 6] = ["white", "red", "green", "yellow", "orange", "blue"];

type Stickers = [u8; 54];

fn in_hand(moves: &str) -> Stickers {
    stickers::moved(std::array::from_fn(|sticker| b"wrgyob"[sticker / 9]), moves.split_whitespace())
}

/// What someone sees in front who holds `cube` as the words for `face` say, and then turns it.
fn seen(cube: Stickers, face: Face, quarter_turns: usize) -> String {
    let words = face.hold_in_words();
    let named: Vec<&str> = words.split(' ').filter(|word| COLOURS.contains(word)).collect();
    assert_eq!(
        words,
        format!("the {} centre facing you and the {} centre on top", named[0], named[1])
    );
    let holds =
        ["", "x", "x2", "x'", "z", "z'"].map(|up| ["", "y", "y2", "y'"].map(|y| [up, y].join(" ")));
    let mut held =
        holds.as_flattened().iter().map(|hold| stickers::moved(cube, hold.split_whitespace()));
    let held = held.find(|it| [it[22], it[4]] == [0, 1].map(|word| named[word].as_bytes()[0]));
    String::from_utf8(stickers::moved(held.unwrap(), vec!["z"; quarter_turns])[18..27].into())
        .unwrap()
}

/// Answers each question, with each face turned as far as `turns` says.
fn read_in(cube: Stickers, turns: [usize; 6]) -> (Guide, GuideReply) {
    let (mut guide, mut reply) = (Guide::new(), GuideReply::Nothing);
    while let GuideStage::Asking(face) = guide.stage() {
        reply = guide.run(&seen(cube, face, turns[face as usize])).unwrap();
    }
    (guide, reply)
}

fn refusal(cube: Stickers, turns: [usize; 6]) -> (Guide, GuideError) {
    let (guide, GuideReply::NoCube(error)) = read_in(cube, turns) else { panic!("{turns:?}") };
    assert_eq!(guide.stage(), GuideStage::Mending);
    let message = format!("error: {error}");
    assert!(message.len() <= 80 && error.help().lines().all(|line| line.len() <= 78), "{error:?}");
    (guide, error)
}

fn shows(guide: &Guide, cube: Stickers) -> bool {
    let state = String::from_utf8(cube.into()).unwrap().parse::<rubiks_cube::Facelets>().unwrap();
    guide.net().to_string() == state.net().to_string()
}

#[test]
fn reading_each_face_as_told_and_making_each_move_solves_the_cube() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for length in 0..40 {
        let mut cube = in_hand(&random_moves(&mut rng, &Move::FACE_TURNS, length).to_string());
        let (mut guide, GuideReply::Planned { turned, solution, .. }) = read_in(cube, [0; 6])
        else {
            panic!()
        };
        assert!(turned.is_empty() && shows(&guide, cube));
        for count in 1..=solution.len() {
            assert_eq!(guide.stage(), GuideStage::Turning);
            let Ok(GuideReply::Moved { turn, number, of, .. }) = guide.run(" ") else { panic!() };
            cube = stickers::moved(cube, [turn.to_string()]);
            assert!((number, of) == (count, solution.len()) && shows(&guide, cube));
        }
        assert_eq!((guide.stage(), cube), (GuideStage::Solved, in_hand("")));
        assert_eq!(guide.run(""), Ok(GuideReply::Nothing));
    }
}

#[test]
fn back_gives_the_move_that_undoes_the_last() {
    let (mut guide, _) = read_in(in_hand("R U F"), [0; 6]);
    assert_eq!(guide.run("back"), Ok(GuideReply::Nothing));
    assert!(["", ""].iter().all(|line| guide.run(line).is_ok()));
    for (line, wanted, left) in [("BACK", ("U", 2), "R U"), ("undo", ("F", 1), "R U F")] {
        let Ok(GuideReply::TookBack { turn, number, .. }) = guide.run(line) else { panic!() };
        assert!((&*turn.to_string(), number) == wanted && shows(&guide, in_hand(left)));
    }
    assert_eq!(guide.run("  wwwwwwwww").unwrap_err().span(), Some(2..11));
    assert_eq!([guide.run("help"), guide.run("Q")], [Ok(GuideReply::Help), Ok(GuideReply::Quit)]);
}

#[test]
fn a_bad_line_changes_nothing_and_the_centre_says_which_face_it_is() {
    let mut guide = Guide::new();
    let blank = guide.net().to_string();
    assert_eq!(blank.matches('.').count(), 48);
    for (line, span) in [("wwwwwwww", None), ("wwwwwwwwww", None), ("wwwwUwwww", Some(4..5))] {
        assert_eq!(guide.run(line).unwrap_err().span(), span);
    }
    assert_eq!((guide.run(""), guide.net().to_string()), (Ok(GuideReply::Nothing), blank));
    for line in ["yyy ygy yyy", "R,R,R, r G r / RRR"] {
        assert_eq!(guide.run(line), Ok(GuideReply::Took(Face::F)));
        assert_eq!(guide.stage(), GuideStage::Asking(Face::U));
    }
    assert!(guide.net().to_string().contains(" . O .     R G R     . R .     . B ."));
}

#[test]
fn turned_faces_are_put_right_where_there_is_one_way() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..30 {
        let turns = [(); 6].map(|()| rng.random_range(0..4));
        let (guide, GuideReply::Planned { turned, .. }) = read_in(in_hand(MIXED), turns) else {
            panic!()
        };
        assert!(shows(&guide, in_hand(MIXED)));
        assert_eq!(Face::ALL.map(|it| turned.contains(&it)), turns.map(|count| count > 0));
    }
}

#[test]
fn where_several_cubes_would_fit_none_is_taken() {
    // With white and yellow swapped on one row of the top and the bottom, it could be R2 or L2.
    let (_, error) = refusal(in_hand("R2"), [2, 0, 0, 2, 0, 0]);
    assert!(error.help().contains("more than one cube would fit"), "{error:?}");
    assert!(error.help().contains("white, green, blue or yellow"), "{error:?}");
}

#[test]
fn a_wrong_sticker_is_found_even_on_a_turned_face_and_costs_that_face_alone() {
    let mut cube = in_hand(MIXED);
    cube[18] = b'w';
    for (turns, place) in [([0; 6], "top left"), ([0, 1, 2, 0, 0, 0], "bottom right")] {
        let (mut guide, error) = refusal(cube, turns);
        assert_eq!(
            error.to_string(),
            format!("the green face's {place} sticker should be orange, not white")
        );
        guide.run(&seen(in_hand(MIXED), Face::F, 0)).unwrap();
        assert!(guide.stage() == GuideStage::Turning && shows(&guide, in_hand(MIXED)));
    }
    cube[19] = b'w';
    assert!(refusal(cube, [0; 6]).1.to_string().contains("this has 11 white and 8"));
}

#[test]
fn a_cube_that_was_put_together_wrongly_is_never_put_right() {
    for (moves, swaps, cause, help) in [
        (MIXED, &[[7, 19]][..], "an edge is flipped", "by hand"),
        (MIXED, &[[8, 9], [9, 20]], "a corner is twisted", "by hand"),
        (MIXED, &[[5, 7], [10, 19]], "swapped", "by hand"),
        ("", &[[7, 19]], "the edge of the white and green faces is flipped", "by hand"),
        (
            "",
            &[[8, 9], [9, 20]],
            "the corner of the white, red and green faces is twisted",
            "by hand",
        ),
        ("", &[[9, 20]], "red and green faces cannot be as typed", "compare"),
        ("", &[[19, 16]], "the edge of the white and green faces repeats another", "compare"),
    ] {
        let mut cube = in_hand(moves);
        swaps.iter().for_each(|&[first, second]| cube.swap(first, second));
        let (_, error) = refusal(cube, [0; 6]);
        assert!(error.to_string().contains(cause) && error.help().contains(help), "{error:?}");
    }
}
