//! `--save` and `--resume`: the file that keeps a live game.

use std::fs::{self, File};
use std::io::{self, Cursor, ErrorKind, Read, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use bowling_score::{LiveGame, Player, RowWarning, SaveError, SavedGame};

use super::replies;
use crate::diagnostic::Diagnostic;
use crate::file::{Destination, Draft, is_special};
use crate::input::check_lines;
use crate::output::Output;

/// How often a save starts again because the file has changed. A signal waits for all of them.
const MAX_TRIES: usize = 5;

pub struct SaveFile {
    place: Place,
    saved: SavedGame,
    /// Players who come and go before the first ball are no game to add to the file.
    is_begun: bool,
}

struct Place {
    /// As the user gave it.
    path: PathBuf,
    /// Where its links lead.
    file: PathBuf,
}

impl SaveFile {
    /// A file that `live` will be added to. Nothing is written yet.
    pub fn new(path: &Path, live: &LiveGame, out: &Output) -> Result<Self> {
        let place = Place::of(path)?;
        let saved = SavedGame::new(&place.first_text()?, live).map_err(|it| refusal(&it, path))?;
        // A name that is too long for a line is refused now, and not at each ball.
        let _ = place.updated(&saved, "", live)?;
        if saved.would_bury_a_game() {
            let warning = Diagnostic::new("it ends with an unfinished game of these players");
            let help = "to go on with that one, type Q and use --resume; a ball starts a new one";
            out.warning(warning.in_source(path.display()).with_advice([help]))?;
        }
        Ok(Self { place, saved, is_begun: false })
    }

    pub fn resume(path: &Path, out: &Output) -> Result<Self> {
        fs::metadata(path).with_context(|| cannot_read(path))?;
        let place = Place::of(path)?;
        let saved = SavedGame::last_in(&place.first_text()?).map_err(|it| refusal(&it, path))?;
        for row in saved.rows() {
            // A player may have no ball yet.
            if let Some(warning) = row.warning.filter(|it| *it != RowWarning::NoBalls) {
                out.warning(Diagnostic::new(warning).on_line(row.line))?;
            }
        }
        Ok(Self { place, saved, is_begun: true })
    }

    pub fn game(&self) -> &LiveGame {
        self.saved.game()
    }

    pub fn path(&self) -> &Path {
        &self.place.path
    }

    /// Whether `--resume` would now go on with just the game of `players`.
    pub fn would_resume(&self, players: &[Player]) -> bool {
        let sheet = self.place.text(File::open(&self.place.file)).unwrap_or_default();
        SavedGame::last_in(&sheet).is_ok_and(|last| last.game().players() == players)
    }

    /// Brings the file up to date, if it is not. A success may come with a warning.
    pub fn save(&mut self, live: &LiveGame) -> Result<Option<Diagnostic>, Diagnostic> {
        self.is_begun |= live.players().iter().any(|player| player.game.turn_count() > 0);
        if !self.is_begun || live.players() == self.game().players() {
            return Ok(None);
        }
        let stored = self.place.replace(|old| self.place.updated(&self.saved, old, live));
        self.saved =
            stored.map_err(|error| Diagnostic::new(format!("the game is not saved: {error:#}")))?;
        Ok(self.saved.was_missing().then(|| {
            let warning = "the game's lines were changed, so it is saved afresh at the end";
            let help = "during play, mend a game with fix, add, drop or rename";
            Diagnostic::new(warning).in_source(self.path().display()).with_advice([help])
        }))
    }
}

impl Place {
    fn of(path: &Path) -> Result<Self> {
        // Opening a pipe would wait for its reader.
        if is_special(path) {
            bail!("{}: a game is saved only in a plain file", path.display());
        }
        let destination = Destination::of(path).with_context(|| cannot_write(path))?;
        let Destination::File(file) = destination else {
            bail!("{}: a game is not saved in a file that also takes output", path.display());
        };
        Ok(Self { path: path.to_owned(), file })
    }

    /// Taking the lock shows that the file can be written, and keeps a save from being met halfway.
    fn first_text(&self) -> Result<String> {
        let mut draft = Draft::of(&self.file).with_context(|| cannot_write(&self.path))?;
        self.text(draft.open_target())
    }

    /// The text of the file that was `opened`, which is empty if it does not exist yet.
    fn text(&self, opened: io::Result<File>) -> Result<String> {
        let cannot_read = || cannot_read(&self.path);
        let mut file = match opened {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(String::new()),
            file => file.with_context(cannot_read)?,
        };
        // First, since one line may have more bytes than there is memory for.
        let checked = check_lines(file.try_clone().with_context(cannot_read)?);
        checked.map_err(|it| Diagnostic::from(it).in_source(self.path.display()))?;
        let mut bytes = Vec::new();
        file.rewind().and_then(|()| file.read_to_end(&mut bytes)).with_context(cannot_read)?;
        match String::from_utf8(bytes) {
            // UTF-16 with no byte order mark is valid UTF-8, with a NUL for every other character.
            Ok(text) if !text.contains('\0') => Ok(text),
            _ => bail!("{}: a game is saved only in a file that is UTF-8", self.path.display()),
        }
    }

    fn updated(&self, saved: &SavedGame, old: &str, live: &LiveGame) -> Result<SavedGame> {
        let new = saved.update(old, live).map_err(|error| refusal(&error, &self.path))?;
        let text = Cursor::new(new.sheet().to_owned());
        check_lines(text).map_err(|it| Diagnostic::from(it).in_source(cannot_write(&self.path)))?;
        Ok(new)
    }

    /// Stores what `update` makes of the file's text, unless that text keeps changing meanwhile.
    fn replace(&self, update: impl Fn(&str) -> Result<SavedGame>) -> Result<SavedGame> {
        let cannot_write = || cannot_write(&self.path);
        let mut draft = Draft::of(&self.file).with_context(cannot_write)?;
        for _ in 0..MAX_TRIES {
            let old = self.text(draft.open_target())?;
            let new = update(&old)?;
            draft.write(new.sheet()).with_context(cannot_write)?;
            // An editor, or a lane with another name for the file, may have changed it meanwhile.
            if self.text(draft.open_target())? == old {
                draft.commit().with_context(cannot_write)?;
                return Ok(new);
            }
        }
        bail!("{}: another program keeps changing it", cannot_write())
    }
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

fn refusal(error: &SaveError, path: &Path) -> Diagnostic {
    let next_game = error.is_over().then(|| "start the next with --players and --save".to_owned());
    let mut refusal = Diagnostic::new(error).with_advice(next_game.or(error.help()));
    if let Some(row) = error.row() {
        if let Err(error) = &row.game {
            refusal = replies::refusal(error, &row.text);
        }
        refusal = refusal.on_line(row.line);
    }
    refusal.in_source(path.display())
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
        let saved = Place::of(&path).unwrap().replace(|old| {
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
