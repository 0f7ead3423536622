//! What keeps a short text from costing much memory.

/// How many moves may be held at once.
pub const MAX_MOVES: usize = 10_000_000;
/// How many brackets may be open at once.
pub const MAX_DEPTH: usize = 64;
