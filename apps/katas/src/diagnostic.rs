//! How every error and warning is shown: its cause, its place, a caret and advice.

use std::error::Error;
use std::fmt::{self, Display};
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::text::{end_of, printable, start_of};

const ENCODING_HELP: &str = "save the file as UTF-8, or as UTF-16 with a byte order mark";

/// How much of the line is shown: enough before the caret for a whole state, in 80 columns.
const COLUMNS_BEFORE: usize = 54;
const COLUMNS_BLAMED: usize = 12;
const COLUMNS_IN_ALL: usize = 78;

/// Something wrong with the input, or worth a look. It displays with users' text made printable.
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
    /// UTF-16 with no byte order mark is valid UTF-8, with a NUL for every other character.
    blames_nul: bool,
}

impl Excerpt {
    /// The bytes `span` of `text`. It has a line number only if `text` has several lines.
    pub fn new(text: &str, span: Range<usize>) -> Self {
        let (earlier, rest) = text.split_at(span.start);
        let before = earlier.rsplit('\n').next().unwrap_or_default();
        let rest = rest.split('\n').next().unwrap_or_default();
        let (blamed, after) = rest.split_at(span.len().min(rest.len()));

        let mut shown = end_of(before, COLUMNS_BEFORE);
        let start = shown.width();
        shown += &start_of(blamed, COLUMNS_BLAMED);
        let end = shown.width().max(start + 1);
        shown += &start_of(after, COLUMNS_IN_ALL - end);

        let line = text.contains('\n').then(|| earlier.matches('\n').count() + 1);
        let column = Some(before.chars().count() + 1);
        Self { line, column, shown, caret: start..end, blames_nul: blamed.starts_with('\0') }
    }
}

impl Diagnostic {
    pub fn new(cause: impl Display) -> Self {
        Self { cause: cause.to_string(), line: None, excerpt: None, help: None }
    }

    pub fn undecodable() -> Self {
        Self::new("the encoding of this text is not UTF-8").help(Some(ENCODING_HELP))
    }

    pub fn at(self, excerpt: impl Into<Option<Excerpt>>) -> Self {
        let excerpt = excerpt.into().map(Box::new);
        Self { line: excerpt.as_ref().and_then(|excerpt| excerpt.line), excerpt, ..self }
    }

    /// Says which line of the input the blamed text starts on.
    pub fn on_line(self, first: impl Into<Option<usize>>) -> Self {
        let line = first.into().map(|first| first + self.line.unwrap_or(1) - 1);
        Self { line: line.or(self.line), ..self }
    }

    /// Says which flag gave the blamed text.
    pub fn in_flag(self, flag: &str) -> Self {
        Self { cause: format!("{flag}: {}", self.cause), ..self }
    }

    /// Gives this advice, if there is any, in place of the earlier.
    pub fn help(self, help: Option<impl Display>) -> Self {
        Self { help: help.map(|help| help.to_string()).or(self.help), ..self }
    }
}

impl Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.cause))?;
        match (self.line, self.excerpt.as_ref().and_then(|excerpt| excerpt.column)) {
            (Some(line), Some(column)) => write!(f, " (line {line}, column {column})")?,
            (Some(line), None) => write!(f, " (line {line})")?,
            (None, Some(column)) => write!(f, " (column {column})")?,
            (None, None) => {}
        }
        let mut help = self.help.as_deref();
        if let Some(Excerpt { shown, caret, blames_nul, .. }) = self.excerpt.as_deref() {
            let (indent, carets) = (" ".repeat(caret.start), "^".repeat(caret.len()));
            write!(f, "\n  {}\n  {indent}{carets}", shown.trim_end())?;
            help = blames_nul.then_some(ENCODING_HELP).or(help);
        }
        help.map_or(Ok(()), |help| write!(f, "\n  {}", printable(help)))
    }
}

impl Error for Diagnostic {}
