//! Asks the player for a line: with editing and history on a terminal, plainly on a pipe.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use crate::diagnostic::Diagnostic;
use crate::input::{self, Lines};
use crate::output::Output;

const PROMPT: &str = "CUBE> ";
/// Room for the 10 million moves that a line may hold.
const MAX_LINE_BYTES: usize = 64 << 20;

pub enum Prompt {
    Editor(Box<DefaultEditor>),
    /// Opening stdin waits for input, so it comes after the first prompt.
    Plain(Option<Lines>),
}

pub enum Answer {
    Line(String),
    Unreadable(Diagnostic),
    End,
}

impl Prompt {
    pub fn new() -> Result<Self> {
        // rustyline drops the prompt on a pipe, and writes escapes into a redirected stdout.
        if io::stdin().is_terminal() && io::stdout().is_terminal() {
            let config = Config::builder().auto_add_history(true).build();
            Ok(Self::Editor(Box::new(DefaultEditor::with_config(config)?)))
        } else {
            Ok(Self::Plain(None))
        }
    }

    pub fn ask(&mut self, out: &mut Output) -> Result<Answer> {
        match self {
            Self::Editor(editor) => {
                out.flush()?;
                match editor.readline(PROMPT) {
                    Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(Answer::End),
                    Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                        Ok(Answer::Unreadable(Diagnostic::new(
                            "the terminal's encoding is not UTF-8",
                        )))
                    }
                    line => line.map(Answer::Line).context("cannot read the terminal"),
                }
            }
            Self::Plain(lines) => {
                out.text(PROMPT)?;
                out.flush()?;
                let lines = match lines {
                    Some(lines) => lines,
                    None => lines.insert(input::stdin_lines(MAX_LINE_BYTES)?),
                };
                let line = lines.next();
                // Nothing echoes the player's Enter here.
                out.line("")?;
                match line {
                    Some(Ok(line)) => Ok(Answer::Line(line)),
                    Some(Err(error)) => error.downcast().map(Answer::Unreadable),
                    None => Ok(Answer::End),
                }
            }
        }
    }
}
