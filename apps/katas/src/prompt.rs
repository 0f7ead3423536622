//! Asks a player for lines: with editing and history on a terminal, plainly on a pipe.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use rustyline::error::ReadlineError;
use rustyline::{Cmd, Config, DefaultEditor, KeyEvent};

use crate::diagnostic::{Diagnostic, Failure};
use crate::input::{self, Lines};
use crate::output::Output;
use crate::{signal, terminal};

pub struct Prompt {
    reader: Reader,
    screen: Output,
    max_line_bytes: usize,
}

enum Reader {
    /// A paste comes from the editor as one text, and is handed out a line at a time.
    Editor {
        editor: Box<DefaultEditor>,
        pasted: String,
    },
    Plain(Box<Lines>),
}

impl Prompt {
    pub fn new(screen: &Output, max_line_bytes: usize) -> Result<Self> {
        let reader = if terminal::allows_editing() {
            let config = Config::builder().auto_add_history(true).build();
            let mut editor = Box::new(DefaultEditor::with_config(config)?);
            // Left alone it drops a tab, which would join a 1 and a 0 into a 10.
            editor.bind_sequence(KeyEvent::from('\t'), Cmd::Insert(1, " ".to_owned()));
            Reader::Editor { editor, pasted: String::new() }
        } else {
            Reader::Plain(Box::new(input::stdin_lines(max_line_bytes, screen)))
        };
        Ok(Self { reader, screen: screen.clone(), max_line_bytes })
    }

    /// The next line, or none once the player has left. An unreadable line is reported and skipped.
    pub fn ask(&mut self, prompt: &str) -> Result<Option<String>> {
        loop {
            match self.ask_once(prompt)?.transpose() {
                Ok(line) => return Ok(line),
                Err(failure) => self.screen.forgiven_error(failure.refusal()?)?,
            }
        }
    }

    /// As [`ask`](Self::ask), but an unreadable line is the caller's to report.
    pub fn ask_once(&mut self, prompt: &str) -> Result<Option<Result<String, Failure>>> {
        if matches!(self.reader, Reader::Editor { .. }) {
            self.screen.flush()?;
        }
        signal::stop_if_leaving();
        match &mut self.reader {
            Reader::Editor { editor, pasted } => {
                if pasted.is_empty() {
                    match edit(editor, prompt).transpose() {
                        Some(Ok(text)) => *pasted = text + "\n",
                        no_line => return Ok(no_line),
                    }
                }
                let line = Some(first_line(pasted)).filter(|it| it.len() <= self.max_line_bytes);
                Ok(Some(line.ok_or_else(|| Failure::Refused(input::too_long(self.max_line_bytes)))))
            }
            Reader::Plain(lines) => {
                self.screen.text(prompt)?;
                self.screen.flush()?;
                let line = lines.next();
                let is_echoed = io::stdin().is_terminal() && self.screen.is_terminal();
                if !is_echoed || line.is_none() {
                    self.screen.line("")?;
                }
                Ok(line)
            }
        }
    }

    /// The lines that came together with the last one, and have not been asked for yet.
    pub fn peek(&mut self) -> Box<dyn Iterator<Item = String> + '_> {
        match &mut self.reader {
            Reader::Editor { pasted, .. } => Box::new(pasted.lines().map(str::to_owned)),
            Reader::Plain(lines) => Box::new(lines.peek()),
        }
    }

    /// Passes over a line that was peeked at.
    pub fn skip_line(&mut self) {
        match &mut self.reader {
            Reader::Editor { pasted, .. } => drop(first_line(pasted)),
            Reader::Plain(lines) => drop(lines.next()),
        }
    }
}

fn edit(editor: &mut DefaultEditor, prompt: &str) -> Result<Option<String>, Failure> {
    match editor.readline(prompt) {
        Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
        Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
            Err(Failure::Refused(Diagnostic::new("the terminal's encoding is not UTF-8")))
        }
        Err(ReadlineError::Io(error)) if terminal::is_hang_up(&error) => Ok(None),
        #[cfg(unix)]
        Err(ReadlineError::Errno(error)) if terminal::is_hang_up(&error.into()) => Ok(None),
        text => text.map(Some).context("cannot read the terminal").map_err(Failure::Fatal),
    }
}

fn first_line(text: &mut String) -> String {
    let end = text.find('\n').unwrap_or(text.len() - 1);
    text.drain(..=end).filter(|&c| c != '\n').collect()
}
