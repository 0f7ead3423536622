//! What only the system can tell about the terminal and the standard streams.

use std::env;
use std::io::{self, IsTerminal};

#[cfg(unix)]
pub use system::is_in_background;
pub use system::{Modes, is_hang_up, stdout_is_pipe};

/// rustyline drops the prompt on a pipe, writes escapes into a redirected stdout, and cannot edit
/// on these terminals.
pub fn allows_editing() -> bool {
    let name = env::var("TERM").unwrap_or_default().to_lowercase();
    let is_dumb = ["dumb", "cons25", "emacs"].contains(&name.as_str());
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

#[cfg(unix)]
mod system {
    use std::fs::File;
    use std::io;
    use std::os::unix::fs::FileTypeExt;

    use nix::errno::Errno;
    use nix::sys::termios;
    use nix::unistd;
    use same_file::Handle;

    /// The modes that the line editor changes while it waits for a line.
    #[derive(Clone)]
    pub struct Modes(Option<termios::Termios>);

    impl Modes {
        pub fn as_they_are() -> Self {
            let modes = termios::tcgetattr(io::stdin()).ok();
            Self(modes.filter(|_| super::allows_editing()))
        }

        /// A job in the background has handed the terminal back already, and must leave it alone.
        pub fn restore(&self) {
            const BRACKETED_PASTE_OFF: &[u8] = b"\x1b[?2004l";
            if let Some(modes) = &self.0
                && !is_in_background()
            {
                let _ = termios::tcsetattr(io::stdin(), termios::SetArg::TCSANOW, modes);
                let _ = unistd::write(io::stdout(), BRACKETED_PASTE_OFF);
            }
        }
    }

    pub fn is_in_background() -> bool {
        // Any of the standard streams may be redirected, but this is always the job's terminal.
        let owner = File::open("/dev/tty").ok().and_then(|tty| unistd::tcgetpgrp(tty).ok());
        owner.is_some_and(|owner| owner != unistd::getpgrp())
    }

    /// Whether a terminal gave `error` because it has been closed.
    pub fn is_hang_up(error: &io::Error) -> bool {
        error.raw_os_error() == Some(Errno::EIO as i32)
    }

    pub fn stdout_is_pipe() -> bool {
        let metadata = Handle::stdout().and_then(|stdout| stdout.as_file().metadata());
        // Some shells make their pipes of sockets.
        metadata.is_ok_and(|it| it.file_type().is_fifo() || it.file_type().is_socket())
    }
}

#[cfg(not(unix))]
mod system {
    use std::io::{self, IsTerminal};

    /// Here the shell resets the console's modes.
    #[derive(Clone)]
    pub struct Modes;

    impl Modes {
        pub fn as_they_are() -> Self {
            Self
        }

        pub fn restore(&self) {}
    }

    pub fn is_hang_up(_: &io::Error) -> bool {
        false
    }

    pub fn stdout_is_pipe() -> bool {
        !io::stdout().is_terminal()
    }
}
