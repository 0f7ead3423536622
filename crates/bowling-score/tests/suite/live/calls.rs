//! The typed calls, against the prompt's commands.

use bowling_score::{
    Ball, BowlingError, Change, ChangeError, LiveGame, LiveReply, ParseGameErrorKind, SavedGame,
};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::common::played;

fn random_ball(rng: &mut ChaCha8Rng) -> (Ball, String) {
    match (rng.random_range(0..8), rng.random_range(0..=10)) {
        (0, _) => (Ball::Gutter, "G".to_owned()),
        (1, _) => (Ball::Foul, "F".to_owned()),
        (2, pins @ 1..=9) => (Ball::Split(pins), format!("S{pins}")),
        (3, _) => (Ball::Pins(10), "10".to_owned()),
        (_, pins) => (Ball::Pins(pins), pins.to_string()),
    }
}

/// Makes a random call, and gives the line that means the same.
fn random_call(
    live: &mut LiveGame,
    rng: &mut ChaCha8Rng,
) -> (String, Result<LiveReply, ChangeError>) {
    let player = rng.random_range(0..=live.players().len());
    let known = live.players().get(player).map_or("Nobody".to_owned(), |it| it.name.clone());
    let name = *["Ana", "ANA", "Bo", "Cy Lee", "Cy, Di", "A: X X X", "민아"].choose(rng).unwrap();
    let (line, changed) = match rng.random_range(0..14) {
        0 => (format!("add {name}"), live.add(name)),
        1 => (format!("drop {known}"), live.drop(player)),
        2 => (format!("rename {known} to {name}"), live.rename(player, name)),
        3..6 => {
            let frame = rng.random_range(0..12);
            let (balls, words): (Vec<_>, Vec<_>) =
                (0..rng.random_range(1..4)).map(|_| random_ball(rng)).unzip();
            (format!("fix {known} {frame} {}", words.join(" ")), live.fix(player, frame, &balls))
        }
        6 => {
            let reply = live.undo_change().map(LiveReply::ChangeUndone);
            let reply = reply.or_else(|| live.undo().map(LiveReply::Undone));
            return ("undo".to_owned(), Ok(reply.unwrap_or(LiveReply::NothingToUndo)));
        }
        _ => {
            let (ball, word) = random_ball(rng);
            return (word, live.bowl(ball).map(|()| LiveReply::Rolled).map_err(ChangeError::Ball));
        }
    };
    (line, changed.map(LiveReply::Changed))
}

#[test]
fn a_random_call_does_what_its_line_does_and_leaves_a_game_that_is_resumed() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let (mut changes, mut refusals) = (0, 0);
    for _ in 0..30 {
        let [mut called, mut typed] = [(); 2].map(|()| LiveGame::new(["Ana", "Bo"]).unwrap());
        for _ in 0..200 {
            let before = called.clone();
            let (line, outcome) = random_call(&mut called, &mut rng);
            let typed_outcome = typed.run(&line).map_err(|error| match error.kind() {
                ParseGameErrorKind::Refused(error) => error,
                // In the tenth frame, a ball too many comes after the game.
                ParseGameErrorKind::Impossible(BowlingError::GameIsOver)
                    if line.starts_with("fix") =>
                {
                    ChangeError::MoreThanAFrame
                }
                ParseGameErrorKind::Impossible(error) => ChangeError::Ball(error),
                kind => panic!("{line}: {kind:?}"),
            });
            assert_eq!((&outcome, &called), (&typed_outcome, &typed), "{line}");
            assert!(outcome.is_ok() || called == before, "{line}");
            changes += usize::from(matches!(outcome, Ok(LiveReply::Changed(_))));
            refusals += usize::from(outcome.is_err());
        }
        assert_is_resumed(&called);
    }
    assert!(changes > 300 && refusals > 1000, "{changes} changes and {refusals} refusals");
}

#[track_caller]
fn assert_is_resumed(live: &LiveGame) {
    let saved = SavedGame::new("", live).unwrap().update("", live).unwrap();
    match SavedGame::last_in(saved.sheet()) {
        Ok(again) => assert_eq!(again.game().players(), live.players()),
        Err(error) => assert!(error.is_over() && live.turn().is_none(), "{}", saved.sheet()),
    }
}

#[test]
fn what_no_line_could_say_is_an_error_and_changes_nothing() {
    let before = played("Ana,Bo", "X X");
    let mut live = before.clone();
    let strike = [Ball::Pins(10)];
    assert_eq!(live.fix(usize::MAX, 1, &strike), Err(ChangeError::NoSuchPlayer));
    assert_eq!(live.fix(0, usize::MAX, &strike), Err(ChangeError::NoSuchFrame));
    assert_eq!(live.fix(0, 1, &[]), Err(ChangeError::NoBalls));
    for ball in [Ball::Pins(11), Ball::Pins(255), Ball::Split(0), Ball::Split(10)] {
        assert_eq!(live.bowl(ball), Err(BowlingError::InvalidNumberOfPins));
        assert_eq!(live.fix(0, 1, &[ball]), Err(BowlingError::InvalidNumberOfPins.into()));
    }
    assert_eq!([live.add(""), live.rename(0, " \t")], [const { Err(ChangeError::NoName) }; 2]);
    assert_eq!((live.undo_change(), live), (None, before));
}

#[test]
fn an_index_tells_apart_players_whom_a_line_cannot() {
    let mut live = played("Ana,Ana 2", "XX XX XX");
    assert_eq!(live.run("fix Ana 2 3 4").unwrap_err().kind(), ParseGameErrorKind::Ambiguous);
    let player = live.find("ana 2").unwrap();
    assert_eq!(live.fix(player, 3, &[Ball::Pins(4)]), Ok(Change::Fix { player: 1, frame: 3 }));
}

#[test]
fn any_name_that_a_call_takes_is_saved_and_resumed() {
    let pieces =
        ["a", "X", "7", "Lane", ":", ",", ";", " ", "\"", "#", "\n", "\u{feff}", "4.3.2026"];
    let (mut rng, mut taken) = (ChaCha8Rng::seed_from_u64(2), 0);
    for _ in 0..2000 {
        let length = rng.random_range(1..6);
        let name = String::from_iter((0..length).map(|_| *pieces.choose(&mut rng).unwrap()));
        let mut live = played("Ana,Bo", "X X");
        let changed = if rng.random() { live.add(&name) } else { live.rename(0, &name) };
        if changed.is_ok() {
            live.bowl(Ball::Pins(7)).unwrap();
            assert_is_resumed(&live);
            taken += 1;
        }
    }
    assert!(taken > 1000, "{taken}");
}
