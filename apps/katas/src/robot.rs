//! `katas robot`.

use anyhow::Result;
use robot_sim::{Instruction, PathMap, Pose, RobotError, SimulatedRobot};
use serde::Serialize;

use crate::diagnostic::Diagnostic;
use crate::input::{Chunks, Input};
use crate::output::Output;

const EXAMPLES: &str = "Examples:
  katas robot --start 7,3,N RAALAL
  katas robot --trace RA LA
  katas robot --map AAARAAARA";

/// Run a robot on a grid, and print where it ends
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("words", |words| {
    words.value_name("INSTRUCTIONS").help("R turns right, L turns left and A advances")
}))]
pub struct Args {
    /// Where the robot starts; east is +x and north is +y
    #[arg(long, value_name = "X,Y,DIR", default_value_t, allow_hyphen_values = true)]
    start: Pose,

    #[command(flatten)]
    input: Input,

    /// Print the pose after each instruction
    #[arg(long)]
    trace: bool,

    /// Draw the path
    #[arg(long, conflicts_with = "json")]
    map: bool,

    /// Print JSON Lines
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct PoseJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    instruction: Option<String>,
    x: i64,
    y: i64,
    bearing: String,
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    let mut robot = SimulatedRobot::from(args.start);
    let mut map = args.map.then(|| PathMap::new(args.start));
    let mut program = args.input.chunks("instructions such as RAALAL", out)?;
    while program.advance([])? {
        let refused = |error| args.input.advise(diagnostic(&error, &program));
        if args.trace || args.map {
            for step in robot.trace(program.chunk()).map_err(refused)? {
                if let Some(map) = &mut map {
                    map.record(step);
                }
                if args.trace {
                    print_pose(Some(step.instruction), step.pose, args, out)?;
                }
            }
        } else {
            robot.evaluate(program.chunk()).map_err(refused)?;
        }
    }
    if let Some(map) = map {
        out.line(map)?;
    }
    print_pose(None, robot.pose(), args, out)
}

fn print_pose(after: Option<Instruction>, pose: Pose, args: &Args, out: &Output) -> Result<()> {
    match after {
        _ if args.json => out.json(&PoseJson {
            instruction: after.map(|instruction| instruction.to_string()),
            x: pose.x,
            y: pose.y,
            bearing: pose.bearing.to_string(),
        }),
        Some(instruction) => out.line(format_args!("{instruction} {pose}")),
        None => out.line(pose),
    }
}

fn diagnostic(error: &RobotError, program: &Chunks) -> Diagnostic {
    Diagnostic::new(error.kind())
        .quoting(program.excerpt_of_chunk(error.span()))
        .with_advice(error.help())
}
