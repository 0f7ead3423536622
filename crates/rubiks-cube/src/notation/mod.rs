//! Cubers' notation.
//!
//! [`parser`] reads a character at a time into a [`token`], and hands runs of standard moves to the
//! [`fast_path`]. [`groups`] expands brackets, and [`target`] is where finished moves go.
//! [`doubts`] gathers what can mean two things, such as a [`word`] of several moves, and
//! [`meanings`] mends each at its [`spot`].

pub mod characters;
pub mod comment;
mod doubts;
pub mod error;
mod fast_path;
mod groups;
pub mod meanings;
pub mod parser;
pub mod spot;
mod suffix;
pub mod target;
mod token;
mod word;
