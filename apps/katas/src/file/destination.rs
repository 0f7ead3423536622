//! What a path leads to: a plain file, or something that can only be added to.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

/// More links in a row than this are a loop.
const MAX_LINKS: usize = 40;

pub enum Destination {
    /// A plain file or room for one, by a path with no link at its end.
    File(PathBuf),
    /// A device, a pipe, or a file that is open already. It can only be added to.
    Stream(Box<dyn Write>),
}

/// Whether `path` is the plain file that `handle` has open, under whatever name.
pub fn is_at(path: &Path, handle: io::Result<Handle>) -> bool {
    // Opening anything but a plain file could wait for its other end.
    path.is_file() && Handle::from_path(path).is_ok_and(|file| Some(file) == handle.ok())
}

/// Whether `path` leads to something other than a plain file, such as a device or a pipe.
pub fn is_special(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| !metadata.is_file())
}

impl Destination {
    pub fn of(path: &Path) -> io::Result<Self> {
        // These have their own place in the file, which a second opening would write over.
        if is_at(path, Handle::stdout()) {
            return Ok(Self::Stream(Box::new(io::stdout())));
        }
        if is_at(path, Handle::stderr()) {
            return Ok(Self::Stream(Box::new(io::stderr())));
        }
        let mut path = path.to_owned();
        for _ in 0..MAX_LINKS {
            if is_special(&path) || is_descriptor(&path) {
                return Ok(Self::Stream(Box::new(OpenOptions::new().append(true).open(path)?)));
            }
            match fs::read_link(&path) {
                Ok(target) => path = folder_of(&path).join(target),
                Err(_) if names_a_folder(&path) => {
                    return Err(io::Error::other("this names a folder, not a file"));
                }
                Err(_) => return Ok(Self::File(path)),
            }
        }
        Err(io::Error::other("too many levels of links"))
    }
}

/// `new/` and `new/.` do, though `Path` gives each the file name `new`.
fn names_a_folder(path: &Path) -> bool {
    let text = path.as_os_str().as_encoded_bytes();
    path.file_name().is_none_or(|name| !text.ends_with(name.as_encoded_bytes()))
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| *parent != Path::new("")).unwrap_or(Path::new("."))
}

/// Whether `path` names a file by a descriptor that is open on it, as `/dev/fd/3` does.
fn is_descriptor(path: &Path) -> bool {
    let folder = folder_of(path).canonicalize();
    folder.is_ok_and(|folder| folder.starts_with("/proc") || folder.starts_with("/dev/fd"))
}
