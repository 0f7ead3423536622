//! The one way to write a file: whole, or not at all.

use std::fs::{self, File, Metadata, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use same_file::Handle;
use tempfile::TempPath;

/// More links in a row than this are a loop.
const MAX_LINKS: usize = 40;
/// Another writer gets about two seconds to finish, and is then not waited for.
const LOCK_TRIES: usize = 400;
const LOCK_REST: Duration = Duration::from_millis(5);

/// What a path leads to.
pub enum Destination {
    /// A plain file, or room for one. It is replaced in one step.
    File(PlainFile),
    /// A device, a pipe, or a file that is open already. It can only be added to.
    Stream(Box<dyn Write>),
}

/// The path of a plain file, with no link at its end.
pub struct PlainFile(PathBuf);

/// The next content of a file, beside it. Dropping it leaves nothing behind.
pub struct Draft<'file> {
    path: TempPath,
    file: &'file PlainFile,
}

pub fn write(path: &Path, text: &str) -> io::Result<()> {
    match Destination::of(path)? {
        Destination::File(file) => file.draft(text)?.commit(),
        Destination::Stream(mut stream) => {
            stream.write_all(text.as_bytes())?;
            stream.flush()
        }
    }
}

/// Whether `path` is the plain file that `handle` has open, under whatever name.
pub fn is_at(path: &Path, handle: io::Result<Handle>) -> bool {
    // Opening anything but a plain file could wait for its other end.
    path.is_file() && Handle::from_path(path).is_ok_and(|file| Some(file) == handle.ok())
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
            if (path.exists() && !path.is_file()) || is_descriptor(&path) {
                return Ok(Self::Stream(Box::new(OpenOptions::new().append(true).open(path)?)));
            }
            match fs::read_link(&path) {
                Ok(target) => path = folder_of(&path).join(target),
                Err(_) if names_a_folder(&path) => {
                    return Err(io::Error::other("this names a folder, not a file"));
                }
                Err(_) => return Ok(Self::File(PlainFile(path))),
            }
        }
        Err(io::Error::other("too many levels of links"))
    }
}

impl PlainFile {
    /// The file's bytes, which are none if it does not exist yet. They stop inside a line that is far
    /// longer than `max_line_bytes`.
    pub fn read(&self, max_line_bytes: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let file = match File::open(&self.0) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(bytes),
            opened => opened?,
        };
        loop {
            let start = bytes.len();
            (&file).take(2 * max_line_bytes as u64).read_to_end(&mut bytes)?;
            if !bytes[start..].contains(&b'\n') && !bytes[start..].contains(&b'\r') {
                return Ok(bytes);
            }
        }
    }

    /// Makes other copies of this program wait until the result is dropped. There is none if the
    /// system has no such lock, as Windows has not, or if another holder outlasts the wait.
    pub fn lock(&self) -> Option<File> {
        // The file itself is replaced by each write, so its folder stands in for it.
        let folder = File::open(folder_of(&self.0)).ok()?;
        for _ in 0..LOCK_TRIES {
            match folder.try_lock() {
                Ok(()) => return Some(folder),
                Err(TryLockError::WouldBlock) => thread::sleep(LOCK_REST),
                Err(TryLockError::Error(_)) => return None,
            }
        }
        None
    }

    pub fn draft(&self, text: &str) -> io::Result<Draft<'_>> {
        // Replacing asks only the folder for leave, so the file is asked here.
        let old = match OpenOptions::new().write(true).open(&self.0) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            opened => Some(opened?.metadata()?),
        };
        // A file that the library opened itself would be private, whatever the usual mode is.
        let (mut new, path) = tempfile::Builder::new()
            .prefix(".katas-")
            .suffix(".tmp")
            .make_in(folder_of(&self.0), |path| File::create_new(path))?
            .into_parts();
        if let Some(old) = old {
            take_over(&old, &new, folder_of(&self.0))?;
            new.set_permissions(old.permissions())?;
        }
        new.write_all(text.as_bytes())?;
        match new.sync_all() {
            Err(error) if !has_no_flush(&error) => Err(error),
            _ => Ok(Draft { path, file: self }),
        }
    }
}

impl Draft<'_> {
    pub fn commit(mut self) -> io::Result<()> {
        // On Windows this copes with open files and long paths, where tempfile's `persist` fails.
        fs::rename(&self.path, &self.file.0)?;
        self.path.disable_cleanup(true);
        // The new name must reach the disk too. Not every system can be asked for that.
        if let Ok(folder) = File::open(folder_of(&self.file.0)) {
            let _ = folder.sync_all();
        }
        Ok(())
    }
}

/// Whether a flush failed only because the file system has none, as an SMB share on a Mac has not.
fn has_no_flush(error: &io::Error) -> bool {
    #[cfg(unix)]
    if error.raw_os_error() == Some(nix::errno::Errno::ENOTSUP as i32) {
        return true;
    }
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
}

/// Gives `new` the owner and the group of `old` as far as is allowed, unless it may not replace it.
#[cfg(unix)]
fn take_over(old: &Metadata, new: &File, folder: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    const STICKY: u32 = 0o1000;

    // Only root may give a file away, but any member of a group may give a file to that group.
    let _ = fchown(new, None, Some(old.gid()));
    let _ = fchown(new, Some(old.uid()), None);
    // In a sticky folder, such as `/tmp`, only root and the two owners may replace a file.
    let (owner, folder) = (new.metadata()?.uid(), folder.metadata()?);
    if folder.mode() & STICKY != 0 && owner != old.uid() && owner != folder.uid() {
        return Err(io::Error::other(
            "in this sticky folder, only the file's owner may replace it",
        ));
    }
    Ok(())
}

#[cfg(not(unix))]
fn take_over(_: &Metadata, _: &File, _: &Path) -> io::Result<()> {
    Ok(())
}

/// `new/` and `new/.` do, though `Path` gives each the file name `new`.
fn names_a_folder(path: &Path) -> bool {
    let text = path.as_os_str().as_encoded_bytes();
    path.file_name().is_none_or(|name| !text.ends_with(name.as_encoded_bytes()))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| *parent != Path::new("")).unwrap_or(Path::new("."))
}

/// Whether `path` names a file by a descriptor that is open on it, as `/dev/fd/3` does.
fn is_descriptor(path: &Path) -> bool {
    let folder = folder_of(path).canonicalize();
    folder.is_ok_and(|folder| folder.starts_with("/proc") || folder.starts_with("/dev/fd"))
}

#[cfg(all(test, unix))]
mod tests {
    use nix::errno::Errno;

    #[test]
    fn only_the_want_of_a_flush_is_forgiven() {
        for errno in [Errno::ENOTSUP, Errno::EOPNOTSUPP, Errno::ENOSYS, Errno::EINVAL] {
            assert!(super::has_no_flush(&errno.into()), "{errno}");
        }
        for errno in [Errno::EIO, Errno::ENOSPC, Errno::EDQUOT, Errno::EROFS] {
            assert!(!super::has_no_flush(&errno.into()), "{errno}");
        }
    }
}
