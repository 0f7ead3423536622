//! Kociemba's two-phase method for short solutions, and an exhaustive search for shortest ones.
//!
//! Read [`shared::coordinates`] and [`tables`] first, then each phase's view of the cube in
//! [`phase1`] and [`phase2`], then the searches in [`two_phase`] and [`exhaustive`], which
//! [`inverse_views`] prunes. [`search`] puts the two together. The tables are computed in the
//! crate's `build/`.

mod axis;
mod budget;
mod exhaustive;
#[cfg(test)]
mod filter_tests;
mod inverse_views;
mod phase1;
mod phase2;
mod round;
mod schedule;
pub mod search;
#[allow(dead_code, reason = "some of it serves only the build script")]
mod shared;
pub mod solve;
mod tables;
mod two_phase;
