//! Results go to stdout; errors and warnings go to stderr, and errors decide the exit code.

use std::fmt::{Display, Write as _};
use std::io::{self, BufWriter, Stdout, Write};
use std::process::ExitCode;

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use serde::Serialize;

use crate::text::{is_unprintable, printable};

const CANNOT_WRITE: &str = "cannot write the output";

/// Buffered stdout, which drops colour on a pipe or under `NO_COLOR`.
pub struct Output {
    stdout: BufWriter<AutoStream<Stdout>>,
    failed: bool,
}

impl Output {
    pub fn new() -> Self {
        let stdout = BufWriter::with_capacity(1 << 16, AutoStream::auto(io::stdout()));
        Self { stdout, failed: false }
    }

    pub fn text(&mut self, text: impl Display) -> Result<()> {
        write!(self.stdout, "{text}").context(CANNOT_WRITE)
    }

    pub fn line(&mut self, line: impl Display) -> Result<()> {
        writeln!(self.stdout, "{line}").context(CANNOT_WRITE)
    }

    pub fn json(&mut self, value: &impl Serialize) -> Result<()> {
        // JSON itself escapes only the control characters below the space.
        let mut json = serde_json::to_string(value)?;
        if json.contains(is_unprintable) {
            for c in std::mem::take(&mut json).chars() {
                if is_unprintable(c) {
                    write!(json, "\\u{:04x}", u32::from(c))?;
                } else {
                    json.push(c);
                }
            }
        }
        self.line(json)
    }

    pub fn flush(&mut self) -> Result<()> {
        self.stdout.flush().context(CANNOT_WRITE)
    }

    /// Reports an error that makes the exit code 1.
    pub fn error(&mut self, error: impl Display) {
        self.failed = true;
        self.forgiven_error(error);
    }

    /// Reports an error that leaves the exit code alone.
    pub fn forgiven_error(&mut self, error: impl Display) {
        self.report(AnsiColor::Red.on_default().bold(), "error", error);
    }

    pub fn warning(&mut self, warning: impl Display) {
        self.report(AnsiColor::Yellow.on_default().bold(), "warning", warning);
    }

    pub fn exit_code(&self) -> ExitCode {
        if self.failed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }

    fn report(&mut self, style: Style, label: &str, message: impl Display) {
        // Keeps the two streams in order. If this fails, so will the last flush, which is checked.
        let _ = self.stdout.flush();
        to_stderr(&format!("{style}{label}:{style:#} "), &message.to_string());
    }
}

/// Writes our own `label`, then a `message` that may quote users' text.
pub fn to_stderr(label: &str, message: &str) {
    let lines: Vec<String> = message.lines().map(printable).collect();
    // There is nowhere left to report a failure of stderr.
    let _ = anstream::stderr().write_all(format!("{label}{}\n", lines.join("\n")).as_bytes());
}
