//! Robot instructions per second, beside the loop that anyone would write first.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use rand::seq::IndexedRandom;
use robot_sim::SimulatedRobot;

const INSTRUCTIONS: usize = 1_000_000;

pub fn bench(criterion: &mut Criterion) {
    let mut rng = crate::seeded();
    let program: String =
        (0..INSTRUCTIONS).filter_map(|_| ['R', 'L', 'A'].choose(&mut rng).copied()).collect();
    assert_eq!(ours(&program), plain_match(&program));

    let mut group = criterion.benchmark_group("robot");
    group.throughput(Throughput::Elements(INSTRUCTIONS as u64));
    group.bench_function("katas", |b| b.iter(|| ours(black_box(&program))));
    group.bench_function("plain match", |b| b.iter(|| plain_match(black_box(&program))));
    group.finish();
}

fn ours(program: &str) -> Option<[i64; 2]> {
    let mut robot = SimulatedRobot::default();
    robot.evaluate(program).ok().map(|()| robot.coordinates())
}

fn plain_match(program: &str) -> Option<[i64; 2]> {
    let (mut x, mut y, mut facing) = (0, 0, 0_u8);
    for letter in program.bytes() {
        match (letter, facing) {
            (b'R', _) => facing = (facing + 1) % 4,
            (b'L', _) => facing = (facing + 3) % 4,
            (b'A', 0) => y += 1,
            (b'A', 1) => x += 1,
            (b'A', 2) => y -= 1,
            (b'A', _) => x -= 1,
            _ => return None,
        }
    }
    Some([x, y])
}
