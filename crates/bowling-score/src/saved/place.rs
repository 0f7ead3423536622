//! Which group of lines is the game's own, where others have the same names and balls.
//!
//! Such a group is a twin. Say that a sheet has `Ana: 5`, `Ana: X`, and last our own `Ana: X`.
//!
//! - Other lanes change their own groups and add new ones at the end, so ours is still the third.
//! - Instead, someone deletes `Ana: 5`. Now the twins have moved, but there are still two of them,
//!   and the second is ours.
//! - Instead, someone edits our line. The third group is no twin, and a twin is missing. So ours is
//!   not found, and the middle game is left alone.

use super::groups::Group;
use crate::live::player::Player;

/// Where a game stood when it was last written.
#[derive(Clone, Debug)]
pub struct Place {
    index: usize,
    /// Someone may have added a player's line to the game's own.
    lines: usize,
    /// The indexes of the other twins.
    twins: Vec<usize>,
    /// How many groups above it resemble the game.
    alike_above: usize,
}

impl Place {
    /// The place of a group of so many `lines`, which is or will be at `index` of `groups`.
    pub fn new(groups: &[Group], index: usize, lines: usize, players: &[Player]) -> Self {
        let mut twins = twins(groups, lines, players);
        twins.retain(|&twin| twin != index);
        Self { index, lines, twins, alike_above: alike(&groups[..index], players) }
    }

    /// The index of the game's group, unless that may have been edited or removed.
    pub fn find(&self, groups: &[Group], players: &[Player]) -> Option<usize> {
        let twins = twins(groups, self.lines, players);
        let has_stayed = |&twin: &usize| groups.get(twin).is_some_and(|it| it.resembles(players));
        let no_twin_has_moved = self.twins.iter().all(has_stayed);
        if no_twin_has_moved && twins.contains(&self.index) {
            return Some(self.index);
        }
        if twins.len() > self.twins.len() {
            return Some(twins[self.twins.partition_point(|&twin| twin < self.index)]);
        }
        // A group with more players is the game's only if it stands just where that stood.
        let is_ours = no_twin_has_moved
            && groups.get(self.index)?.holds(players)
            && alike(&groups[..self.index], players) == self.alike_above;
        is_ours.then_some(self.index)
    }
}

fn twins(groups: &[Group], lines: usize, players: &[Player]) -> Vec<usize> {
    let is_twin = |group: &Group| group.lines.len() == lines && group.holds(players);
    (0..groups.len()).filter(|&index| is_twin(&groups[index])).collect()
}

fn alike(groups: &[Group], players: &[Player]) -> usize {
    groups.iter().filter(|group| group.resembles(players)).count()
}
