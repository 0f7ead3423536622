//! Cubes and moves from the input, with their errors placed.

use anyhow::Result;
use rubiks_cube::{Cube, ParseCubeError, ParseMovesError, Parser, Target};

use crate::input::Input;
use crate::problem::{Problem, Spot};

/// Reads a state or a scramble.
pub fn cube(text: &str) -> Result<Cube, Problem> {
    text.parse().map_err(|error: ParseCubeError| {
        Problem::new(&error).at(error.span().map(|span| Spot::new(text, span))).help(error.help())
    })
}

/// The cube that `--from` gives, or the solved one.
pub fn start(from: Option<&str>) -> Result<Cube> {
    from.map_or(Ok(Cube::SOLVED), cube)
        .map_err(|problem| anyhow::Error::new(problem).context("--from"))
}

/// Streams the whole input, as one sequence, into an algorithm or onto a cube.
pub fn moves<T: Target>(input: &Input, target: T) -> Result<T> {
    let problem = |error: ParseMovesError, spot| Problem::new(&error).at(spot).help(error.help());
    let mut text = input.pieces("moves such as R U R' U'")?;
    let mut parser = Parser::new(target);
    // An unclosed bracket is known to be one only at the end, when its text may be long gone.
    let mut bracket = None;
    while text.advance()? {
        parser = parser.feed(text.piece()).map_err(|error| {
            let spot = text.spot(error.span());
            problem(error, spot)
        })?;
        if let Some(span) = parser.open_bracket().filter(|span| text.holds(span.start)) {
            bracket = Some((span.clone(), text.spot(span)));
        }
    }
    parser.finish().map_err(|error| {
        let noted = bracket.filter(|(span, _)| *span == error.span());
        let spot = noted.map_or_else(|| text.spot(error.span()), |(_, spot)| spot);
        problem(error, spot).into()
    })
}
