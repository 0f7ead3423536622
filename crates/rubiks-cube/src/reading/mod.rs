//! What people paste.

pub mod classify;
pub mod entry;
pub mod error;
pub mod face_order;
pub mod file;
mod label;
pub mod state_parser;
