//! The robot, which runs a whole program or none of it.

use crate::error::{RobotError, RobotErrorKind};
use crate::instruction::{self, Instruction};
use crate::orientation::Orientation;
use crate::pose::Pose;

/// A robot on an unbounded grid. The default one stands at the origin and faces north.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SimulatedRobot {
    pose: Pose,
}

/// One instruction of a program, and where it left the robot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// What the robot did.
    pub instruction: Instruction,
    /// The pose afterwards.
    pub pose: Pose,
}

impl SimulatedRobot {
    /// The way that the robot faces.
    pub fn bearing(&self) -> Orientation {
        self.pose.bearing
    }

    /// Where the robot stands, as `[x, y]`.
    pub fn coordinates(&self) -> [i64; 2] {
        [self.pose.x, self.pose.y]
    }

    /// The coordinates and the bearing together.
    pub fn pose(&self) -> Pose {
        self.pose
    }

    /// Puts the robot on a cell, facing `direction`.
    pub fn place(&mut self, x: i64, y: i64, direction: Orientation) {
        self.pose = Pose { x, y, bearing: direction };
    }

    /// Puts the robot on a cell, and keeps its bearing.
    pub fn at(&mut self, x: i64, y: i64) {
        self.place(x, y, self.bearing());
    }

    /// Turns the robot to face `direction`.
    pub fn orient(&mut self, direction: Orientation) {
        self.pose.bearing = direction;
    }

    /// Reads a program: `R`, `L` and `A` in any case, with any whitespace or commas between them.
    ///
    /// # Errors
    ///
    /// Any other character is refused.
    pub fn instructions(program: &str) -> Result<Vec<Instruction>, RobotError> {
        let mut instructions = Vec::new();
        instruction::read(program, |instruction| {
            instructions.push(instruction);
            Ok(())
        })?;
        Ok(instructions)
    }

    /// Runs one instruction.
    ///
    /// ```
    /// use robot_sim::{Instruction, SimulatedRobot};
    ///
    /// let mut robot = SimulatedRobot::default();
    /// robot.orient("east".parse()?);
    /// robot.execute(Instruction::Advance)?;
    /// assert_eq!(robot.coordinates(), [1, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`evaluate`](Self::evaluate), for the program of this one letter.
    pub fn execute(&mut self, instruction: Instruction) -> Result<(), RobotError> {
        let overflow = || RobotError::new(RobotErrorKind::Overflow, &instruction.to_string(), 0);
        self.pose = self.pose.after(instruction).ok_or_else(overflow)?;
        Ok(())
    }

    /// Runs a program, without allocating.
    ///
    /// # Errors
    ///
    /// On a bad character, or a step past the range of `i64`, the robot has not moved.
    pub fn evaluate(&mut self, program: &str) -> Result<(), RobotError> {
        let mut pose = self.pose;
        instruction::read(program, |instruction| {
            pose = pose.after(instruction).ok_or(RobotErrorKind::Overflow)?;
            Ok(())
        })?;
        self.pose = pose;
        Ok(())
    }

    /// Runs a program, and returns the steps that the robot took.
    ///
    /// ```
    /// let mut robot = robot_sim::SimulatedRobot::default();
    /// let poses: Vec<String> = robot.trace("RA")?.map(|step| step.pose.to_string()).collect();
    /// assert_eq!(poses, ["0,0,E", "1,0,E"]);
    /// # Ok::<(), robot_sim::RobotError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`evaluate`](Self::evaluate): a refused program has no steps.
    pub fn trace<'a>(
        &mut self,
        program: &'a str,
    ) -> Result<impl Iterator<Item = Step> + use<'a>, RobotError> {
        let start = self.pose;
        self.evaluate(program)?;
        Ok(program.chars().filter_map(Instruction::from_letter).scan(start, |pose, instruction| {
            *pose = pose.after(instruction)?;
            Some(Step { instruction, pose: *pose })
        }))
    }
}

impl From<Pose> for SimulatedRobot {
    fn from(pose: Pose) -> Self {
        Self { pose }
    }
}
