//! Text that is valid, but may not say what its writer meant.

use std::fmt;
use std::ops::Range;

/// What a text was read as, and the doubts about that reading.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed<T> {
    /// The reading.
    pub value: T,
    /// At most one warning of each kind.
    pub warnings: Vec<Warning>,
}

/// Text that was read one way, and could have been meant another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    span: Range<usize>,
    message: String,
    help: &'static str,
    kind: WarningKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum WarningKind {
    /// A comma or a tab between moves.
    Divider,
    /// The same on a line of a file, where it may part two cells.
    DividerOfCells,
    Other,
}

impl<T> Parsed<T> {
    pub(crate) fn sure(value: T) -> Self {
        Self { value, warnings: Vec::new() }
    }

    pub(crate) fn map<U>(self, change: impl FnOnce(T) -> U) -> Parsed<U> {
        Parsed { value: change(self.value), warnings: self.warnings }
    }
}

impl Warning {
    pub(crate) fn new(span: Range<usize>, message: impl Into<String>, help: &'static str) -> Self {
        Self { span, message: message.into(), help, kind: WarningKind::Other }
    }

    pub(crate) fn divider(span: Range<usize>) -> Self {
        let message = "both sides of this are read as plain moves";
        let help = "a commutator needs brackets, [A, B], and a name a colon, Ub: M2 U";
        Self { kind: WarningKind::Divider, ..Self::new(span, message, help) }
    }

    /// Says that the text is a line of a file, which may have come from a spreadsheet.
    pub(crate) fn place_in_file(&mut self) {
        if self.kind == WarningKind::Divider {
            self.kind = WarningKind::DividerOfCells;
            self.help = "a commutator needs brackets, and a name a colon";
        }
    }

    /// Whether the line may be a row of a table, to be read [by a column](crate::Rows::in_column).
    pub fn suggests_a_table(&self) -> bool {
        self.kind == WarningKind::DividerOfCells
    }

    /// The bytes that are in doubt, counted from the start of all the text.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// Advice on how to leave no doubt.
    pub fn help(&self) -> &'static str {
        self.help
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}
