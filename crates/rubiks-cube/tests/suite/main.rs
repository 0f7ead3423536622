//! The tests of this package, as one program, since each program is linked on its own.
//!
//! Its modules follow those of the source.

mod beginner;
mod common;
mod cycles;
mod moves;
mod notation;
mod reading;
mod session;
mod solver;
mod state;
