//! The rules against a plain scorer and a published count of games.

use std::collections::HashMap;

use bowling_score::{Bowling, BowlingError};
use rand::{SeedableRng, rngs::ChaCha8Rng};

use crate::common;

fn played(balls: &[u8]) -> Bowling {
    let mut game = Bowling::default();
    balls.iter().for_each(|&pins| game.roll(pins.into()).unwrap());
    game
}

/// The running totals, if every ball after `balls` knocks down `later` pins.
fn plain_totals(balls: &[u8], later: u32) -> Vec<u32> {
    let ball = |index: usize| balls.get(index).map_or(later, |&pins| pins.into());
    let (mut at, mut total, mut totals) = (0, 0, Vec::new());
    for _ in 0..10 {
        let pair = ball(at) + ball(at + 1);
        total += if ball(at) == 10 || pair == 10 { pair + ball(at + 2) } else { pair };
        at += if ball(at) == 10 { 1 } else { 2 };
        totals.push(total);
    }
    totals
}

fn plain_best(balls: &[u8]) -> u32 {
    let mut first_ball = None;
    for &pins in balls {
        first_ball = if first_ball.is_none() && pins < 10 { Some(pins) } else { None };
    }
    plain_totals(&[balls, &[10 - first_ball.unwrap_or(0)]].concat(), 10)[9]
}

#[test]
fn random_games_agree_with_a_plain_scorer_after_every_ball() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..2_000 {
        let frames = common::random_frames(&mut rng);
        let balls = frames.concat();
        let totals = plain_totals(&balls, 0);
        for rolled in 0..balls.len() {
            let game = played(&balls[..rolled]);
            assert_eq!((game.turn_count(), game.rolls()), (rolled, &balls[..rolled]));
            assert_eq!(game.score(), Err(BowlingError::GameInProgress));
            assert_eq!(game.current_score(), plain_totals(game.rolls(), 0)[9]);
            assert_eq!(game.max_possible(), plain_best(game.rolls()));
            assert_eq!(game.frames().flat_map(|frame| frame.rolls()).count(), rolled);
            assert!(game.frames().all(|frame| !frame.rolls().is_empty()));
            // A total is settled exactly when later balls cannot change it.
            let (low, high) = (plain_totals(game.rolls(), 0), plain_totals(game.rolls(), 1));
            for (index, frame) in game.frames().enumerate() {
                assert_eq!(frame.total(), (low[index] == high[index]).then_some(totals[index]));
            }
        }
        let game = played(&balls);
        assert_eq!((game.score(), game.max_possible()), (Ok(totals[9]), totals[9]));
        assert_eq!(game.frames().map(|frame| frame.rolls()).collect::<Vec<_>>(), frames);
        assert_eq!(game.frames().filter_map(|frame| frame.score()).sum::<u32>(), totals[9]);
    }
}

#[test]
fn undo_leaves_the_game_that_stood_before_the_ball() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..200 {
        let frames = common::random_frames(&mut rng);
        let mut balls = frames.concat();
        let mut game = played(&balls);
        for (frame, pins) in game.frames().zip(&frames) {
            assert_eq!(frame.is_strike(), pins[0] == 10);
            assert_eq!(frame.is_spare(), pins[0] < 10 && pins[0] + pins[1] == 10);
        }
        assert_eq!(game.pins_standing(), 0);
        while let Some(pins) = balls.pop() {
            assert_eq!((game.undo(), &game), (Some(pins), &played(&balls)));
            let most = (0..=10).rfind(|&pins| game.clone().roll(pins).is_ok());
            assert_eq!(Some(game.pins_standing().into()), most);
        }
        assert_eq!(game.undo(), None);
    }
    let mut fouled: Bowling = "F3 F".parse().unwrap();
    assert_eq!((fouled.undo(), fouled.roll(0)), (Some(0), Ok(())));
    assert_eq!(fouled.to_string(), "F3 -");
}

#[test]
fn a_refused_ball_gets_the_first_error_that_applies_and_changes_nothing() {
    let tenth = |balls: &[u8]| [&[0; 18], balls].concat();
    for (balls, pins, error) in [
        (vec![], -1, BowlingError::InvalidNumberOfPins),
        (vec![], 256, BowlingError::InvalidNumberOfPins),
        (vec![5], 6, BowlingError::TooManyPinsInFrame),
        (tenth(&[10, 5]), 6, BowlingError::TooManyPinsInFrame),
        (tenth(&[3, 4]), 11, BowlingError::InvalidNumberOfPins),
        (tenth(&[3, 4]), 0, BowlingError::GameIsOver),
        (tenth(&[3, 7, 5]), 10, BowlingError::GameIsOver),
    ] {
        let mut game = played(&balls);
        assert_eq!(game.roll(pins), Err(error));
        assert_eq!(game, played(&balls));
    }
}

/// The figures are those of OEIS A060853.
#[test]
fn the_published_number_of_games_have_each_score() {
    let mut by_score = [0_u64; 301];
    let mut situations = vec![(Bowling::new(), 1_u64)];
    while !situations.is_empty() {
        let mut merged = HashMap::new();
        for (before, ways) in situations {
            for pins in 0..=10 {
                let mut game = before.clone();
                match game.roll(pins).and_then(|()| game.score()) {
                    Ok(score) => by_score[score as usize] += ways,
                    Err(BowlingError::GameInProgress) => {
                        // Only the frames that are not settled can affect what follows.
                        let open = game.frames().filter(|frame| frame.score().is_none());
                        let open: Vec<Vec<u8>> = open.map(|frame| frame.rolls().into()).collect();
                        let situation = (game.frames().count(), game.current_score(), open);
                        merged.entry(situation).or_insert((game, 0)).1 += ways;
                    }
                    Err(_) => {}
                }
            }
        }
        situations = merged.into_values().collect();
    }
    assert_eq!(by_score.iter().sum::<u64>(), 5_726_805_883_325_784_576);
    assert_eq!((0..=300).max_by_key(|&score| by_score[score]), Some(77));
    assert_eq!(by_score[77], 172_542_309_343_731_946);
}
