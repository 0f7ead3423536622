//! One coordinate's tables: what moves and symmetries do to it, and which values are images of each
//! other.

use std::mem;

use crate::model::cubies::{Cubies, MOVES};
use crate::model::moves::Move;
use crate::shared::symmetry::{Class, SYMMETRIES, image};

pub type Measure = fn(&Cubies) -> usize;

pub struct Coordinate {
    pub size: usize,
    pub moves: usize,
    /// For each value, a cube that has it.
    pub examples: Vec<Cubies>,
    /// For each value, its value after each move.
    pub move_table: Vec<u16>,
    /// For each value, its value under each symmetry.
    pub images: Vec<[u16; SYMMETRIES]>,
    /// For each value, its [`Class`].
    pub classes: Vec<u16>,
    /// For each class, the least of its values.
    pub representatives: Vec<usize>,
}

impl Coordinate {
    pub fn new(measure: Measure, size: usize, moves: &[Move]) -> Self {
        let mut examples = vec![Cubies::SOLVED; size];
        let move_table = move_table(measure, &mut examples, moves);
        let images = images(&move_table, moves);
        let mut classes = Vec::new();
        let mut representatives = Vec::new();
        for (value, images) in images.iter().enumerate() {
            let symmetry = (0..SYMMETRIES).min_by_key(|&symmetry| images[symmetry]).unwrap_or(0);
            let least = usize::from(images[symmetry]);
            if least == value {
                representatives.push(value);
            }
            let number = representatives.partition_point(|&earlier| earlier < least);
            classes.push(Class { number, symmetry }.pack());
        }
        Self { size, moves: moves.len(), examples, move_table, images, classes, representatives }
    }

    /// For each class, the [`Class`] of its representative after each move.
    pub fn class_move_table(&self) -> Vec<u16> {
        let rows = self.representatives.iter().map(|value| &self.move_table[value * self.moves..]);
        rows.flat_map(|row| &row[..self.moves])
            .map(|&next| self.classes[usize::from(next)])
            .collect()
    }
}

/// Any cube with a given value serves to find that value's row, so the first one met is used.
fn move_table(measure: Measure, examples: &mut [Cubies], moves: &[Move]) -> Vec<u16> {
    let size = examples.len();
    let mut move_table = vec![0; size * moves.len()];
    let mut seen = vec![false; size];
    let mut waiting = vec![Cubies::SOLVED];
    while let Some(cubies) = waiting.pop() {
        let row = measure(&cubies) * moves.len();
        for (column, turn) in moves.iter().enumerate() {
            let next = cubies.then(&MOVES[turn.index()]);
            let value = measure(&next);
            move_table[row + column] = value as u16;
            if !mem::replace(&mut seen[value], true) {
                examples[value] = next;
                waiting.push(next);
            }
        }
    }
    assert!(seen.iter().all(|&seen| seen), "moves reach every value of a coordinate");
    move_table
}

/// The goal is its own image, and where a move leads from a value, the move's image leads from
/// the value's image. That settles every image with no geometry.
fn images(move_table: &[u16], moves: &[Move]) -> Vec<[u16; SYMMETRIES]> {
    let image_columns: Vec<[usize; SYMMETRIES]> = moves
        .iter()
        .map(|&turn| std::array::from_fn(|it| column_of_image(moves, turn, it)))
        .collect();
    let after = |value: u16, column: usize| move_table[usize::from(value) * moves.len() + column];

    let mut images = vec![None; move_table.len() / moves.len()];
    let mut waiting = vec![[0; SYMMETRIES]];
    while let Some(values) = waiting.pop() {
        // Symmetry 0 changes nothing, so the first image is the value itself.
        for columns in &image_columns {
            images[usize::from(after(values[0], columns[0]))].get_or_insert_with(|| {
                let next =
                    std::array::from_fn(|symmetry| after(values[symmetry], columns[symmetry]));
                waiting.push(next);
                next
            });
        }
    }
    images.into_iter().flatten().collect()
}

pub fn column_of_image(moves: &[Move], turn: Move, symmetry: usize) -> usize {
    moves.iter().position(|&known| known == image(turn, symmetry)).expect("moves are symmetric")
}
