//! The one place where bytes become text, and where every line end becomes LF.

use std::fs::File;
use std::io::{BufRead, BufReader, ErrorKind, IsTerminal, Read};

use anyhow::{Context, Result};
use encoding_rs::{Decoder, DecoderResult, UTF_8};

use super::plain_file::PlainFile;
use crate::output::Output;
use crate::terminal;

pub struct Source {
    name: String,
    pub medium: Medium,
    bytes: BufReader<Box<dyn Read + Send>>,
    decoder: Decoder,
    line_ends: LineEnds,
    out: Output,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    /// A plain file or the arguments. It is all there, so reading on holds up no answer.
    Stored,
    Pipe,
    Terminal,
}

/// What comes after the text that has been read.
#[derive(Clone, Copy, PartialEq)]
pub enum Ahead {
    More,
    /// Bytes that are no text. More may follow them.
    Undecodable,
    End,
}

impl Medium {
    pub fn of(file: &File) -> Self {
        match file.metadata() {
            Ok(metadata) if metadata.is_file() => Self::Stored,
            _ if file.is_terminal() => Self::Terminal,
            _ => Self::Pipe,
        }
    }
}

impl Source {
    /// `out` is flushed before each wait for more bytes, so that no answer waits with it.
    pub fn new(
        name: String,
        medium: Medium,
        reader: impl Read + Send + 'static,
        out: &Output,
    ) -> Self {
        Self {
            name,
            medium,
            bytes: BufReader::with_capacity(1 << 16, Box::new(reader)),
            decoder: UTF_8.new_decoder(),
            line_ends: LineEnds::default(),
            out: out.clone(),
        }
    }

    pub fn of_file(name: String, file: File, out: &Output) -> Self {
        match Medium::of(&file) {
            Medium::Stored => Self::new(name, Medium::Stored, PlainFile::new(file), out),
            medium => Self::new(name, medium, file, out),
        }
    }

    /// Adds what text has arrived to `text`. It must not be called after the end.
    pub fn read(&mut self, text: &mut String) -> Result<Ahead> {
        if self.bytes.buffer().is_empty() {
            self.out.flush()?;
        }
        let bytes = match self.bytes.fill_buf() {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(Ahead::More),
            Err(error) if self.medium == Medium::Terminal && terminal::is_hang_up(&error) => &[],
            bytes => bytes.with_context(|| format!("cannot read {}", self.name))?,
        };
        let start = text.len();
        let is_last = bytes.is_empty();
        text.reserve(self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        let (outcome, taken) =
            self.decoder.decode_to_string_without_replacement(bytes, text, is_last);
        self.bytes.consume(taken);
        self.line_ends.settle(text, start);
        Ok(match outcome {
            DecoderResult::Malformed(..) => Ahead::Undecodable,
            DecoderResult::InputEmpty if is_last => Ahead::End,
            _ => Ahead::More,
        })
    }
}

/// Turns CRLF and CR into LF. It never waits to see what follows a CR, which would hold up a line.
#[derive(Default)]
pub struct LineEnds {
    after_carriage_return: bool,
}

impl LineEnds {
    /// Settles the newest part of `text`, from the byte `start`.
    pub fn settle(&mut self, text: &mut String, start: usize) {
        if text.len() > start && (self.after_carriage_return || text[start..].contains('\r')) {
            let new = text.split_off(start);
            let rest = new.strip_prefix('\n').filter(|_| self.after_carriage_return);
            text.push_str(&rest.unwrap_or(&new).replace("\r\n", "\n").replace('\r', "\n"));
            self.after_carriage_return = new.ends_with('\r');
        }
    }
}
