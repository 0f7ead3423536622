//! The parser's stride over moves in standard form, which is nearly all of any long text.
//!
//! On a scramble, a branch on each character is mispredicted about once a move. Here every byte
//! does the same work: it writes the move that it would start, and only a letter keeps it.

use crate::{Amount, Layer, Move};

/// The most bytes that one stride takes.
const STRIDE: usize = 256;

const LETTER: u8 = 1;
const AMOUNT: u8 = 2;
const SPACE: u8 = 4;

#[derive(Clone, Copy)]
struct Byte {
    /// One of the classes above, or 0 for a byte that needs the full grammar.
    class: u8,
    may_precede: u8,
    layer: Layer,
    /// What the byte makes of a letter before it.
    amount: Amount,
}

static BYTES: [Byte; 256] = {
    let other = Byte { class: 0, may_precede: 0, layer: Layer::U, amount: Amount::Clockwise };
    let amount = Byte { class: AMOUNT, may_precede: LETTER | SPACE, ..other };
    let mut bytes = [other; 256];
    let mut byte = 0;
    while byte < bytes.len() {
        bytes[byte] = match (byte as u8, Layer::from_letter(byte as u8)) {
            (_, Some(layer)) => {
                Byte { class: LETTER, may_precede: LETTER | AMOUNT | SPACE, layer, ..other }
            }
            (b'2', _) => Byte { amount: Amount::Half, ..amount },
            (b'\'', _) => Byte { amount: Amount::Anticlockwise, ..amount },
            (b' ' | b'\t' | b'\r' | b'\n', _) => {
                Byte { class: SPACE, may_precede: LETTER | SPACE, ..other }
            }
            _ => other,
        };
        byte += 1;
    }
    bytes
};

pub fn layer(c: char) -> Option<Layer> {
    let byte = BYTES.get(c as usize)?;
    (byte.class == LETTER).then_some(byte.layer)
}

/// Adds the standard moves at the start of `text` to `moves`, and says how many bytes they took.
///
/// The last move of the run is left unread, because what follows it may change it, as in `R2'`.
pub fn stride(text: &[u8], moves: &mut Vec<Move>) -> usize {
    let text = &text[..text.len().min(STRIDE)];
    let first = text.first().map(|&byte| BYTES[usize::from(byte)]);
    let Some(mut this) = first.filter(|first| first.class == LETTER) else { return 0 };
    let mut found = [Move::ALL[0]; STRIDE];
    let (mut count, mut end) = (0, 0);
    for &next in &text[1..] {
        let next = BYTES[usize::from(next)];
        if this.may_precede & next.class == 0 {
            break;
        }
        found[count % STRIDE] = Move::new(this.layer, next.amount);
        count += usize::from(this.class & LETTER);
        this = next;
        end += 1;
    }
    let is_letter = |&byte: &u8| BYTES[usize::from(byte)].class == LETTER;
    let Some(last) = text[..end].iter().rposition(is_letter) else { return 0 };
    moves.extend_from_slice(&found[..count - 1]);
    last
}
