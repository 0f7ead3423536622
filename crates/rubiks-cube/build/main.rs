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

use std::path::PathBuf;
use std::{env, fs, io, thread};

use coordinate::{Coordinate, Measure};
use model::moves::Move;
use pruning::distances;
use shared::coordinates::*;

#[allow(clippy::print_stdout, reason = "this is how a build script talks to cargo")]
fn main() -> io::Result<()> {
    // The script is rebuilt, and so rerun, whenever one of its modules changes.
    println!("cargo::rerun-if-changed=build");
    thread::scope(|scope| {
        let first = scope.spawn(save_phase_1);
        save_phase_2()?;
        first.join().expect("phase 1 does not panic")
    })
}

fn save_phase_1() -> io::Result<()> {
    let twist = tabulate("twist", twist, 3_usize.pow(7), &Move::FACE_TURNS)?;
    let flip = tabulate("flip", flip, 2_usize.pow(11), &Move::FACE_TURNS)?;
    let slice = tabulate("slice_combination", slice_combination, 495, &Move::FACE_TURNS)?;
    save("phase_1.bloom", near_goal::filters(&twist, &flip, &slice))?;
    save("cube.bloom", near_solved::filters())
}

fn save_phase_2() -> io::Result<()> {
    let corners = tabulate("corner_permutation", corner_permutation, 40_320, &PHASE_2_MOVES)?;
    let edges = tabulate("edge_permutation", edge_permutation, 40_320, &PHASE_2_MOVES)?;
    let slice = tabulate("slice_permutation", slice_permutation, 24, &PHASE_2_MOVES)?;
    let corner_combination =
        tabulate("corner_combination", corner_combination, 70, &PHASE_2_MOVES)?;
    let edge_combination = tabulate("edge_combination", edge_combination, 70, &PHASE_2_MOVES)?;
    save("corner_permutation.slice_permutation", distances(&corners, &slice))?;
    save("edge_permutation.slice_permutation", distances(&edges, &slice))?;
    save("corner_permutation.edge_combination", distances(&corners, &edge_combination))?;
    save("edge_permutation.corner_combination", distances(&edges, &corner_combination))
}

fn tabulate(name: &str, measure: Measure, size: usize, moves: &[Move]) -> io::Result<Coordinate> {
    let coordinate = Coordinate::new(measure, size, moves);
    let Coordinate { move_table, images, classes, .. } = &coordinate;
    for (part, numbers) in
        [("moves", &move_table[..]), ("images", images.as_flattened()), ("classes", classes)]
    {
        save(&format!("{name}.{part}"), numbers.iter().flat_map(|n| n.to_le_bytes()).collect())?;
    }
    Ok(coordinate)
}

fn save(name: &str, bytes: Vec<u8>) -> io::Result<()> {
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(PathBuf::from(folder).join(name), bytes)
}
