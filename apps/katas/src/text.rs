//! Makes users' text safe for a terminal, and fits it into columns.

use std::ffi::OsStr;

use os_display::Quotable;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The width of a terminal that cards and tables must fit.
pub const MAX_COLUMNS: usize = 80;

/// Control characters, line separators, and what changes the direction of the text around it.
pub fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}')
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A Korean letter or syllable, composed or not.
pub fn is_hangul(c: char) -> bool {
    matches!(c, '\u{1100}'..='\u{11ff}' | 'ㄱ'..='ㆎ' | '가'..='힣')
}

/// `text` on one line, with unprintable characters spelt out.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\t' => shown.push(' '),
            _ if is_unprintable(c) => shown.extend(c.escape_default()),
            _ => shown.push(c),
        }
    }
    shown
}

/// A flag and its value, printable, and quoted so that they can be pasted into a shell.
pub fn for_shell(flag: &str, value: impl AsRef<OsStr>) -> String {
    let bytes = value.as_ref().as_encoded_bytes();
    // After a space, a value that starts with a hyphen would be taken for a flag.
    let joint = if bytes.starts_with(b"-") { '=' } else { ' ' };
    let quoted = value.as_ref().maybe_quote().external(true).to_string();
    // os_display lets through some direction marks, and a `!` that bash looks up in its history.
    let is_unsafe = |c| is_unprintable(c) || (c == '!' && !quoted.starts_with('\''));
    if cfg!(unix) && quoted.contains(is_unsafe) {
        return format!("{flag}{joint}$'{}'", bytes.escape_ascii());
    }
    format!("{flag}{joint}{}", printable(&quoted))
}

/// The printable start of `text`, in at most `columns` columns.
pub fn start_of(text: &str, columns: usize) -> String {
    let end = text.char_indices().nth(columns + 1).map_or(text.len(), |(end, _)| end);
    clip(printable(&text[..end]).chars(), columns).into_iter().collect()
}

/// The printable end of `text`, in at most `columns` columns.
pub fn end_of(text: &str, columns: usize) -> String {
    let start = text.char_indices().nth_back(columns).map_or(0, |(start, _)| start);
    clip(printable(&text[start..]).chars().rev(), columns).into_iter().rev().collect()
}

/// Puts an ellipsis in place of the characters that do not fit.
fn clip(chars: impl Iterator<Item = char>, columns: usize) -> Vec<char> {
    // Counting every character as a column or more also bounds a run of invisible ones.
    let width = |chars: &[char]| chars.iter().map(|c| c.width().unwrap_or(1).max(1)).sum::<usize>();
    let mut kept: Vec<char> = chars.take(columns + 1).collect();
    if width(&kept) > columns {
        while width(&kept) >= columns {
            kept.pop();
        }
        kept.push('…');
    }
    kept
}

/// `text`, then spaces up to `columns`. `{:<8}` would count characters instead.
pub fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}
