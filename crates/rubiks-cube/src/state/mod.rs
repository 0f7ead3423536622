//! The cube as 54 stickers: read, checked and drawn.
//!
//! [`entries`] parts a file, [`entry`] takes off a label, and [`text`] tells a state from a
//! scramble by how it is [`written`]. A state becomes [`facelets`], and [`legality`] makes those a
//! cube.

pub mod entries;
pub mod entry;
pub mod error;
pub mod facelets;
pub mod legality;
pub mod net;
mod stickers;
pub mod text;
mod words;
mod written;
