//! Cubes and moves from the input, with their errors placed.

use anyhow::Result;
use rubiks_cube::{Cube, ParseCubeError, ParseMovesError, Parser, Target};

use crate::diagnostic::{Diagnostic, Excerpt};
use crate::input::Input;

/// Reads a state or a scramble.
pub fn cube(text: &str) -> Result<Cube, Diagnostic> {
    text.parse().map_err(|error: ParseCubeError| {
        Diagnostic::new(&error)
            .at(error.span().map(|span| Excerpt::new(text, span)))
            .help(error.help())
    })
}

/// The cube that `--from` gives, or the solved one.
pub fn start(from: Option<&str>) -> Result<Cube> {
    from.map_or(Ok(Cube::SOLVED), cube)
        .map_err(|diagnostic| anyhow::Error::new(diagnostic).context("--from"))
}

/// Streams the whole input, as one sequence, into an algorithm or onto a cube.
pub fn moves<T: Target>(input: &Input, target: T) -> Result<T> {
    let diagnostic =
        |error: ParseMovesError, excerpt| Diagnostic::new(&error).at(excerpt).help(error.help());
    let mut text = input.chunks("moves such as R U R' U'")?;
    let mut parser = Parser::new(target);
    // An unclosed bracket is known to be one only at the end, when its text may be long gone.
    let mut bracket = None;
    while text.advance()? {
        parser = parser.feed(text.chunk()).map_err(|error| {
            let excerpt = text.excerpt(error.span());
            diagnostic(error, excerpt)
        })?;
        if let Some(span) = parser.open_bracket().filter(|span| text.holds(span.start)) {
            bracket = Some((span.clone(), text.excerpt(span)));
        }
    }
    parser.finish().map_err(|error| {
        let noted = bracket.filter(|(span, _)| *span == error.span());
        let excerpt = noted.map_or_else(|| text.excerpt(error.span()), |(_, excerpt)| excerpt);
        diagnostic(error, excerpt).into()
    })
}
