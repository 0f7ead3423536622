//! The next text of a file, beside it. As with git's lock files, the draft is also the lock.

use std::ffi::OsString;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::destination::folder_of;
use super::original::{Failure, Original, REST, overwrite};
use super::system;
use crate::signal::Deferred;

/// How long a write waits for another program that does not move on.
const PATIENCE: Duration = Duration::from_secs(2);
const MAX_NAME_BYTES: usize = 255;
const ENDING: &str = ".katas-lock";

/// While it lives, no other lane writes the file by this name. Dropping it frees the lock.
pub struct Draft {
    target: PathBuf,
    original: Original,
    lock: PathBuf,
    /// None once it is closed.
    file: Option<File>,
    text: String,
    /// It is just like the file, or there is none. Otherwise the text is written into the file.
    may_replace: bool,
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
                let advice = "delete that if nothing else is saving, but look first: \
                              after a kill it may hold the only whole text";
                return Err(io::Error::other(format!("{} locks it; {advice}", lock.display())));
            }
        }
    }

    fn try_to_take(target: &Path, deadline: Instant) -> io::Result<Self> {
        let (lock, is_new) = (lock_of(target), !target.exists());
        let _signals = Deferred::from_now();
        let file = if is_new { File::create_new(&lock)? } else { system::create_private(&lock)? };
        let mut draft = Self {
            target: target.to_owned(),
            original: Original::at(target),
            lock,
            file: Some(file),
            text: String::new(),
            may_replace: true,
            deadline,
            _signals,
        };
        // Replacing asks only the folder for leave, so the file is asked here.
        match OpenOptions::new().write(true).open(target) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            Err(_) if is_new => {}
            Ok(old) if !is_new => {
                draft.may_replace = system::make_alike(&old, draft.file()?, folder_of(target))?;
            }
            // The file came or went just before the lock, so the draft has the wrong mode.
            _ => return Err(ErrorKind::AlreadyExists.into()),
        }
        Ok(draft)
    }

    /// The file as it is now, to be read.
    pub fn open_target(&mut self) -> io::Result<File> {
        self.original.open()
    }

    /// Puts `text` on the disk, in place of any that the draft had. From then on, a file that will be
    /// written into is held against the lanes that have another name for it.
    pub fn write(&mut self, text: &str) -> io::Result<()> {
        text.clone_into(&mut self.text);
        self.file()?.set_len(0)?;
        overwrite(self.file()?, text.as_bytes())?;
        if !self.may_replace {
            self.original.hold()?;
        }
        Ok(())
    }

    /// Gives the file the draft's text, and frees the lock.
    pub fn commit(mut self) -> io::Result<()> {
        if !self.is_ours() {
            return Err(io::Error::other("its lock was deleted during the write"));
        }
        if self.may_replace { self.replace_target() } else { self.write_into_target() }
    }

    fn replace_target(&mut self) -> io::Result<()> {
        // rclone's mounts and VirtualBox's shares neither rename nor delete a file that is open.
        self.file
            .take()
            .map_or(Ok(()), system::close)
            .and_then(|()| patiently(self.deadline, || fs::rename(&self.lock, &self.target)))
            .inspect_err(|_| drop(fs::remove_file(&self.lock)))?;
        // The new name must reach the disk too. Not every system can be asked for that.
        if let Ok(folder) = File::open(folder_of(&self.target)) {
            let _ = folder.sync_all();
        }
        Ok(())
    }

    /// The text comes from memory, since by now the lock's name could be another lane's.
    fn write_into_target(&mut self) -> io::Result<()> {
        self.original.write(self.text.as_bytes()).map_err(|failure| match failure {
            Failure::Harmless(error) => error,
            Failure::MayBeTorn(error) => {
                // The lock may be the only whole copy, so it stays.
                self.file = None;
                let lock = self.lock.display();
                io::Error::other(format!("{error}; it may be torn, and {lock} holds its new text"))
            }
        })
    }

    fn file(&self) -> io::Result<&File> {
        self.file.as_ref().ok_or(ErrorKind::NotFound.into())
    }

    /// If someone took the lock for a stale one, what stands there now is another's draft.
    fn is_ours(&self) -> bool {
        self.file.as_ref().is_some_and(|file| system::is_named(file, &self.lock))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if self.is_ours()
            && let Some(mut file) = self.file.take()
        {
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
        for may_replace in [true, false] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("season");
            fs::write(&path, "old").unwrap();
            let mut slow = Draft::of(&path).unwrap();
            slow.may_replace = may_replace;
            fs::remove_file(lock_of(&path)).unwrap();
            let mut next = Draft::of(&path).unwrap();
            assert!(slow.commit().is_err() && fs::read(&path).unwrap() == b"old");
            next.write("whole").and_then(|()| next.commit()).unwrap();
            assert_eq!(fs::read_to_string(path).unwrap(), "whole");
        }
    }
}
