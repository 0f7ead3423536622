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
    pub(crate) span: Range<usize>,
    pub(crate) message: String,
    pub(crate) help: &'static str,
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
        Self { span, message: message.into(), help }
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
