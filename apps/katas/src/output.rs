//! The one way out. Results go to stdout; diagnostics go to stderr, and decide the exit code.

use std::fmt::{Display, Write as _};
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use same_file::Handle;
use serde::Serialize;

use crate::diagnostic::{Diagnostic, Failure};
use crate::terminal;
use crate::text::is_unprintable;

const CANNOT_WRITE: &str = "cannot write the output";

/// A buffered stream, which drops colour on a pipe or under `NO_COLOR`. Its clones share it.
#[derive(Clone)]
pub struct Output {
    stream: Arc<Mutex<BufWriter<WholeWrites>>>,
    failed: Arc<AtomicBool>,
    /// As it was at the start. A terminal that has been closed no longer says that it is one.
    is_terminal: bool,
}

/// The stream that strips colour loses bytes after a short write, so it is never left with one.
struct WholeWrites(Box<dyn Write + Send>);

impl Write for WholeWrites {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl Output {
    pub fn stdout() -> Self {
        Self::new(anstream::stdout(), io::stdout().is_terminal())
    }

    pub fn stderr() -> Self {
        Self::new(anstream::stderr(), io::stderr().is_terminal())
    }

    pub fn nowhere() -> Self {
        Self::new(io::sink(), false)
    }

    fn new(stream: impl Write + Send + 'static, is_terminal: bool) -> Self {
        let stream = BufWriter::with_capacity(1 << 16, WholeWrites(Box::new(stream)));
        Self { stream: Arc::new(Mutex::new(stream)), failed: Arc::default(), is_terminal }
    }

    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    pub fn text(&self, text: impl Display) -> Result<()> {
        self.checked(write!(self.lock(), "{text}"))
    }

    pub fn line(&self, line: impl Display) -> Result<()> {
        self.checked(writeln!(self.lock(), "{line}"))
    }

    pub fn json(&self, value: &impl Serialize) -> Result<()> {
        self.line(json(value)?)
    }

    pub fn flush(&self) -> Result<()> {
        self.checked(self.lock().flush())
    }

    /// Writes the last text. Whatever any thread writes after it goes nowhere.
    pub fn conclude(&self, text: impl Display) -> Result<()> {
        let mut stream = self.lock();
        let written = write!(stream, "{text}").and_then(|()| stream.flush());
        *stream.get_mut() = WholeWrites(Box::new(io::sink()));
        self.checked(written)
    }

    /// Reports the error that has ended a command, if one has. A reader that has left is none.
    pub fn report_end(&self, outcome: Result<()>) {
        let Err(error) = outcome.and_then(|()| self.flush()) else { return };
        if error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == ErrorKind::BrokenPipe) {
            return;
        }
        // There is nowhere left to report a failure of this.
        let _ = self.error(error.into());
    }

    /// Reports an error that makes the exit code 1.
    pub fn error(&self, error: Diagnostic) -> Result<()> {
        self.failed.store(true, Ordering::Relaxed);
        self.forgiven_error(error)
    }

    /// Reports an error that leaves the exit code alone.
    pub fn forgiven_error(&self, error: Diagnostic) -> Result<()> {
        self.report(AnsiColor::Red.on_default().bold(), "error", &error)
    }

    pub fn warning(&self, warning: Diagnostic) -> Result<()> {
        self.report(AnsiColor::Yellow.on_default().bold(), "warning", &warning)
    }

    pub fn warnings(&self, warnings: impl IntoIterator<Item = Diagnostic>) -> Result<()> {
        warnings.into_iter().try_for_each(|warning| self.warning(warning))
    }

    /// Reports why a line or a job has no answer, unless the command cannot go on.
    pub fn failure(&self, failure: Failure) -> Result<()> {
        match failure {
            Failure::Skipped(warning) => self.warning(warning),
            failure => self.error(failure.refusal()?),
        }
    }

    pub fn exit_code(&self) -> u8 {
        if self.failed.load(Ordering::Relaxed) { 1 } else { 0 }
    }

    /// A closed terminal is a reader that has left, as a closed pipe is.
    fn checked(&self, written: io::Result<()>) -> Result<()> {
        match written {
            Err(error) if self.is_terminal && terminal::is_hang_up(&error) => {
                Err(io::Error::from(ErrorKind::BrokenPipe)).context(CANNOT_WRITE)
            }
            written => written.context(CANNOT_WRITE),
        }
    }

    fn report(&self, style: Style, label: &str, diagnostic: &Diagnostic) -> Result<()> {
        // Keeps the two streams in order.
        let flushed = self.flush();
        let reported = to_stderr(format_args!("{style}{label}:{style:#} {diagnostic}"));
        // While someone else is reading the results, a failed stderr is no reason to lose them.
        flushed.and(reported.or_else(|error| match (Handle::stdout(), Handle::stderr()) {
            (Ok(stdout), Ok(stderr)) if stdout == stderr => self.checked(Err(error)),
            _ => Ok(()),
        }))
    }

    fn lock(&self) -> MutexGuard<'_, BufWriter<WholeWrites>> {
        self.stream.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One line of JSON that is safe on a terminal.
pub fn json(value: &impl Serialize) -> Result<String> {
    // JSON itself escapes only the control characters below the space.
    let mut json = serde_json::to_string(value)?;
    if !json.is_ascii() || json.contains('\x7f') {
        for c in std::mem::take(&mut json).chars() {
            if is_unprintable(c) {
                write!(json, "\\u{:04x}", u32::from(c))?;
            } else {
                json.push(c);
            }
        }
    }
    Ok(json)
}

/// Users' text in `message` must have been made printable.
pub fn to_stderr(message: impl Display) -> io::Result<()> {
    anstream::stderr().write_all(format!("{message}\n").as_bytes())
}
