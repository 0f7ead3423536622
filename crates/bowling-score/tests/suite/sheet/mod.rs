//! Files of games.

mod form;
mod heading;
mod table;
