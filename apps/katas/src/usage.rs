//! clap's refusals, made safe to print.

use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue};

use crate::diagnostic::KEYBOARD_HELP;
use crate::output;
use crate::text::{is_hangul, printable};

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
    let mut message = error.render().to_string().trim_end().to_owned();
    // Names are the one value that may be in Hangul.
    let argument = error.get(ContextKind::InvalidArg).map(ContextValue::to_string);
    let is_about_names = argument.is_some_and(|argument| argument.starts_with("--players "));
    if message.contains(is_hangul) && !is_about_names {
        message.extend(["\n", KEYBOARD_HELP]);
    }
    let _ = output::to_stderr(message);
    ExitCode::from(2)
}
