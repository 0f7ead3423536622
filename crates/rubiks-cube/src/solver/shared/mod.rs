//! What the search and the build script must agree on. The rule in [`crate::model`] holds here too.

pub mod bloom;
pub mod coordinates;
pub mod move_set;
pub mod symmetry;
