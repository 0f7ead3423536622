//! The length that a solver writes after the moves: `(18f)`, `(18f*)`, `(22q)`, `(7 STM)` or `(18)`.

use std::ops::Range;

use super::asides::is_blank;
use crate::algorithm::{Algorithm, Metric};
use crate::notation::characters::is_padding;
use crate::notation::comment::{blank, without_comments};
use crate::notation::error::ParseMovesError;

const UNITS: [&str; 4] = ["f", "f*", "q", "q*"];
const METRIC_NAMES: [&str; 4] = ["HTM", "QTM", "STM", "ETM"];
const METRICS: [Metric; 4] =
    [Metric::HalfTurn, Metric::QuarterTurn, Metric::SliceTurn, Metric::Execution];

/// A number in round brackets, at the end of some moves.
struct Count {
    span: Range<usize>,
    is_length: bool,
}

/// Puts spaces in place of a length after the moves.
pub fn blank_length(text: &mut String) {
    if let Some(Count { span, is_length: true }) = count_after_moves(text) {
        blank(text, span);
    }
}

/// Where a bare number stands after the moves that cannot be taken for their length.
pub fn wrong_length(text: &str) -> Option<Range<usize>> {
    count_after_moves(text).filter(|count| !count.is_length).map(|count| count.span)
}

fn count_after_moves(text: &str) -> Option<Count> {
    if !text.contains('(') {
        return None;
    }
    let bare = without_comments(text);
    let bare = bare.trim_end_matches(is_padding);
    let (moves, inside) = bare.strip_suffix(')')?.rsplit_once('(')?;
    let unit = inside.trim_start_matches(|c: char| c.is_ascii_digit());
    if unit == inside || is_blank(moves) {
        return None;
    }
    let is_length = match unit {
        "" => inside.parse().is_ok_and(|number| is_length_of(moves, number)),
        _ if UNITS.contains(&unit) => true,
        _ if METRIC_NAMES.iter().any(|name| name.eq_ignore_ascii_case(unit.trim_start())) => true,
        _ => return None,
    };
    Some(Count { span: moves.len()..bare.len(), is_length })
}

/// A bare number could be meant as a repeat, above all after a group.
fn is_length_of(moves: &str, number: usize) -> bool {
    let has_length = |moves: Algorithm| METRICS.iter().any(|&metric| moves.count(metric) == number);
    // Moves that are in doubt get their own error.
    !moves.trim_end_matches(is_padding).ends_with([')', ']'])
        && moves.parse().map_or_else(|error: ParseMovesError| error.is_doubt(), has_length)
}
