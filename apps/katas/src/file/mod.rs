//! The one way to write a file: under a lock, and with no change to who may open it.
//!
//! A plain [`destination`] gets a [`draft`]. That takes its place, or is written into the [`original`].

#[cfg(target_os = "linux")]
mod attributes;
mod destination;
mod draft;
mod original;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;

use std::io::{self, Write};
use std::path::Path;

pub use destination::{Destination, is_at, is_special};
pub use draft::Draft;

pub fn write(path: &Path, text: &str) -> io::Result<()> {
    match Destination::of(path)? {
        Destination::File(file) => {
            let mut draft = Draft::of(&file)?;
            draft.write(text)?;
            draft.commit()
        }
        Destination::Stream(mut stream) => {
            stream.write_all(text.as_bytes())?;
            stream.flush()
        }
    }
}
