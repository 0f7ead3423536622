//! The session and the guide, with no terminal.

mod command;
mod guide;
mod slip;
