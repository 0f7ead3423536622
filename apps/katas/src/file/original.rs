//! A file that is written into, since its draft cannot take its place.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::system;

/// Under `flock FILE katas …` the file is never free, so after this it is written all the same.
const PATIENCE: Duration = Duration::from_secs(1);
pub const REST: Duration = Duration::from_millis(2);

/// Each name of a file has its own draft, so only the file's `flock` keeps all lanes apart.
pub struct Original {
    path: PathBuf,
    held: Option<File>,
    /// Set by the first wait for the `flock`.
    deadline: Option<Instant>,
}

/// A write into a file that has failed.
pub enum Failure {
    /// The file has its old text.
    Harmless(io::Error),
    MayBeTorn(io::Error),
}

impl Original {
    pub fn at(path: &Path) -> Self {
        Self { path: path.to_owned(), held: None, deadline: None }
    }

    /// Takes the `flock`, which is kept until the file has been written.
    pub fn hold(&mut self) -> io::Result<&File> {
        // An editor may have put another file in its place.
        let file = match self.held.take().filter(|file| system::is_named(file, &self.path)) {
            Some(file) => file,
            None => self.open_and_lock()?,
        };
        Ok(self.held.insert(file))
    }

    fn open_and_lock(&mut self) -> io::Result<File> {
        let open = |reads| OpenOptions::new().read(reads).write(true).open(&self.path);
        let file = match open(true) {
            // A picture may go into a file that cannot be read.
            Err(error) if error.kind() == ErrorKind::PermissionDenied => open(false)?,
            file => file?,
        };
        let deadline = *self.deadline.get_or_insert_with(|| Instant::now() + PATIENCE);
        // Any other error comes from a file system that has no such locks.
        while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) && Instant::now() < deadline
        {
            thread::sleep(REST);
        }
        Ok(file)
    }

    /// The file, to be read from its start. On SMB the `flock` shuts out any other opening of it.
    pub fn open(&mut self) -> io::Result<File> {
        if self.held.is_none() {
            return File::open(&self.path);
        }
        let mut file = self.hold()?.try_clone()?;
        file.rewind()?;
        Ok(file)
    }

    /// Gives the file `text`, or else tries to put its old text back.
    pub fn write(&mut self, text: &[u8]) -> Result<(), Failure> {
        self.hold().map_err(Failure::Harmless)?;
        let old = self.read();
        let Err(error) = self.store(text) else { return Ok(()) };
        // Past a limit on its size, putting it back fails too, but only where nothing has changed.
        let is_whole = old.is_some_and(|old| self.store(&old).is_ok() || self.read() == Some(old));
        Err(if is_whole { Failure::Harmless(error) } else { Failure::MayBeTorn(error) })
    }

    fn read(&mut self) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open().and_then(|mut file| file.read_to_end(&mut bytes)).ok()?;
        Some(bytes)
    }

    fn store(&mut self, text: &[u8]) -> io::Result<()> {
        overwrite(self.hold()?, text)?;
        self.held.take().map_or(Ok(()), system::close)
    }
}

/// One write covers all the old bytes, with line ends after `text`, and only then is the file cut.
/// So between the two steps it has no old tail, which could pass for a game.
pub fn overwrite(mut file: &File, text: &[u8]) -> io::Result<()> {
    let old_length = usize::try_from(file.metadata()?.len()).map_err(io::Error::other)?;
    let mut padded = text.to_vec();
    padded.resize(text.len().max(old_length), b'\n');
    file.rewind()?;
    file.write_all(&padded)?;
    if old_length > text.len() {
        file.set_len(text.len() as u64)?;
    }
    match file.sync_all() {
        Err(error) if !system::is_unsupported(&error) => Err(error),
        _ => Ok(()),
    }
}
