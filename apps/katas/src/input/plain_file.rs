//! Where a plain file ends, though a save may be written into it while it is read.

use std::fs::File;
use std::io::{self, Read, Seek};

/// It ends once it has been read to its length. One more read, after a wait for whoever takes the
/// answers, could find the last bytes of a longer text, and `X` would pass for a game.
pub struct PlainFile {
    file: File,
    has_ended: bool,
}

impl PlainFile {
    pub fn new(file: File) -> Self {
        Self { file, has_ended: false }
    }
}

impl Read for PlainFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.has_ended {
            return Ok(0);
        }
        let length = self.file.metadata()?.len();
        let count = self.file.read(buffer)?;
        // Files of `/proc` have length 0, and a network mount may give a short read before the end.
        self.has_ended = count < buffer.len()
            && length > 0
            && self.file.stream_position().is_ok_and(|position| position >= length);
        Ok(count)
    }
}
