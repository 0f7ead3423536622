//! A live game in a sheet: added, found again among other text, and resumed.

use bowling_score::{BowlingError, LiveGame, LiveReply, Mark, SavedGame};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::common;

fn played(mut live: LiveGame, balls: &str) -> LiveGame {
    live.run(balls).unwrap();
    live
}

fn ana_and_bo(balls: &str) -> LiveGame {
    played(LiveGame::new(["Ana", "Bo"]).unwrap(), balls)
}

fn added(sheet: &str, live: &LiveGame) -> SavedGame {
    SavedGame::new(sheet, live).unwrap().update(sheet, live).unwrap()
}

#[test]
fn a_game_is_added_after_one_blank_line_with_the_sheets_line_ends() {
    for (old, new) in [
        ("", "Ana: X\nBo:\n"),
        ("Cy: 1", "\n\nAna: X\nBo:\n"),
        ("Cy: 1\n", "\nAna: X\nBo:\n"),
        ("Cy: 1\n\n", "Ana: X\nBo:\n"),
        ("Cy: 1\n,, ", "\nAna: X\nBo:\n"),
        ("\u{feff}# a\r\nCy: 1", "\r\n\r\nAna: X\r\nBo:\r\n"),
        ("Cy: 1\r", "\rAna: X\rBo:\r"),
        ("# a\nCy: 1\r", "\rAna: X\nBo:\n"),
    ] {
        let saved = added(old, &ana_and_bo("X"));
        assert_eq!((saved.sheet(), saved.was_missing()), (&*format!("{old}{new}"), false));
        assert_eq!(SavedGame::last_in(saved.sheet()).unwrap().game().players().len(), 2);
    }
}

#[test]
fn the_game_is_found_among_its_twins_whatever_is_added_around_it() {
    let twin = "Ana: X\nBo:\n";
    let saved = added(twin, &ana_and_bo("X"));
    let befores = ["", "Cy: 1\n\n", "Cy: 1\n\nDi: 2\n\n"];
    for (before, after) in befores.into_iter().flat_map(|it| [(it, ""), (it, twin)]) {
        let sheet = |ours: &str| format!("{before}{twin}\n{ours}\n{after}");
        let next = saved.update(&sheet(twin), &ana_and_bo("X 7")).unwrap();
        assert_eq!(next.sheet(), sheet("Ana: X\nBo: 7\n"), "{before}{after}");
    }
    // Another lane has gone on with the twin.
    let next = saved.update("Ana: X\nBo: 3\n\nAna: X\nBo:\n", &ana_and_bo("X 7")).unwrap();
    assert_eq!(next.sheet(), "Ana: X\nBo: 3\n\nAna: X\nBo: 7\n");
    // Text above it has gone.
    let saved = added(&format!("Cy: 1\n\n{twin}"), &ana_and_bo("X"));
    let next = saved.update(&format!("{twin}\n{twin}"), &ana_and_bo("X 7")).unwrap();
    assert_eq!(next.sheet(), "Ana: X\nBo:\n\nAna: X\nBo: 7\n");
}

#[test]
fn lines_that_were_edited_meanwhile_stay_and_the_game_is_added_afresh() {
    let saved = added("Ana: X\nBo:\n", &ana_and_bo("X"));
    let next = saved.update("Ana: X\nBo:\n\nAna: 9\nBo:\n", &ana_and_bo("X 7")).unwrap();
    assert_eq!(next.sheet(), "Ana: X\nBo:\n\nAna: 9\nBo:\n\nAna: X\nBo: 7\n");
    assert!(next.was_missing());
    assert!(!next.update(next.sheet(), &ana_and_bo("X 7/")).unwrap().was_missing());
    // The older twin now stands where the game stood.
    for sheet in ["Cy: 1\n\nAna: X\nBo:\n\nAna: 9\nBo:\n", "Cy: 1\n\nAna: X\nBo:\n"] {
        let next = saved.update(sheet, &ana_and_bo("X 7")).unwrap();
        assert_eq!(next.sheet(), format!("{sheet}\nAna: X\nBo: 7\n"));
    }
}

#[test]
fn a_line_is_found_again_however_it_was_spelt() {
    for (old, new) in [
        ("  \"Big Al\": X", "  \"Big Al\": X 72"),
        ("\u{feff}\"#1\": X # a", "\u{feff}\"#1\": X 72 # a"),
        ("\"Al \"\"A\"\": X # 4.3.2026\"", "Al \"A\": X 72 # 4.3.2026"),
        ("Al,X,\"# late, again\"", "Al: X 72  # late, again"),
        ("\" # :\" # note\"", "\"#\": |72 # note\""),
        ("Al: G (8)", "Al: GS8 72"),
    ] {
        let mut saved = SavedGame::last_in(old).unwrap();
        for ball in ["7", "2"] {
            saved = saved.update(saved.sheet(), &played(saved.game().clone(), ball)).unwrap();
        }
        assert_eq!(saved.sheet(), new);
    }
}

#[test]
fn a_name_that_looks_like_a_header_makes_no_table() {
    for name in ["Player;1;2;3", "Frame 1\tFrame 2\t3", "Name;Frames;", "Name;Score;x", "Balls"] {
        for names in [&[name][..], &[name, "Bo"], &["Bo", name]] {
            let live = played(LiveGame::new(names).unwrap(), "1");
            let saved = added("", &live);
            for sheet in [saved.sheet(), added(saved.sheet(), &live).sheet()] {
                assert_eq!(SavedGame::last_in(sheet).unwrap().game().players(), live.players());
            }
        }
    }
    assert!(SavedGame::last_in("Name,1,2,Total:\nAna,X,3").is_err());
}

#[test]
fn a_name_full_of_signs_is_saved_without_a_look_at_each() {
    // With the line read again for each sign, these would take minutes.
    for sign in [" a#", "a:", ",\"#\"", " 4.3.2026 1:11", " May"] {
        let name = format!("Ana{}", sign.repeat(60_000));
        let saved = SavedGame::last_in(&format!("{name}: X  # late")).unwrap();
        let saved = saved.update(saved.sheet(), &played(saved.game().clone(), "5")).unwrap();
        assert!(saved.sheet().ends_with(": X 5  # late"), "{sign}");
    }
}

#[test]
fn any_line_that_resumes_is_rewritten_in_place() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(20_000, |rounds| rounds.parse().unwrap());
    let pieces = ["a", "X", ":", ": X", ",", ";", "\t", " ", "\"", "\"", "#", " # ", "4.3.2026"];
    let (mut rng, mut resumed) = (ChaCha8Rng::seed_from_u64(2), 0);
    for _ in 0..rounds {
        let length = rng.random_range(2..10);
        let line = String::from_iter((0..length).map(|_| *pieces.choose(&mut rng).unwrap()));
        let Ok(mut saved) = SavedGame::last_in(&line) else { continue };
        resumed += 1;
        for ball in ["7", "2", "add Bo"] {
            saved = saved.update(saved.sheet(), &played(saved.game().clone(), ball)).unwrap();
        }
        let again = SavedGame::last_in(saved.sheet()).unwrap();
        assert_eq!(again.game().players(), saved.game().players(), "{line:?}");
        let name = &saved.game().players()[0].name;
        let alone = played(saved.game().clone(), &format!("drop {name}"));
        let saved = saved.update(saved.sheet(), &alone).unwrap();
        // A date in the name leaves with its player.
        let dates = |text: &str| text.matches("4.3.2026").count();
        assert!(dates(saved.sheet()) + dates(name) >= dates(&line), "{line:?}");
        assert!(saved.sheet().lines().count() <= 2 && saved.rows().len() == 1, "{line:?}");
    }
    assert!(resumed > rounds / 20, "{resumed}");
}

#[test]
fn a_dropped_line_takes_no_blank_line_with_it() {
    for (old, line, new) in [
        ("Ana: X\r\nBo: 1\r\n", "drop Ana", "Bo: 1\r\n"),
        ("\u{feff}Ana: X\nBo: 1", "drop Bo", "\u{feff}Ana: X"),
        ("\u{feff}Ana: X # a\nBo: 1", "drop Ana", "\u{feff}# a\nBo: 1"),
        ("Ana: X\rBo: 1\n\n# end", "drop Bo", "Ana: X\n\n# end"),
    ] {
        let saved = SavedGame::last_in(old).unwrap();
        assert_eq!(saved.update(old, &played(saved.game().clone(), line)).unwrap().sheet(), new);
    }
}

#[test]
fn undo_brings_back_every_byte() {
    let sheets = [
        "Ana: X 9-  # new ball\nBo: 7/ 8\n",
        "\u{feff}# night\r\n  Ana: 10 9 0 = 28\r\n# late\nBo: 2026-09-15 7/ 8 (26)  # slow",
        "Cy: X\n\nLane: 7\nAna: X 9-\nBo: 7\n# the end\n",
    ];
    let plays =
        ["drop Ana", "drop Bo", "drop Ana,1", "1,drop Bo,add Di", "rename Bo to Di,drop Di"];
    for (sheet, play) in sheets.into_iter().flat_map(|sheet| plays.map(|play| (sheet, play))) {
        let mut saved = SavedGame::last_in(sheet).unwrap();
        let (mut live, mut texts) = (saved.game().clone(), Vec::new());
        for line in play.split(',') {
            texts.push(saved.sheet().to_owned());
            live.run(line).unwrap();
            saved = saved.update(saved.sheet(), &live).unwrap();
        }
        // Another lane adds its game meanwhile.
        saved = saved.update(&format!("{}\n\nEd: 1\n", saved.sheet()), &live).unwrap();
        while let Some(text) = texts.pop() {
            live.run("undo").unwrap();
            saved = saved.update(saved.sheet(), &live).unwrap();
            assert_eq!(saved.sheet(), format!("{text}\n\nEd: 1\n"), "{play}");
        }
    }
}

#[test]
fn undo_keeps_a_comment_that_was_written_meanwhile() {
    let saved = SavedGame::last_in("Ana: X\nBo: 7\n").unwrap();
    let live = played(saved.game().clone(), "drop Ana");
    let saved = saved.update(saved.sheet(), &live).unwrap();
    let saved = saved.update("Bo: 7  # alone\n", &played(live, "undo")).unwrap();
    assert_eq!(saved.sheet(), "Ana: X\nBo: 7  # alone\n");
}

#[test]
fn several_commands_between_two_saves_keep_the_order() {
    let saved = SavedGame::last_in("Ana: X\nBo: X\nCy: X\n").unwrap();
    let lines = ["drop Ana", "add Di", "add Ana"];
    let live = lines.into_iter().fold(saved.game().clone(), played);
    assert_eq!(saved.update(saved.sheet(), &live).unwrap().sheet(), "Bo: X\nCy: X\nDi:\nAna:\n");
}

#[test]
fn a_renamed_player_keeps_their_line_though_a_ball_comes_before_the_save() {
    let saved = SavedGame::last_in("  Anna: 7  # lane 4\nBo:\n").unwrap();
    let live = ["rename Anna to Ana", "2"].into_iter().fold(saved.game().clone(), played);
    assert_eq!(saved.update(saved.sheet(), &live).unwrap().sheet(), "  Ana: |72  # lane 4\nBo:\n");
}

#[test]
fn a_name_is_never_written_twice_in_a_group() {
    let saved = added("", &ana_and_bo("X"));
    for (by_hand, line, afresh) in [
        ("cy: 7", "add Cy", "Ana: X\nBo:\nCy:\n"),
        ("Cy:", "rename Bo to Cy", "Ana: X\nCy:\n"),
        ("Ana: X", "7", "Ana: X\nBo: 7\n"),
    ] {
        let sheet = format!("{}{by_hand}\n", saved.sheet());
        let next = saved.update(&sheet, &played(saved.game().clone(), line)).unwrap();
        assert_eq!((next.sheet(), next.was_missing()), (&*format!("{sheet}\n{afresh}"), true));
    }
    let next = saved.update("Ana: X\nBo:\nCy:\n", &ana_and_bo("X 7")).unwrap();
    assert_eq!((next.sheet(), next.was_missing()), ("Ana: X\nBo: 7\nCy:\n", false));
}

#[test]
fn only_an_unfinished_last_game_of_the_same_players_would_be_buried() {
    let buries = |sheet| SavedGame::new(sheet, &ana_and_bo("X")).unwrap().would_bury_a_game();
    assert!(buries("BO: 1\nana:\n\n# a note"));
    let over = "Ana: XXXXXXXXXXXX\nBo: XXXXXXXXXXXX";
    for sheet in ["", "Ana: 1", "Ana: 1\nBo:\nCy:", "Ana: 1\nBo:\n\nCy: 1", over] {
        assert!(!buries(sheet), "{sheet}");
    }
    assert!(!added("", &ana_and_bo("X")).would_bury_a_game());
}

#[test]
fn comments_indents_and_unchanged_lines_stay_as_they_were_written() {
    let sheet = "\u{feff}Lane #3,10  # 10 # ten\r\n# Bo left\r\n  Cy: S8 1\r\n\r\n# the end";
    let saved = SavedGame::last_in(sheet).unwrap();
    assert_eq!(Vec::from_iter(saved.rows().iter().map(|row| row.line)), [1, 3]);
    let next = saved.update(sheet, &played(saved.game().clone(), "7")).unwrap();
    assert_eq!(next.sheet(), sheet.replace("#3,10", "#3: X 7"));
}

#[test]
fn a_late_player_catches_up_and_only_new_balls_are_undone() {
    let mut live = SavedGame::last_in("Ana: X X\nLate:\nBo: 9- 8").unwrap().game().clone();
    let mut before = Vec::new();
    for (name, pins) in [("Late", 10), ("Late", 3), ("Late", 4), ("Bo", 2), ("Ana", 5)] {
        assert_eq!(live.turn().unwrap().player.name, name);
        before.push(live.clone());
        live.roll(pins).unwrap();
    }
    assert_eq!(live.roll(6), Err(BowlingError::TooManyPinsInFrame));
    for mark in [Mark::Pins(5), Mark::Spare, Mark::Pins(4), Mark::Pins(3), Mark::Strike] {
        assert_eq!(live.undo(), Some(mark));
        assert_eq!(Some(&live), before.pop().as_ref());
    }
    assert_eq!(live.run("undo"), Ok(LiveReply::NothingToUndo));
}

#[test]
fn a_sheet_that_cannot_be_resumed_says_why_and_where() {
    for (sheet, cause, line, help) in [
        ("# none\n", "no game", None, ""),
        ("Name,1,2\nAna,X,3", "a table", None, ""),
        ("Bowler,Series\nAna,500", "a table", None, ""),
        ("K\n\nAna: X\nBo: K", "'K' in frame 1", Some(4), "marks are"),
        ("Ana: X\n7 2", "player 2 has no name", Some(2), "a name and balls"),
        ("Ana: X\nBo: 1\nANA: 2", "two players", Some(3), "blank line"),
        ("Bo: 1\n\nAna: XXXXXXXXXXXX\n\n", "is over", Some(3), "a new game"),
    ] {
        let error = SavedGame::last_in(sheet).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(error.row().map(|row| row.line), line, "{sheet}");
        assert_eq!(error.help().is_some_and(|it| it.contains(help)), !help.is_empty(), "{sheet}");
    }
    assert!(SavedGame::new("Name,1,2", &ana_and_bo("X")).is_err());
    assert!(added("", &ana_and_bo("X")).update("Name,1,2", &ana_and_bo("X 7")).is_err());
}

#[test]
fn any_game_is_resumed_at_any_ball_after_any_text() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(100, |rounds| rounds.parse().unwrap());
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..rounds {
        let mut text = |letters: &str, most| {
            let letters: Vec<char> = letters.chars().collect();
            let length = rng.random_range(0..most);
            String::from_iter((0..length).map(|_| letters.choose(&mut rng).unwrap()))
        };
        let (old, name) = (text("aX1#:\", \r\n\n민\u{feff}", 20), text("aX1#:\"; 민", 6));
        let Ok(mut live) = LiveGame::new([&name, "Bo"]) else { continue };
        let games = [(); 2].map(|()| common::random_frames(&mut rng));
        let mut saved = SavedGame::new(&old, &live).unwrap();
        for &pins in (0..10).flat_map(|frame| games.iter().flat_map(move |game| &game[frame])) {
            live.roll(pins.into()).unwrap();
            saved = saved.update(saved.sheet(), &live).unwrap();
            assert!(saved.sheet().starts_with(&old) && !saved.was_missing(), "{old:?} {name:?}");
            if live.turn().is_some() && rng.random_ratio(1, 5) {
                saved = SavedGame::last_in(saved.sheet()).unwrap();
                live = saved.game().clone();
            }
        }
        let stored = saved.rows().into_iter().map(|row| row.game.unwrap().rolls().to_vec());
        assert!(stored.eq(games.iter().map(|game| game.concat())), "{old:?} {name:?}");
    }
}

#[test]
fn a_split_stays_through_balls_fixes_and_undo_however_it_was_written() {
    let mut saved = SavedGame::last_in("Ana: S8 1 ⑦/ 9-\n").unwrap();
    let mut live = saved.game().clone();
    for (line, sheet) in [
        ("s6", "Ana: S81 S7/ 9- S6\n"),
        ("fix Ana 2 X", "Ana: S81 X 9- S6\n"),
        ("undo", "Ana: S81 S7/ 9- S6\n"),
        ("undo", "Ana: S8 1 ⑦/ 9-\n"),
        ("6 F", "Ana: S81 S7/ 9- 6F\n"),
        ("fix Ana 4 ⑥F", "Ana: S81 S7/ 9- S6F\n"),
    ] {
        live.run(line).unwrap();
        saved = saved.update(saved.sheet(), &live).unwrap();
        assert_eq!((saved.sheet(), saved.was_missing()), (sheet, false));
    }
}

#[test]
fn a_group_of_just_the_games_players_is_preferred_to_one_of_more() {
    let alone = |balls| played(LiveGame::new(["Ana"]).unwrap(), balls);
    let saved = added("Ana: 9\nBo:\n", &alone("9 0"));
    for above in ["", "Cy: 1\n\n"] {
        let sheet = |ours| format!("{above}Ana: 9-\nBo: 7/\n\nAna: {ours}\n\nAna: 3\nBo:\n");
        assert_eq!(saved.update(&sheet("9-"), &alone("9 0 10")).unwrap().sheet(), sheet("9- X"));
        assert!(saved.update(&sheet("8-"), &alone("9 0 10")).unwrap().was_missing());
    }
}

/// The model is a list of games, in the order of their first saves.
#[test]
fn lanes_that_share_a_sheet_and_names_each_keep_their_own_game() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(300, |rounds| rounds.parse().unwrap());
    let lineups = [&["Ana"][..], &["Ana"], &["Ana", "Bo"], &["Ana", "Bo"], &["Bo", "Ana"]];
    // So few kinds of line that lanes often have the same balls.
    let lines =
        ["X", "X", "X", "9", "0", "undo", "add Bo", "drop Bo", "rename Bo to Cy", "fix Ana 1 X"];
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    for _ in 0..rounds {
        let (mut sheet, mut model) = (String::new(), Vec::<(LiveGame, SavedGame)>::new());
        for _ in 0..60 {
            let lane = rng.random_range(0..=model.len());
            if lane == model.len() {
                let live = LiveGame::new(*lineups.choose(&mut rng).unwrap()).unwrap();
                let saved = SavedGame::new(&sheet, &live).unwrap();
                model.push((played(live, "X"), saved));
            } else if model[lane].0.run(lines.choose(&mut rng).unwrap()).is_err() {
                continue;
            }
            let (live, saved) = &mut model[lane];
            *saved = saved.update(&sheet, live).unwrap();
            sheet = saved.sheet().to_owned();
            let group = |(live, _): &(LiveGame, _)| -> String {
                live.players().iter().map(|it| format!("{}\n", it.to_string().trim_end())).collect()
            };
            assert_eq!(sheet, Vec::from_iter(model.iter().map(group)).join("\n"));
        }
    }
}
