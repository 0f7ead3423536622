//! How every error and warning is shown: its cause, its place, a caret and advice.

use std::error::Error;
use std::fmt::{self, Display};
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::text::{end_of, is_hangul, printable, start_of};

const ENCODING_HELP: &str = "save the file as UTF-8, or as UTF-16 with a byte order mark";
const WORKBOOK_HELP: &str = "if it is a spreadsheet, export it as CSV";
pub const PROMPT_HELP: &str = "type help for more";
pub const KEYBOARD_HELP: &str = "if the keyboard is typing Hangul, switch it (한/영)";

/// How much of the line is shown: enough before the caret for a whole state, in 80 columns.
const COLUMNS_BEFORE: usize = 54;
const COLUMNS_BLAMED: usize = 12;
const COLUMNS_IN_ALL: usize = 78;
/// More than any advice spells out.
const CONTEXT_CHARS: usize = 512;

/// Something wrong with the input, or worth a look. It displays with users' text made printable.
#[derive(Debug)]
pub struct Diagnostic {
    cause: String,
    line: Option<usize>,
    excerpt: Option<Box<Excerpt>>,
    /// Its lines are printable already.
    advice: Vec<String>,
}

/// Why one line of the input, or one job, has no answer.
pub enum Failure {
    /// It has nothing to answer, which deserves a warning.
    Skipped(Diagnostic),
    /// It is reported, and the next is read.
    Refused(Diagnostic),
    /// The command cannot go on.
    Fatal(anyhow::Error),
}

impl Failure {
    /// What to report, if the command can go on.
    pub fn refusal(self) -> anyhow::Result<Diagnostic> {
        match self {
            Self::Skipped(refusal) | Self::Refused(refusal) => Ok(refusal),
            Self::Fatal(error) => Err(error),
        }
    }
}

/// A stretch of a line, with enough of the text around it to be recognised.
#[derive(Clone, Debug)]
pub struct Excerpt {
    pub line: Option<usize>,
    pub column: Option<usize>,
    shown: String,
    caret: Range<usize>,
    first_blamed: Option<char>,
    /// More of the line, as it was typed, and the byte of it where the blame starts.
    pub context: String,
    pub start_in_context: usize,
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
        let cut = before.char_indices().nth_back(CONTEXT_CHARS).map_or(0, |(cut, _)| cut);
        let context = before[cut..].chars().chain(rest.chars().take(CONTEXT_CHARS)).collect();
        let (first_blamed, start_in_context) = (blamed.chars().next(), before.len() - cut);
        Self { line, column, shown, caret: start..end, first_blamed, context, start_in_context }
    }
}

impl Diagnostic {
    pub fn new(cause: impl Display) -> Self {
        Self { cause: cause.to_string(), line: None, excerpt: None, advice: Vec::new() }
    }

    pub fn undecodable() -> Self {
        Self::new("the encoding of this text is not UTF-8")
            .with_advice([ENCODING_HELP, WORKBOOK_HELP])
    }

    /// Shows the blamed text, with a caret under it.
    pub fn quoting(self, excerpt: impl Into<Option<Excerpt>>) -> Self {
        let excerpt = excerpt.into().map(Box::new);
        Self { line: excerpt.as_ref().and_then(|excerpt| excerpt.line), excerpt, ..self }
    }

    /// Says which line of the input the blamed text starts on.
    pub fn on_line(self, first: impl Into<Option<usize>>) -> Self {
        let line = first.into().map(|first| first + self.line.unwrap_or(1) - 1);
        Self { line: line.or(self.line), ..self }
    }

    /// Says which flag or file gave the blamed text.
    pub fn in_source(self, source: impl Display) -> Self {
        Self { cause: format!("{source}: {}", self.cause), ..self }
    }

    /// Adds advice, of which each piece may be several lines.
    pub fn with_advice(mut self, pieces: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        for piece in pieces {
            self.advice.extend(piece.as_ref().lines().map(printable));
        }
        self
    }

    /// Adds lines that end in text to type, whose tabs may matter.
    pub fn with_spellings(mut self, spellings: impl IntoIterator<Item = impl Display>) -> Self {
        for line in spellings {
            self.advice
                .push(Vec::from_iter(line.to_string().split('\t').map(printable)).join("\t"));
        }
        self
    }

    pub fn without_advice(self) -> Self {
        Self { advice: Vec::new(), ..self }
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
        let mut first_blamed = None;
        if let Some(excerpt) = self.excerpt.as_deref() {
            let indent = " ".repeat(excerpt.caret.start);
            let carets = "^".repeat(excerpt.caret.len());
            write!(f, "\n  {}\n  {indent}{carets}", excerpt.shown.trim_end())?;
            first_blamed = excerpt.first_blamed;
        }
        // UTF-16 with no byte order mark is valid UTF-8, with a NUL for every other character.
        if first_blamed == Some('\0') {
            return write!(f, "\n  {ENCODING_HELP}\n  {WORKBOOK_HELP}");
        }
        for line in &self.advice {
            write!(f, "\n  {line}")?;
        }
        if first_blamed.is_some_and(is_hangul) {
            write!(f, "\n  {KEYBOARD_HELP}")?;
        }
        Ok(())
    }
}

impl Error for Diagnostic {}

impl From<anyhow::Error> for Diagnostic {
    fn from(error: anyhow::Error) -> Self {
        error.downcast().unwrap_or_else(|error| Self::new(format!("{error:#}")))
    }
}
