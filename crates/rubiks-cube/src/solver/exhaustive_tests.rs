//! A wrong claim of "shortest" is the worst fault that the solver can have. So each rule by which
//! the exhaustive search skips sequences is tested against a search that has none of them.

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::*;
use crate::solver::axis::Axis;
use crate::solver::phase1::Phase1;
use crate::solver::shared::move_set::AFTER_FACE_TURN;

/// The first solution that starts with `path`. It trusts only the filters, tested apart.
fn plainly(cube: Cube, path: &mut Vec<Move>, length: usize) -> Option<Algorithm> {
    let now = cube * Cube::from(&Algorithm::from(path.clone()));
    let left = length - path.len();
    let is_near = |axis: &Axis| Phase1::of(&axis.view(&now)).may_be_within(left);
    if !may_be_solved_within(&now, left) || !Axis::ALL.iter().all(is_near) {
        return None;
    }
    if left == 0 {
        return now.is_solved().then(|| path.clone().into());
    }
    let mut moves = path.last().map_or(MoveSet::FACE_TURNS, |last| AFTER_FACE_TURN[last.index()]);
    moves.find_map(|index| {
        path.push(Move::FACE_TURNS[index]);
        let found = plainly(cube, path, length);
        path.pop();
        found
    })
}

fn found(search: &Exhaustive, part: Part) -> Option<Algorithm> {
    match search.search(part, &mut Budget::new(&|_| true)) {
        Outcome::Found(solution) => Some(solution),
        _ => None,
    }
}

fn scramble(rng: &mut ChaCha8Rng, kinds: &str, length: usize) -> Algorithm {
    let kinds: Algorithm = kinds.parse().unwrap();
    let moves: Algorithm = (0..10 * length).map(|_| *kinds.moves().choose(rng).unwrap()).collect();
    moves.simplified().into_iter().take(length).collect()
}

const ALL: &str = "U U2 U' R R2 R' F F2 F' D D2 D' L L2 L' B B2 B'";
const KINDS: [&str; 4] = [ALL, "U2 R2 F2 D2 L2 B2", "U U2 U' R R2 R'", "U U' D D' R2 L2 F2 B2"];
/// Each looks the same under some rotation. The last ones begin with two turns that commute.
const SYMMETRIC: [&str; 9] = [
    "U2 D2 F2 B2 L2 R2",
    "U D' R L' F B' U D'",
    "M2 U M2 U2 M2 U M2",
    "F2 B2 U D' R2 L2 U D'",
    "(R2 U2)3",
    "(R L U2)3",
    "U D' R L F2 B2 U2",
    "U2 D R L F B U' D2",
    "R L' F' B' U D R2 L",
];

#[test]
fn looking_at_the_inverse_skips_no_solution_in_any_part() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut scrambles: Vec<Algorithm> =
        SYMMETRIC.iter().map(|moves| moves.parse().unwrap()).collect();
    for kinds in KINDS {
        scrambles.extend((2..=11).map(|length| scramble(&mut rng, kinds, length)));
    }
    let mut solutions = 0;
    for moves in scrambles {
        let cube = Cube::from(&moves).recoloured();
        let search = Exhaustive::new(cube);
        for number in 2 * Part::PER_LENGTH..(moves.len().max(10) + 1) * Part::PER_LENGTH {
            let [first, second] = [number / MOVES % MOVES, number % MOVES];
            let mut path = vec![Move::FACE_TURNS[first], Move::FACE_TURNS[second]];
            let wanted = plainly(cube, &mut path, number / Part::PER_LENGTH)
                .filter(|_| AFTER_FACE_TURN[first].has(second));
            solutions += usize::from(wanted.is_some());
            assert_eq!(found(&search, Part::numbered(number)), wanted, "{moves}, part {number}");
        }
    }
    assert!(solutions > 200, "{solutions}");
}

#[test]
fn the_parts_of_a_length_begin_with_every_pair_of_moves() {
    let parts = (0..).map(Part::numbered).skip_while(|part| part.length < 12);
    let starts = parts.take_while(|part| part.length == 12).map(|part| part.first_moves);
    let pairs = (0..18).flat_map(|first| (0..18).map(move |second| [first, second]));
    assert!(starts.eq(pairs.map(|pair| pair.map(MoveSet::only))));
}

#[test]
fn every_long_scramble_is_found_again_at_its_own_length() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for (kinds, length) in
        KINDS.into_iter().flat_map(|kinds| [(kinds, 12); 10]).chain([(ALL, 13); 60])
    {
        let moves = scramble(&mut rng, kinds, length);
        let search = Exhaustive::new(Cube::from(&moves));
        let solution = found(&search, Part::whole(length)).unwrap_or_else(|| panic!("{moves}"));
        assert_eq!(Cube::from(&solution.inverse()), Cube::from(&moves));
    }
}

#[test]
fn a_symmetric_cube_needs_only_some_first_moves_however_it_is_held() {
    for moves in SYMMETRIC {
        for hold in Cube::holds() {
            let cube = (moves.parse::<Cube>().unwrap() * hold).recoloured();
            let search = Exhaustive::using_symmetry(cube);
            let every_start = Exhaustive::new(cube);
            assert!(search.first_moves.count() <= 12, "{moves}");
            for part in (0..=9).map(Part::whole) {
                assert_eq!(found(&search, part), found(&every_start, part), "{moves} {hold}");
            }
        }
    }
    let count =
        |moves: &str| Exhaustive::using_symmetry(moves.parse().unwrap()).first_moves.count();
    assert_eq!([count("R U"), count("U"), count("")], [18, 9, 3]);
}

#[test]
fn a_symmetric_cube_gets_the_same_answers_from_a_search_in_parts() {
    let mut solved_lengths = 0;
    for moves in SYMMETRIC {
        for hold in Cube::holds().step_by(5) {
            let cube = (moves.parse::<Cube>().unwrap() * hold).recoloured();
            let search = Exhaustive::using_symmetry(cube);
            for length in 2..=10 {
                let mut numbers = length * Part::PER_LENGTH..(length + 1) * Part::PER_LENGTH;
                let first = numbers.find_map(|number| found(&search, Part::numbered(number)));
                assert_eq!(first, plainly(cube, &mut Vec::new(), length), "{moves} {hold}");
                solved_lengths += usize::from(first.is_some());
            }
        }
    }
    assert!(solved_lengths >= 5 * SYMMETRIC.len(), "{solved_lengths}");
}
