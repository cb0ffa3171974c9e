//! Quick, seeded versions of the fuzz targets, and what the fuzzers have found.

use enemy_ai::Random;

use crate::exercise;

fn bytes(seed: u64, count: usize) -> Vec<u8> {
    let mut random = Random::new(seed);
    (0..count).map(|_| (random.fraction() * 256.0) as u8).collect()
}

/// Set `ROUNDS` to a factor to run longer.
fn for_seeds(count: u64, check: impl Fn(u64)) {
    let factor: u64 = std::env::var("ROUNDS").map_or(1, |factor| factor.parse().unwrap());
    for seed in 0..count * factor {
        assert!(
            std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| check(seed))).is_ok(),
            "seed {seed}"
        );
    }
}

#[test]
fn random_calls_do_no_harm() {
    for_seeds(100, |seed| exercise::calls(&bytes(seed, 5000)));
}

#[test]
fn edited_snapshots_with_a_right_checksum_are_refused_or_play() {
    for_seeds(1500, |seed| exercise::snapshot(&bytes(seed, 9 * (1 + seed as usize % 2))));
}

#[test]
fn random_rosters_are_refused_or_play() {
    for_seeds(1500, |seed| {
        let words =
            bytes(seed, 1 + seed as usize % 6).into_iter().enumerate().map(|(index, byte)| {
                // A table first, or next to nothing would load.
                exercise::ROSTER_WORDS
                    [usize::from(byte) % if index == 0 { 8 } else { exercise::ROSTER_WORDS.len() }]
            });
        exercise::roster(words.collect::<String>().as_bytes());
    });
}
