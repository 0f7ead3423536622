//! The faces that have been typed so far.

use super::error::GuideError;
use crate::cube::Cube;
use crate::model::face::Face;
use crate::state::facelets::Facelets;
use crate::state::symbols::symbols;
use crate::view::net::Net;

#[derive(Clone, Debug)]
pub struct Faces {
    /// A face that has not been typed is as on the solved cube.
    pub stickers: Facelets,
    /// In the order in which they are asked for.
    missing: Vec<Face>,
}

impl Faces {
    pub fn none() -> Self {
        Self { stickers: Cube::SOLVED.facelets(), missing: Face::NET_ORDER.to_vec() }
    }

    pub fn count(&self) -> usize {
        Face::ALL.len() - self.missing.len()
    }

    pub fn next_missing(&self) -> Option<Face> {
        self.missing.first().copied()
    }

    pub fn net(&self) -> Net {
        self.stickers.net().without(&self.missing)
    }

    /// The stickers of `cube`, with the faces that have been typed in place of its own.
    pub fn laid_over(&self, cube: &Cube) -> Facelets {
        let mut stickers = cube.facelets();
        for face in Face::ALL.into_iter().filter(|face| !self.missing.contains(face)) {
            stickers.set_face(face, self.stickers.face(face));
        }
        stickers
    }

    /// Whether `cube` shows every face that has been typed.
    pub fn fit(&self, cube: &Cube) -> bool {
        self.laid_over(cube) == cube.facelets()
    }

    /// Takes a line of nine colours, for the face that has their centre.
    pub fn take(&mut self, line: &str) -> Result<Face, GuideError> {
        let stickers = read_face(line)?;
        let face = stickers[4];
        self.stickers.set_face(face, stickers);
        self.missing.retain(|&missing| missing != face);
        Ok(face)
    }
}

/// Colours' initials only: someone who types `F` or `D` here means something else.
fn read_face(line: &str) -> Result<[Face; 9], GuideError> {
    let mut stickers = Vec::new();
    for symbol in symbols(line) {
        let letter = symbol.letter.to_ascii_uppercase();
        let colour = symbol.colour().filter(|colour| colour.colour_letter() == letter);
        stickers.push(colour.ok_or_else(|| GuideError::not_a_colour(symbol))?);
    }
    <[Face; 9]>::try_from(stickers).map_err(|stickers| GuideError::not_nine(stickers.len()))
}
