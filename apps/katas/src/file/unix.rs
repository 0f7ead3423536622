//! Who may open a file on Unix, and how a draft comes to be open to the same people and no more.

use std::fs::{File, OpenOptions, Permissions};
use std::io::{self, ErrorKind};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt, fchown};
use std::path::Path;

use nix::errno::Errno;

use super::Access;

const STICKY: u32 = 0o1000;

/// Whoever opens a file keeps it open, so it starts closed. The mode caps an inherited ACL too.
pub fn create_private(path: &Path) -> io::Result<File> {
    OpenOptions::new().write(true).create_new(true).mode(0o600).open(path)
}

pub fn copy_rights(old: &File, draft: &File, folder: &Path) -> io::Result<Access> {
    let (wanted, folder) = (old.metadata()?, folder.metadata()?);
    // Only root may give a file away, but any member of a group may give a file to that group.
    let _ = fchown(draft, None, Some(wanted.gid()));
    let _ = fchown(draft, Some(wanted.uid()), None);
    let got = draft.metadata()?;
    // In a sticky folder, such as `/tmp`, only root and the two owners may replace a file.
    if folder.mode() & STICKY != 0 && got.uid() != wanted.uid() && got.uid() != folder.uid() {
        return Err(io::Error::other(
            "in this sticky folder, only the file's owner may replace it",
        ));
    }

    #[cfg(target_os = "linux")]
    if let Some(access) = super::attributes::copy(old, draft)? {
        return Ok(access);
    }
    let mut mode = wanted.mode();
    if got.gid() != wanted.gid() {
        // People pass between the group and the others, so each gets only what both had.
        let shared = (mode >> 3) & mode & 0o7;
        mode = (mode & !0o77) | (shared << 3) | shared;
    }
    // FAT refuses any change of mode, and gives all files the same one.
    if draft.metadata()?.mode() != mode {
        draft.set_permissions(Permissions::from_mode(mode))?;
    }
    Ok(Access::Kept)
}

/// A mount of cloud storage may say only now that the text was not stored.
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
