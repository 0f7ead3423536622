//! The legal cube, the kernel that turns it, and its cycles.

pub mod cycles;
mod kernel;
mod legal;

pub use legal::Cube;
