//! A sheet as groups of lines, and the bytes where each line stands.

use std::iter;
use std::ops::Range;

use crate::game::Bowling;
use crate::live::player::Player;
use crate::name::NameKey;
use crate::sheet::heading::Role;
use crate::sheet::line::Line;
use crate::sheet::row::Row;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// The rows between two blank lines or headings, of which there is at least one. Comments are
/// passed over.
#[derive(Default)]
pub struct Group {
    pub lines: Vec<GroupLine>,
    /// With its comments, and the blank line or the heading above.
    pub span: Range<usize>,
    /// The colon of a `Lane: 7` that only the group's first line makes a heading.
    pub heading_colon: Option<Range<usize>>,
    /// The first title above it, if only titles part it from an unfinished game.
    pub doubtful_title: Option<TitleLine>,
}

pub struct GroupLine {
    pub row: Row,
    pub span: Range<usize>,
}

pub struct TitleLine {
    pub number: usize,
    pub span: Range<usize>,
}

impl Group {
    fn has_unfinished_game(&self) -> bool {
        self.lines.iter().any(|line| line.row.game.as_ref().is_ok_and(|game| !game.is_complete()))
    }

    pub fn holds(&self, players: &[Player]) -> bool {
        players.iter().all(|player| self.line_of(player).is_some())
    }

    /// Whether this may be the game of `players` after more play: it has a name of theirs, or the
    /// balls of the first under another name.
    pub fn resembles(&self, players: &[Player]) -> bool {
        let mut names = self.lines.iter().filter_map(|line| line.row.name.as_ref());
        let goes_on = |game: &Bowling| game.rolls().starts_with(players[0].game.rolls());
        names.any(|name| players.iter().any(|player| player.name == *name))
            || self.lines[0].row.game.as_ref().is_ok_and(goes_on)
    }

    /// Whether a line that is none of `owners`' has the name of one of `players`.
    pub fn has_namesake(&self, owners: &[Player], players: &[Player]) -> bool {
        let owned: Vec<usize> = owners.iter().filter_map(|owner| self.line_of(owner)).collect();
        let others = (0..self.lines.len()).filter(|index| !owned.contains(index));
        let mut names = others.filter_map(|index| self.lines[index].row.name.as_deref());
        names.any(|name| players.iter().any(|it| NameKey::of(&it.name) == NameKey::of(name)))
    }

    /// The index of the first line that has the name and the balls of `player`.
    pub fn line_of(&self, player: &Player) -> Option<usize> {
        self.lines.iter().position(|line| player.is_on(&line.row))
    }
}

pub fn groups(sheet: &str) -> Vec<Group> {
    let mut groups = groups_and_last_break(sheet);
    groups.pop_if(|group| group.lines.is_empty());
    groups
}

/// If the sheet ends in a blank line or a heading, that begins a last group with no lines.
fn groups_and_last_break(sheet: &str) -> Vec<Group> {
    let mut groups = vec![Group::default()];
    let mut spans = lines(sheet).zip(1..).peekable();
    while let (Some((span, number)), Some(group)) = (spans.next(), groups.last_mut()) {
        let line = Line::read(&sheet[span.clone()]);
        let end = span.end;
        match line.role(|| spans.peek().map(|(next, _)| sheet[next.clone()].to_owned())) {
            Role::Comment => {}
            Role::Game => group.lines.push(GroupLine { row: line.row(number), span }),
            role @ (Role::Break | Role::Title) => {
                let title =
                    group.has_unfinished_game().then(|| TitleLine { number, span: span.clone() });
                let earlier_title =
                    groups.pop_if(|it| it.lines.is_empty()).and_then(|it| it.doubtful_title);
                let doubtful_title = earlier_title.or(title).filter(|_| role == Role::Title);
                let colon = line.colon.clone().filter(|_| line.is_numbered());
                let heading_colon = colon.map(|it| span.start + it.start..span.start + it.end);
                groups.push(Group { lines: Vec::new(), span, heading_colon, doubtful_title });
                continue;
            }
        }
        group.span.end = end;
    }
    groups
}

/// The bytes of each line, without its LF, CRLF or CR.
pub fn lines(sheet: &str) -> impl Iterator<Item = Range<usize>> + Clone {
    let mut start = if sheet.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len_utf8() } else { 0 };
    iter::from_fn(move || {
        let rest = sheet.get(start..).filter(|rest| !rest.is_empty())?;
        let line = start..start + rest.find(['\n', '\r']).unwrap_or(rest.len());
        start = line.end + line_end(rest).len();
        Some(line)
    })
}

/// How the first line of `text` ends, which is how new lines should.
pub fn line_end(text: &str) -> &'static str {
    let from_end = text.trim_start_matches(|c| c != '\n' && c != '\r');
    ["\r\n", "\r"].into_iter().find(|end| from_end.starts_with(end)).unwrap_or("\n")
}

/// Makes the next line begin a group.
pub fn end_with_blank_line(sheet: &mut String, line_end: &str) {
    let Some(last) = lines(sheet).last() else { return };
    let is_ended = last.end < sheet.len();
    let is_parted = match Line::read(&sheet[last]).role(|| None) {
        Role::Break => true,
        Role::Title => {
            groups_and_last_break(sheet).pop().is_some_and(|it| it.doubtful_title.is_none())
        }
        Role::Comment | Role::Game => false,
    };
    if !is_ended {
        sheet.push_str(line_end);
    }
    if !is_parted {
        // After a lone CR, an LF would only complete that line's end.
        sheet.push_str(if sheet.ends_with('\r') { "\r" } else { line_end });
    }
}
