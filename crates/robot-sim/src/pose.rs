//! A place and a heading, and the rule that changes them.

use std::fmt;
use std::num::IntErrorKind::{NegOverflow, PosOverflow};
use std::num::ParseIntError;
use std::str::FromStr;

use crate::error::{ParsePoseError, PoseFault};
use crate::instruction::Instruction;
use crate::orientation::Orientation;

/// Where a robot stands and the way that it faces, written `7,3,N`.
///
/// ```
/// use robot_sim::{Orientation, Pose};
///
/// let pose: Pose = "-7, 3, north".parse()?;
/// assert_eq!(pose, Pose { x: -7, y: 3, bearing: Orientation::North });
/// assert_eq!(pose.to_string(), "-7,3,N");
/// # Ok::<(), robot_sim::ParsePoseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pose {
    /// Cells east of the origin.
    pub x: i64,
    /// Cells north of the origin.
    pub y: i64,
    /// The way that the robot faces.
    pub bearing: Orientation,
}

/// What an instruction does to a robot.
#[derive(Clone, Copy)]
struct Effect {
    step: [i64; 2],
    bearing: Orientation,
}

/// The rule of the robot.
const fn effect(instruction: Instruction, bearing: Orientation) -> Effect {
    match instruction {
        Instruction::TurnRight => Effect { step: [0, 0], bearing: bearing.turned_right(1) },
        Instruction::TurnLeft => Effect { step: [0, 0], bearing: bearing.turned_right(3) },
        Instruction::Advance => Effect { step: bearing.step(), bearing },
    }
}

/// [`effect`], worked out in advance. On an irregular program its `match` is mispredicted, and
/// looking the answer up is about twice as fast.
static EFFECTS: [[Effect; 4]; 3] = {
    const fn by_bearing(instruction: Instruction) -> [Effect; 4] {
        let [n, e, s, w] = Orientation::ALL;
        [
            effect(instruction, n),
            effect(instruction, e),
            effect(instruction, s),
            effect(instruction, w),
        ]
    }
    let [right, left, advance] = Instruction::ALL;
    [by_bearing(right), by_bearing(left), by_bearing(advance)]
};

impl Pose {
    /// The pose after `instruction`, unless that leaves the range of `i64`.
    #[inline]
    pub(crate) fn after(self, instruction: Instruction) -> Option<Self> {
        let Effect { step: [east, north], bearing } =
            EFFECTS[instruction as usize][self.bearing as usize];
        Some(Self { x: self.x.checked_add(east)?, y: self.y.checked_add(north)?, bearing })
    }
}

impl fmt::Display for Pose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format_args!("{},{},{}", self.x, self.y, self.bearing.letter());
        // Building a string for each pose would make a trace take half as long again.
        if f.width().is_some() { f.pad(&text.to_string()) } else { f.write_fmt(text) }
    }
}

impl FromStr for Pose {
    type Err = ParsePoseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts: Vec<&str> = text.splitn(4, ',').map(str::trim).collect();
        let [x, y, bearing] = parts[..] else { return Err(ParsePoseError(PoseFault::Shape)) };
        Ok(Self { x: coordinate('X', x)?, y: coordinate('Y', y)?, bearing: bearing.parse()? })
    }
}

fn coordinate(axis: char, text: &str) -> Result<i64, ParsePoseError> {
    text.parse().map_err(|error: ParseIntError| match error.kind() {
        PosOverflow | NegOverflow => ParsePoseError(PoseFault::TooLarge { axis }),
        _ => ParsePoseError(PoseFault::NoNumber { axis, text: text.to_owned() }),
    })
}
