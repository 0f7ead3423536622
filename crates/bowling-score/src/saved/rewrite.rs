//! Brings a game's own lines up to date, and leaves every other byte of the sheet as it is.

use std::ops::Range;

use super::groups::{Group, line_end};
use crate::live::player::{Margins, Player};
use crate::notation::words::is_separator;
use crate::sheet::row::Row;

/// `sheet`, with the players `now` in place of those that `group` was written for.
pub fn rewrite(sheet: &str, group: &Group, was: &[Player], now: &[Player]) -> String {
    let mut text = sheet.to_owned();
    // From the end, so that each line is still where it was found.
    for (index, lines) in replacements(sheet, group, was, now).iter().enumerate().rev() {
        let span = group.lines[index].span.clone();
        if lines.is_empty() {
            text.replace_range(with_a_line_end(&text, span, index == 0), "");
        } else {
            text.replace_range(span, &lines.join(line_end(sheet)));
        }
    }
    text
}

/// For each line of the group, the lines that take its place.
fn replacements(sheet: &str, group: &Group, was: &[Player], now: &[Player]) -> Vec<Vec<String>> {
    let written = |index: usize| &sheet[group.lines[index].span.clone()];
    let mut lines: Vec<Vec<String>> =
        (0..group.lines.len()).map(|index| vec![written(index).to_owned()]).collect();
    let new_line = |player: &Player| player.line(Margins::default());
    // For each player now, the name that their line has, if they have one.
    let old_names: Vec<Option<&str>> = (0..now.len()).map(|it| old_name(was, now, it)).collect();

    let mut coming = now.iter().zip(old_names).peekable();
    for old in was {
        let Some(index) = group.line_of(old) else { continue };
        let margins = || margins_of(written(index), old, &group.lines[index].row.dates);
        lines[index].clear();
        // One whose `drop` is undone comes back to their place in the order.
        while let Some((player, _)) = coming.next_if(|(_, name)| name.is_none()) {
            lines[index].push(new_line(player));
        }
        lines[index].extend(match coming.next_if(|(_, name)| *name == Some(&old.name)) {
            Some((player, _)) if player == old => Some(written(index).to_owned()),
            Some((player, _)) => Some(player.line(margins())),
            None => comment_alone(margins()),
        });
    }
    if let Some(last) = was.last().and_then(|old| group.line_of(old)) {
        lines[last].extend(coming.map(|(player, _)| new_line(player)));
    }
    lines
}

/// What the player at `index` was called. One who is new, but has the place and the balls of one
/// who has gone, is that player renamed.
fn old_name<'was>(was: &'was [Player], now: &[Player], index: usize) -> Option<&'was str> {
    let player = &now[index];
    let is_renamed = |old: &&Player| {
        now.iter().all(|other| other.name != old.name)
            && player.game.rolls().starts_with(old.game.rolls())
    };
    let namesake = was.iter().find(|old| old.name == player.name);
    namesake.or(was.get(index).filter(is_renamed)).map(|old| old.name.as_str())
}

/// What stands round the name and the balls of `player` on their line. Its `dates` join the comment,
/// where they outlast a `drop`.
fn margins_of<'line>(line: &'line str, player: &Player, dates: &[String]) -> Margins<'line> {
    // A `#` may belong to the name, and a comment may stand in quotes.
    let is_game = |text: &str| Row::from_line(text).is_some_and(|row| player.is_on(&row));
    let starts_comment = |&at: &usize| {
        Row::from_line(&line[at..]).is_none()
            && (is_game(&line[..at]) || is_game(&format!("{}\"", &line[..at])))
    };
    let hashes = line.match_indices('#').map(|(at, _)| at);
    let comment = hashes
        .flat_map(|at| [line[..at].strip_suffix('"').map_or(at, str::len), at])
        .find(starts_comment);
    let game = line[..comment.unwrap_or(line.len())].trim_end_matches(is_separator);
    let indent = game.len() - game.trim_start_matches(is_separator).len();
    let dates: String = dates.iter().map(|date| format!("  # {date}")).collect();
    Margins { indent: &line[..indent], comment: dates + &line[game.len()..] }
}

fn comment_alone(margins: Margins<'_>) -> Option<String> {
    let comment = margins.comment.trim_start_matches(is_separator);
    comment.contains('#').then(|| comment.to_owned())
}

/// A line and the line end on its side towards the rest of its group, so that no blank line goes.
fn with_a_line_end(text: &str, line: Range<usize>, is_first: bool) -> Range<usize> {
    if is_first {
        line.start..line.end + line_end(&text[line.end..]).len()
    } else {
        let length = if text[..line.start].ends_with("\r\n") { 2 } else { 1 };
        line.start - length..line.end
    }
}
