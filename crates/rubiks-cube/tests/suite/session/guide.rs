//! The guide, with a model of a beginner who holds the sticker model as told.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use rubiks_cube::{Face, Guide, GuideReply, GuideStage, Move};

use crate::beginner::{self, MIXED, in_hand, read_in, refusal, seen, shows};
use crate::common::{random_moves, stickers};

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
    assert!(guide.run("next").unwrap_err().help().starts_with("press Enter"));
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

#[test]
fn red_and_orange_that_are_confused_are_named_with_a_face_that_was_misread() {
    let cube = in_hand(MIXED);
    let stickers = |colour| (0..54).filter(move |&at| cube[at] == colour && at % 9 != 4);
    for (red, orange) in stickers(b'r').flat_map(|red| stickers(b'o').map(move |it| (red, it))) {
        let mut misread = cube;
        misread.swap(red, orange);
        let (guide, GuideReply::NoCube(error)) = read_in(misread, [0; 6]) else { continue };
        let said = format!("{error}\n{}", error.help());
        let (blamed, _) = said.split_once("red and orange are easily confused").expect(&said);
        let is_named = |sticker: usize| blamed.contains(Face::ALL[sticker / 9].colour());
        assert!(beginner::needs_hands(&guide) || is_named(red) || is_named(orange), "{said}");
    }
}
