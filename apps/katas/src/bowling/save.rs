//! `--save` and `--resume`: the file that keeps a live game.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use bowling_score::{LiveGame, Player, RowWarning, SaveError, SavedGame};

use super::refusal::{bad_balls, doubt};
use crate::diagnostic::Diagnostic;
use crate::file::{Destination, PlainFile};
use crate::input::{MAX_LINE_BYTES, check_lines};
use crate::output::Output;

/// How often a save starts again because the file has changed. A signal waits for all of them.
const MAX_TRIES: usize = 5;

pub struct SaveFile {
    path: PathBuf,
    file: PlainFile,
    saved: SavedGame,
    /// Players who come and go before the first ball are no game to add to the file.
    is_begun: bool,
}

impl SaveFile {
    /// A file that `live` will be added to. Nothing is written yet.
    pub fn new(path: &Path, live: &LiveGame, out: &Output) -> Result<Self> {
        let file = writable(path)?;
        let saved =
            SavedGame::new(&text_of(&file, path)?, live).map_err(|it| refusal(&it, path))?;
        // A name that is too long for a line is refused now, and not at each ball.
        updated(&saved, saved.sheet(), live, path)?;
        if saved.would_bury_a_game() {
            let warning = Diagnostic::new("it ends with an unfinished game of these players");
            let help = "to go on with that one, type Q and use --resume; a ball starts a new one";
            out.warning(warning.about(path.display()).help(Some(help)))?;
        }
        Ok(Self { path: path.to_owned(), file, saved, is_begun: false })
    }

    pub fn resume(path: &Path, out: &Output) -> Result<Self> {
        fs::metadata(path).with_context(|| cannot_read(path))?;
        let file = writable(path)?;
        let saved = SavedGame::last_in(&text_of(&file, path)?).map_err(|it| refusal(&it, path))?;
        for row in saved.rows() {
            // A player may have no ball yet.
            for warning in row.warnings().filter(|warning| **warning != RowWarning::NoBalls) {
                out.warning(doubt(warning).on_line(row.line))?;
            }
        }
        Ok(Self { path: path.to_owned(), file, saved, is_begun: true })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn game(&self) -> &LiveGame {
        self.saved.game()
    }

    /// A failure is reported, and play goes on. The next write that succeeds makes up for it.
    pub fn report(&self, written: Result<()>, out: &Output) -> Result<()> {
        if let Err(error) = written {
            let error = Diagnostic::new(format!("the game is not saved: {error:#}"));
            return out
                .error(error.help(Some("play goes on, and the games are printed at the end")));
        }
        if self.saved.was_missing() {
            let warning = "the game's lines were changed, so it is saved afresh at the end";
            let help = "during play, mend a game with fix, add, drop or rename";
            out.warning(Diagnostic::new(warning).about(self.path.display()).help(Some(help)))?;
        }
        Ok(())
    }

    pub fn write(&mut self, live: &LiveGame) -> Result<()> {
        let Self { path, file, saved, is_begun } = self;
        *is_begun |= live.players().iter().any(|player| player.game.turn_count() > 0);
        if !*is_begun {
            return Ok(());
        }
        // Without the lock the save goes ahead, as it must beside an editor that takes none.
        let _lock = file.lock();
        *saved = replace(file, path, |old| updated(saved, old, live, path))?;
        Ok(())
    }
}

fn updated(saved: &SavedGame, old: &str, live: &LiveGame, path: &Path) -> Result<SavedGame> {
    let new = saved.update(old, live).map_err(|error| refusal(&error, path))?;
    check_lines(new.sheet()).map_err(|refusal| refusal.about(cannot_write(path)))?;
    Ok(new)
}

/// Stores what `update` makes of the file's text, unless that text keeps changing meanwhile.
fn replace(
    file: &PlainFile,
    path: &Path,
    update: impl Fn(&str) -> Result<SavedGame>,
) -> Result<SavedGame> {
    for _ in 0..MAX_TRIES {
        let old = text_of(file, path)?;
        let new = update(&old)?;
        let draft = file.draft(new.sheet()).with_context(|| cannot_write(path))?;
        // A disk is slow, and text may have been added while the draft was written.
        if text_of(file, path)? == old {
            draft.commit().with_context(|| cannot_write(path))?;
            return Ok(new);
        }
    }
    bail!("{}: another program keeps changing it", cannot_write(path))
}

/// Whether `--resume` would now go on with just the game of `players`.
pub fn would_resume(path: &Path, players: &[Player]) -> bool {
    let Ok(Destination::File(file)) = Destination::of(path) else { return false };
    let sheet = text_of(&file, path).unwrap_or_default();
    SavedGame::last_in(&sheet).is_ok_and(|last| last.game().players() == players)
}

fn writable(path: &Path) -> Result<PlainFile> {
    // Opening a pipe would wait for its reader.
    if path.exists() && !path.is_file() {
        bail!("{}: a game is saved only in a plain file", path.display());
    }
    let Destination::File(file) = Destination::of(path).with_context(|| cannot_write(path))? else {
        bail!("{}: a game is not saved in a file that also takes output", path.display());
    };
    file.draft("").with_context(|| cannot_write(path))?;
    Ok(file)
}

fn text_of(file: &PlainFile, path: &Path) -> Result<String> {
    let bytes = file.read(MAX_LINE_BYTES).with_context(|| cannot_read(path))?;
    // The reading may have stopped inside a character.
    check_lines(&String::from_utf8_lossy(&bytes)).map_err(|it| it.about(path.display()))?;
    match String::from_utf8(bytes) {
        // UTF-16 with no byte order mark is valid UTF-8, with a NUL for every other character.
        Ok(text) if !text.contains('\0') => Ok(text),
        _ => bail!("{}: a game is saved only in a file that is UTF-8", path.display()),
    }
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

fn refusal(error: &SaveError, path: &Path) -> Diagnostic {
    let mut refusal = Diagnostic::new(error).help(error.help());
    if error.is_over() {
        refusal = refusal.help(Some("start the next with --players and --save"));
    }
    if let Some(row) = error.row() {
        if let Err(error) = &row.game {
            refusal = bad_balls(error, &row.balls);
        }
        refusal = refusal.on_line(row.line);
    }
    refusal.about(path.display())
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    /// Saves a game while another writer adds a line during each of the first `changes` tries.
    fn save_through(changes: usize) -> (Result<SavedGame>, String) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("season");
        let (live, left) = (LiveGame::new(["Ana"]).unwrap(), Cell::new(changes));
        let saved = replace(&writable(&path).unwrap(), &path, |old| {
            if left.get() > 0 {
                left.set(left.get() - 1);
                fs::write(&path, format!("{old}# note\n"))?;
            }
            Ok(SavedGame::new(old, &live)?.update(old, &live)?)
        });
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        (saved, fs::read_to_string(&path).unwrap())
    }

    #[test]
    fn text_that_is_added_during_a_save_is_kept() {
        let (saved, text) = save_through(4);
        assert_eq!(text, "# note\n".repeat(4) + "\nAna:\n");
        assert_eq!(saved.unwrap().sheet(), text);
    }

    #[test]
    fn a_save_gives_up_on_a_file_that_keeps_changing() {
        let (saved, text) = save_through(usize::MAX);
        assert!(saved.unwrap_err().to_string().ends_with("keeps changing it"));
        assert_eq!(text, "# note\n".repeat(5));
    }
}
