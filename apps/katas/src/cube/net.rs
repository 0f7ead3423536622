//! The net in colour.

use anstyle::{Ansi256Color, Style};
use anyhow::Result;
use rubiks_cube::{Face, Net};

use crate::output::Output;

/// Prints the net between blank lines, as it stands above a prompt.
pub fn print(net: Net, out: &Output) -> Result<()> {
    out.line(format_args!("\n{}\n", coloured(net)))
}

/// The net, with each letter and the space before it on the sticker's colour: about a square.
pub fn coloured(net: Net) -> String {
    let mut net = net.to_string();
    for face in Face::ALL {
        let sticker = format!(" {}", face.colour_letter());
        let style = style(face);
        net = net.replace(&sticker, &format!("{style}{sticker}{style:#}"));
    }
    net
}

/// Colours past the first 16 are the same in every theme.
fn style(face: Face) -> Style {
    const BLACK: Ansi256Color = Ansi256Color(16);
    const WHITE: Ansi256Color = Ansi256Color(231);
    match face {
        // Just off white, so that it shows on a light background.
        Face::U => BLACK.on(Ansi256Color(254)),
        Face::R => WHITE.on(Ansi256Color(160)),
        Face::F => BLACK.on(Ansi256Color(40)),
        Face::D => BLACK.on(Ansi256Color(226)),
        Face::L => BLACK.on(Ansi256Color(208)),
        Face::B => WHITE.on(Ansi256Color(26)),
    }
}
