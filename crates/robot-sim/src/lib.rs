#![doc = include_str!("../README.md")]

mod error;
mod instruction;
mod orientation;
mod path;
mod pose;
mod robot;

pub use error::{ParsePoseError, RobotError, RobotErrorKind};
pub use instruction::Instruction;
pub use orientation::Orientation;
pub use path::PathMap;
pub use pose::Pose;
pub use robot::{SimulatedRobot, Step};
