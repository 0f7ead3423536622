//! Brings a game's own lines up to date, and leaves every other byte of the sheet as it is.

use std::ops::Range;

use super::groups::{Group, line_end, lines};
use crate::live::player::Player;
use crate::mark::is_separator;
use crate::sheet::heading::is_far_on;
use crate::sheet::line::{Line, Margins};

/// The text of `group`, with the players `now` in place of those that it was written for.
pub fn rewrite(sheet: &str, group: &Group, was: &[Player], now: &[Player]) -> String {
    let mut text = sheet[..group.span.end].to_owned();
    // From the end, so that each line is still where it was found.
    for (index, lines) in replacements(sheet, group, was, now).iter().enumerate().rev() {
        let span = group.lines[index].span.clone();
        if lines.is_empty() {
            text.replace_range(with_a_line_end(&text, span, index == 0), "");
        } else {
            text.replace_range(span, &lines.join(line_end(sheet)));
        }
    }
    // `Lane: 7` would turn into a player once the line below it is short, and `Lane 7` does not.
    if let Some(colon) = group.heading_colon.clone() {
        let below = &text[group.lines[0].span.start..];
        if !lines(below).next().is_some_and(|first| is_far_on(&below[first])) {
            text.replace_range(colon, " ");
        }
    }
    text.split_off(group.span.start)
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
        let margins = || Line::read(written(index)).margins();
        lines[index].clear();
        // One whose `drop` is undone comes back to their place in the order.
        while let Some((player, _)) = coming.next_if(|(_, name)| name.is_none()) {
            lines[index].push(new_line(player));
        }
        lines[index].extend(match coming.next_if(|(_, name)| *name == Some(&old.name)) {
            Some((player, _)) if player.is_surely_on(written(index)) => {
                Some(written(index).to_owned())
            }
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

fn comment_alone(margins: Margins<'_>) -> Option<String> {
    let total = margins.total.map(|total| format!("# = {total}"));
    let comment = total.unwrap_or_default() + &margins.comment;
    comment.contains('#').then(|| comment.trim_start_matches(is_separator).to_owned())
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
