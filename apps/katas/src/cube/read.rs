//! Cubes and moves from the input, with their errors placed.

use anyhow::Result;
use rubiks_cube::{
    Algorithm, Entry, Opening, ParseCubeError, ParseMovesError, Parser, RowError, Rows, Setup,
    Target,
};

use crate::diagnostic::{Diagnostic, Excerpt, Failure};
use crate::input::{self, Input, Lines};
use crate::output::Output;

const TABLE_HELP: &str = "a name at the start of a line takes a colon, and a table takes --column";
const LABEL_HELP: &str = "a label is read by katas cube info --each, and by katas cube solve";
const STATE_HELP: &str = "give a state to katas cube solve, or to --from";

pub fn cube_error(error: &ParseCubeError, text: &str) -> Diagnostic {
    let help = match (error, error.help()) {
        (ParseCubeError::Illegal { .. }, _) if error.suggests_the_guide() => {
            Some("katas cube guide says how to hold each face".to_owned())
        }
        (_, Some(help)) if error.suggests_the_guide() => {
            Some(format!("{help}, or try katas cube guide"))
        }
        (_, help) => help.map(str::to_owned),
    };
    Diagnostic::new(error)
        .quoting(error.span().map(|span| Excerpt::new(text, span)))
        .with_advice(help)
}

pub fn moves_error(error: &ParseMovesError, entry: &Entry) -> Diagnostic {
    let refusal = Diagnostic::new(error).quoting(Excerpt::new(entry.text(), error.span()));
    refusal.with_spellings(entry.spellings(error)).with_advice(error.help())
}

/// A file's lines, or its rows if it is a table.
pub fn entries(
    mut lines: Lines,
    column: Option<&str>,
) -> Result<impl Iterator<Item = Result<Entry, Failure>> + use<>> {
    // A timer's own export is one line, often far past the limit, so only its start is asked for.
    if rubiks_cube::is_json(lines.start_of_next()?) {
        let refusal = Diagnostic::new("this is JSON, which is not read").on_line(1);
        return Err(refusal.with_advice(["if a timer wrote it, have the timer export CSV"]).into());
    }
    let rows = match column {
        Some(column) => Rows::new(lines).in_column(column),
        None if lines.is_stored() => Rows::new(lines).skipping_titles(),
        None => Rows::new(lines),
    };
    Ok(rows.map(|row| row?.map_err(|error| failure(&error))))
}

fn failure(error: &RowError) -> Failure {
    let diagnostic = Diagnostic::new(error).on_line(error.line()).with_advice(error.help());
    if error.is_skipped() { Failure::Skipped(diagnostic) } else { Failure::Refused(diagnostic) }
}

/// Reads a state or a scramble.
pub fn setup(entry: &Entry) -> Result<Setup, Diagnostic> {
    entry.setup().map_err(|error| match &error {
        ParseCubeError::Moves(error) => advised(moves_error(error, entry), entry),
        _ => advised(cube_error(&error, entry.text()), entry),
    })
}

pub fn algorithm(entry: &Entry) -> Result<Algorithm, Diagnostic> {
    refuse_state(entry)?;
    entry.algorithm().map_err(|error| advised(moves_error(&error, entry), entry))
}

fn advised(refusal: Diagnostic, entry: &Entry) -> Diagnostic {
    refusal.with_advice(entry.suggests_a_table().then_some(TABLE_HELP))
}

fn refuse_state(entry: &Entry) -> Result<(), Diagnostic> {
    if !entry.is_state() {
        return Ok(());
    }
    let refusal =
        setup(entry).err().unwrap_or_else(|| Diagnostic::new("this is a state, not moves"));
    Err(refusal.without_advice().with_advice([STATE_HELP]))
}

/// What `--from` gives, or the solved cube.
pub fn start(from: Option<&str>) -> Result<Setup, Diagnostic> {
    let Some(text) = from else { return Ok(Setup::default()) };
    setup(&Entry::from_text(&input::argument(text))).map_err(|refusal| refusal.in_source("--from"))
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
    let parsed = parser.and_then(Parser::finish).map_err(|error| {
        let excerpt = text.excerpt(error.span());
        let spellings = excerpt.iter().flat_map(|excerpt| {
            error.spellings(&excerpt.context, error.span().start - excerpt.start_in_context)
        });
        let refusal = Diagnostic::new(&error).with_spellings(spellings).with_advice(error.help());
        input.advise(refusal.quoting(excerpt))
    });
    // What the parser has refused may yet prove to be a state.
    while is_cut_short
        && text.is_stored()
        && !opening.is_full()
        && text.advance([]).unwrap_or(false)
    {
        opening.feed(text.chunk());
    }
    let entry = opening.finish();
    let line = Some(entry.line()).filter(|&line| line > 1);
    refuse_state(&entry).map_err(|refusal| refusal.on_line(line))?;
    let has_label = || entry.label().is_some() && entry.algorithm().is_ok();
    let parsed =
        parsed.map_err(|refusal| refusal.with_advice(has_label().then_some(LABEL_HELP)))?;
    entry.refuse_stickers().map_err(|error| moves_error(&error, &entry).on_line(line))?;
    input.refuse_named_file()?;
    Ok(parsed)
}
