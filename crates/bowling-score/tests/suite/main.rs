//! The tests of this package, as one program, since each program is linked on its own.
//!
//! Its modules follow those of the source.

mod common;
mod date;
mod game;
mod live;
mod notation;
mod saved;
mod sheet;
