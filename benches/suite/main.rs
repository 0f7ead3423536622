//! Every benchmark, in one run. Each group has its peer beside our cases, on the same input.

mod bowling;
mod moves;
mod one_chain;
mod robot;
mod solver;

use std::time::Duration;

use criterion::Criterion;
use rand::{SeedableRng, rngs::ChaCha8Rng};

fn main() {
    if solver::answer_if_child() {
        return;
    }
    // Short, so that the whole run stays under two minutes.
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_millis(2_000))
        .sample_size(20)
        .configure_from_args();
    moves::bench(&mut criterion);
    solver::bench(&mut criterion);
    robot::bench(&mut criterion);
    bowling::bench(&mut criterion);
    criterion.final_summary();
}

fn seeded() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(1)
}
