//! Games as text, in and out.

use bowling_score::{Ball, Bowling};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::common;

fn game(text: &str) -> Bowling {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[test]
fn numbers_and_marks_give_the_same_balls() {
    for (text, balls) in [
        ("10;7, 3\t0 4", &[10, 7, 3, 0, 4][..]),
        ("x7/-4", &[10, 7, 3, 0, 4]),
        ("|×|7/|–4|", &[10, 7, 3, 0, 4]),
        ("X 73 04", &[10, 7, 3, 0, 4]),
        ("f 10 2", &[0, 10, 2]),
        ("①⑨ ⑦f", &[1, 9, 7, 0]),
        ("S8/ s72 X S9-", &[8, 2, 7, 2, 10, 9, 0]),
        ("10 S8 2", &[10, 8, 2]),
        ("(8)/ G7 g-", &[8, 2, 0, 7, 0, 0]),
        ("G 10 (8) 1", &[0, 10, 8, 1]),
        ("--", &[0, 0]),
        ("|81", &[8, 1]),
        ("\u{feff} ", &[]),
    ] {
        assert_eq!(game(text).rolls(), balls, "{text}");
    }
}

#[test]
fn the_tenth_frame_tells_strikes_from_spares() {
    for (marks, balls) in [
        ("X-/", [10, 0, 10]),
        ("-/X", [0, 10, 10]),
        ("XX-", [10, 10, 0]),
        ("XF/", [10, 0, 10]),
        ("X37", [10, 3, 7]),
        ("X||X5", [10, 10, 5]),
        ("4/||6", [4, 6, 6]),
    ] {
        let game = game(&format!("{}{marks}|", "9F|".repeat(9)));
        assert_eq!(game.frames().last().unwrap().rolls(), balls);
        let written = marks.replace('|', "").replace("37", "3/");
        assert_eq!(game.to_string(), "9F ".repeat(9) + &written);
    }
    assert_eq!(game("0 10 10 0 0").to_string(), "-/ X --");
}

#[test]
fn a_refusal_names_the_frame_the_ball_and_the_cause() {
    let tenth = |marks| "X".repeat(9) + marks;
    for (text, blamed, message, help) in [
        ("81", "81", "frame 1, ball 1 is not a pin count", "write 8 1"),
        ("3 -8", "-8", "frame 1, ball 2 is not a pin count", "write 0 8"),
        ("−8", "−8", "is not a pin count", "write 0 8"),
        ("07", "07", "is not a pin count", "write 0 7"),
        ("3 99", "99", "is not a pin count", ""),
        ("X 10", "10", "frame 2, ball 1 is ambiguous", "write X"),
        ("10|7 3", "10", "is ambiguous", "write X"),
        ("X — 9-", "—", "one miss or two", "--"),
        ("1 2 6 5", "5", "frame 2, ball 2 is more pins than the 4 standing", ""),
        ("X 큐", "큐", "frame 2, ball 1 is not a mark", "marks are"),
        ("X S", "S", "is not a mark", "marks are"),
        ("SX", "S", "is not a mark", "marks are"),
        ("S0", "S", "is not a mark", "marks are"),
        ("-X", "X", "fresh rack", "write /"),
        ("X/", "/", "needs a ball before it", ""),
        ("X|8|5-", "|", "frame 2, ball 2 ends a frame", "write -"),
        ("8||1", "||", "ends a frame", "write -"),
        (&tenth("X|X"), "|", "frame 10, ball 2 ends a frame", "only ||"),
        (&tenth("XX||X"), "||", "frame 10, ball 3 ends a frame", "only ||"),
        (&tenth("X5X"), "X", "frame 10, ball 3 is a strike", "write /"),
        (&tenth("9-/"), "/", "frame 10, ball 3 comes after the game is over", ""),
    ] {
        let error = text.parse::<Bowling>().unwrap_err();
        assert_eq!(&text[error.span()], blamed);
        assert!(error.to_string().starts_with(&format!("'{blamed}' in")), "{error}");
        assert!(error.to_string().contains(message), "{error}");
        assert_eq!(error.help().is_none(), help.is_empty(), "{text}");
        assert!(error.help().is_none_or(|advice| advice.contains(help)), "{text}");
    }
}

#[test]
fn a_huge_word_is_not_repeated() {
    let error = "7".repeat(10_000).parse::<Bowling>().unwrap_err();
    assert!(error.to_string().starts_with("'777777777777…' in frame 1"));
    assert_eq!(error.help(), None);
}

#[test]
fn printed_marks_read_back_as_the_same_game() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..5_000 {
        let balls = common::random_frames(&mut rng).concat();
        let mut played = Bowling::new();
        for &pins in &balls[..rng.random_range(0..=balls.len())] {
            played.roll(pins.into()).unwrap();
        }
        assert_eq!(game(&played.to_string()), played);
    }
    assert_eq!(Bowling::new().to_string(), "");
}

#[test]
fn any_game_in_one_word_is_offered_as_text_that_reads_back() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for _ in 0..3_000 {
        let frames = &common::random_frames(&mut rng)[..rng.random_range(2..=10)];
        let balls = frames.concat();
        let marks = game(&Vec::from_iter(balls.iter().map(u8::to_string)).join(" ")).to_string();
        let marks = marks.trim_start_matches('|').replace('-', "0");
        let digits =
            (!balls.contains(&10)).then(|| String::from_iter(balls.iter().map(u8::to_string)));
        for word in digits.into_iter().chain([marks.replace([' ', '|'], "-")]) {
            let help = word.parse::<Bowling>().unwrap_err().help().expect(&word);
            // A word such as `11-11-11` may be a date, and its hyphens are then not asked about.
            if !help.starts_with("if it is balls") {
                let (_, written) = help.lines().next().unwrap().split_once("write ").unwrap();
                assert_eq!(game(written).rolls(), balls, "{word}");
                assert!(!written.contains('|'));
            }
        }
    }
}

#[test]
fn hyphens_that_cannot_all_part_frames_are_misses_with_no_doubt() {
    for text in ["9-9-9-", "X-8X-8", "----", "17-12-", "3/X-36-X", "X-8", "X -8"] {
        assert_eq!(game(text).turn_count(), text.replace(' ', "").len(), "{text}");
    }
    let advice = "XXXXXXXXX X-X".parse::<Bowling>().unwrap_err().help().unwrap();
    assert!(advice.starts_with("write /"));
}

#[test]
fn a_game_gives_back_the_balls_that_it_was_given_or_read() {
    let balls =
        [Ball::Split(8), Ball::Pins(2), Ball::Gutter, Ball::Foul, Ball::Pins(0), Ball::Split(7)];
    let mut game = Bowling::new();
    balls.into_iter().try_for_each(|ball| game.bowl(ball)).unwrap();
    assert_eq!((game.to_string().as_str(), "⑧/ gf 0(7)".parse()), ("S8/ GF -S7", Ok(game.clone())));
    assert!(game.balls().eq(balls) && game.frames().flat_map(|frame| frame.balls()).eq(balls));
}

#[test]
fn an_errors_kind_tells_a_doubt_from_a_typo_and_from_a_ball_that_cannot_be() {
    use bowling_score::BowlingError::{GameIsOver, InvalidNumberOfPins, TooManyPinsInFrame};
    use bowling_score::ParseGameErrorKind::{Ambiguous, Impossible, Invalid};
    for (texts, kind) in [
        (&["X K", "/", "7X", "7|2"][..], Invalid),
        (&["6-4", "81", "X 10", "X- 34", "X X81", "9/15", "3/4/24", "X —"], Ambiguous),
        (&["X 78", "7 8"], Impossible(TooManyPinsInFrame)),
        (&["78"], Impossible(InvalidNumberOfPins)),
        (&["XXXXXXXXXXXXX"], Impossible(GameIsOver)),
    ] {
        for text in texts {
            assert_eq!(text.parse::<Bowling>().unwrap_err().kind(), kind, "{text}");
        }
    }
}

#[test]
fn a_game_of_any_kinds_of_ball_reads_back_after_each_of_them() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    for _ in 0..500 {
        let mut game = Bowling::new();
        for pins in common::random_frames(&mut rng).concat() {
            let kinds = [Ball::Pins(pins), Ball::Split(pins), Ball::Gutter, Ball::Foul];
            let ball =
                *kinds.choose(&mut rng).filter(|ball| ball.pins() == pins).unwrap_or(&kinds[0]);
            game.bowl(ball).or_else(|_| game.bowl(kinds[0])).unwrap();
            assert_eq!(game.to_string().parse().as_ref(), Ok(&game), "{game}");
        }
    }
}
