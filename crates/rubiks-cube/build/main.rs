//! Computes the solver's tables, which `src/solver/tables.rs` embeds and describes.
//!
//! Cargo builds this unoptimised, so its hottest loops use slices, `while` and `as`: there, a
//! `Vec` index, an iterator or a conversion costs several calls.

#![allow(dead_code, reason = "the shared modules hold more than the tables need")]

// These two are the library's own source. `src/model/mod.rs` gives the rule that this sets them.
#[path = "../src/model/mod.rs"]
mod model;
#[path = "../src/solver/shared/mod.rs"]
mod shared;

mod coordinate;
mod near_goal;
mod near_solved;
mod pruning;
mod rotated_flip;

use std::path::PathBuf;
use std::{env, fs, io, thread};

use coordinate::{Coordinate, column_of_image};
use model::moves::Move;
use pruning::distances;
use shared::coordinates::*;
use shared::symmetry::SYMMETRIES;

#[allow(clippy::print_stdout, reason = "this is how a build script talks to cargo")]
fn main() -> io::Result<()> {
    // The script is rebuilt, and so rerun, whenever one of its modules changes.
    println!("cargo::rerun-if-changed=build");
    thread::scope(|scope| {
        let first = scope.spawn(save_phase_1);
        save_phase_2()?;
        save("cube.bloom", &near_solved::filters(), u32::to_le_bytes)?;
        first.join().expect("phase 1 does not panic")
    })
}

fn save_phase_1() -> io::Result<()> {
    let twist = Coordinate::new(twist, 3_usize.pow(7), &Move::FACE_TURNS);
    let mut flip = Coordinate::new(flip, 2_usize.pow(11), &Move::FACE_TURNS);
    let slice = Coordinate::new(slice_combination, 495, &Move::FACE_TURNS);
    let corrections = rotated_flip::split_images(&mut flip, &slice);
    save("twist.moves", &twist.move_table, u16::to_le_bytes)?;
    save("twist.classes", &twist.classes, u16::to_le_bytes)?;
    save_with_images("flip", &flip)?;
    save_with_images("slice_combination", &slice)?;
    save("flip.corrections", corrections.as_flattened(), u16::to_le_bytes)?;
    save(
        "phase_1.bloom",
        &near_goal::filters(&twist, &flip, &slice, &corrections),
        u32::to_le_bytes,
    )
}

fn save_phase_2() -> io::Result<()> {
    let corners = Coordinate::new(corner_permutation, 40_320, &PHASE_2_MOVES);
    let edges = Coordinate::new(edge_permutation, 40_320, &PHASE_2_MOVES);
    let slice = Coordinate::new(slice_permutation, 24, &PHASE_2_MOVES);
    let down_corners = Coordinate::new(corner_combination, 70, &PHASE_2_MOVES);
    let down_edges = Coordinate::new(edge_combination, 70, &PHASE_2_MOVES);
    let move_images = (0..SYMMETRIES)
        .flat_map(|it| PHASE_2_MOVES.map(|turn| column_of_image(&PHASE_2_MOVES, turn, it) as u16));
    save("phase_2_moves.images", &Vec::from_iter(move_images), u16::to_le_bytes)?;
    save_by_class("corner_permutation", &corners)?;
    save_by_class("edge_permutation", &edges)?;
    save_with_images("slice_permutation", &slice)?;
    save_with_images("corner_combination", &down_corners)?;
    save_with_images("edge_combination", &down_edges)?;
    write("corner_permutation.slice_permutation", &distances(&corners, &slice))?;
    write("edge_permutation.slice_permutation", &distances(&edges, &slice))?;
    write("corner_permutation.edge_combination", &distances(&corners, &down_edges))?;
    write("edge_permutation.corner_combination", &distances(&edges, &down_corners))
}

fn save_by_class(name: &str, coordinate: &Coordinate) -> io::Result<()> {
    save(&format!("{name}.moves"), &coordinate.class_move_table(), u16::to_le_bytes)?;
    save(&format!("{name}.classes"), &coordinate.classes, u16::to_le_bytes)
}

fn save_with_images(name: &str, coordinate: &Coordinate) -> io::Result<()> {
    save(&format!("{name}.moves"), &coordinate.move_table, u16::to_le_bytes)?;
    save(&format!("{name}.images"), coordinate.images.as_flattened(), u16::to_le_bytes)
}

fn save<N: Copy, const BYTES: usize>(
    name: &str,
    numbers: &[N],
    bytes: fn(N) -> [u8; BYTES],
) -> io::Result<()> {
    write(name, Vec::from_iter(numbers.iter().copied().map(bytes)).as_flattened())
}

fn write(name: &str, bytes: &[u8]) -> io::Result<()> {
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(PathBuf::from(folder).join(name), bytes)
}
