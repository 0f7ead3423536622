//! A live game, kept in a sheet among other text.

pub mod error;
mod groups;

use error::{Fault, SaveError};
use groups::{Group, GroupLine, end_with_blank_line, groups, line_end, lines};

use crate::live::{LiveGame, Player};
use crate::sheet::is_table;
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
pub struct SavedGame {
    sheet: String,
    game: LiveGame,
    /// None until the game is first written.
    place: Option<Place>,
    was_missing: bool,
}

/// What tells the game's group of lines from another that has the same names and balls.
#[derive(Clone, Copy, Debug)]
struct Place {
    groups_before: usize,
    twins_before: usize,
}

impl SavedGame {
    /// A game that its first [`update`](Self::update) will add to the end of `sheet`.
    ///
    /// # Errors
    ///
    /// The sheet is a table, or a name would not fit on one line.
    pub fn new(sheet: &str, game: &LiveGame) -> Result<Self, SaveError> {
        refuse_table(sheet)?;
        if game.players().iter().any(|player| player.name.contains(['\n', '\r'])) {
            return Err(Fault::LineBreakInName.into());
        }
        Ok(Self { sheet: sheet.to_owned(), game: game.clone(), place: None, was_missing: false })
    }

    /// The game in the last group of lines of `sheet`. Blank lines part the groups.
    ///
    /// # Errors
    ///
    /// The sheet is a table or has no game, a line of that group is not one more player's game, or
    /// the game is over.
    pub fn last_in(sheet: &str) -> Result<Self, SaveError> {
        refuse_table(sheet)?;
        let groups = groups(sheet);
        let (last, earlier) = groups.split_last().ok_or(Fault::NoGame)?;
        let game = resumed(last)?;
        Ok(Self::at(sheet.to_owned(), game, earlier))
    }

    /// Writes `game` into `sheet`, which is the text as it is now. All other text stays as it is.
    ///
    /// # Errors
    ///
    /// The sheet has become a table.
    pub fn update(&self, sheet: &str, game: &LiveGame) -> Result<Self, SaveError> {
        refuse_table(sheet)?;
        let groups = groups(sheet);
        let mut text = sheet.to_owned();
        let Some(index) = self.find_in(&groups) else {
            let line_end = line_end(sheet);
            end_with_blank_line(&mut text, line_end);
            for player in game.players() {
                text.extend([player.to_string().trim_end(), line_end]);
            }
            let saved = Self::at(text, game.clone(), &groups);
            return Ok(Self { was_missing: self.place.is_some(), ..saved });
        };
        // From the end, so that each line is still where it was found.
        for line in groups[index].lines.iter().rev() {
            let mut players = self.game.players().iter().zip(game.players());
            if let Some((_, now)) = players.find(|(was, now)| line.holds(was) && was != now) {
                text.replace_range(line.span_of_game(sheet), now.to_string().trim_end());
            }
        }
        Ok(Self::at(text, game.clone(), &groups[..index]))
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

    /// Whether someone had changed or removed the game's lines, so that it was added afresh.
    pub fn was_missing(&self) -> bool {
        self.was_missing
    }

    fn at(sheet: String, game: LiveGame, earlier: &[Group]) -> Self {
        let groups_before = earlier.len();
        let twins_before = earlier.iter().filter(|group| group.holds(&game)).count();
        Self { sheet, game, place: Some(Place { groups_before, twins_before }), was_missing: false }
    }

    fn find_in(&self, groups: &[Group]) -> Option<usize> {
        let Place { groups_before, twins_before } = self.place?;
        if groups.get(groups_before).is_some_and(|group| group.holds(&self.game)) {
            return Some(groups_before);
        }
        (0..groups.len()).filter(|&index| groups[index].holds(&self.game)).nth(twins_before)
    }
}

fn refuse_table(sheet: &str) -> Result<(), Fault> {
    if is_table(lines(sheet).map(|span| &sheet[span])) { Err(Fault::Table) } else { Ok(()) }
}

fn resumed(group: &Group) -> Result<LiveGame, SaveError> {
    let mut players = Vec::new();
    for GroupLine { row, .. } in &group.lines {
        let game = row.game.clone().map_err(|error| Fault::Balls(error).in_row(row))?;
        players.push(Player { name: row.name.clone().unwrap_or_default(), game });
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
