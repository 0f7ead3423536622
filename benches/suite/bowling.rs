//! Bowling games per second, from pin counts and from marks.

use std::hint::black_box;

use bowling_score::Bowling;
use criterion::{Criterion, Throughput};
use rand::RngExt;

const GAMES: usize = 10_000;

pub fn bench(criterion: &mut Criterion) {
    let mut rng = crate::seeded();
    let mut games = vec![Bowling::new(); GAMES];
    for game in &mut games {
        while !game.is_complete() {
            // A ball of too many pins is refused, and another is drawn.
            let _ = game.roll(rng.random_range(0..=10));
        }
    }
    let marks: Vec<String> = games.iter().map(Bowling::to_string).collect();

    let mut group = criterion.benchmark_group("bowling");
    group.throughput(Throughput::Elements(GAMES as u64));
    group.bench_function("pin counts", |b| {
        b.iter(|| games.iter().map(|game| from_pins(black_box(game.rolls()))).sum::<u32>());
    });
    group.bench_function("marks", |b| {
        b.iter(|| marks.iter().map(|text| from_marks(black_box(text))).sum::<u32>());
    });
    group.finish();
}

fn from_pins(rolls: &[u8]) -> u32 {
    let mut game = Bowling::new();
    let rolled = rolls.iter().try_for_each(|&pins| game.roll(pins.into()));
    rolled.and_then(|()| game.score()).expect("a complete game")
}

fn from_marks(text: &str) -> u32 {
    text.parse::<Bowling>().expect("valid marks").score().expect("a complete game")
}
