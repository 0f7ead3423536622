//! The cube's geometry: its faces, its moves, and its pieces, which the field calls cubies.
//!
//! **This folder and `solver/shared` are compiled twice:** into the library, and by `#[path]` into
//! the build script, which computes the solver's tables. The script has no other module of the
//! library and no dependencies. So these files use only `std`, `crate::model` and their siblings:
//! write `crate::model::moves::Move`, never `crate::Move`.

pub mod cubies;
pub mod face;
pub mod moves;
