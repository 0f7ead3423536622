//! Solutions and scrambles.

use std::cell::Cell;
use std::collections::HashMap;
use std::hint::black_box;
use std::sync::Barrier;
use std::thread;

use rand::{SeedableRng, rngs::ChaCha8Rng};
use rubiks_cube::{Algorithm, Cube, Metric, Move, Scramble, Scrambler, Search, Solution, Solver};

use crate::common::{SUPERFLIP, after, algorithm, cube, random_moves, stickers};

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

/// The solution, once the plain model has agreed that it is one.
fn best_of(search: &Search, scramble: &Algorithm) -> Solution {
    let best = search.best().unwrap();
    let state = stickers::after(format!("{scramble} {}", best.algorithm).split_whitespace());
    assert!(state.as_bytes().chunks(9).all(|face| face == [face[0]; 9]), "{scramble}");
    assert!(best.algorithm.moves().iter().all(|turn| Move::FACE_TURNS.contains(turn)));
    best
}

#[test]
fn no_solution_is_longer_than_the_scramble_that_the_search_is_told_of() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for round in 0..100 {
        let scramble = random_moves(&mut rng, &Move::ALL, 10 + round % 10);
        let length = scramble.count(Metric::HalfTurn);
        let search = Search::new(&Cube::from(&scramble), length);
        search.take_back(&algorithm("R U"));
        search.take_back(&scramble);
        search.run();
        assert!(best_of(&search, &scramble).algorithm.len() <= length, "{scramble}");
    }
}

/// The optimal lengths of the last layer's permutations are well known.
#[test]
fn given_time_the_search_finds_a_shortest_solution_and_says_so() {
    for (name, moves, fewest) in [
        ("Ua", "M2 U M U2 M' U M2", 9),
        ("T", "R U R' U' R' F R2 U' R' U' R U R' F'", 11),
        ("Y", "F R U' R' U' R U R' F' R U R' U' R' F R F'", 13),
        ("Nb", "R' U R U' R' F' U' F R U R' F R' F' R U' R", 14),
    ] {
        let search = Search::new(&cube(moves), usize::MAX);
        search.run();
        // Nothing of 10 moves or fewer is missed, which proves an answer of 11 too.
        let first = search.best().unwrap();
        assert_eq!(first.is_shortest, first.algorithm.len() <= 11, "{name}");
        thread::scope(|scope| [(); 3].map(|()| drop(scope.spawn(|| search.run_while(|| true)))));
        let best = best_of(&search, &algorithm(moves));
        assert_eq!((best.algorithm.len(), best.is_shortest), (fewest, true), "{name}");
    }
}

#[test]
fn a_search_that_is_stopped_again_and_again_skips_nothing() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    for length in [11, 12, 13].repeat(4) {
        let long = random_moves(&mut rng, &Move::FACE_TURNS, 40).simplified();
        let scramble: Algorithm = long.into_iter().take(length).collect();
        // With the limit at the answer, nothing but the answer can be found.
        let search = Search::new(&Cube::from(&scramble), length);
        while !search.best().is_ok_and(|best| best.is_shortest) {
            search.run_while(|| false);
            assert!(search.best().err().is_none_or(|error| !error.to_string().contains("exists")));
        }
        assert!(best_of(&search, &scramble).algorithm.len() <= length);
    }
}

#[test]
fn a_random_cube_improves_with_effort_and_is_never_called_shortest() {
    let mut lengths = [0, 0];
    for cube in Scrambler::from_seed(2).take(10) {
        let search = Search::new(&cube, usize::MAX);
        for (total, questions) in lengths.iter_mut().zip([0_u32, 100]) {
            let left = Cell::new(questions);
            search.run_while(|| left.replace(left.get().saturating_sub(1)) > 0);
            let best = search.best().unwrap();
            assert!(after(cube, &best.algorithm).is_solved() && !best.is_shortest);
            assert!(best.algorithm.len() <= 20);
            *total += best.algorithm.len();
        }
    }
    assert!(lengths[1] < lengths[0] && lengths[1] <= 190, "{lengths:?}");
}

#[test]
fn given_time_a_limit_that_cannot_be_met_is_proved_so() {
    let search = Search::new(&cube(SUPERFLIP), 13);
    search.run_while(|| true);
    assert_eq!(search.best().unwrap_err().to_string(), "no solution of length 13 or less exists");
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

#[test]
fn the_lower_bound_rises_to_the_known_length_and_never_past_it() {
    let na_perm = algorithm("R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'");
    let search = Search::new(&Cube::from(&na_perm), usize::MAX);
    search.take_back(&na_perm);
    let bound = Cell::new(11);
    search.run_while(|| {
        let best = search.best().unwrap();
        assert!((bound.replace(best.lower_bound)..=14).contains(&best.lower_bound));
        assert_eq!(best.is_shortest, best.lower_bound == best.algorithm.len());
        true
    });
    let best = best_of(&search, &na_perm);
    assert_eq!((best.algorithm.len(), best.lower_bound, best.is_shortest), (14, 14, true));
}

#[test]
fn the_best_so_far_can_be_had_while_another_thread_runs() {
    let search = Search::new(&cube(SUPERFLIP), 19);
    let both_started = Barrier::new(2);
    thread::scope(|scope| {
        let running = scope.spawn(|| {
            both_started.wait();
            search.run();
        });
        both_started.wait();
        // Setting up a search takes a small part of the run's time, however busy the machine is.
        let pass_a_little_time = || drop(black_box(Search::new(&cube(SUPERFLIP), 19)));
        // A held lock would hold up the first answer until the run had ended.
        let answers = std::iter::from_fn(|| {
            pass_a_little_time();
            search.best().err().filter(|_| !running.is_finished())
        });
        assert!(answers.filter(|error| !error.is_proved()).count() > 5);
    });
}

#[test]
fn a_cubes_rotation_and_then_its_solution_undone_make_it_however_it_is_held() {
    for up in ["", "x", "x2", "x'", "z", "z'"] {
        for front in ["", "y", "y2", "y'"] {
            let moves = format!("R {up} U {front} F");
            let (rotation, solution) =
                (cube(&moves).rotation(), Solver::new().solve(&cube(&moves)));
            let again = format!("{rotation} {}", solution.inverse());
            let [made, wanted] = [again, moves].map(|it| stickers::after(it.split_whitespace()));
            assert!(made == wanted && rotation.len() <= up.len().min(1) + front.len().min(1));
        }
    }
}
