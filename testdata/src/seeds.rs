//! The seed and the number of cases of each property test.

use std::hash::{BuildHasher, RandomState};
use std::{env, thread};

use proptest::test_runner::{Config, RngSeed};

/// The environment variable that asks for so many times the usual cases, on fresh seeds.
const SOAK: &str = "KRAKOKU_SOAK";

const MOST_SHRINKS: u32 = 200;

/// So many cases, from a seed that is fixed by the name of the running test.
///
/// `KRAKOKU_SOAK=N` gives N times as many, from a fresh seed. A test that fails shows that seed,
/// and `PROPTEST_RNG_SEED` sets it again.
pub fn seeded(cases: u32) -> Config {
    // The test harness names each test's thread after the test.
    let thread = thread::current();
    let name = thread.name().unwrap_or_default();
    let (factor, seed) = match soak_factor() {
        Some(factor) => (factor, fresh_seed(name)),
        None => (1, crc32fast::hash(name.as_bytes()).into()),
    };
    let usual = Config::default();
    Config {
        cases: cases.saturating_mul(factor),
        max_global_rejects: usual.max_global_rejects.saturating_mul(factor),
        rng_seed: RngSeed::Fixed(seed),
        max_shrink_iters: MOST_SHRINKS,
        failure_persistence: None,
        ..usual
    }
}

fn soak_factor() -> Option<u32> {
    let text = env::var(SOAK).ok()?;
    let factor = text.parse().ok().filter(|&factor| factor > 0);
    Some(factor.unwrap_or_else(|| panic!("{SOAK} must be a number from 1 on, not {text:?}")))
}

fn fresh_seed(name: &str) -> u64 {
    let seed = RandomState::new().hash_one(name);
    eprintln!("To repeat this run of {name}, also set PROPTEST_RNG_SEED={seed}.");
    seed
}
