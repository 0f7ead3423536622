//! What people paste.

mod entry;
mod quoted;
mod record;
mod setup;
mod spellings;
mod table;
