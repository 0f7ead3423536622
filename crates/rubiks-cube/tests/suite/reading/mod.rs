//! What people paste.

mod entry;
mod record;
mod setup;
mod spellings;
mod table;
