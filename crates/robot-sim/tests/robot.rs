//! The robot against a plain model, and its errors.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use robot_sim::{Orientation, PathMap, Pose, RobotErrorKind, SimulatedRobot};

fn robot_at(pose: &str) -> SimulatedRobot {
    pose.parse::<Pose>().unwrap().into()
}

fn random_text(rng: &mut ChaCha8Rng, letters: &str, longest: usize) -> String {
    let letters: Vec<char> = letters.chars().collect();
    (0..rng.random_range(0..longest)).map(|_| letters[rng.random_range(0..letters.len())]).collect()
}

/// The heading is a complex number, and a turn multiplies it by i or -i.
fn plain_walk(program: &str) -> String {
    let (mut x, mut y, mut dx, mut dy) = (0, 0, 0, 1);
    for letter in program.to_uppercase().chars() {
        match letter {
            'R' => (dx, dy) = (dy, -dx),
            'L' => (dx, dy) = (-dy, dx),
            'A' => (x, y) = (x + dx, y + dy),
            _ => {}
        }
    }
    let heading = match (dx, dy) {
        (0, 1) => 'N',
        (1, 0) => 'E',
        (0, -1) => 'S',
        _ => 'W',
    };
    format!("{x},{y},{heading}")
}

fn map_of(program: &str) -> String {
    let mut robot = robot_at("-5,9,N");
    let mut map = PathMap::new(robot.pose());
    robot.trace(program).unwrap().for_each(|step| map.record(step));
    map.to_string()
}

#[test]
fn every_step_agrees_with_a_plain_walk() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..200 {
        let program = random_text(&mut rng, "RLArla ,\n\u{a0}\u{feff}", 100);
        let mut robot = SimulatedRobot::default();
        let mut so_far = String::new();
        for step in robot.trace(&program).unwrap() {
            so_far += &step.instruction.to_string();
            assert_eq!(step.pose.to_string(), plain_walk(&so_far));
        }
        assert_eq!(so_far, program.to_uppercase().replace(|c: char| !c.is_alphabetic(), ""));
        assert_eq!(robot.pose().to_string(), plain_walk(&program));
    }
}

#[test]
fn at_keeps_the_bearing_and_orient_keeps_the_cell() {
    let mut robot = robot_at("1,2,W");
    robot.at(-3, 4);
    assert_eq!((robot.coordinates(), robot.bearing()), ([-3, 4], Orientation::West));
    robot.orient(Orientation::South);
    assert_eq!((robot.coordinates(), robot.bearing()), ([-3, 4], Orientation::South));
    assert_eq!(Orientation::ALL.map(|way| way.to_string()), ["north", "east", "south", "west"]);
}

#[test]
fn a_bad_letter_is_named_with_its_place() {
    let error = SimulatedRobot::instructions("R\u{a0}A큐L").unwrap_err();
    assert_eq!(error.to_string(), "'큐' is not an instruction (character 4)");
    assert_eq!((error.kind(), error.span()), (RobotErrorKind::UnknownInstruction('큐'), 4..7));
    assert!(error.help().unwrap().contains("advances"));
}

#[test]
fn overflow_on_any_side_leaves_the_robot_where_it_was() {
    let (max, min) = (i64::MAX - 1, i64::MIN + 1);
    for start in
        [format!("0,{max},N"), format!("{max},0,E"), format!("0,{min},S"), format!("{min},0,W")]
    {
        let mut robot = robot_at(&start);
        let error = robot.evaluate("AARRAA").unwrap_err();
        assert_eq!((error.kind(), error.span()), (RobotErrorKind::Overflow, 1..2));
        assert_eq!(robot, robot_at(&start));
        assert_eq!(robot.evaluate("ARL"), Ok(()));
    }
}

#[test]
fn a_bad_pose_says_which_part_is_wrong() {
    for (text, cause) in [
        ("7,3", "three parts"),
        ("7,3,N,1", "three parts"),
        ("7.5,3,N", "X must be a whole number, and '7.5' is not"),
        ("(7,3,N)", "'(7'"),
        ("7,\u{1b},N", r"'\u{1b}'"),
        ("-99999999999999999999,3,N", "X does not fit in 64 bits"),
        ("7,99999999999999999999,N", "Y does not fit in 64 bits"),
        ("7,3,no", "direction"),
    ] {
        assert!(text.parse::<Pose>().unwrap_err().to_string().contains(cause), "{text}");
    }
    assert_eq!(robot_at(" 7 , -3 , WEST "), robot_at("7,-3,w"));
}

#[test]
fn every_pose_reads_back_from_each_way_of_writing_it() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let extremes = [i64::MIN, -1, 0, i64::MAX];
    for x in extremes.into_iter().chain([(); 50].map(|()| rng.random())) {
        for (y, bearing) in extremes.into_iter().zip(Orientation::ALL) {
            let pose = Pose { x, y, bearing };
            assert_eq!(pose.to_string().parse(), Ok(pose));
            assert_eq!(format!(" {x}, {y} ,{bearing}").to_uppercase().parse(), Ok(pose));
            assert_eq!(bearing.to_string().parse(), Ok(bearing));
        }
    }
}

#[test]
fn instructions_run_one_by_one_as_their_program_does() {
    let mut robot = SimulatedRobot::default();
    for instruction in SimulatedRobot::instructions("RAALALLA").unwrap() {
        robot.execute(instruction).unwrap();
    }
    assert_eq!(robot.pose().to_string(), plain_walk("RAALALLA"));
    let mut at_edge = robot_at(&format!("0,{},N", i64::MAX));
    let error = at_edge.execute(robot_sim::Instruction::Advance).unwrap_err();
    assert_eq!((error.kind(), at_edge.coordinates()), (RobotErrorKind::Overflow, [0, i64::MAX]));
}

#[test]
fn the_map_shows_corners_and_crossings() {
    assert_eq!(map_of("AARARARAAL"), "· ┌─┐\nv─┼─┘\n· S ·\nS start, v end");
    assert_eq!(map_of("ARRAR"), "╷\n<\n< start and end");
}

#[test]
fn the_map_is_scaled_only_when_it_outgrows_the_screen() {
    assert_eq!(map_of(&"A".repeat(23)), format!("^\n{}S\nS start, ^ end", "│\n".repeat(22)));
    let halved = format!("^\n{}S\nS start, ^ end, scale 1:2", "│\n".repeat(11));
    assert_eq!(map_of(&"A".repeat(24)), halved);
    let west = |cells| map_of(&format!("L{}", "A".repeat(cells)));
    assert_eq!(west(39), format!("<{}S\nS start, < end", "─".repeat(77)));
    assert_eq!(west(40), format!("<{}S\nS start, < end, scale 1:2", "─".repeat(39)));
    // A detour inside one cell of the scaled map leaves no trace.
    assert_eq!(map_of(&format!("AARALLAR{}", "A".repeat(22))), halved);
}

#[test]
fn no_path_makes_a_large_map() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..20 {
        let map = map_of(&random_text(&mut rng, "AAAAAAAARL", 20_000));
        assert!(map.lines().count() <= 25 && map.lines().all(|row| row.chars().count() < 80));
    }
}

#[test]
fn noise_is_run_or_refused_at_a_real_place() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(5_000, |rounds| rounds.parse().unwrap());
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let mut refused = 0;
    for _ in 0..rounds {
        let text = random_text(&mut rng, "RLAAAAAa ,,,\n-109NwÉ큐\0\u{200b}", 12);
        let start = Pose { x: i64::MIN + 1, y: i64::MAX - 1, bearing: Orientation::North };
        let mut robot = SimulatedRobot::from(start);
        if let Err(error) = robot.evaluate(&text) {
            refused += 1;
            assert_eq!(text[error.span()].chars().count(), 1);
            assert_eq!(robot.pose(), start);
        }
    }
    assert!(refused > rounds / 2);
}

#[test]
fn a_pose_and_an_instruction_are_padded() {
    let advance = robot_sim::Instruction::Advance;
    assert_eq!(format!("{advance:<2}{:>8}", robot_at("7,3,N").pose()), "A    7,3,N");
}
