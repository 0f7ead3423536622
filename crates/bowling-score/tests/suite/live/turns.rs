//! Whose turn it is, and who wins.

use bowling_score::{LiveGame, LiveReply, Mark, Row};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::common::{self, played, sheet};

#[test]
fn turns_pass_a_frame_each_and_undo_walks_them_back() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for count in [1, 2, 3, 4].repeat(25) {
        let names = &["Ana", "민아", "Bo", "Cy"][..count];
        let games: Vec<_> = names.iter().map(|_| common::random_frames(&mut rng)).collect();
        let (mut live, mut before) = (LiveGame::new(names).unwrap(), Vec::new());
        for (frame, player) in (0..10).flat_map(|frame| (0..count).map(move |it| (frame, it))) {
            for (ball, pins) in games[player][frame].iter().enumerate() {
                let turn = live.turn().unwrap();
                assert_eq!(
                    (&*turn.player.name, turn.frame, turn.ball),
                    (names[player], frame + 1, ball + 1)
                );
                assert_eq!(live.winners().count(), 0);
                before.push(live.clone());
                assert_eq!(live.run(&pins.to_string()), Ok(LiveReply::Rolled));
            }
        }
        assert!(live.turn().is_none() && live.run("0").is_err());
        assert!(
            live.players().iter().zip(&games).all(|(it, game)| it.game.rolls() == game.concat())
        );
        while let Some(earlier) = before.pop() {
            assert!(matches!(live.run("undo"), Ok(LiveReply::Undone(_))));
            assert_eq!(live, earlier);
        }
        assert_eq!(live.run("UNDO"), Ok(LiveReply::NothingToUndo));
    }
}

#[test]
fn a_line_holds_balls_for_several_players_and_a_bad_one_changes_nothing() {
    let mut live = played("Ana,Bo", "X 7;/ S8;f");
    assert_eq!(sheet(&live), ["Ana: X S8F", "Bo: 7/"]);
    for (line, span) in [("X X K", 4..5), ("X 5 6", 4..5), ("81", 0..2)] {
        assert_eq!(live.run(line).unwrap_err().span(), span);
    }
    for (line, reply) in
        [(" ", LiveReply::Nothing), ("Help", LiveReply::Help), (" q", LiveReply::Quit)]
    {
        assert_eq!(live.run(line), Ok(reply));
    }
    assert_eq!(live.run("undo"), Ok(LiveReply::Undone(Mark::Foul)));
    assert_eq!(live, played("Ana,Bo", "10 7 3 S8"));
}

#[test]
fn the_best_score_wins_or_ties() {
    let winners = |last_frames: &str| {
        let live = played("Ana,Bo,Cy", &format!("{};{last_frames}", "9-".repeat(27)));
        Vec::from_iter(live.winners().map(|player| player.name.clone()))
    };
    assert_eq!(winners("7- 9- 8-"), ["Bo"]);
    assert_eq!(winners("X-- 9- 9/-"), ["Ana", "Cy"]);
}

#[test]
fn names_must_tell_the_players_apart() {
    let error = |names: &[&str]| LiveGame::new(names).unwrap_err().to_string();
    assert_eq!(error(&[]), "player 1 has no name");
    assert_eq!(error(&["Ana", " "]), "player 2 has no name");
    assert_eq!(error(&["Ana", " ANA"]), "two players are named 'ANA'");
}

#[test]
fn any_name_and_any_lines_give_a_sheet_that_reads_back() {
    assert_eq!(sheet(&played("#1,Bo", "X 7")), ["\"#1\": X", "Bo: 7"]);
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(5_000, |rounds| rounds.parse().unwrap());
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut text = |letters: &str| {
        let letters: Vec<char> = letters.chars().collect();
        String::from_iter((0..rng.random_range(1..8)).map(|_| letters.choose(&mut rng).unwrap()))
    };
    for _ in 0..rounds {
        let Ok(mut live) = LiveGame::new([text("aX1#:\", ;민"), "Bo".to_owned()]) else {
            continue;
        };
        for line in [(); 8].map(|()| text("XXX012345/-FS|  큐")) {
            let before = live.clone();
            if let Err(error) = live.run(&line) {
                assert!(live == before && !line[error.span()].is_empty(), "{line}");
            }
        }
        for player in live.players() {
            let row = Row::from_line(&player.to_string()).unwrap();
            assert_eq!(
                (row.name, row.game),
                (Some(player.name.clone()), Ok(player.game.clone())),
                "{player}"
            );
        }
    }
}

#[test]
fn a_bad_ball_gets_no_advice_about_sheets() {
    let help = |line| played("Ana", "1").run(line).unwrap_err().help().unwrap();
    assert_eq!(help("K"), "marks are X, /, -, F, G and digits");
    assert!(help("X").starts_with("write /"));
}
