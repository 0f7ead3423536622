//! The cube as 54 stickers: read, checked and drawn.

pub mod facelets;
pub mod legality;
pub mod net;
pub mod text;
