//! Computes the solver's tables, which `src/solver/tables.rs` embeds and describes.
//!
//! Cargo builds this unoptimised, so its hottest loops use slices, `while` and `as`: there, a
//! `Vec` index, an iterator or a conversion costs several calls.

#![allow(dead_code, reason = "the shared modules hold more than the tables need")]

#[path = "../src/solver/coordinates.rs"]
mod coordinates;
#[path = "../src/face.rs"]
mod face;
#[path = "../src/solver/mirror.rs"]
mod mirror;
#[path = "../src/solver/move_set.rs"]
mod move_set;
#[path = "../src/moves.rs"]
mod moves;
#[path = "../src/pieces.rs"]
mod pieces;
#[path = "../src/solver/sieve.rs"]
mod sieve;

mod coordinate;
mod distances;
mod near_goal;
mod near_solved;

use std::path::PathBuf;
use std::{env, fs, io, thread};

use coordinate::{Coordinate, Measure};
use coordinates::*;
use distances::distances;
use moves::Move;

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
    let slice = tabulate("slice_places", slice_places, 495, &Move::FACE_TURNS)?;
    save("phase_1.sieve", near_goal::sieve(&twist, &flip, &slice))?;
    save("cube.sieve", near_solved::sieve())
}

fn save_phase_2() -> io::Result<()> {
    let corners = tabulate("corner_order", corner_order, 40_320, &PHASE_2_MOVES)?;
    let edges = tabulate("edge_order", edge_order, 40_320, &PHASE_2_MOVES)?;
    let slice = tabulate("slice_order", slice_order, 24, &PHASE_2_MOVES)?;
    let corner_split = tabulate("corner_split", corner_split, 70, &PHASE_2_MOVES)?;
    let edge_split = tabulate("edge_split", edge_split, 70, &PHASE_2_MOVES)?;
    save("corner_order.slice_order", distances(&corners, &slice))?;
    save("edge_order.slice_order", distances(&edges, &slice))?;
    save("corner_order.edge_split", distances(&corners, &edge_split))?;
    save("edge_order.corner_split", distances(&edges, &corner_split))
}

fn tabulate(name: &str, measure: Measure, size: usize, moves: &[Move]) -> io::Result<Coordinate> {
    let coordinate = Coordinate::new(measure, size, moves);
    let Coordinate { turned, images, classes, .. } = &coordinate;
    for (part, numbers) in
        [("turned", &turned[..]), ("images", images.as_flattened()), ("classes", classes)]
    {
        save(&format!("{name}.{part}"), numbers.iter().flat_map(|n| n.to_le_bytes()).collect())?;
    }
    Ok(coordinate)
}

fn save(name: &str, bytes: Vec<u8>) -> io::Result<()> {
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(PathBuf::from(folder).join(name), bytes)
}
