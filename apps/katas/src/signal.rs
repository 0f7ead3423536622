//! Ctrl-C, SIGTERM and SIGHUP, for the commands that have something to say before they go.

use std::time::Duration;
use std::{process, thread};

use anyhow::{Context, Result};

use crate::output::Output;

/// How long last words may wait for someone to read them.
const PATIENCE: Duration = Duration::from_secs(1);

/// From now on, a signal calls `react` on another thread.
pub fn watch(react: impl FnMut() + Send + 'static) -> Result<()> {
    ctrlc::set_handler(react).context("cannot watch for signals")
}

/// From now on, a signal prints `last_words`, puts the terminal back as it is now, and exits.
pub fn leave_with(out: &Output, last_words: impl Fn() -> String + Send + 'static) -> Result<()> {
    let (out, terminal) = (out.clone(), Terminal::as_it_is());
    watch(move || {
        let also_terminal = terminal.clone();
        let _ = thread::Builder::new().spawn(move || {
            thread::sleep(PATIENCE);
            also_terminal.restore();
            process::exit(1);
        });
        // After a hang-up there is nobody left to tell.
        let _ = out.conclude(last_words());
        terminal.restore();
        process::exit(0);
    })
}

/// The modes that the line editor changes while it waits for a line.
#[derive(Clone)]
struct Terminal {
    #[cfg(unix)]
    modes: Option<rustix::termios::Termios>,
}

#[cfg(unix)]
impl Terminal {
    fn as_it_is() -> Self {
        use rustix::{stdio, termios};
        let modes = termios::tcgetattr(stdio::stdin()).ok();
        Self { modes: modes.filter(|_| termios::isatty(stdio::stdout())) }
    }

    fn restore(&self) {
        use rustix::{stdio, termios};
        const BRACKETED_PASTE_OFF: &[u8] = b"\x1b[?2004l";
        if let Some(modes) = &self.modes {
            let _ = termios::tcsetattr(stdio::stdin(), termios::OptionalActions::Now, modes);
            let _ = rustix::io::write(stdio::stdout(), BRACKETED_PASTE_OFF);
        }
    }
}

/// Elsewhere the shell resets the console's modes.
#[cfg(not(unix))]
impl Terminal {
    fn as_it_is() -> Self {
        Self {}
    }

    fn restore(&self) {}
}
