//! Cubers' notation.
//!
//! [`parser`] reads a character at a time into a [`token`], and hands runs of standard moves to the
//! [`fast_path`]. [`groups`] expands brackets, and [`target`] is where finished moves go.
//! [`doubts`] gathers what earns a [`warning`].

pub mod characters;
pub mod comment;
pub mod doubts;
pub mod error;
mod fast_path;
mod groups;
mod limits;
pub mod parser;
mod suffix;
pub mod target;
mod token;
pub mod warning;
