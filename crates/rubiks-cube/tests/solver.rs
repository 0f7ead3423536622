//! Solutions and scrambles.

mod common;

use std::collections::HashMap;

use common::{SUPERFLIP, after, algorithm, cube, random_moves, stickers};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use rubiks_cube::{Cube, Move, Scramble, Scrambler, Solver};

/// The length of the solution, once the plain model has agreed that it is one.
fn solved_in(scramble: &str) -> usize {
    let solution = Solver::new().solve(&cube(scramble));
    let state = stickers::after(format!("{scramble} {solution}").split_whitespace());
    assert!(state.as_bytes().chunks(9).all(|face| face == [face[0]; 9]), "{scramble}");
    assert!(solution.moves().iter().all(|turn| Move::FACE_TURNS.contains(turn)));
    assert_eq!(solution.simplified(), solution);
    solution.moves().len()
}

#[test]
fn random_cubes_held_any_way_take_at_most_twenty_moves() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..300 {
        assert!(solved_in(&random_moves(&mut rng, &Move::ALL, 60).to_string()) <= 20);
    }
}

#[test]
fn near_cubes_are_solved_in_their_breadth_first_distance() {
    let mut distances = HashMap::from([(Cube::SOLVED, 0)]);
    for depth in 1..=4 {
        for start in distances.keys().copied().collect::<Vec<_>>() {
            for turn in Move::FACE_TURNS {
                distances.entry(after(start, &[turn].into_iter().collect())).or_insert(depth);
            }
        }
    }
    for (cube, distance) in distances {
        assert_eq!(Solver::new().solve(&cube).moves().len(), distance);
    }
}

#[test]
fn a_scramble_of_ten_moves_or_fewer_never_gets_a_longer_answer() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let half_turns = algorithm("U2 D2 R2 L2 F2 B2");
    for kinds in [&Move::FACE_TURNS, half_turns.moves()] {
        for round in 0..200 {
            let scramble = random_moves(&mut rng, kinds, 40).simplified().moves().to_vec();
            let scramble: Vec<_> =
                scramble.iter().take(5 + round % 6).map(Move::to_string).collect();
            assert!(solved_in(&format!("x y {}", scramble.join(" "))) <= scramble.len());
        }
    }
}

#[test]
fn the_superflip_and_its_relatives_take_at_most_22_moves() {
    for pattern in ["", "M' S' M S"] {
        assert!(solved_in(&format!("{SUPERFLIP} {pattern}")) <= 22);
    }
}

#[test]
fn a_length_limit_is_met_or_reported() {
    let within = |moves, limit| {
        let solution = Solver::new().solve_within(&cube(moves), limit);
        solution.map(|solution| solution.moves().len()).map_err(|error| error.to_string())
    };
    let twelve = "R U F D L B R' U2 F' D2 L' B";
    assert_eq!((within("", 0), within("R U", 2), within(twelve, 12)), (Ok(0), Ok(2), Ok(12)));
    assert_eq!(within(twelve, usize::MAX), within(twelve, 20));
    assert_eq!(within(twelve, 10).unwrap_err(), "no solution of length 10 or less exists");
    assert!(within(SUPERFLIP, 11).unwrap_err().contains("11 or less was found within"));
}

#[test]
fn a_seed_gives_the_same_cubes_in_every_release() {
    for (seed, states) in [
        (
            0,
            [
                "FDDLUBUDLBRFBRLRUDRRUBFLUDDBLBFDRRBLLFFFLUFURLFUUBRBDD",
                "LRRBUURFUFFBURFUBRFLLBFLDLBRDLDDLLRFDRUBLUDFBUDBRBDDUF",
            ],
        ),
        (
            u64::MAX - 7,
            [
                "BLRLUBULDBUFDRRLDRFULFFBFDDUFFRDRURDUFLLLURBRDDLUBBBFB",
                "BBRDULRDFLUBBRULRBDBURFUBDDLFFFDBURRULFFLUFLDULLFBRDDR",
            ],
        ),
    ] {
        let mut scrambler = Scrambler::from_seed(seed);
        assert_eq!([(); 2].map(|()| scrambler.next_cube().facelets().to_string()), states);
    }
}

#[test]
fn a_copy_of_a_scrambler_draws_the_same_cubes() {
    let mut scrambler = Scrambler::from_seed(5);
    let first = scrambler.next_cube();
    let copied: Vec<Cube> = scrambler.clone().take(3).collect();
    assert_eq!(copied, [(); 3].map(|()| scrambler.next_cube()));
    assert!(!copied.contains(&first));
}

#[test]
fn a_scramble_reaches_its_cube() {
    let mut scrambler = Scrambler::from_key([7; 32]);
    for _ in 0..50 {
        let scramble = Scramble::of(scrambler.next_cube());
        assert_eq!(after(Cube::SOLVED, &scramble.algorithm), scramble.cube);
    }
}

#[test]
fn every_sticker_of_a_random_cube_takes_each_colour_equally_often() {
    let mut scrambler = Scrambler::from_seed(3);
    let mut counts = [[0.0_f64; 6]; 54];
    for _ in 0..6_000 {
        let facelets = scrambler.next_cube().facelets();
        assert!(Cube::try_from(facelets).is_ok());
        facelets.0.iter().zip(&mut counts).for_each(|(&face, seen)| seen[face as usize] += 1.0);
    }
    for (sticker, seen) in counts.iter().enumerate().filter(|(sticker, _)| sticker % 9 != 4) {
        // With five degrees of freedom, chance passes 26 less than once in 10,000 times.
        let chi_squared: f64 = seen.iter().map(|count| (count - 1_000.0).powi(2) / 1_000.0).sum();
        assert!(chi_squared < 26.0, "sticker {sticker}: {seen:?}");
    }
}
