//! A game as text: pin counts (`10 5 5`) or marks (`X 5/`).

pub mod error;
pub mod read;
pub mod words;
mod write;
