//! The typed calls, against the prompt's commands.

use bowling_score::{
    Ball, Bowling, BowlingError, Change, ChangeError, LiveGame, LiveReply, Mark,
    ParseGameErrorKind, Player, PlayersErrorKind, SavedGame,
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
    let name = *["Ana", "ANA", "Bo", "Cy Lee", "Cy; Di", "A: X X X", "민아"].choose(rng).unwrap();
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

fn random_name(rng: &mut ChaCha8Rng) -> String {
    let pieces = [
        "a", "X", "7", "Lane", "Week 2", "Date", "Name,1,2", "Frames", ":", ": X X X", ",", ";",
        " ", "\t", "\"", "#", "-", "|", "\n", "\r", "\u{1b}", "\u{85}", "\u{feff}", "4.3.2026",
        "7:30", "민",
    ];
    String::from_iter((0..rng.random_range(1..6)).map(|_| *pieces.choose(rng).unwrap()))
}

#[test]
fn new_resume_add_and_rename_take_the_same_names_and_each_is_saved_and_resumed() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(1500, |rounds| rounds.parse().unwrap());
    let (mut rng, mut taken) = (ChaCha8Rng::seed_from_u64(2), 0);
    for _ in 0..rounds {
        let name = random_name(&mut rng);
        let mut game = || ["", "7", "X", "X 9-"].choose(&mut rng).unwrap().parse().unwrap();
        let resumed = LiveGame::resume(vec![Player::new(&name, game()), Player::new("Bo", game())]);
        let new = LiveGame::new([&name, "Bo"]);
        let [mut added, mut renamed] = [(); 2].map(|()| played("Ana,Bo", "X X"));
        let changes = [added.add(&name), renamed.rename(0, &name)];
        assert_eq!(changes.map(|it| it.is_ok()), [new.is_ok(); 2], "{name:?}");
        let holds_a_game = new.as_ref().is_err_and(|it| it.kind() == PlayersErrorKind::GameInName);
        assert_eq!(resumed.is_ok(), new.is_ok() || holds_a_game, "{name:?}");
        taken += usize::from(new.is_ok());
        for mut live in [new, resumed, Ok(added), Ok(renamed)].into_iter().flatten() {
            assert_is_resumed(&live);
            live.bowl(Ball::Pins(1)).unwrap();
            assert_is_resumed(&live);
        }
    }
    assert!((rounds / 2..rounds * 9 / 10).contains(&taken), "{taken}");
}

#[test]
fn a_refused_name_has_a_kind_and_a_player() {
    for (name, kind) in [
        (" ,", PlayersErrorKind::NoName),
        ("A\nB", PlayersErrorKind::LineBreakInName),
        ("A\rB", PlayersErrorKind::LineBreakInName),
        ("A: X X X", PlayersErrorKind::GameInName),
        (" ana ", PlayersErrorKind::NameTaken),
    ] {
        let error = LiveGame::new(["Ana", name, "Cy"]).unwrap_err();
        assert_eq!((error.kind(), error.player()), (kind, 1));
    }
}

#[test]
fn only_a_typed_name_is_refused_for_a_comma_or_a_control_character() {
    for name in ["Lee, Bo", "A\tB"] {
        let mut live = played("Ana", "");
        for line in [format!("add {name}"), format!("rename Ana to {name}")] {
            let refused = ParseGameErrorKind::Refused(ChangeError::NotOneName);
            assert_eq!(live.run(&line).unwrap_err().kind(), refused);
        }
        assert_eq!(live.add(name), Ok(Change::Add(1)));
    }
}

#[test]
fn the_balls_of_any_game_print_as_words_that_parse_as_it_and_its_frames_count_from_one() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for _ in 0..500 {
        let mut game = Bowling::new();
        while !game.is_complete() {
            let (ball, word) = random_ball(&mut rng);
            assert_eq!(ball.to_string(), word);
            if game.bowl(ball).is_ok() {
                let words = Vec::from_iter(game.balls().map(|ball| ball.to_string()));
                assert_eq!(words.join(" ").parse().as_ref(), Ok(&game));
            }
        }
        assert!(game.frames().map(|frame| frame.number()).eq(1..=10));
    }
}

#[test]
fn short_values_are_padded_and_a_split_is_told_its_own_range() {
    let ana = Player::new("Ana", "X 9-".parse().unwrap());
    let padded = format!("{:>3}{:^3}{:<5}{ana:>10}", Ball::Split(8), Mark::Spare, ana.game);
    assert_eq!(padded, " S8 / X 9-  Ana: X 9-");
    assert!(Bowling::new().bowl(Ball::Split(10)).unwrap_err().to_string().contains("1 to 9"));
}

#[test]
#[expect(unused_must_use, reason = "the compiler must warn of an update that is thrown away")]
fn an_update_leaves_the_saved_game_as_it_was() {
    let saved = SavedGame::last_in("Ana: X\n").unwrap();
    saved.update(saved.sheet(), &played("Ana", "X 7")).unwrap();
    assert_eq!(saved.sheet(), "Ana: X\n");
}
