//! What a draft needs of Unix, and how it comes to be just like its file.

use std::fs::{File, OpenOptions};
use std::io::{self, ErrorKind};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown};
use std::path::Path;

use nix::errno::Errno;

#[cfg(target_os = "linux")]
use super::attributes;

const STICKY: u32 = 0o1000;
/// In a user namespace every user and group from outside reads as this, so it may be anybody.
const OVERFLOW_ID: u32 = 65534;

/// Whoever opens a file keeps it open, so it starts closed. The mode caps an inherited ACL too.
pub fn create_private(path: &Path) -> io::Result<File> {
    OpenOptions::new().write(true).create_new(true).mode(0o600).open(path)
}

/// Gives `draft` the owner, group, attributes and mode of `old`, and says whether it has them all.
/// Each is read back, since some mounts ignore a change without an error.
pub fn make_alike(old: &File, draft: &File, folder: &Path) -> io::Result<bool> {
    let (wanted, folder) = (old.metadata()?, folder.metadata()?);
    let _ = fchown(draft, Some(wanted.uid()), Some(wanted.gid()));
    let got = draft.metadata()?;
    // In a sticky folder, such as `/tmp`, only root and the two owners may replace a file.
    if folder.mode() & STICKY != 0 && got.uid() != wanted.uid() && got.uid() != folder.uid() {
        return Err(io::Error::other(
            "in this sticky folder, only the file's owner may replace it",
        ));
    }
    let owners = [wanted.uid(), wanted.gid()];
    if [got.uid(), got.gid()] != owners || owners.contains(&OVERFLOW_ID) {
        return Ok(false);
    }
    // The mode comes last, since it would open an inherited ACL that could not be removed.
    #[cfg(target_os = "linux")]
    if !attributes::copy(old, draft) {
        return Ok(false);
    }
    if draft.metadata()?.mode() != wanted.mode() {
        let _ = draft.set_permissions(wanted.permissions());
    }
    // A new mode changes an ACL.
    #[cfg(target_os = "linux")]
    if !attributes::are_alike(old, draft) {
        return Ok(false);
    }
    Ok(draft.metadata()?.mode() == wanted.mode())
}

/// A network mount may say only now that the text was not stored.
pub fn close(file: File) -> io::Result<()> {
    Ok(nix::unistd::close(file)?)
}

/// Whether `path` still leads to `file`.
pub fn is_named(file: &File, path: &Path) -> bool {
    matches!((file.metadata(), path.metadata()), (Ok(open), Ok(named)) if open.ino() == named.ino())
}

/// Whether a call failed only because another program is in the way.
pub fn is_busy(error: &io::Error) -> bool {
    error.kind() == ErrorKind::AlreadyExists
}

/// Whether the file system has no such call, as an SMB share on a Mac has no flush.
pub fn is_unsupported(error: &io::Error) -> bool {
    error.raw_os_error() == Some(Errno::ENOTSUP as i32)
        || matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_want_of_a_flush_is_forgiven() {
        for errno in [Errno::ENOTSUP, Errno::EOPNOTSUPP, Errno::ENOSYS, Errno::EINVAL] {
            assert!(is_unsupported(&errno.into()), "{errno}");
        }
        for errno in [Errno::EIO, Errno::ENOSPC, Errno::EDQUOT, Errno::EROFS] {
            assert!(!is_unsupported(&errno.into()), "{errno}");
        }
    }
}
