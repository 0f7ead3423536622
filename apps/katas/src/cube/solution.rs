//! One solution: as moves, in words or as JSON.

use std::fmt::Write;

use anyhow::Result;
use rubiks_cube::{Algorithm, Cube, Entry, LabelledMoves, Solution};
use serde::Serialize;

use crate::output;
use crate::text::printable;

pub const ALREADY_SOLVED: &str = "The cube is already solved.";

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Moves,
    Words,
    Json,
}

/// Which way the moves that are printed lead.
#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    ToSolved,
    FromSolved,
}

#[derive(Serialize)]
struct SolutionJson<'entry> {
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'entry str>,
    solution: String,
    length: usize,
    shortest: bool,
    lower_bound: usize,
}

impl Form {
    pub fn text(
        self,
        direction: Direction,
        entry: &Entry,
        cube: &Cube,
        solution: Solution,
    ) -> Result<String> {
        let length = solution.algorithm.len();
        let moves = match direction {
            Direction::ToSolved => solution.algorithm,
            // The words say how to hold the cube instead.
            Direction::FromSolved if self == Self::Words => solution.algorithm.inverse(),
            // Face turns cannot move the centres.
            Direction::FromSolved => {
                cube.rotation().into_iter().chain(solution.algorithm.inverse()).collect()
            }
        };
        match (self, entry.label()) {
            (Self::Moves, None) => Ok(moves.to_string()),
            (Self::Moves, Some(label)) => {
                Ok(LabelledMoves { label: &printable(label), moves: &moves }.to_string())
            }
            (Self::Words, None) => in_words(direction, cube, &moves),
            (Self::Words, Some(label)) => {
                Ok(printable(label) + ": " + &in_words(direction, cube, &moves)?)
            }
            (Self::Json, _) => output::json(&SolutionJson {
                line: entry.line(),
                label: entry.label(),
                solution: moves.to_string(),
                length,
                shortest: solution.is_shortest,
                lower_bound: solution.lower_bound,
            }),
        }
    }
}

pub fn how_to_hold(cube: &Cube) -> String {
    let clockwise = "Clockwise is as you would see it when looking straight at that face.";
    format!("Hold the cube with {}.\n{clockwise}", cube.hold_in_words())
}

fn in_words(direction: Direction, cube: &Cube, moves: &Algorithm) -> Result<String> {
    if moves.is_empty() {
        return Ok(ALREADY_SOLVED.to_owned());
    }
    let mut text = match direction {
        Direction::ToSolved => how_to_hold(cube),
        Direction::FromSolved => format!("Start from a solved cube.\n{}", how_to_hold(cube)),
    };
    let width = moves.len().to_string().len();
    for (&turn, number) in moves.into_iter().zip(1..) {
        write!(text, "\n{number:width$}. {turn:3} {}", cube.move_in_words(turn))?;
    }
    Ok(text)
}
