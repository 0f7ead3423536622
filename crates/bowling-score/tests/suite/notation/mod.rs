//! A game as text.

mod marks;
mod two_meanings;
