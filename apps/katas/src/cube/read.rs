//! Cubes and moves from the input, with their errors and warnings placed.

use anyhow::Result;
use rubiks_cube::{
    Algorithm, Entry, Notice, Opening, ParseCubeError, ParseMovesError, Parsed, Parser, Rows,
    Setup, Target, Warning,
};

use crate::diagnostic::{Diagnostic, Excerpt};
use crate::input::{self, Input, Lines};
use crate::output::Output;

const TABLE_HELP: &str = "a table takes --column";
const STATE_HELP: &str = "give a state to katas cube solve, or to --from";

/// What a text holds, and the warnings to show with it.
pub struct Read<T> {
    pub value: T,
    pub warnings: Vec<Diagnostic>,
}

impl<T> Read<T> {
    pub fn new(parsed: Parsed<T>, text: &str) -> Self {
        Self::placed(parsed.value, &parsed.warnings, text)
    }

    fn placed(value: T, warnings: &[Warning], text: &str) -> Self {
        let placed = |it: &Warning| warning(it, Some(Excerpt::new(text, it.span())));
        Self { value, warnings: warnings.iter().map(placed).collect() }
    }

    /// Shows the warnings. `line` is where the text starts, if it is a part of a file.
    pub fn warned(self, line: Option<usize>, out: &Output) -> Result<T> {
        for warning in self.warnings {
            out.warning(warning.on_line(line))?;
        }
        Ok(self.value)
    }
}

pub fn cube_error(error: &ParseCubeError, text: &str) -> Diagnostic {
    let excerpt = error.span().map(|span| Excerpt::new(text, span));
    let help = match (error, error.help()) {
        (ParseCubeError::Moves(error), _) => return moves_error(error, excerpt),
        (ParseCubeError::Illegal { .. }, _) if error.suggests_the_guide() => {
            Some("katas cube guide says how to hold each face".to_owned())
        }
        (_, Some(help)) if error.suggests_the_guide() => {
            Some(format!("{help}, or try katas cube guide"))
        }
        (_, help) => help.map(str::to_owned),
    };
    Diagnostic::new(error).at(excerpt).help(help)
}

pub fn moves_error(error: &ParseMovesError, excerpt: Option<Excerpt>) -> Diagnostic {
    let refusal = Diagnostic::new(error).at(excerpt);
    match error.help() {
        Some(help) if error.suggests_a_table() => {
            refusal.help(Some(format!("{help}; {TABLE_HELP}")))
        }
        help => refusal.help(help),
    }
}

pub fn notice(notice: &Notice) -> Diagnostic {
    Diagnostic::new(notice).on_line(notice.line()).help(notice.help())
}

fn warning(warning: &Warning, excerpt: Option<Excerpt>) -> Diagnostic {
    let help = match warning.suggests_a_table() {
        true => format!("{TABLE_HELP}; {}", warning.help()),
        false => warning.help().to_owned(),
    };
    Diagnostic::new(warning).at(excerpt).help(Some(help))
}

/// A file's lines, or its rows if it is a table.
pub fn rows(mut lines: Lines, column: Option<&str>) -> Result<Rows<Lines>> {
    // A timer's own export is one line, often far past the limit, so only its start is asked for.
    if lines.starts_with("{\"")? {
        let refusal = Diagnostic::new("this is JSON, which is not read").on_line(1);
        return Err(refusal.help(Some("if a timer wrote it, have the timer export CSV")).into());
    }
    Ok(match column {
        Some(column) => Rows::new(lines).in_column(column),
        None if lines.is_stored() => Rows::new(lines).skipping_titles(),
        None => Rows::new(lines),
    })
}

/// Reads a state or a scramble.
pub fn setup(entry: &Entry) -> Result<Read<Setup>, Diagnostic> {
    let parsed = entry.setup().map_err(|error| advised(cube_error(&error, entry.text()), entry))?;
    Ok(Read::new(parsed, entry.text()))
}

pub fn algorithm(entry: &Entry) -> Result<Read<Algorithm>, Diagnostic> {
    refuse_state(entry)?;
    let parsed = entry.algorithm().map_err(|error| {
        advised(moves_error(&error, Some(Excerpt::new(entry.text(), error.span()))), entry)
    })?;
    Ok(Read::new(parsed, entry.text()))
}

fn advised(refusal: Diagnostic, entry: &Entry) -> Diagnostic {
    if entry.suggests_a_table() { refusal.also(TABLE_HELP) } else { refusal }
}

/// `refusal`, with the doubts about the row of a table that it is for.
pub fn with_row_warnings<T>(refusal: T, entry: &Entry) -> Read<T> {
    Read::placed(refusal, entry.row_warnings(), entry.text())
}

fn refuse_state(entry: &Entry) -> Result<(), Diagnostic> {
    if !entry.is_state() {
        return Ok(());
    }
    let refusal =
        setup(entry).err().unwrap_or_else(|| Diagnostic::new("this is a state, not moves"));
    Err(refusal.help(Some(STATE_HELP)))
}

/// What `--from` gives, or the solved cube.
pub fn start(from: Option<&str>, out: &Output) -> Result<Setup> {
    let Some(text) = from else { return Ok(Setup::default()) };
    let read = setup(&Entry::from_text(&input::argument(text)));
    read.map_err(|refusal| refusal.about("--from"))?.warned(None, out)
}

/// Streams the whole input, as one sequence, into an algorithm or onto a cube.
pub fn moves<T: Target>(input: &Input, target: T, out: &Output) -> Result<T> {
    let mut text = input.chunks("moves such as R U R' U'", out)?;
    let mut opening = Opening::default();
    let mut parser = Ok(Parser::new(target));
    while let Ok(reading) = &parser
        && text.advance(reading.pending_spans())?
    {
        opening.feed(text.chunk());
        parser = parser.and_then(|parser| parser.feed(text.chunk()));
    }
    let is_cut_short = parser.is_err();
    let parsed = parser
        .and_then(Parser::finish_with_warnings)
        .map_err(|error| input.advise(moves_error(&error, text.excerpt(error.span()))));
    // What the parser has refused may yet prove to be a state.
    while is_cut_short
        && text.is_stored()
        && !opening.is_full()
        && text.advance([]).unwrap_or(false)
    {
        opening.feed(text.chunk());
    }
    let opening = opening.finish();
    let entry = opening.value.clone();
    let line = Some(entry.line());
    refuse_state(&entry).map_err(|refusal| refusal.on_line(line.filter(|&line| line > 1)))?;

    let parsed = parsed?;
    input.warn_of_named_file(out)?;
    Read::new(opening, entry.text()).warned(line, out)?;
    for doubt in &parsed.warnings {
        out.warning(warning(doubt, text.excerpt(doubt.span())))?;
    }
    Ok(parsed.value)
}
