//! Saves a file whole, or leaves the old one as it was.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::Path;
use std::process;

pub fn save(path: &Path, text: &str) -> io::Result<()> {
    let path = match fs::metadata(path) {
        // A device or a pipe cannot be replaced, and has no old content to lose.
        Ok(old) if !old.is_file() => return fs::write(path, text),
        // Replacing asks only the folder for leave, and would put a file in place of a link.
        Ok(_) => OpenOptions::new().write(true).open(path).and_then(|_| path.canonicalize())?,
        Err(_) => path.to_owned(),
    };
    let draft = path.with_file_name(format!(".katas-{}.tmp", process::id()));
    let mut file = File::create_new(&draft)?;
    let saved = (fs::metadata(&path).map_or(Ok(()), |old| file.set_permissions(old.permissions())))
        .and_then(|()| file.write_all(text.as_bytes()))
        .and_then(|()| fs::rename(&draft, &path));
    saved.inspect_err(|_| drop(fs::remove_file(&draft)))
}
