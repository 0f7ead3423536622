//! One coordinate's tables: what moves and mirrors do to it, and which values are mirror images.

use std::mem;

use crate::model::cubies::{Cubies, MOVES};
use crate::model::moves::Move;
use crate::shared::symmetry::{Class, MIRRORS, mirrored};

pub type Measure = fn(&Cubies) -> usize;

pub struct Coordinate {
    pub size: usize,
    pub moves: usize,
    /// For each value, its value after each move.
    pub move_table: Vec<u16>,
    /// For each value, its value in each mirror.
    pub images: Vec<[u16; MIRRORS]>,
    /// For each value, its [`Class`].
    pub classes: Vec<u16>,
    /// For each class, the least of its values.
    pub representatives: Vec<usize>,
}

impl Coordinate {
    pub fn new(measure: Measure, size: usize, moves: &[Move]) -> Self {
        let move_table = move_table(measure, size, moves);
        let images = mirror_every_value(&move_table, moves);
        let (mut classes, mut representatives) = (Vec::new(), Vec::new());
        for (value, images) in images.iter().enumerate() {
            let mirror = (0..MIRRORS).min_by_key(|&mirror| images[mirror]).unwrap_or(0);
            let least = usize::from(images[mirror]);
            if least == value {
                representatives.push(value);
            }
            let number = representatives.partition_point(|&earlier| earlier < least);
            classes.push(Class { number, mirror }.pack());
        }
        Self { size, moves: moves.len(), move_table, images, classes, representatives }
    }
}

/// Any cube with a given value serves to find that value's row, so the first one met is used.
fn move_table(measure: Measure, size: usize, moves: &[Move]) -> Vec<u16> {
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
                waiting.push(next);
            }
        }
    }
    assert!(seen.iter().all(|&seen| seen), "moves reach every value of a coordinate");
    move_table
}

/// The goal is its own image, and where a move leads from a value, the mirrored move leads from
/// the mirrored value. That settles every image with no geometry.
fn mirror_every_value(move_table: &[u16], moves: &[Move]) -> Vec<[u16; MIRRORS]> {
    let column = |turn| moves.iter().position(|&known| known == turn).expect("moves are symmetric");
    let mirrored_columns: Vec<[usize; MIRRORS]> = (moves.iter())
        .map(|&turn| std::array::from_fn(|mirror| column(mirrored(turn, mirror))))
        .collect();
    let after = |value: u16, column: usize| move_table[usize::from(value) * moves.len() + column];

    let mut images = vec![None; move_table.len() / moves.len()];
    let mut waiting = vec![[0; MIRRORS]];
    while let Some(values) = waiting.pop() {
        // Mirror 0 changes nothing, so the first image is the value itself.
        for columns in &mirrored_columns {
            images[usize::from(after(values[0], columns[0]))].get_or_insert_with(|| {
                let next = std::array::from_fn(|mirror| after(values[mirror], columns[mirror]));
                waiting.push(next);
                next
            });
        }
    }
    images.into_iter().flatten().collect()
}
