//! A live game, kept in a sheet among other text.
//!
//! The sheet is read as [`groups`](mod@groups) of lines. The game's [`place`] says which of them is
//! its own, and [`rewrite`](mod@rewrite) brings that one up to date.

pub mod error;
mod groups;
mod place;
mod rewrite;

use std::collections::HashSet;
use std::ops::Range;

use error::{Fault, SaveError, title_or_player};
use groups::{Group, GroupLine, TitleLine, end_with_blank_line, groups, line_end, lines};
use place::Place;
use rewrite::rewrite;

use crate::live::LiveGame;
use crate::live::player::Player;
use crate::name::NameKey;
use crate::sheet::is_table;
use crate::sheet::line::Margins;
use crate::sheet::row::Row;

/// The text of a sheet, and the place of one live game in it. It reads and writes no file.
///
/// ```
/// use bowling_score::SavedGame;
///
/// let saved = SavedGame::last_in("Ana: X  # lucky\nBo:\n")?;
/// let mut live = saved.game().clone();
/// live.run("7/ 9")?;
/// let saved = saved.update(saved.sheet(), &live)?;
/// assert_eq!(saved.sheet(), "Ana: X 9  # lucky\nBo: 7/\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing is saved until its `sheet` is stored"]
pub struct SavedGame {
    sheet: String,
    game: LiveGame,
    /// None until the game is first written.
    place: Option<Place>,
    was_missing: bool,
    /// What its group has said since anyone else changed it, so that `undo` can restore each byte.
    versions: Vec<Version>,
}

#[derive(Clone, Debug)]
struct Version {
    players: Vec<Player>,
    text: String,
}

impl SavedGame {
    /// A game that its first [`update`](Self::update) will add to the end of `sheet`.
    ///
    /// # Errors
    ///
    /// The sheet is a table.
    pub fn new(sheet: &str, game: &LiveGame) -> Result<Self, SaveError> {
        refuse_table(sheet)?;
        Ok(Self::at(None, sheet.to_owned(), game.clone()))
    }

    /// The game in the last group of lines of `sheet`. Blank lines and headings part the groups.
    ///
    /// # Errors
    ///
    /// The sheet is a table or has no game, a line of that group is not one more player's game,
    /// only a title parts it from an unfinished game, or the game is over.
    pub fn last_in(sheet: &str) -> Result<Self, SaveError> {
        refuse_table(sheet)?;
        let groups = groups(sheet);
        let last = groups.last().ok_or(Fault::NoGame)?;
        if let Some(TitleLine { number, span }) = &last.doubtful_title {
            return Err(title_or_player(*number, &sheet[span.clone()]));
        }
        let game = resumed(last)?;
        let place = Place::new(&groups, groups.len() - 1, last.lines.len(), game.players());
        Ok(Self::at(Some(place), sheet.to_owned(), game))
    }

    fn at(place: Option<Place>, sheet: String, game: LiveGame) -> Self {
        Self { sheet, game, place, was_missing: false, versions: Vec::new() }
    }

    /// Writes `game` into `sheet`, which is the text as it is now. All other text stays as it is.
    ///
    /// # Errors
    ///
    /// The sheet has become a table.
    pub fn update(&self, sheet: &str, game: &LiveGame) -> Result<Self, SaveError> {
        refuse_table(sheet)?;
        let groups = groups(sheet);
        let (game, players) = (game.clone(), game.players());
        // A group with a name twice could never be resumed.
        let has_room = |&index: &usize| !groups[index].has_namesake(self.game.players(), players);
        let Some(index) = self.find_in(&groups).filter(has_room) else {
            let place = Some(Place::new(&groups, groups.len(), players.len(), players));
            let sheet = with_new_group(sheet, players);
            return Ok(Self { was_missing: self.place.is_some(), ..Self::at(place, sheet, game) });
        };
        let lines = groups[index].lines.len() - self.game.players().len() + players.len();
        let place = Some(Place::new(&groups, index, lines, players));
        let Range { start, end } = groups[index].span;
        let mut versions = self.versions.clone();
        if versions.last().is_none_or(|last| last.text != sheet[start..end]) {
            let players = self.game.players().to_vec();
            versions = vec![Version { players, text: sheet[start..end].to_owned() }];
        }
        let text = match versions.iter().position(|version| version.players == players) {
            Some(earlier) => versions.split_off(earlier).swap_remove(0).text,
            None => rewrite(sheet, &groups[index], self.game.players(), players),
        };
        let sheet = [&sheet[..start], &text, &sheet[end..]].concat();
        versions.push(Version { players: players.to_vec(), text });
        Ok(Self { versions, ..Self::at(place, sheet, game) })
    }

    /// The text to store.
    pub fn sheet(&self) -> &str {
        &self.sheet
    }

    /// The game as the sheet has it.
    pub fn game(&self) -> &LiveGame {
        &self.game
    }

    /// The rows of the game's group, with their warnings.
    pub fn rows(&self) -> Vec<Row> {
        let mut groups = groups(&self.sheet);
        let Some(index) = self.find_in(&groups) else { return Vec::new() };
        groups.swap_remove(index).lines.into_iter().map(|line| line.row).collect()
    }

    /// Whether the game was added afresh, since someone had changed or removed its lines, or had put
    /// one among them with a player's name.
    pub fn was_missing(&self) -> bool {
        self.was_missing
    }

    /// Whether the game is yet to be added after an unfinished one of the same players, in any
    /// order. Once it is, [`last_in`](Self::last_in) no longer reaches that one.
    pub fn would_bury_a_game(&self) -> bool {
        let names = |game: &LiveGame| -> HashSet<NameKey> {
            game.players().iter().map(|player| NameKey::of(&player.name)).collect()
        };
        self.place.is_none()
            && Self::last_in(&self.sheet).is_ok_and(|last| names(&last.game) == names(&self.game))
    }

    fn find_in(&self, groups: &[Group]) -> Option<usize> {
        self.place.as_ref()?.find(groups, self.game.players())
    }
}

fn with_new_group(sheet: &str, players: &[Player]) -> String {
    let line_end = line_end(sheet);
    let mut text = sheet.to_owned();
    end_with_blank_line(&mut text, line_end);
    for player in players {
        text += &player.line(Margins::default());
        text += line_end;
    }
    text
}

fn refuse_table(sheet: &str) -> Result<(), Fault> {
    if is_table(lines(sheet).map(|span| &sheet[span])) { Err(Fault::Table) } else { Ok(()) }
}

fn resumed(group: &Group) -> Result<LiveGame, SaveError> {
    let mut players = Vec::new();
    for GroupLine { row, .. } in &group.lines {
        let game = row.game.clone().map_err(|error| Fault::Line(error).in_row(row))?;
        players.push(Player::new(row.name.clone().unwrap_or_default(), game));
    }
    let game = LiveGame::resume(players).map_err(|error| {
        let row = &group.lines[error.player()].row;
        Fault::Players(error).in_row(row)
    })?;
    if game.turn().is_none() {
        return Err(Fault::Over.in_row(&group.lines[0].row));
    }
    Ok(game)
}
