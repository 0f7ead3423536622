//! Which group of lines is the game's own, where others have the same names and balls.
//!
//! Say that a sheet has three games of Ana's: `Ana: 5`, `Ana: X`, and last our own `Ana: X`. Ours
//! is then the third of three related groups, and the second of two twins.
//!
//! - Another lane makes the middle game `Ana: X 7`. There are still three related groups, and the
//!   third still has our balls, so it is ours.
//! - Instead, someone deletes `Ana: 5`. The related groups no longer count up, but there are still
//!   two twins, and the second is ours.
//! - Instead, someone edits our line. The third related group is no twin, and a twin is missing. So
//!   ours is not found, and the middle game is left alone.

use super::groups::Group;
use crate::live::player::Player;

/// Where a game stood when it was last written. Other people's games do not count, so they can
/// come and go.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    /// Among the groups that have any of its players. This outlasts their balls on another lane.
    among_related: Rank,
    /// Among the groups that have all its names and balls. This outlasts their other games.
    among_twins: Rank,
}

#[derive(Clone, Copy, Debug)]
struct Rank {
    above: usize,
    /// The game itself counts.
    of: usize,
}

impl Place {
    pub fn between(above: &[Group], below: &[Group], players: &[Player]) -> Self {
        let rank = |counts: fn(&Group, &[Player]) -> bool| {
            let count = |groups: &[Group]| groups.iter().filter(|it| counts(it, players)).count();
            Rank { above: count(above), of: count(above) + 1 + count(below) }
        };
        Self { among_related: rank(Group::names_any_of), among_twins: rank(Group::holds) }
    }

    /// The index of the game's group, unless that may have been edited or removed.
    pub fn find(self, groups: &[Group], players: &[Player]) -> Option<usize> {
        let related: Vec<usize> =
            (0..groups.len()).filter(|&index| groups[index].names_any_of(players)).collect();
        let twins: Vec<usize> =
            related.iter().copied().filter(|&index| groups[index].holds(players)).collect();
        let by_related = related.get(self.among_related.above).filter(|it| twins.contains(it));
        if related.len() == self.among_related.of && by_related.is_some() {
            by_related.copied()
        } else if twins.len() >= self.among_twins.of {
            Some(twins[self.among_twins.above])
        } else {
            None
        }
    }
}
