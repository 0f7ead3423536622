//! The tests of this package, as one program, since each program is linked on its own.
//!
//! Its modules follow those of the source.

mod advice;
mod bowling;
mod cells;
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux runs every test"))]
mod common;
mod cube;
mod docs;
mod file;
mod input_output;
mod pipes;
mod robot;
mod save;
mod terminal;
mod written_into;
