//! A plain cube of 54 stickers, written from the net and sharing nothing with the crate.

const SOLVED: &[u8; 54] = b"UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
const U: usize = 0;
const R: usize = 9;
const F: usize = 18;
const D: usize = 27;
const L: usize = 36;
const B: usize = 45;

/// Each sticker moves on to the next place.
fn cycle(cube: &mut [u8; 54], [a, b, c, d]: [usize; 4]) {
    (cube[b], cube[c], cube[d], cube[a]) = (cube[a], cube[b], cube[c], cube[d]);
}

fn spin(cube: &mut [u8; 54], face: usize, times: usize) {
    for _ in 0..times {
        cycle(cube, [0, 2, 8, 6].map(|sticker| face + sticker));
        cycle(cube, [1, 5, 7, 3].map(|sticker| face + sticker));
    }
}

/// Only `U`, `x` and `y` move stickers; every other move is spelt with them.
fn play(cube: &mut [u8; 54], letter: char) {
    match letter {
        'U' | 'y' => {
            let moved = if letter == 'U' { 3 } else { 9 };
            (0..moved).for_each(|i| cycle(cube, [F + i, L + i, B + i, R + i]));
            spin(cube, U, 1);
            spin(cube, D, if letter == 'U' { 0 } else { 3 });
        }
        'x' => {
            (0..9).for_each(|i| cycle(cube, [F + i, U + i, B + 8 - i, D + i]));
            spin(cube, R, 1);
            spin(cube, L, 3);
        }
        _ => spelling(letter).chars().for_each(|letter| play(cube, letter)),
    }
}

fn spelling(letter: char) -> &'static str {
    match letter {
        'F' => "xUxxx",
        'D' => "xxUxx",
        'B' => "xxxUx",
        'R' => "yFyyy",
        'L' => "yyyFy",
        'z' => "xyxxx",
        'u' => "Dy",
        'd' => "Uyyy",
        'r' => "Lx",
        'l' => "Rxxx",
        'f' => "Bz",
        'b' => "Fzzz",
        'M' => "lLLL",
        'E' => "dDDD",
        'S' => "fFFF",
        _ => panic!("{letter} is not a move"),
    }
}

/// The stickers after moves in standard form.
pub fn after(moves: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    String::from_utf8(moved(*SOLVED, moves).into()).unwrap()
}

/// Any 54 labels, after moves in standard form.
pub fn moved(mut cube: [u8; 54], moves: impl IntoIterator<Item = impl AsRef<str>>) -> [u8; 54] {
    for turn in moves {
        let (letter, amount) = turn.as_ref().split_at(1);
        let times = ["", "2", "'"].iter().position(|&known| known == amount).unwrap() + 1;
        letter.repeat(times).chars().for_each(|letter| play(&mut cube, letter));
    }
    cube
}
