//! Cubes and moves from the input, with their errors placed.

use anyhow::Result;
use rubiks_cube::{Cube, ParseCubeError, ParseMovesError, Parser, Target};

use crate::diagnostic::{Diagnostic, Excerpt};
use crate::input::{self, Chunks, Input};
use crate::output::Output;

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
    let cube = from.map_or(Ok(Cube::SOLVED), |text| cube(&input::argument(text)));
    Ok(cube.map_err(|refusal| refusal.in_flag("--from"))?)
}

/// Streams the whole input, as one sequence, into an algorithm or onto a cube.
pub fn moves<T: Target>(input: &Input, target: T, out: &Output) -> Result<T> {
    let refusal = |error: ParseMovesError, text: &Chunks| {
        input.advise(Diagnostic::new(&error).at(text.excerpt(error.span())).help(error.help()))
    };
    let mut text = input.chunks("moves such as R U R' U'", out)?;
    let mut parser = Parser::new(target);
    while text.advance(parser.pending_spans())? {
        parser = parser.feed(text.chunk()).map_err(|error| refusal(error, &text))?;
    }
    Ok(parser.finish().map_err(|error| refusal(error, &text))?)
}
