//! Runs the binary as a process.

use std::ffi::OsStr;
use std::fs;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

pub const KATAS: &str = env!("CARGO_BIN_EXE_katas");
pub const SUPERFLIP: &str = "UBULURUFURURFRBRDRFUFLFRFDFDFDLDRDBDLULBLFLDLBUBRBLBDB";
/// Only a hang takes this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Debug, PartialEq)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub struct Folder(TempDir);

impl Folder {
    pub fn with(name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), bytes).unwrap();
        Self(folder)
    }

    pub fn run(&self, line: &str) -> Run {
        in_shell(line, self.0.path())
    }

    pub fn start(&self, args: &str) -> Child {
        let mut katas = command(&Vec::from_iter(args.split(' ')));
        katas.current_dir(&self.0).stdin(Stdio::piped());
        katas.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap()).into_owned()
    }

    pub fn files(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }
}

/// Every program is started here, so that whoever runs the tests has no say in what it prints.
pub fn program(name: impl AsRef<OsStr>) -> Command {
    let mut program = Command::new(name);
    program.env("TERM", "xterm-256color");
    for variable in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "CI"] {
        program.env_remove(variable);
    }
    program
}

pub fn command(args: &[&str]) -> Command {
    let mut command = program(KATAS);
    command.args(args);
    command
}

/// Runs `katas` with `args`, which are parted by spaces.
pub fn katas(args: &str, stdin: impl AsRef<[u8]>) -> Run {
    run(command(&args.split(' ').collect::<Vec<_>>()), stdin)
}

/// Runs a shell line that calls `katas`, with stderr joined to stdout.
pub fn in_shell(line: &str, folder: &Path) -> Run {
    let mut shell = program("sh");
    shell.args(["-c", &format!("katas() {{ \"$0\" \"$@\"; }}; exec 2>&1; {line}"), KATAS]);
    shell.current_dir(folder);
    run(shell, "")
}

/// Runs a line as it would be pasted into bash at a terminal, where `!` recalls history.
pub fn in_bash(line: &str, stdin: &str, folder: &Path) -> Run {
    let mut script = tempfile::NamedTempFile::new().unwrap();
    write!(script, "katas() {{ {KATAS:?} \"$@\"; }}\nset -o history -H\n{line}\n").unwrap();
    let mut bash = program("bash");
    bash.arg(script.path()).current_dir(folder).env("HISTFILE", "/dev/null");
    run(bash, stdin)
}

pub fn run(mut command: Command, stdin: impl AsRef<[u8]>) -> Run {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(stdin.as_ref()).unwrap();
    file.rewind().unwrap();
    let output = command.stdin(file).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { code: output.status.code().unwrap(), out, err }
}

/// For what no pipe or terminal announces.
#[track_caller]
pub fn wait_until(holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "it never came to hold");
        thread::sleep(Duration::from_millis(2));
    }
}

/// Passes on whether the machine has what a test `needs`. If not, it says so past the capture of
/// the tests' output.
pub fn can_try(needs: &str, has_it: bool) -> bool {
    if !has_it {
        let test = thread::current();
        let note = format!("not tried, for want of {needs}: {}\n", test.name().unwrap_or_default());
        io::stderr().write_all(note.as_bytes()).unwrap();
    }
    has_it
}

/// Whether `process` is resting, and not waiting for anything else. None if the kernel does not say.
pub fn is_resting(process: u32) -> Option<bool> {
    let read = |name| fs::read_to_string(format!("/proc/{process}/{name}")).ok();
    Some(read("stat")?.contains(") S ") && read("wchan")?.contains("nanosleep"))
}

/// Whether [`is_resting`] works here: a kernel without symbols shows every wait as 0.
pub fn shows_rests() -> bool {
    let mut sleeper = program("sleep").arg("600").spawn().unwrap();
    let stat = || fs::read_to_string(format!("/proc/{}/stat", sleeper.id()));
    wait_until(|| stat().map_or(true, |stat| stat.contains("(sleep) S ")));
    let is_shown = is_resting(sleeper.id()) == Some(true);
    sleeper.kill().and_then(|()| sleeper.wait()).unwrap();
    is_shown
}

/// Under `nohup`, or in a script's background, the tests would pass ignored signals on to the
/// binary. A signal that has a handler is passed on as usual, and this one acts as usual too.
#[cfg(unix)]
pub fn heed_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT};
    use std::sync::{Arc, Once};

    static HEEDED: Once = Once::new();
    HEEDED.call_once(|| {
        for signal in [SIGHUP, SIGINT] {
            signal_hook::flag::register_conditional_default(signal, Arc::new(true.into())).unwrap();
        }
    });
}

pub fn signal(process: u32, name: &str) {
    let kill = format!("kill -s {name} {process}");
    assert!(program("sh").args(["-c", &kill]).status().unwrap().success());
}

impl Run {
    /// One field of each JSON line.
    pub fn column(&self, field: &str) -> Value {
        let field = |line| serde_json::from_str::<Value>(line).unwrap()[field].take();
        self.out.lines().map(field).collect()
    }

    #[track_caller]
    pub fn fails_with(&self, words: &str) {
        assert!(self.code == 1 && self.err.contains(words), "wanted {words:?}: {self:?}");
    }
}
