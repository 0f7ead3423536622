//! A place and a heading, and the rule that changes them.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use crate::{Instruction, Orientation};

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

/// How x and y change, by instruction and bearing.
static STEPS: [[[i64; 2]; 4]; 3] = {
    let [north, east, south, west] = Orientation::ALL;
    let mut steps = [[[0, 0]; 4]; 3];
    steps[Instruction::Advance as usize] = [north.step(), east.step(), south.step(), west.step()];
    steps
};

impl Pose {
    /// The pose after `instruction`, unless that leaves the range of `i64`.
    #[inline]
    pub(crate) fn after(self, instruction: Instruction) -> Option<Self> {
        // Every instruction turns and moves, if only by zero, so there is no branch to mispredict.
        let [east, north] = STEPS[instruction as usize][self.bearing as usize];
        Some(Self {
            x: self.x.checked_add(east)?,
            y: self.y.checked_add(north)?,
            bearing: self.bearing.turned_right(instruction.right_turns()),
        })
    }
}

impl fmt::Display for Pose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{},{}", self.x, self.y, self.bearing.letter())
    }
}

impl FromStr for Pose {
    type Err = ParsePoseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts: Vec<&str> = text.splitn(4, ',').map(str::trim).collect();
        let [x, y, bearing] = parts[..] else { return Err(ParsePoseError(Fault::Shape)) };
        Ok(Self {
            x: x.parse().map_err(|_| ParsePoseError(Fault::Coordinate('X')))?,
            y: y.parse().map_err(|_| ParsePoseError(Fault::Coordinate('Y')))?,
            bearing: Orientation::named(bearing).ok_or(ParsePoseError(Fault::Direction))?,
        })
    }
}

/// Text that is not a [`Pose`].
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error(transparent)]
pub struct ParsePoseError(Fault);

#[derive(Clone, Debug, Error, PartialEq, Eq)]
enum Fault {
    #[error("a pose has three parts, X,Y,DIR, as in 7,3,N")]
    Shape,
    #[error("{0} must be a whole number that fits in 64 bits")]
    Coordinate(char),
    #[error("the direction must be N, E, S or W, or north, east, south or west")]
    Direction,
}
