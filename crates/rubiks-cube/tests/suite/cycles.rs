//! What algorithms do to the pieces, against published effects and the sticker model.

use rand::{SeedableRng, rngs::ChaCha8Rng};
use rubiks_cube::{Cube, Cycle, Move};

use crate::common::{SUPERFLIP, cube, random_moves, stickers};

/// The piece of each sticker, by its other faces clockwise.
const OTHER_FACES: &str = "LB B BR L - R FL F RF  FU U UB F - B DF D BD  LU U UR L - R DL D RD
                           LF F FR L - R BL B RB  BU U UF B - F DB D FD  RU U UL R - L DR D LD";

/// The stickers of the piece of this name, clockwise from the one on its first face.
fn stickers_of(name: &str) -> Vec<usize> {
    let others: Vec<&str> = OTHER_FACES.split_whitespace().collect();
    let on = |face: char| {
        let is_it = |&sticker: &usize| {
            others[sticker].len() == name.len() - 1
                && others[sticker].chars().all(|c| name.contains(c))
        };
        (9 * "URFDLB".find(face).unwrap()..).find(is_it).unwrap()
    };
    let first = on(name.chars().next().unwrap());
    [first].into_iter().chain(others[first].chars().map(on)).collect()
}

#[test]
fn the_cycles_rebuild_the_cube_sticker_by_sticker() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let home: [u8; 54] = std::array::from_fn(|sticker| sticker as u8);
    for length in 0..200 {
        let moves = random_moves(&mut rng, &Move::ALL, length % 20);
        let holds =
            ["", "x", "x2", "x'", "z", "z'"].map(|up| ["", "y", "y2", "y'"].map(|y| [up, y]));
        let held = holds.as_flattened().iter().map(|hold| format!("{moves} {}", hold.join(" ")));
        let wanted = (held.map(|moves| stickers::moved(home, moves.split_whitespace())))
            .find(|cube| (4..54).step_by(9).all(|centre| cube[centre] == home[centre]));

        let (cycles, mut rebuilt) = (Cube::from(&moves).cycles(), home);
        for Cycle { pieces, twist, .. } in cycles.corners.iter().chain(&cycles.edges) {
            assert!(pieces.len() > 1 || *twist > 0, "{moves}");
            let mut stops: Vec<Vec<usize>> = pieces.iter().map(|name| stickers_of(name)).collect();
            stops.push(stops[0].clone());
            stops[pieces.len()].rotate_left((*twist).into());
            for pair in stops.windows(2) {
                pair[0].iter().zip(&pair[1]).for_each(|(&from, &to)| rebuilt[to] = home[from]);
            }
        }
        assert_eq!(Some(rebuilt), wanted, "{moves}");
    }
}

#[test]
fn well_known_algorithms_have_their_effects() {
    let flips = "(UR)+ (UF)+ (UL)+ (UB)+ (DR)+ (DF)+ (DL)+ (DB)+ (FR)+ (FL)+ (BL)+ (BR)+";
    for (name, moves, effect) in [
        ("T", "R U R' U' R' F R2 U' R' U' R U R' F'", "(UFR UBR) (UR UL)"),
        ("Y", "F R U' R' U' R U R' F' R U R' U' R' F R F'", "(UFR UBL) (UL UB)"),
        ("H", "M2 U M2 U2 M2 U M2", "(UR UL) (UF UB)"),
        ("Ua", "R U' R U R U R U' R' U' R2", "(UR UL UF)"),
        ("Aa", "x R' U R' D2 R U' R' D2 R2", "(UFR UBL UBR)"),
        ("two twists", "[(R' D' R D)2, U]", "(UFR)- (UBR)+"),
        ("superflip", SUPERFLIP, flips),
        ("rotations", "x y", ""),
    ] {
        let cycles = cube(moves).cycles();
        let shown =
            Vec::from_iter(cycles.corners.iter().chain(&cycles.edges).map(Cycle::to_string));
        assert_eq!(shown.join(" "), effect, "{name}");
    }
}
