//! Cubers' notation.
//!
//! [`parser`] reads a character at a time, and takes runs of standard moves from [`plain`] in one
//! stride. [`groups`] expands brackets, and [`target`] is where finished moves go.

mod error;
mod groups;
mod parser;
mod plain;
mod suffix;
mod target;

use std::str::FromStr;

pub use error::ParseMovesError;
pub use parser::Parser;
pub use target::Target;

use crate::Algorithm;

/// How many moves may be held at once.
const MAX_MOVES: usize = 10_000_000;
/// How many brackets may be open at once.
const MAX_DEPTH: usize = 64;

/// Pasted text brings zero-width spaces, and joined files bring byte order marks.
pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
}

impl FromStr for Algorithm {
    type Err = ParseMovesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Parser::new(Self::default()).feed(text)?.finish()
    }
}
