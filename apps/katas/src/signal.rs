//! Ctrl-C, SIGTERM and SIGHUP, for the commands that have something to say before they go.

use std::sync::Mutex;
use std::time::Duration;
use std::{process, thread};

use anyhow::{Context, Result};
#[cfg(unix)]
use nix::sys::signal::{SigSet, SigmaskHow, Signal};

use crate::output::Output;
use crate::terminal::Modes;

/// How long last words may wait for someone to read them.
const PATIENCE: Duration = Duration::from_secs(1);
/// For a line editor that has just passed the turnstile to take the terminal and show its prompt.
/// It cannot be stopped halfway, and does not say when it has done so.
const TIME_TO_PROMPT: Duration = Duration::from_millis(50);
const CANNOT_WATCH: &str = "cannot watch for signals";

/// Held during work that a signal must wait for.
static BUSY: Mutex<()> = Mutex::new(());
/// A turnstile: held once a signal has come, so that no such work and no prompt gets in ahead of it.
///
/// Say that balls come down a pipe, and Ctrl-C falls in the save of the fifth. The signal takes
/// this lock and waits for `BUSY`. When the save ends, the main thread could take `BUSY` again for
/// the sixth before the signal has woken, and so on to the last ball. It must pass through here
/// first, so it stops, and the game is printed with five.
static LEAVING: Mutex<()> = Mutex::new(());

/// While it lives, signals to this thread wait.
pub struct Deferred {
    #[cfg(unix)]
    earlier_mask: nix::Result<SigSet>,
}

impl Deferred {
    pub fn from_now() -> Self {
        Self {
            #[cfg(unix)]
            earlier_mask: SigSet::all().thread_swap_mask(SigmaskHow::SIG_BLOCK),
        }
    }
}

#[cfg(unix)]
impl Drop for Deferred {
    fn drop(&mut self) {
        let _ = self.earlier_mask.and_then(|mask| mask.thread_set_mask());
    }
}

/// From now on, a write past the limit on a file's size fails as any other does, in new threads too.
pub fn outlive_the_size_limit() {
    #[cfg(unix)]
    let _ = SigSet::from(Signal::SIGXFSZ).thread_block();
}

/// Never returns once a signal has come, since the other thread is then ending the process.
pub fn stop_if_leaving() {
    drop(LEAVING.lock());
}

/// Does `work` whole. A signal that comes meanwhile waits, so `work` must not wait for a reader.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    stop_if_leaving();
    let _busy = BUSY.lock();
    work()
}

/// From now on, a signal calls `conclude`, puts the terminal back as it is now, and exits.
pub fn leave_with(
    out: &Output,
    conclude: impl Fn(&Output) -> Result<()> + Send + 'static,
) -> Result<()> {
    leave_after(out, || (), move |out, ()| conclude(out))
}

/// As [`leave_with`], but first does `work`, which is given all the time that it needs.
pub fn leave_after<T>(
    out: &Output,
    work: impl Fn() -> T + Send + 'static,
    conclude: impl Fn(&Output, T) -> Result<()> + Send + 'static,
) -> Result<()> {
    let out = out.clone();
    let modes = Modes::as_they_are();
    watch(move || {
        let _leaving = LEAVING.lock();
        let _busy = BUSY.lock();
        let outcome = work();
        let same_modes = modes.clone();
        let _ = thread::Builder::new().spawn(move || {
            thread::sleep(PATIENCE);
            same_modes.restore();
            process::exit(1);
        });
        thread::sleep(TIME_TO_PROMPT);
        out.report_end(conclude(&out, outcome));
        modes.restore();
        process::exit(out.exit_code().into());
    })
}

/// From now on, a signal calls `react` on another thread, unless it was ignored from the start.
#[cfg(unix)]
pub fn watch(mut react: impl FnMut() + Send + 'static) -> Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGTTIN, SIGTTOU};
    use signal_hook::{iterator::Signals, low_level};

    /// For the signal that has woken a stopped job, which another thread may be noting.
    const TIME_TO_ARRIVE: Duration = Duration::from_millis(50);

    let watched = not_ignored(&[SIGHUP, SIGINT, SIGTERM, SIGTTIN, SIGTTOU]);
    if !watched.contains(&SIGINT) {
        // The line editor would catch it all the same.
        SigSet::from(Signal::SIGINT).thread_block().context(CANNOT_WATCH)?;
    }
    let mut signals = Signals::new(watched).context(CANNOT_WATCH)?;
    let watcher = move || {
        // Under `stty tostop`, the first lets a job in the background say its last words. The others
        // are left to the main thread, which may have deferred them.
        let _ = (Signal::SIGTTOU | Signal::SIGQUIT | Signal::SIGTSTP).thread_block();
        loop {
            let mut wants_terminal = false;
            for signal in signals.wait() {
                match signal {
                    SIGTTIN | SIGTTOU => wants_terminal = true,
                    _ => react(),
                }
            }
            // Killing a stopped job wakes it, and it reaches for the terminal. Left to the system,
            // that would stop it again before it had reacted, so it is stopped here, afterwards.
            if wants_terminal && crate::terminal::is_in_background() {
                let _ = low_level::emulate_default_handler(SIGTTIN);
                thread::sleep(TIME_TO_ARRIVE);
            }
        }
    };
    thread::Builder::new().spawn(watcher).context(CANNOT_WATCH)?;
    Ok(())
}

/// From now on, Ctrl-C calls `react` on another thread.
#[cfg(not(unix))]
pub fn watch(react: impl FnMut() + Send + 'static) -> Result<()> {
    ctrlc::set_handler(react).context(CANNOT_WATCH)
}

/// Safe Rust cannot ask how a signal is handled, but Linux lists those that are ignored.
#[cfg(unix)]
fn not_ignored(signals: &[i32]) -> Vec<i32> {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:")).unwrap_or_default();
    let ignored = u128::from_str_radix(mask.trim(), 16).unwrap_or(0);
    signals.iter().copied().filter(|signal| ignored & (1 << (signal - 1)) == 0).collect()
}
