//! How a game that was refused, or is in doubt, is shown.

use bowling_score::{ParseGameError, RowWarning};

use crate::diagnostic::{Diagnostic, Excerpt};

pub fn bad_balls(error: &ParseGameError, balls: &str) -> Diagnostic {
    let mut excerpt = Excerpt::new(balls, error.span());
    // The frame and the ball give the place; the text may be cells joined together.
    excerpt.column = None;
    Diagnostic::new(error).at(excerpt).help(error.help())
}

pub fn doubt(warning: &RowWarning) -> Diagnostic {
    let advice = match warning {
        RowWarning::BallToALine => "; --players takes a ball to a line",
        _ => "",
    };
    Diagnostic::new(format!("{warning}{advice}")).help(warning.help())
}
