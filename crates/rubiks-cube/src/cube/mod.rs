//! The legal cube, the kernel that turns it, and its cycles.

pub mod cycles;
pub mod kernel;
#[cfg(test)]
pub mod levels;
mod turning;

pub use turning::Cube;
