//! The guide's way back from a wrong turn, and from a cube that needs hands.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use rubiks_cube::{Algorithm, Face, Guide, GuideReply, GuideStage, Move};

use crate::beginner::{self, COLOURS, MIXED, Stickers, in_hand, read_in, refusal, seen, shows};
use crate::common::{random_moves, stickers};

fn turned(cube: Stickers, turns: &[Move]) -> Stickers {
    stickers::moved(cube, turns.iter().map(Move::to_string))
}

fn random_cube(rng: &mut ChaCha8Rng, length: usize) -> Stickers {
    in_hand(&random_moves(rng, &Move::FACE_TURNS, length).to_string())
}

/// Presses Enter `count` times, and gives the moves that were told.
fn told(guide: &mut Guide, count: usize) -> Vec<Move> {
    let next = |_| match guide.run("") {
        Ok(GuideReply::Moved { turn, .. }) => Some(turn),
        _ => None,
    };
    (0..count).map_while(next).collect()
}

fn check(guide: &mut Guide, cube: Stickers) -> (usize, GuideReply) {
    check_from(Face::F, guide, cube)
}

/// Types one face, and then each that is asked for. It gives their count and the last reply.
fn check_from(first: Face, guide: &mut Guide, cube: Stickers) -> (usize, GuideReply) {
    let (mut faces, mut reply) = (1, guide.run(&seen(cube, first, 0)).unwrap());
    while let GuideStage::Checking(face) | GuideStage::CheckingAll(face) = guide.stage() {
        (faces, reply) = (faces + 1, guide.run(&seen(cube, face, 0)).unwrap());
    }
    (faces, reply)
}

fn leads_home(guide: &mut Guide, cube: Stickers) -> bool {
    shows(guide, cube) && turned(cube, &told(guide, 30)) == in_hand("")
}

#[test]
fn a_slip_of_each_kind_at_each_place_is_found_and_nearly_always_from_two_faces() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut counts = Vec::new();
    for _ in 0..3 {
        let start = random_cube(&mut rng, 40);
        let (planned, GuideReply::Planned { solution, .. }) = read_in(start, [0; 6]) else {
            panic!()
        };
        for place in 0..=solution.len() {
            let other = *Move::FACE_TURNS.choose(&mut rng).unwrap();
            // Left out, made as another, and one too many.
            for (missed, made) in [(1, None), (1, Some(other)), (0, Some(other))] {
                if place + missed > solution.len() {
                    continue;
                }
                let mut guide = planned.clone();
                let mut turns = told(&mut guide, rng.random_range(place + missed..=solution.len()));
                turns.splice(place..place + missed, made);
                let cube = turned(start, &turns);
                let (faces, reply) = check(&mut guide, cube);
                counts.push(faces);
                if let GuideReply::Planned { slip, solution: new, .. } = reply {
                    let mut way_back = Algorithm::from(turns[place..].to_vec()).inverse();
                    way_back.extend(solution.iter().skip(place).copied());
                    assert!(new.len() <= way_back.simplified().len(), "{new} for {way_back}");
                    let slip = slip.unwrap().to_string();
                    let number = slip.split(' ').find_map(|word| word.parse::<usize>().ok());
                    assert!(number.unwrap() <= place + 1, "{slip} for {solution}: {turns:?}");
                }
                assert!(leads_home(&mut guide, cube), "{solution}: {turns:?}");
            }
        }
    }
    let two = counts.iter().filter(|&&faces| faces == 2).count();
    assert!(
        two * 10 > counts.len() * 9 && counts.iter().all(|it| (2..=4).contains(it)),
        "{counts:?}"
    );
}

#[test]
fn a_slip_is_named_and_of_several_that_fit_the_earliest() {
    // The solution is F R L U, and R and L can be made in either order.
    let start = in_hand("U' L' R' F'");
    for (lines, made, wanted) in [
        (&["", ""][..], "R", "move 1 (F) was left out"),
        (&["", ""], "F R'", "move 2 (R) was made as R'"),
        (&["", ""], "F D R", "an extra D came after move 1 (F)"),
        (&[], "B2", "an extra B2 came before move 1"),
        (&["", "", ""], "F R L R", "move 2 (R) was made as R2"),
        (&["", "", "back"], "F R D", "taking back move 2 (R') was made as D"),
    ] {
        let (mut guide, _) = read_in(start, [0; 6]);
        assert!(lines.iter().all(|line| guide.run(line).is_ok()));
        let (_, reply) = check(&mut guide, stickers::moved(start, made.split(' ')));
        let GuideReply::Planned { slip: Some(slip), .. } = reply else { panic!("{reply:?}") };
        assert_eq!(slip.to_string(), wanted);
    }
}

#[test]
fn a_wrong_turn_is_found_after_back_has_taken_it_for_a_right_one() {
    let (mut guide, _) = read_in(in_hand(MIXED), [0; 6]);
    let mut turns = told(&mut guide, 5);
    turns[3] = Move::FACE_TURNS.into_iter().find(|it| it.layer() != turns[3].layer()).unwrap();
    for _ in 0..3 {
        let Ok(GuideReply::TookBack { turn, .. }) = guide.run("back") else { panic!() };
        turns.push(turn);
    }
    let cube = turned(in_hand(MIXED), &turns);
    assert!(check(&mut guide, cube).0 <= 3 && leads_home(&mut guide, cube));
}

#[test]
fn several_slips_cost_six_faces() {
    let (mut guide, _) = read_in(in_hand(MIXED), [0; 6]);
    let turns = told(&mut guide, 12);
    let cube = turned(in_hand(MIXED), &[&turns[1..4], &turns[5..8], &turns[9..]].concat());
    let mut asking = guide.clone();
    assert!(!matches!(asking.stage(), GuideStage::CheckingAll(_)));
    assert!([Face::F, Face::U].iter().all(|&face| asking.run(&seen(cube, face, 0)).is_ok()));
    assert!(matches!(asking.stage(), GuideStage::CheckingAll(_)));
    let (6, GuideReply::Planned { slip: None, .. }) = check(&mut guide, cube) else { panic!() };
    assert!(leads_home(&mut guide, cube));
}

#[test]
fn a_false_alarm_loses_no_place() {
    let (mut guide, _) = read_in(in_hand(MIXED), [0; 6]);
    let cube = turned(in_hand(MIXED), &told(&mut guide, 3));
    assert_eq!(check(&mut guide, cube), (2, GuideReply::NoSlip));
    assert_eq!(guide.run("wwwwwwwww"), Ok(GuideReply::Took(Face::U)));
    assert_eq!(
        [guide.run(""), guide.run("Back")],
        [GuideReply::Nothing, GuideReply::Returned].map(Ok)
    );
    assert!(guide.stage() == GuideStage::Turning && shows(&guide, cube));
    assert!(matches!(guide.run(""), Ok(GuideReply::Moved { number: 4, .. })));
}

/// The stickers of each corner, clockwise as seen from outside, and of each edge.
const CORNERS: [[usize; 3]; 8] = [
    [8, 9, 20],
    [6, 18, 38],
    [0, 36, 47],
    [2, 45, 11],
    [29, 26, 15],
    [27, 44, 24],
    [33, 53, 42],
    [35, 17, 51],
];
#[rustfmt::skip]
const EDGES: [[usize; 2]; 12] = [
    [5, 10], [7, 19], [3, 37], [1, 46], [32, 16], [28, 25],
    [30, 43], [34, 52], [23, 12], [21, 41], [50, 39], [48, 14],
];

fn twist(cube: &mut Stickers, [a, b, c]: [usize; 3], times: usize) {
    for _ in 0..times {
        (cube[b], cube[c], cube[a]) = (cube[a], cube[b], cube[c]);
    }
}

/// The place between the centres of `colours`.
fn place<const SIDES: usize>(places: &[[usize; SIDES]], colours: &[&str]) -> [usize; SIDES] {
    let fits = |place: &&[usize; SIDES]| place.iter().all(|it| colours.contains(&COLOURS[it / 9]));
    *places.iter().find(fits).unwrap()
}

/// Does what `advice` says, knowing nothing but its words.
fn obey(cube: &mut Stickers, advice: &str) {
    let (_, advice) = advice.split_once("by hand:\n").unwrap();
    let words = Vec::from_iter(advice.split(|c: char| !c.is_alphabetic()));
    let colours = Vec::from_iter(words.iter().copied().filter(|word| COLOURS.contains(word)));
    match (words[0], &colours[..]) {
        ("twist", _) if words.contains(&"clockwise") => twist(cube, place(&CORNERS, &colours), 1),
        ("twist", _) => twist(cube, place(&CORNERS, &colours), 2),
        ("flip", _) => {
            let [a, b] = place(&EDGES, &colours);
            cube.swap(a, b);
        }
        ("swap", &[a, b, c, d, kept]) => {
            let mut edges = [place(&EDGES, &[a, b]), place(&EDGES, &[c, d])];
            edges.iter_mut().for_each(|edge| edge.sort_by_key(|it| COLOURS[it / 9] != kept));
            (0..2).for_each(|side| cube.swap(edges[0][side], edges[1][side]));
        }
        _ => panic!("{advice}"),
    }
}

#[test]
fn each_of_the_eleven_kinds_of_illegal_cube_is_mended_by_following_the_words() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for length in [0, 0, 0, 0, 1, 2, 3, 40, 40, 40] {
        for (twists, flips, swaps) in (1..12).map(|kind| (kind % 3, kind / 3 % 2, kind / 6)) {
            let mut cube = random_cube(&mut rng, length);
            twist(&mut cube, *CORNERS.choose(&mut rng).unwrap(), twists);
            let [[a, b], [c, d], [e, f]] = EDGES.sample_array(&mut rng).unwrap();
            (0..flips).for_each(|_| cube.swap(a, b));
            (0..swaps)
                .for_each(|_| [(c, e), (d, f)].into_iter().for_each(|(x, y)| cube.swap(x, y)));

            let (mut guide, mut reply) = read_in(cube, [0; 6]);
            for _ in 0..twists.min(1) + flips + swaps {
                let GuideReply::NoCube(error) = reply else { panic!("{length}: {reply:?}") };
                assert!(
                    beginner::needs_hands(&guide)
                        && error.help().lines().all(|line| line.len() <= 78)
                );
                obey(&mut cube, error.help());
                reply = guide.run("Done").unwrap();
            }
            // A piece that stands out is the one that is put right.
            assert!(length > 0 || swaps > 0 || cube == in_hand(""));
            assert!(!beginner::needs_hands(&guide) && leads_home(&mut guide, cube));
        }
    }
}

#[test]
fn a_cube_that_needs_hands_is_not_taken_for_another_with_turned_faces() {
    let mut cube = *b"wbwwwwwwwgggrrrrrroooggggggyyyyyyyyybbbrooooororbbwbbb";
    let (mut guide, error) = refusal(cube, [0; 6]);
    assert!(error.help().contains("more than one cube would fit"), "{error:?}");
    let mut reply = GuideReply::NoCube(error);
    while let GuideReply::NoCube(error) = reply {
        obey(&mut cube, error.help());
        reply = guide.run("done").unwrap();
    }
    assert!(leads_home(&mut guide, cube));
}

#[test]
fn any_piece_that_comes_loose_at_any_move_is_put_back_and_costs_no_move() {
    let (mut on_the_way, GuideReply::Planned { solution, .. }) = read_in(in_hand(MIXED), [0; 6])
    else {
        panic!()
    };
    for made in 0..=solution.len() {
        let meant = turned(in_hand(MIXED), &solution.moves()[..made]);
        let mut damaged = [meant; 28];
        for (index, corner) in CORNERS.into_iter().enumerate() {
            twist(&mut damaged[index], corner, 1);
            twist(&mut damaged[8 + index], corner, 2);
        }
        for (index, [a, b]) in EDGES.into_iter().enumerate() {
            damaged[16 + index].swap(a, b);
        }
        for mut cube in damaged {
            let mut guide = on_the_way.clone();
            let (_, mut reply) = check(&mut guide, cube);
            if reply == GuideReply::NoSlip {
                let differs = |&face: &Face| seen(cube, face, 0) != seen(meant, face, 0);
                reply =
                    check_from(Face::ALL.into_iter().find(differs).unwrap(), &mut guide, cube).1;
            }
            let GuideReply::NoCube(error) = reply else { panic!("after {made}: {reply:?}") };
            obey(&mut cube, error.help());
            let Ok(GuideReply::Planned { solution: new, .. }) = guide.run("done") else { panic!() };
            assert!(cube == meant && new.len() <= solution.len() - made, "after {made}");
            assert!(leads_home(&mut guide, cube));
        }
        told(&mut on_the_way, 1);
    }
}

#[test]
fn a_misreading_is_ruled_out_before_any_work_by_hand() {
    let mut guide = Guide::new();
    let faces = "wwwwwwggg ggyoooooo rrrggyggy wrbrrbrrr ooowbbwbb yybyybyyb";
    let reply = faces.split(' ').map(|face| guide.run(face)).last().unwrap();
    let Ok(GuideReply::NoCube(error)) = reply else { panic!() };
    let (first, _) = error.help().split_once("by hand:").unwrap();
    assert!(first.contains("compare each face") && first.contains("red and orange"), "{error:?}");
}

#[test]
fn done_is_refused_where_hands_cannot_help() {
    assert!(Guide::new().run("done").is_err());
    let mut cube = in_hand(MIXED);
    cube.swap(9, 20);
    let (mut guide, error) = refusal(cube, [0; 6]);
    assert!(!beginner::needs_hands(&guide) && guide.run("done").is_err());
    assert!(error.help().contains("swap blue and yellow"), "{error:?}");
}
