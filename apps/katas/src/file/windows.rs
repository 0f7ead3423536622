//! What a draft needs of Windows, where a new file takes its rights from its folder.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

use same_file::Handle;

use super::destination::is_at;

const ACCESS_DENIED: i32 = 5;
const SHARING_VIOLATION: i32 = 32;

pub fn create_private(path: &Path) -> io::Result<File> {
    File::create_new(path)
}

pub fn make_alike(_old: &File, _draft: &File, _folder: &Path) -> io::Result<bool> {
    Ok(true)
}

pub fn close(_file: File) -> io::Result<()> {
    Ok(())
}

pub fn is_named(file: &File, path: &Path) -> bool {
    is_at(path, file.try_clone().and_then(Handle::from_file))
}

/// A scanner that has a file open for a moment keeps it from being replaced or created anew.
pub fn is_busy(error: &io::Error) -> bool {
    error.kind() == ErrorKind::AlreadyExists
        || matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
}

pub fn is_unsupported(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
}
