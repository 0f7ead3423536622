//! The session, with no terminal.

use std::time::Duration;

use rubiks_cube::{Command, Cube, ParseCommandError, Reply, Scrambler, Session};

use crate::common::{after, algorithm, cube};

fn session(start: &str) -> Session {
    Session::new(cube(start), Scrambler::from_seed(1))
}

/// Types lines parted by `;`, the first at second 0 and then one a second. Returns the last reply.
fn type_in(session: &mut Session, lines: &str) -> Reply {
    let run = |(line, second): (&str, u64)| {
        session.run(line.parse().unwrap(), Duration::from_secs(second))
    };
    lines.split(';').zip(0..).map(run).collect::<Vec<_>>().pop().unwrap()
}

fn win(start: &str, lines: &str) -> Option<(u64, u64)> {
    match type_in(&mut session(start), lines) {
        Reply::Played { win, .. } => win.map(|win| (win.moves, win.time.as_secs())),
        _ => None,
    }
}

#[test]
fn moves_are_quarter_turns_that_still_stand() {
    for (lines, state, moves) in [
        ("FRR'U2R", "F U2 R", 6),
        ("M;x", "M x", 2),
        ("R U;F2;undo", "R U", 2),
        ("R U;;F2;undo;UNDO;redo", "R U", 2),
        ("R;undo;F;redo", "F", 1),
        ("R;shuffle;reset;U", "U", 2),
        ("R;reset;undo", "R", 1),
        ("R;reset;undo;redo", "", 1),
    ] {
        let mut session = session("");
        type_in(&mut session, lines);
        assert_eq!((session.cube(), session.moves()), (cube(state), moves), "{lines}");
    }
}

#[test]
fn only_a_layer_turn_wins() {
    assert_eq!(win("R", "U;U';L' M'"), Some((5, 2)));
    assert_eq!(win("R", "R';undo;redo"), Some((1, 2)));
    for lines in ["x", "R;undo", "R;reset", "R R';y", "R"] {
        assert_eq!(win("", lines), None, "{lines}");
    }
}

#[test]
fn a_win_is_measured_from_the_last_shuffle_or_reset() {
    let Reply::Shuffled(scramble) = type_in(&mut session(""), "shuffle") else { panic!() };
    assert_eq!(after(Cube::SOLVED, &scramble), Scrambler::from_seed(1).next_cube());
    let quarter_turns = scramble.count(rubiks_cube::Metric::QuarterTurn) as u64;
    assert_eq!(win("F", &format!("R;shuffle;;{}", scramble.inverse())), Some((quarter_turns, 2)));
    assert_eq!(win("F", "R;U;reset;D D'"), Some((2, 1)));
    assert_eq!(win("F", "R;shuffle;undo;R' F'"), Some((3, 3)));
}

#[test]
fn questions_change_nothing() {
    let mut session = session("F2");
    let played = type_in(&mut session, "D'");
    for (line, reply) in [
        ("hint", Reply::Hint(algorithm("D").moves()[0])),
        ("solve", Reply::Solution(algorithm("D F2"))),
        ("state", Reply::State(cube("F2 D'").facelets())),
        ("history", Reply::History),
        ("redo", Reply::NothingToRedo),
        (" // note", Reply::Nothing),
        ("Help", Reply::Help),
        (" q ", Reply::Quit),
        ("exit", Reply::Quit),
        ("show", Reply::Show),
    ] {
        assert_eq!(type_in(&mut session, line), reply);
        assert_eq!((session.cube(), session.moves()), (cube("F2 D'"), 1));
        assert!(session.history().eq([played.clone()]), "{line}");
    }
    assert_eq!(type_in(&mut session, "undo"), Reply::Undone(Box::new(played)));
    assert_eq!(type_in(&mut session, "undo"), Reply::NothingToUndo);
    assert_eq!(type_in(&mut session, "hint;F2;hint"), Reply::AlreadySolved);
}

#[test]
fn the_last_ten_million_moves_can_be_undone_and_older_lines_are_forgotten() {
    let mut session = session("");
    type_in(&mut session, "reset;undo;F;U;(R)9999998;D");
    assert_eq!((session.history().count(), session.lines_forgotten()), (3, 1));
    let mut copy = session.clone();
    assert_eq!(type_in(&mut session, "undo;undo;undo;undo"), Reply::NothingToUndo);
    assert_eq!((session.cube(), session.moves()), (cube("F"), 1));
    assert_eq!(type_in(&mut session, "redo;redo;redo;state"), type_in(&mut copy, "state"));
    type_in(&mut session, "reset;B;undo;undo");
    assert_eq!((session.cube(), session.lines_forgotten()), (cube("F U R2 D"), 3));
}

#[test]
fn a_state_replaces_the_cube_as_a_shuffle_does_and_a_typo_in_one_is_refused() {
    let state = cube("R U F2").to_string();
    let mut played = session("");
    assert_eq!(
        type_in(&mut played, &format!("L;{state}")),
        Reply::Loaded(cube("R U F2").facelets())
    );
    assert_eq!((played.cube(), played.moves()), (cube("R U F2"), 1));
    assert_eq!(type_in(&mut played, "undo;state"), Reply::State(cube("L").facelets()));
    assert_eq!(win("", &format!("L;{state};F2 U' R'")), Some((4, 1)));
    for typo in
        [state.replacen('U', "2", 1), state.replacen('U', "R", 1), state.replacen('U', "", 1)]
    {
        assert!(matches!(typo.parse::<Command>(), Err(ParseCommandError::State(_))), "{typo}");
    }
    for moves in ["R U F D L B ".repeat(9), "RU".repeat(27)] {
        assert_eq!(moves.parse(), Ok(Command::Play(algorithm(&moves))));
    }
    assert_eq!("Scramble".parse(), Ok(Command::Shuffle));
}

#[test]
fn a_plan_is_never_longer_than_taking_back_the_moves_since_the_cube_was_solved() {
    let plan = |mut session: Session, lines: &str| {
        let Reply::Solution(plan) = type_in(&mut session, &format!("{lines};solve")) else {
            panic!()
        };
        assert!(after(session.cube(), &plan).is_solved());
        plan.len()
    };
    let (first, second) = ("R U R' U R U'", "y F' U F U2 F' D2 r");
    for before in ["x", "(R U R' U')6", "shuffle;reset", "shuffle;undo", "L2 B;undo"] {
        assert!(plan(session(""), &format!("{before};{first};{second}")) <= 13, "{before}");
    }
    assert!(plan(session(first).scrambled_by(algorithm(first)), second) <= 13);
    // A plan that was made for a bare state gives way once the moves are known.
    let state = cube(&format!("{first} {second}"));
    assert!(plan(session(""), &format!("{state}")) > 13);
    assert!(plan(session(""), &format!("{state};hint;reset;{first};{second}")) <= 13);
}

#[test]
fn hint_after_hint_wins_within_the_first_plan() {
    let mut session = session("");
    for _ in 0..100 {
        let Reply::Solution(plan) = type_in(&mut session, "shuffle;M y;solve") else { panic!() };
        let mut replies = plan.moves().iter().map(|_| {
            let Reply::Hint(turn) = type_in(&mut session, "hint") else { panic!() };
            type_in(&mut session, &turn.to_string())
        });
        assert!(replies.any(|reply| matches!(reply, Reply::Played { win: Some(_), .. })));
    }
}

#[test]
fn a_mistyped_command_gets_a_suggestion() {
    for (typed, meant) in [
        ("shufle", "shuffle"),
        ("suffle", "shuffle"),
        ("UNOD", "undo"),
        ("undo 2", "undo"),
        ("exti", "exit"),
        ("hlp", "help"),
        ("histroi", "history"),
    ] {
        assert_eq!(typed.parse::<Command>(), Err(ParseCommandError::Mistyped(meant)));
    }
    for moves in ["RED", "RUDE", "RED2", "R E D U"] {
        assert_eq!(moves.parse(), Ok(Command::Play(algorithm(moves))));
    }
    for bad_moves in ["K", "RUK", "QRU", "HLT", "REK", "R U K"] {
        assert!(matches!(bad_moves.parse::<Command>(), Err(ParseCommandError::Moves(_))));
    }
}
