//! Random legal games, made without the crate.

use rand::{RngExt, rngs::ChaCha8Rng};

pub fn random_frames(rng: &mut ChaCha8Rng) -> Vec<Vec<u8>> {
    let mut ball = |up| if rng.random_ratio(2, 5) { up } else { rng.random_range(0..=up) };
    let mut rack = || match ball(10) {
        10 => vec![10],
        first => vec![first, ball(10 - first)],
    };
    let mut frames: Vec<Vec<u8>> = (0..10).map(|_| rack()).collect();
    if frames[9].iter().sum::<u8>() == 10 {
        frames[9].extend([rack(), rack()].concat());
        frames[9].truncate(3);
    }
    frames
}
