//! Where input comes from: the arguments, else a file, else stdin.

mod chunks;
mod lines;
mod source;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::ValueHint;

pub use chunks::Chunks;
pub use lines::Lines;
use source::Source;

use crate::output;

/// The longest line of a sheet or of a file of cubes.
const MAX_LINE_BYTES: usize = 64 << 10;

/// The arguments that every command with input shares. Each names and explains `words` its own way.
#[derive(clap::Args)]
pub struct Input {
    words: Vec<String>,

    /// Read this file instead; with neither, or with -, read stdin
    #[arg(long, value_name = "PATH", value_hint = ValueHint::FilePath, conflicts_with = "words")]
    file: Option<PathBuf>,
}

impl Input {
    /// The input as one line, if it came as arguments.
    pub fn arguments(&self) -> Option<String> {
        let words: Vec<&str> = self.words.iter().map(|word| word.trim_start_matches(' ')).collect();
        (!words.is_empty()).then(|| words.join(" "))
    }

    /// The input as one text of any length. `what` tells someone at a terminal what to type.
    pub fn chunks(&self, what: &str) -> Result<Chunks> {
        Ok(Chunks::new(match self.arguments() {
            Some(text) => Source::text(text),
            None => self.open(what)?,
        }))
    }

    /// The lines of the file or of stdin. `what` tells someone at a terminal what to type.
    pub fn lines(&self, what: &str) -> Result<Lines> {
        Ok(Lines::new(self.open(what)?, MAX_LINE_BYTES))
    }

    /// The lines once more, if the input is a file that can be read twice.
    pub fn lines_again(&self) -> Option<Lines> {
        let source = Source::file(self.path().filter(|path| path.is_file())?).ok()?;
        Some(Lines::new(source, MAX_LINE_BYTES))
    }

    /// Whether the input is being typed, so that each line wants its answer at once.
    pub fn is_typed(&self) -> bool {
        self.words.is_empty() && self.path().is_none() && io::stdin().is_terminal()
    }

    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| *path != Path::new("-"))
    }

    fn open(&self, what: &str) -> Result<Source> {
        if self.is_typed() {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            output::to_stderr("", &format!("Type {what}, then {end} on a new line."));
        }
        self.path().map_or_else(Source::stdin, Source::file)
    }
}

/// The lines of stdin, each of at most `max_bytes`.
pub fn stdin_lines(max_bytes: usize) -> Result<Lines> {
    Ok(Lines::new(Source::stdin()?, max_bytes))
}
