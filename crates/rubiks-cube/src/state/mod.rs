//! The cube as 54 stickers.
//!
//! [`colouring`] gives a cube's [`facelets`], which are written as [`symbols`]. [`legality`] goes
//! the other way, and says whether they are a cube or [`illegal`], perhaps by
//! [`turned_faces`] alone.

pub mod colouring;
pub mod facelets;
pub mod illegal;
pub mod legality;
pub mod symbols;
mod turned_faces;
