//! Moves in words, for someone who holds the cube and knows no notation.

use crate::cube::Cube;
use crate::model::cubies::CENTRES;
use crate::model::face::Face;
use crate::model::moves::{Amount, Extent, Move};

impl Face {
    /// How to hold a cube, to read the face that has this colour as the net shows it.
    ///
    /// ```
    /// let words = rubiks_cube::Face::D.hold_in_words();
    /// assert_eq!(words, "the yellow centre facing you and the green centre on top");
    /// ```
    pub fn hold_in_words(self) -> String {
        let [above, ..] = self.ring();
        format!("the {} centre facing you and the {} centre on top", self.colour(), above.colour())
    }
}

impl Cube {
    /// How to hold this cube, by the colours of two centres.
    ///
    /// ```
    /// let words = rubiks_cube::Cube::SOLVED.hold_in_words();
    /// assert_eq!(words, "the white centre up and the green centre in front");
    /// ```
    pub fn hold_in_words(&self) -> String {
        let [up, front] = [Face::U, Face::F].map(|face| self.centre(face).colour());
        format!("the {up} centre up and the {front} centre in front")
    }

    /// What `turn` asks of someone who holds this cube.
    ///
    /// ```
    /// let words = rubiks_cube::Cube::SOLVED.move_in_words("F'".parse()?);
    /// assert_eq!(words, "turn the front (green) face anticlockwise");
    /// # Ok::<(), rubiks_cube::ParseMovesError>(())
    /// ```
    pub fn move_in_words(&self, turn: Move) -> String {
        let face = turn.layer().face();
        let part = match turn.layer().extent() {
            Extent::Face => "the",
            Extent::Wide => "two layers at the",
            Extent::Slice => "the slice behind the",
            Extent::Whole => "the whole cube about the",
        };
        let amount = match turn.amount() {
            Amount::Clockwise => "clockwise",
            Amount::Half => "half a turn",
            Amount::Anticlockwise => "anticlockwise",
        };
        format!("turn {part} {} ({}) face {amount}", face.name(), self.centre(face).colour())
    }

    fn centre(&self, face: Face) -> Face {
        Face::ALL[self.cubies.get(&CENTRES, face as usize).home]
    }
}

/// `white`, `white or red`, `white, red or blue`.
pub fn list(words: impl Iterator<Item = &'static str>, conjunction: &str) -> String {
    let words: Vec<&str> = words.collect();
    match words.split_last() {
        Some((last, earlier @ [_, ..])) => format!("{} {conjunction} {last}", earlier.join(", ")),
        _ => words.concat(),
    }
}
