//! A game as text: pin counts (`10 5 5`) or marks (`X 5/`).
//!
//! A text is parted into [`words`]. [`read`](mod@read) asks [`doubts`] about each, and has
//! [`roll`] bowl those that can mean only one thing.

pub mod doubts;
pub mod error;
pub mod read;
pub mod roll;
pub mod words;
mod write;
