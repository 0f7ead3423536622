//! Moves and algorithms, against published figures and the laws of a group.

use std::collections::HashSet;

use rand::{SeedableRng, rngs::ChaCha8Rng};
use rubiks_cube::{Algorithm, Cube, Metric, Move};

use crate::common::{self, after, algorithm, cube, random_moves, stickers};

#[test]
fn each_depth_has_the_published_number_of_positions() {
    let mut seen = HashSet::from([Cube::default()]);
    let mut frontier = vec![Cube::SOLVED];
    for published in [18, 243, 3_240, 43_239, 574_908] {
        let turned = |mut cube: Cube, turn| {
            cube.turn(turn);
            cube
        };
        let next = frontier.iter().flat_map(|&cube| Move::FACE_TURNS.map(|m| turned(cube, m)));
        frontier = next.filter(|&cube| seen.insert(cube)).collect();
        assert_eq!(frontier.len(), published);
    }
}

#[test]
fn debug_output_is_notation_and_stickers() {
    assert_eq!(format!("{:?}", algorithm("R u'").moves()), "[R, u']");
    assert_eq!(format!("{:?}", cube("R")), format!("Cube({})", stickers::after(["R"])));
}

#[test]
fn known_sequences_have_their_orders() {
    for (moves, order) in [
        ("", 1),
        ("x", 4),
        ("R U R' U'", 6),
        ("R U'", 63),
        ("R U", 105),
        ("R U2 D' B D'", 1_260),
        ("R y", 1_260),
        (common::SUPERFLIP, 2),
    ] {
        assert_eq!(algorithm(moves).order(), order, "{moves}");
    }
}

#[test]
fn solved_means_that_every_face_is_one_colour() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let kinds = algorithm("x y z x y z x y z x y z M E R");
    let mut holds = HashSet::new();
    for round in 0..2_000 {
        let moves = random_moves(&mut rng, kinds.moves(), 6 + round % 2);
        let plain = stickers::after(moves.to_string().split(' '));
        let uniform = plain.as_bytes().chunks(9).all(|face| face == [face[0]; 9]);
        assert_eq!(after(Cube::SOLVED, &moves).is_solved(), uniform, "{moves}");
        holds.extend(uniform.then_some(plain));
    }
    assert_eq!(holds.len(), 24);
}

#[test]
fn a_sequence_and_its_inverse_cancel() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for length in 0..300 {
        let moves = random_moves(&mut rng, &Move::ALL, length);
        assert_eq!(cube(&format!("{moves} {}", moves.inverse())), Cube::SOLVED);
        assert_eq!(algorithm(&format!("{moves} {}", moves.inverse())).simplified().moves(), []);
    }
}

#[test]
fn cubes_compose_and_invert_as_their_moves_do() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    for length in 0..100 {
        let [first, second] = [(); 2].map(|()| random_moves(&mut rng, &Move::ALL, length));
        let mut both = Algorithm::from(first.moves().to_vec());
        both.extend(second.clone());
        assert_eq!((both.len(), both.is_empty()), (2 * length, length == 0));
        let product = Cube::from(&first) * Cube::from(&second);
        assert_eq!(product.to_string(), stickers::after((&both).into_iter().map(Move::to_string)));
        assert_eq!(product.inverse(), Cube::from(&both.inverse()));
    }
}

#[test]
fn simplifying_keeps_the_state_and_never_adds_moves() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for length in 0..300 {
        let moves = random_moves(&mut rng, &Move::ALL, length);
        let short = moves.simplified();
        assert_eq!(after(Cube::SOLVED, &short), after(Cube::SOLVED, &moves));
        assert_eq!(short.simplified(), short);
        for metric in [Metric::HalfTurn, Metric::QuarterTurn, Metric::SliceTurn, Metric::Execution]
        {
            assert!(short.count(metric) <= moves.count(metric));
        }
    }
}

#[test]
fn turns_merge_across_parallel_turns_only() {
    for (long, short) in
        [("R R2", "R'"), ("R L M x r R'", "L M x r"), ("U D U", "U2 D"), ("R U R'", "R U R'")]
    {
        assert_eq!(algorithm(long).simplified().to_string(), short);
    }
}

#[test]
fn each_metric_counts_as_cubers_do() {
    for (moves, counts) in [
        ("R'", [1, 1, 1, 1]),
        ("r2", [1, 2, 1, 1]),
        ("M", [2, 2, 1, 1]),
        ("E2", [2, 4, 1, 1]),
        ("x2", [0, 0, 0, 1]),
        ("R3 U4 S", [3, 3, 2, 2]),
    ] {
        let metrics = [Metric::HalfTurn, Metric::QuarterTurn, Metric::SliceTurn, Metric::Execution];
        assert_eq!(metrics.map(|metric| algorithm(moves).count(metric)), counts, "{moves}");
    }
}
