//! Live games, with no terminal.

mod calls;
mod mend;
mod turns;
