//! What people paste. The rest of the crate can be understood without it.
//!
//! A [`file`](mod@file) is parted into entries, by lines or as a [`table`]; a state may be
//! [`multiline`]. An [`entry`] is [`labelled`]: it loses its [`quoted`] or plain [`label`], its
//! [`asides`] and its [`length`], and keeps its [`setup`]. [`classify`] then says, once, whether it is
//! a state or moves. [`state_parser`] reads the one. The notation reads the other, and [`lookalikes`]
//! refuses what may not be moves. [`spellings`] mends its [`faults`] and the notation's. Of a text
//! too long to keep, the [`opening`] is the entry. A line that is [`printed`] reads back.

mod asides;
mod classify;
pub mod entry;
pub mod error;
mod face_order;
mod faults;
pub mod file;
mod label;
mod labelled;
mod length;
mod lookahead;
mod lookalikes;
pub mod multiline;
pub mod opening;
pub mod printed;
mod quoted;
mod setup;
pub mod spellings;
mod state_parser;
pub mod table;
