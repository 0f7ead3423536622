//! The legal cube, the kernel that turns it, and its cycles.

pub mod cycles;
mod kernel;
mod legal;
#[cfg(test)]
pub mod levels;

pub use legal::Cube;
