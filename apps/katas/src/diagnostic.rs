//! How every error in users' input is shown: its cause, its place, a caret and advice.

use std::error::Error;
use std::fmt::{self, Display};
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::text::{end_of, start_of};

pub const LINE_ENDS: [char; 2] = ['\n', '\r'];
pub const ENCODING_HELP: &str = "save the file as UTF-8, or as UTF-16 with a byte order mark";

/// How much of the line is shown: enough before the caret for a whole state, in 80 columns.
const COLUMNS_BEFORE: usize = 54;
const COLUMNS_BLAMED: usize = 12;
const COLUMNS_IN_ALL: usize = 78;

/// Something wrong with the input.
#[derive(Debug)]
pub struct Diagnostic {
    cause: String,
    line: Option<usize>,
    excerpt: Option<Box<Excerpt>>,
    help: Option<String>,
}

/// A stretch of a line, with enough of the text around it to be recognised.
#[derive(Clone, Debug)]
pub struct Excerpt {
    pub line: Option<usize>,
    pub column: Option<usize>,
    shown: String,
    caret: Range<usize>,
    looks_misencoded: bool,
}

impl Excerpt {
    /// The bytes `span` of `text`. Its column counts from the last line end in `text`.
    pub fn new(text: &str, span: Range<usize>) -> Self {
        let before = text[..span.start].rsplit(LINE_ENDS).next().unwrap_or_default();
        let rest = text[span.start..].split(LINE_ENDS).next().unwrap_or_default();
        let (blamed, after) = rest.split_at(span.len().min(rest.len()));

        let mut shown = end_of(before, COLUMNS_BEFORE);
        let start = shown.width();
        shown += &start_of(blamed, COLUMNS_BLAMED);
        let end = shown.width().max(start + 1);
        shown += &start_of(after, COLUMNS_IN_ALL - end);

        let column = Some(before.chars().count() + 1);
        // UTF-16 with no byte order mark reads as NULs, and broken UTF-16 as replacements.
        let looks_misencoded = blamed.starts_with(['\0', char::REPLACEMENT_CHARACTER]);
        Self { line: None, column, shown, caret: start..end, looks_misencoded }
    }
}

impl Diagnostic {
    pub fn new(cause: impl Display) -> Self {
        Self { cause: cause.to_string(), line: None, excerpt: None, help: None }
    }

    pub fn at(self, excerpt: impl Into<Option<Excerpt>>) -> Self {
        let excerpt = excerpt.into().map(Box::new);
        Self {
            line: excerpt.as_ref().and_then(|excerpt| excerpt.line).or(self.line),
            excerpt,
            ..self
        }
    }

    pub fn on_line(self, line: impl Into<Option<usize>>) -> Self {
        Self { line: line.into(), ..self }
    }

    pub fn help(self, help: Option<impl Display>) -> Self {
        Self { help: help.map(|help| help.to_string()), ..self }
    }
}

impl Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)?;
        match (self.line, self.excerpt.as_ref().and_then(|excerpt| excerpt.column)) {
            (Some(line), Some(column)) => write!(f, " (line {line}, column {column})")?,
            (Some(line), None) => write!(f, " (line {line})")?,
            (None, Some(column)) => write!(f, " (column {column})")?,
            (None, None) => {}
        }
        let mut help = self.help.as_deref();
        if let Some(Excerpt { shown, caret, looks_misencoded, .. }) = self.excerpt.as_deref() {
            let (indent, carets) = (" ".repeat(caret.start), "^".repeat(caret.len()));
            write!(f, "\n  {}\n  {indent}{carets}", shown.trim_end())?;
            help = looks_misencoded.then_some(ENCODING_HELP).or(help);
        }
        help.map_or(Ok(()), |help| write!(f, "\n  {help}"))
    }
}

impl Error for Diagnostic {}
