//! The next text of a file, beside it. As with git's lock files, the draft is also the lock.

use std::ffi::OsString;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::{Access, folder_of, system};
use crate::signal::Deferred;

/// How long a write waits for another program that does not move on.
const PATIENCE: Duration = Duration::from_secs(2);
const REST: Duration = Duration::from_millis(2);
const MAX_NAME_BYTES: usize = 255;
const ENDING: &str = ".katas-lock";

/// While it lives, no other copy of this program writes the file. Dropping it leaves nothing behind.
pub struct Draft {
    target: PathBuf,
    lock: PathBuf,
    /// None once it is closed.
    file: Option<File>,
    access: Access,
    deadline: Instant,
    /// A signal that ended the process now would leave the lock for good.
    _signals: Deferred,
}

impl Draft {
    /// Takes the lock of `target`, which is a plain file or room for one.
    pub fn of(target: &Path) -> io::Result<Self> {
        let lock = lock_of(target);
        let last_use = || lock.metadata().and_then(|metadata| metadata.modified()).ok();
        loop {
            let (deadline, earlier_use) = (Instant::now() + PATIENCE, last_use());
            match patiently(deadline, || Self::try_to_take(target, deadline)) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                outcome => return outcome,
            }
            // A lock that has only passed from lane to lane is not one that stays taken.
            if last_use() == earlier_use {
                let advice = "delete that if nothing else is saving";
                return Err(io::Error::other(format!("{} locks it; {advice}", lock.display())));
            }
        }
    }

    fn try_to_take(target: &Path, deadline: Instant) -> io::Result<Self> {
        let (lock, is_new) = (lock_of(target), !target.exists());
        let _signals = Deferred::from_now();
        let file = if is_new { File::create_new(&lock)? } else { system::create_private(&lock)? };
        let (file, access) = (Some(file), Access::Kept);
        let mut draft = Self { target: target.to_owned(), lock, file, access, deadline, _signals };
        // Replacing asks only the folder for leave, so the file is asked here.
        match OpenOptions::new().write(true).open(target) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            Err(_) if is_new => {}
            Ok(old) if !is_new => {
                draft.access = system::copy_rights(&old, draft.file()?, folder_of(target))?;
            }
            // The file came or went just before the lock, so the draft has the wrong mode.
            _ => return Err(ErrorKind::AlreadyExists.into()),
        }
        Ok(draft)
    }

    /// Puts `text` on the disk, in place of any that the draft had.
    pub fn write(&mut self, text: &str) -> io::Result<()> {
        let mut file = self.file()?;
        file.rewind()?;
        file.set_len(0)?;
        file.write_all(text.as_bytes())?;
        match file.sync_all() {
            Err(error) if !system::is_unsupported(&error) => Err(error),
            _ => Ok(()),
        }
    }

    /// Replaces the file, which also frees the lock.
    pub fn commit(mut self) -> io::Result<Access> {
        let lost = || io::Error::other("its lock was deleted during the write");
        // rclone's mounts and VirtualBox's shares neither rename nor delete a file that is open.
        system::close(self.take_if_ours().ok_or_else(lost)?)
            .and_then(|()| patiently(self.deadline, || fs::rename(&self.lock, &self.target)))
            .inspect_err(|_| drop(fs::remove_file(&self.lock)))?;
        // The new name must reach the disk too. Not every system can be asked for that.
        if let Ok(folder) = File::open(folder_of(&self.target)) {
            let _ = folder.sync_all();
        }
        Ok(self.access)
    }

    fn file(&self) -> io::Result<&File> {
        self.file.as_ref().ok_or(ErrorKind::NotFound.into())
    }

    /// If someone took the lock for a stale one, what stands there now is another's draft.
    fn take_if_ours(&mut self) -> Option<File> {
        self.file.take_if(|file| system::is_named(file, &self.lock))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if let Some(mut file) = self.take_if_ours() {
            // rclone stores an unwritten file some time after it is closed, and so after its removal.
            let _ = file.write_all(b"\n");
            drop(file);
            let _ = fs::remove_file(&self.lock);
        }
    }
}

/// A name with no room for the ending is cut short. Two files that then share a lock take turns.
fn lock_of(target: &Path) -> PathBuf {
    let name = target.file_name().unwrap_or_default();
    let mut lock = OsString::from(".");
    if lock.len() + name.len() + ENDING.len() <= MAX_NAME_BYTES {
        lock.push(name);
    } else {
        lock.push(String::from_iter(name.to_string_lossy().chars().take(MAX_NAME_BYTES / 5)));
    }
    lock.push(ENDING);
    target.with_file_name(lock)
}

/// Tries again until `deadline`, while another program is in the way.
fn patiently<T>(deadline: Instant, mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    loop {
        match attempt() {
            Err(error) if system::is_busy(&error) && Instant::now() < deadline => {
                thread::sleep(REST);
            }
            outcome => return outcome,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draft_whose_lock_was_deleted_neither_commits_nor_removes_the_next_one() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("season");
        let slow = Draft::of(&path).unwrap();
        fs::remove_file(lock_of(&path)).unwrap();
        let mut next = Draft::of(&path).unwrap();
        assert!(slow.commit().is_err() && !path.exists());
        next.write("whole").and_then(|()| next.commit()).unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), "whole");
    }
}
