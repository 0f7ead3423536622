//! A beginner who holds the sticker model as the guide says, and types what is there.

use rubiks_cube::{Face, Guide, GuideError, GuideReply, GuideStage};

use crate::common::stickers;

pub const MIXED: &str = "D2 L' B U2 R F' D L2 B' U R2 F L D' B2 R' U F2";
pub const COLOURS: [&str; 6] = ["white", "red", "green", "yellow", "orange", "blue"];

pub type Stickers = [u8; 54];

pub fn in_hand(moves: &str) -> Stickers {
    stickers::moved(std::array::from_fn(|sticker| b"wrgyob"[sticker / 9]), moves.split_whitespace())
}

/// What someone sees in front who holds `cube` as the words for `face` say, and then turns it.
pub fn seen(cube: Stickers, face: Face, quarter_turns: usize) -> String {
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
pub fn read_in(cube: Stickers, turns: [usize; 6]) -> (Guide, GuideReply) {
    let (mut guide, mut reply) = (Guide::new(), GuideReply::Nothing);
    while let GuideStage::Asking(face)
    | GuideStage::Checking(face)
    | GuideStage::CheckingAll(face) = guide.stage()
    {
        reply = guide.run(&seen(cube, face, turns[face as usize])).unwrap();
    }
    (guide, reply)
}

pub fn refusal(cube: Stickers, turns: [usize; 6]) -> (Guide, GuideError) {
    let (guide, GuideReply::NoCube(error)) = read_in(cube, turns) else { panic!("{turns:?}") };
    assert!(matches!(guide.stage(), GuideStage::Mending { .. }));
    let message = format!("error: {error}");
    assert!(message.len() <= 80 && error.help().lines().all(|line| line.len() <= 78), "{error:?}");
    (guide, error)
}

pub fn shows(guide: &Guide, cube: Stickers) -> bool {
    let state = String::from_utf8(cube.into()).unwrap().parse::<rubiks_cube::Facelets>().unwrap();
    guide.net().to_string() == state.net().to_string()
}

pub fn needs_hands(guide: &Guide) -> bool {
    matches!(guide.stage(), GuideStage::Mending { needs_hands: true, .. })
}
