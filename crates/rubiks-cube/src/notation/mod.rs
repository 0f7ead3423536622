//! Cubers' notation.
//!
//! [`parser`] reads a character at a time, and hands runs of standard moves to the [`fast_path`].
//! [`groups`] expands brackets, and [`target`] is where finished moves go.

pub mod characters;
pub mod error;
mod fast_path;
mod groups;
mod limits;
pub mod parser;
mod suffix;
pub mod target;
