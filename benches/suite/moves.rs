//! Cube moves per second. Every case walks through 100,000 random moves, so that no branch
//! predictor can learn them; the cases differ in how many moves one call gets.

use std::hint::black_box;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, Throughput};
use kewb::{CubieCube, FaceCube};
use rand::seq::IndexedRandom;
use rubiks_cube::{Algorithm, Cube, Move};

use crate::one_chain::OneChain;

const MOVES: usize = 100_000;

pub fn bench(criterion: &mut Criterion) {
    let (ours, all_kinds) = (random(&Move::FACE_TURNS), random(&Move::ALL));
    let (text, theirs) = (ours.to_string(), for_kewb(&ours));
    let one_chain = OneChain::new(&for_kewb(&Move::FACE_TURNS.into_iter().collect()));

    let wanted = CubieCube::default().apply_moves(&theirs);
    assert_eq!(one_chain.apply(&theirs), wanted.into());
    assert_eq!(from_text(&text), FaceCube::try_from(&wanted).expect("a legal cube").to_string());
    assert_eq!(Some(from_text(&text)), min2phase::from_moves(&text));

    let mut long = group(criterion, "apply 100000");
    long.bench_function("katas", |b| b.iter(|| applied(ours.moves())));
    long.bench_function("katas, 54 kinds", |b| b.iter(|| applied(all_kinds.moves())));
    long.bench_function("one shuffle per move", |b| b.iter(|| one_chain.apply(black_box(&theirs))));
    long.bench_function("kewb", |b| b.iter(|| applied_by_kewb(&theirs)));
    long.finish();

    let mut short = group(criterion, "apply 20");
    short.bench_function("katas", |b| b.iter(|| by_twenties(ours.moves(), applied)));
    short.bench_function("one shuffle per move", |b| {
        b.iter(|| by_twenties(&theirs, |twenty| one_chain.apply(black_box(twenty))));
    });
    short.bench_function("kewb", |b| b.iter(|| by_twenties(&theirs, applied_by_kewb)));
    short.finish();

    let mut single = group(criterion, "turn");
    single.bench_function("katas", |b| b.iter(|| singly(Cube::SOLVED, ours.moves(), Cube::turn)));
    let turn = |cube: &mut CubieCube, turn| *cube = cube.apply_move(turn);
    single.bench_function("kewb", |b| b.iter(|| singly(CubieCube::default(), &theirs, turn)));
    single.finish();

    let mut parsed = group(criterion, "text to cube 100000");
    parsed.bench_function("katas", |b| b.iter(|| from_text(black_box(&text))));
    parsed.bench_function("min2phase", |b| b.iter(|| min2phase::from_moves(black_box(&text))));
    parsed.finish();

    let scrambles: Vec<String> = ours
        .moves()
        .chunks(20)
        .map(|twenty| Algorithm::from(twenty.to_vec()).to_string())
        .collect();
    assert!(scrambles.iter().all(|text| Some(from_text(text)) == min2phase::from_moves(text)));
    let mut parsed = group(criterion, "text to cube 20");
    parsed.bench_function("katas", |b| b.iter(|| each(&scrambles, |text| from_text(text))));
    parsed.bench_function("min2phase", |b| b.iter(|| each(&scrambles, min2phase::from_moves)));
    parsed.finish();
}

fn group<'run>(criterion: &'run mut Criterion, name: &str) -> BenchmarkGroup<'run, WallTime> {
    let mut group = criterion.benchmark_group(name);
    group.throughput(Throughput::Elements(MOVES as u64));
    group
}

fn random(kinds: &[Move]) -> Algorithm {
    let mut rng = crate::seeded();
    (0..MOVES).filter_map(|_| kinds.choose(&mut rng).copied()).collect()
}

fn for_kewb(algorithm: &Algorithm) -> Vec<kewb::Move> {
    kewb::scramble::scramble_from_str(&algorithm.to_string()).expect("face turns")
}

fn applied(moves: &[Move]) -> Cube {
    let mut cube = Cube::SOLVED;
    cube.apply(black_box(moves));
    cube
}

fn applied_by_kewb(moves: &[kewb::Move]) -> CubieCube {
    CubieCube::default().apply_moves(black_box(moves))
}

fn by_twenties<M, C>(moves: &[M], apply: impl Fn(&[M]) -> C) {
    for twenty in moves.chunks(20) {
        black_box(&apply(twenty));
    }
}

fn each<T>(texts: &[String], read: impl Fn(&String) -> T) {
    for text in texts {
        black_box(read(black_box(text)));
    }
}

/// Each call waits for the one before it, and the cube is visible in between.
fn singly<M: Copy, C>(mut cube: C, moves: &[M], turn: impl Fn(&mut C, M)) {
    for &one in moves {
        turn(&mut cube, one);
        black_box(&mut cube);
    }
}

/// To facelets, because that is what min2phase returns.
fn from_text(text: &str) -> String {
    let algorithm: Algorithm = text.parse().expect("valid notation");
    applied(algorithm.moves()).facelets().to_string()
}
