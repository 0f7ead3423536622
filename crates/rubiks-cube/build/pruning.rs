//! Phase 2's pruning tables, by a breadth-first walk from the solved cube.

use crate::coordinate::Coordinate;
use crate::shared::symmetry::Class;

/// The most that half a byte holds. A larger distance is stored as this, still a lower bound.
const FAR: u8 = 15;

/// How many moves bring each class of `rows` and value of `columns` to 0, two pairs to a byte.
pub fn distances(rows: &Coordinate, columns: &Coordinate) -> Vec<u8> {
    let mut table = vec![FAR; rows.representatives.len() * columns.size];
    table[0] = 0;
    for depth in 0..FAR - 1 {
        // Asking each unknown pair about its neighbours reaches every one of its images. Marking
        // the neighbours of each known pair would not, where a row is its own image.
        for (&value, row) in rows.representatives.iter().zip(0..) {
            for index in 0..rows.moves {
                let next = usize::from(rows.move_table[value * rows.moves + index]);
                let Class { number, symmetry } = Class::unpack(rows.classes[next]);
                let (table, width) = (&mut table[..], columns.size);
                let (move_table, images) = (&columns.move_table[..], &columns.images[..]);
                let mut column = 0;
                while column < width {
                    if table[row * width + column] == FAR {
                        let image =
                            images[move_table[column * rows.moves + index] as usize][symmetry];
                        if table[number * width + image as usize] == depth {
                            table[row * width + column] = depth + 1;
                        }
                    }
                    column += 1;
                }
            }
        }
    }
    table.as_chunks().0.iter().map(|[low, high]| low | high << 4).collect()
}
