//! clap's refusals, made safe to print.

use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue};

use crate::output;
use crate::text::printable;

pub fn refuse(mut error: clap::Error) -> ExitCode {
    let quoted = error.context().filter_map(|(kind, value)| match value {
        ContextValue::String(text) => Some((kind, ContextValue::String(printable(text)))),
        _ => None,
    });
    for (kind, value) in quoted.collect::<Vec<_>>() {
        error.insert(kind, value);
    }
    // The tip to write `--` quotes the argument raw, and is never right: for bowling that is a
    // frame, and no other command's input starts with a hyphen.
    error.remove(ContextKind::Suggested);
    let _ = output::to_stderr(error.render().to_string().trim_end());
    ExitCode::from(2)
}
