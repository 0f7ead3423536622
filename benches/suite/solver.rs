//! Solving on one thread: the mean time to 20 moves, a new process's first answer, and a proof.

use std::env;
use std::hint::black_box;
use std::process::Command;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput};
use rubiks_cube::{Algorithm, Cube, Scrambler, Search, Solver};

const CUBES: usize = 300;
const MAX_LENGTH: u8 = 20;
const SIXTEEN_MOVES: &str = "D B2 D' R B2 L2 B' D U L2 F D' F2 D' L U'";
/// Makes this program a child that solves one cube with one solver: `SOLVER STATE`.
const CHILD: &str = "KATAS_BENCH_CHILD";

struct Contender {
    name: &'static str,
    /// Text in and text out, since min2phase has no other way.
    solve: fn(&str) -> String,
}

const CONTENDERS: [Contender; 2] = [
    Contender {
        name: "katas",
        solve: |state| Solver::new().solve(&state.parse().expect("a legal state")).to_string(),
    },
    Contender { name: "min2phase", solve: |state| min2phase::solve(&state.into(), MAX_LENGTH) },
];

pub fn bench(criterion: &mut Criterion) {
    let mut scrambler = Scrambler::from_seed(1);
    let states: Vec<String> =
        (0..CUBES).map(|_| scrambler.next_cube().facelets().to_string()).collect();

    let mut mean = criterion.benchmark_group("solve");
    mean.throughput(Throughput::Elements(CUBES as u64));
    mean.sampling_mode(SamplingMode::Flat).sample_size(10).measurement_time(Duration::from_secs(4));
    for Contender { name, solve } in CONTENDERS {
        mean.bench_function(name, |b| {
            b.iter(|| states.iter().for_each(|state| check(state, &solve(black_box(state)))));
        });
    }
    mean.finish();

    let mut cold = criterion.benchmark_group("first answer");
    cold.sampling_mode(SamplingMode::Flat).measurement_time(Duration::from_secs(3));
    for Contender { name, .. } in CONTENDERS {
        let mut states = states.iter().cycle();
        cold.bench_function(name, |b| b.iter(|| states.next().map(|state| spawn(name, state))));
    }
    cold.finish();

    // Neither peer can prove a solution shortest.
    let mut proof = criterion.benchmark_group("prove 16 moves shortest");
    proof
        .sampling_mode(SamplingMode::Flat)
        .sample_size(10)
        .measurement_time(Duration::from_secs(5));
    let scramble: Algorithm = SIXTEEN_MOVES.parse().expect("valid notation");
    proof.bench_function("katas", |b| b.iter(|| prove(black_box(&scramble))));
    proof.finish();
}

/// Given the solution, the work is to rule out every shorter one, and no luck is in that.
fn prove(scramble: &Algorithm) {
    let search = Search::new(&Cube::from(scramble), usize::MAX);
    search.take_back(scramble);
    search.run_while(|| true);
    assert_eq!(search.best().expect("a solution").lower_bound, scramble.len());
}

/// Whether this process was started to give one answer, which it then has.
pub fn answer_if_child() -> bool {
    let Ok(job) = env::var(CHILD) else { return false };
    let (name, state) = job.split_once(' ').expect("a solver and a state");
    let contender = CONTENDERS.iter().find(|known| known.name == name).expect("a known solver");
    check(state, &(contender.solve)(state));
    true
}

fn spawn(solver: &str, state: &str) {
    let program = env::current_exe().expect("this program's path");
    let status = Command::new(program).env(CHILD, format!("{solver} {state}")).status();
    assert!(status.expect("a child process").success());
}

/// Takes a few microseconds, against a millisecond or more for the solution.
fn check(state: &str, solution: &str) {
    let mut cube: Cube = state.parse().expect("a legal state");
    let solution: Algorithm = solution.parse().expect("valid notation");
    cube.apply(solution.moves());
    assert!(cube.is_solved() && solution.moves().len() <= MAX_LENGTH.into());
}
