//! The cube unfolded, as text or as a picture.

use std::fmt;

use crate::model::face::Face::{self, B, D, F, L, R, U};
use crate::state::facelets::Facelets;

/// The bands of the net from the top, each with its faces from the left.
const BANDS: [&[Option<Face>]; 3] =
    [&[None, Some(U)], &[Some(L), Some(F), Some(R), Some(B)], &[None, Some(D)]];

/// The cube unfolded: up; then left, front, right and back; then down.
///
/// It displays as rows of colour letters, each after a space, with no line end after the last row.
/// A sticker that a [`Guide`](crate::Guide) does not know yet is a dot.
#[derive(Clone, Copy, Debug)]
pub struct Net {
    stickers: Facelets,
    is_known: [bool; 6],
}

impl Facelets {
    /// The stickers, unfolded for drawing.
    pub fn net(&self) -> Net {
        Net { stickers: *self, is_known: [true; 6] }
    }
}

impl Net {
    /// The net as an SVG document.
    pub fn svg(&self) -> impl fmt::Display + use<> {
        Svg(*self)
    }

    /// The net with nothing but the centres of `faces`.
    pub(crate) fn without(self, faces: &[Face]) -> Self {
        Self { is_known: Face::ALL.map(|face| !faces.contains(&face)), ..self }
    }

    fn row(&self, face: Face, row: usize) -> [Option<Face>; 3] {
        let sticker = |place: usize| {
            (self.is_known[face as usize] || place == 4).then(|| self.stickers.face(face)[place])
        };
        [0, 1, 2].map(|column| sticker(3 * row + column))
    }

    fn text_row(&self, band: &[Option<Face>], row: usize) -> String {
        let faces = band.iter().map(|face| match face {
            Some(face) => {
                let [left, middle, right] =
                    self.row(*face, row).map(|it| it.map_or('.', Face::colour_letter));
                format!(" {left} {middle} {right}")
            }
            None => " ".repeat(6),
        });
        faces.collect::<Vec<_>>().join("    ")
    }
}

impl fmt::Display for Net {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bands = BANDS.map(|band| [0, 1, 2].map(|row| self.text_row(band, row)).join("\n"));
        f.write_str(&bands.join("\n\n"))
    }
}

struct Svg(Net);

impl Svg {
    const STICKER: usize = 26;
    const GAP: usize = 3;
    const PITCH: usize = Self::STICKER + Self::GAP;
    const FACE: usize = 3 * Self::PITCH + Self::GAP;
    const FACE_PITCH: usize = Self::FACE + Self::GAP;

    fn write_face(&self, f: &mut fmt::Formatter<'_>, face: Face) -> fmt::Result {
        writeln!(f, r##"<rect width="{0}" height="{0}" rx="6" fill="#1b1b1f"/>"##, Self::FACE)?;
        for row in 0..3 {
            for (column, sticker) in self.0.row(face, row).into_iter().enumerate() {
                let [x, y] = [column, row].map(|place| Self::GAP + place * Self::PITCH);
                let size = Self::STICKER;
                let fill = sticker.map_or("none", fill);
                writeln!(
                    f,
                    r#"<rect x="{x}" y="{y}" width="{size}" height="{size}" rx="4" fill="{fill}"/>"#
                )?;
            }
        }
        Ok(())
    }
}

fn fill(colour: Face) -> &'static str {
    match colour {
        U => "#ffffff",
        R => "#d8232f",
        F => "#12a150",
        D => "#ffd500",
        L => "#ff8700",
        B => "#1464dc",
    }
}

impl fmt::Display for Svg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [width, height] = [4, 3].map(|faces| faces * Self::FACE_PITCH - Self::GAP);
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}""#)?;
        writeln!(f, r#" width="{width}" height="{height}">"#)?;
        writeln!(f, "<title>Rubik's cube {}</title>", self.0.stickers)?;
        for (down, band) in BANDS.iter().enumerate() {
            for (across, face) in band.iter().enumerate() {
                let Some(face) = *face else { continue };
                let [x, y] = [across, down].map(|place| place * Self::FACE_PITCH);
                writeln!(f, r#"<g transform="translate({x} {y})">"#)?;
                self.write_face(f, face)?;
                writeln!(f, "</g>")?;
            }
        }
        writeln!(f, "</svg>")
    }
}
