//! The one way in: the arguments, else a file, else stdin.

mod chunks;
mod lines;
mod plain_file;
mod source;

use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::ValueHint;
use same_file::Handle;

pub use chunks::Chunks;
pub use lines::{Lines, MAX_LINE_BYTES, too_long};
use source::{LineEnds, Medium, Source};

use crate::diagnostic::Diagnostic;
use crate::file;
use crate::output::{self, Output};
use crate::text::{for_shell, printable};

/// The arguments that every command with input shares. Each names and explains `words` its own way.
#[derive(clap::Args)]
pub struct Input {
    words: Vec<String>,

    /// Read this file instead; with neither, or with -, read stdin
    #[arg(long, value_name = "PATH", value_hint = ValueHint::FilePath, conflicts_with = "words")]
    file: Option<PathBuf>,
}

impl Input {
    /// The input as one text, if it came as arguments.
    pub fn arguments(&self) -> Option<String> {
        (!self.words.is_empty()).then(|| argument(&self.words.join(" ")))
    }

    /// The input as one text of any length. `what` tells someone at a terminal what to type.
    pub fn chunks(&self, what: &str, out: &Output) -> Result<Chunks> {
        self.open(what, out).map(Chunks::new)
    }

    /// The input as lines. `what` tells someone at a terminal what to type.
    pub fn lines(&self, what: &str, out: &Output) -> Result<Lines> {
        Ok(Lines::new(self.open(what, out)?, MAX_LINE_BYTES))
    }

    /// The lines once more, if the input is a file that can be read twice.
    pub fn lines_again(&self, out: &Output) -> Option<Lines> {
        self.path().filter(|path| path.is_file()).and_then(|_| self.lines("", out).ok())
    }

    /// Whether the input is being typed at a terminal.
    pub fn is_typed(&self) -> bool {
        self.words.is_empty() && self.path().is_none() && io::stdin().is_terminal()
    }

    /// Whether the input is the file at `path`, under whatever name.
    pub fn is_file_at(&self, path: &Path) -> bool {
        match self.path() {
            Some(input) => input.is_file() && file::is_at(path, Handle::from_path(input)),
            None => self.words.is_empty() && file::is_at(path, Handle::stdin()),
        }
    }

    /// If a refused argument names a file, the only advice is to use `--file`.
    pub fn advise(&self, refusal: Diagnostic) -> Diagnostic {
        let Some(name) = self.named_file() else { return refusal };
        let advice = format!("to read that file, write {}", for_shell("--file", name));
        refusal.without_advice().with_advice([advice])
    }

    /// Refuses an argument that was valid moves, but is spelt like a file's name and is one.
    pub fn refuse_named_file(&self) -> Result<(), Diagnostic> {
        let Some(file) = self.named_file().filter(|word| word.contains('.')) else { return Ok(()) };
        let refusal = self.advise(Diagnostic::new(format!("'{file}' could be a file, or moves")));
        Err(refusal
            .with_advice([format!("to play it, write {}", printable(file).replace('.', " "))]))
    }

    fn named_file(&self) -> Option<&String> {
        self.words.iter().find(|word| Path::new(word).is_file())
    }

    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| *path != Path::new("-"))
    }

    fn open(&self, what: &str, out: &Output) -> Result<Source> {
        if let Some(text) = self.arguments() {
            return Ok(Source::new(
                "the arguments".to_owned(),
                Medium::Stored,
                Cursor::new(text),
                out,
            ));
        }
        if let Some(path) = self.path() {
            let name = path.display().to_string();
            let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
            return Ok(Source::of_file(name, file, out));
        }
        if self.is_typed() {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            // The input can be read without this.
            let _ = output::to_stderr(format_args!("Type {what}.\n{end} on a new line ends it."));
        }
        Ok(stdin(out))
    }
}

/// An argument's text, with its line ends as a file's would be.
pub fn argument(text: &str) -> String {
    let mut text = text.to_owned();
    LineEnds::default().settle(&mut text, 0);
    text
}

/// Keeps the limit on lines for a file that is read or written whole.
pub fn check_lines(bytes: impl Read + Send + 'static) -> Result<()> {
    let source = Source::new("it".to_owned(), Medium::Stored, bytes, &Output::nowhere());
    match Lines::new(source, MAX_LINE_BYTES).find_map(Result::err) {
        Some(failure) => Err(failure.refusal()?.into()),
        None => Ok(()),
    }
}

/// The lines of stdin, each of at most `max_bytes`.
pub fn stdin_lines(max_bytes: usize, out: &Output) -> Lines {
    Lines::new(stdin(out), max_bytes)
}

fn stdin(out: &Output) -> Source {
    let name = "stdin".to_owned();
    let Ok(file) = Handle::stdin().and_then(|stdin| stdin.as_file().try_clone()) else {
        return Source::new(name, Medium::Pipe, io::stdin(), out);
    };
    match Medium::of(&file) {
        Medium::Stored => Source::of_file(name, file, out),
        // Only `io::stdin` decodes what is typed on Windows.
        medium => Source::new(name, medium, io::stdin(), out),
    }
}
