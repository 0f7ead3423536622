//! Bytes from somewhere, as UTF-8 with no byte order mark.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::diagnostic::{Diagnostic, ENCODING_HELP};

pub struct Source {
    name: String,
    reader: BufReader<Box<dyn Read>>,
}

impl Source {
    pub fn text(text: String) -> Self {
        Self::new("the arguments".to_owned(), Cursor::new(text))
    }

    pub fn file(path: &Path) -> Result<Self> {
        let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Self::new(path.display().to_string(), decoded(file)))
    }

    pub fn stdin() -> Result<Self> {
        let (name, mut stdin) = ("stdin".to_owned(), io::stdin().lock());
        // The decoder waits for more than three bytes, which would stall a typed `F` and Enter.
        Ok(match stdin.fill_buf().context("cannot read stdin")?.first() {
            None => Self::new(name, io::empty()),
            Some(byte) if byte.is_ascii() => Self::new(name, stdin),
            Some(_) => Self::new(name, decoded(stdin)),
        })
    }

    fn new(name: String, reader: impl Read + 'static) -> Self {
        Self { name, reader: BufReader::with_capacity(1 << 16, Box::new(reader)) }
    }

    /// The next bytes, which stay until they are consumed. There are none at the end.
    pub fn fill(&mut self) -> Result<&[u8]> {
        self.reader.fill_buf().with_context(|| format!("cannot read {}", self.name))
    }

    pub fn consume(&mut self, bytes: usize) {
        self.reader.consume(bytes);
    }
}

fn decoded(reader: impl Read) -> impl Read {
    // Without `utf8_passthru`, bad bytes would be replaced silently.
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader)
}

pub fn undecodable() -> Diagnostic {
    Diagnostic::new("the encoding of this text is not UTF-8").help(Some(ENCODING_HELP))
}
