//! Instructions, and how they are read from text.

use std::fmt;

use crate::error::{RobotError, RobotErrorKind};

/// One thing that a robot can do. It displays as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Instruction {
    /// `R`: a quarter turn clockwise.
    TurnRight,
    /// `L`: a quarter turn anticlockwise.
    TurnLeft,
    /// `A`: one cell forward.
    Advance,
}

/// A table, because a `match` on the letters of an irregular program is mispredicted.
static BY_LETTER: [Option<Instruction>; 128] = {
    let mut table = [None; 128];
    let mut index = 0;
    while index < Instruction::ALL.len() {
        let instruction = Instruction::ALL[index];
        table[instruction.letter() as usize] = Some(instruction);
        table[instruction.letter().to_ascii_lowercase() as usize] = Some(instruction);
        index += 1;
    }
    table
};

impl Instruction {
    pub(crate) const ALL: [Self; 3] = [Self::TurnRight, Self::TurnLeft, Self::Advance];

    const fn letter(self) -> char {
        match self {
            Self::TurnRight => 'R',
            Self::TurnLeft => 'L',
            Self::Advance => 'A',
        }
    }

    #[inline]
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        *BY_LETTER.get(letter as usize)?
    }
}

impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.letter().encode_utf8(&mut [0; 4]))
    }
}

/// Hands each instruction of `program` to `obey`, and gives the first fault its place.
#[inline]
pub(crate) fn read(
    program: &str,
    mut obey: impl FnMut(Instruction) -> Result<(), RobotErrorKind>,
) -> Result<(), RobotError> {
    for (offset, letter) in program.char_indices() {
        let outcome = match Instruction::from_letter(letter) {
            Some(instruction) => obey(instruction),
            None if is_separator(letter) => Ok(()),
            None => Err(RobotErrorKind::UnknownInstruction(letter)),
        };
        outcome.map_err(|kind| RobotError::new(kind, program, offset))?;
    }
    Ok(())
}

fn is_separator(letter: char) -> bool {
    // Pasted text brings zero-width spaces, and joined files bring byte order marks.
    letter.is_whitespace() || matches!(letter, ',' | '\u{200b}' | '\u{feff}')
}
