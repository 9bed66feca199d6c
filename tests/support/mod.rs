//! What the Rust tests share. Each test file uses only some of it.
#![allow(dead_code)]

pub mod reference;
pub mod sources;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use queenstep::{Algorithm, By, Mistake, Options, Square, Until};
use serde_json::Value;

pub fn streams() -> Value {
    serde_json::from_str(include_str!("../expected/streams.json")).unwrap()
}

pub fn published() -> Value {
    serde_json::from_str(include_str!("../expected/published.json")).unwrap()
}

pub fn figure(name: &str, n: u8) -> u64 {
    published()[name]["byN"][n.to_string()].as_u64().unwrap()
}

pub fn options_from(json: &Value) -> Options {
    let number = |value: &Value| value.as_u64().unwrap() as u8;
    let pins = json["pins"].as_array().into_iter().flatten();
    Options {
        n: number(&json["n"]),
        algorithm: json["algorithm"]
            .as_str()
            .map_or(Algorithm::Arrays, |name| Algorithm::named(name).unwrap()),
        pins: pins.map(|pin| Square::new(number(&pin["row"]), number(&pin["col"]))).collect(),
        mistake: json["mistake"].as_str().map(|name| Mistake::named(name).unwrap()),
        by: json["by"].as_str().map(|name| By::named(name).unwrap()),
        until: json["until"].as_str().map_or(Until::All, |name| Until::named(name).unwrap()),
        seed: json["seed"].as_u64().map(|seed| seed as u32),
    }
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1850), failure_persistence: None, ..Config::default() }
}

/// Written apart from the crate's own attack test, so that it can check it.
pub fn are_peaceful(queens: &[Square]) -> bool {
    let lines = |queen: &Square| {
        let (row, col) = (i32::from(queen.row), i32::from(queen.col));
        [(0, row), (1, col), (2, row + col), (3, row - col)]
    };
    queens.iter().flat_map(lines).collect::<std::collections::HashSet<_>>().len() == 4 * queens.len()
}

/// Pins the candidates in turn where they fit, until only `free` rows are left.
pub fn pinned(n: u8, free: u8, candidates: &[(u8, u8)]) -> Vec<Square> {
    let mut pins = Vec::new();
    for &(row, col) in candidates {
        pins.push(Square::new(row % n, col % n));
        if !are_peaceful(&pins) || pins.len() > usize::from(n.saturating_sub(free)) {
            pins.pop();
        }
    }
    pins
}

/// Pins on 32 queens that leave 21 rows free, one of them with no safe square.
pub fn hopeless_pins() -> Vec<Square> {
    let rows = [21, 20, 28, 30, 27, 26, 16, 29, 25, 11, 18];
    let columns = [18, 20, 22, 12, 6, 21, 15, 5, 23, 4, 14];
    rows.into_iter().zip(columns).map(|(row, col)| Square::new(row, col)).collect()
}

/// The algorithms that grow a tree.
pub fn backtracking() -> impl Iterator<Item = Algorithm> {
    Algorithm::ALL.into_iter().filter(|algorithm| !algorithm.traits().local)
}

/// Every algorithm with every `by` and `until`.
pub fn variants() -> Vec<Options> {
    let mut variants = Vec::new();
    for algorithm in Algorithm::ALL {
        for by in By::ALL {
            variants.extend(Until::ALL.map(|until| Options {
                algorithm,
                by: Some(by),
                until,
                ..Options::default()
            }));
        }
    }
    variants
}

/// One of `variants` on any width, pinned until it is small enough to step through.
pub fn small(variants: Vec<Options>) -> impl Strategy<Value = Options> {
    let candidates = prop::collection::vec(any::<(u8, u8)>(), 3000);
    let widths = prop_oneof![1..=10_u8, 1..=32_u8];
    (widths, prop::sample::select(variants), 0..3_u8, candidates, any::<u32>()).prop_filter_map(
        "the pins leave too many free rows",
        |(n, variant, fewer, candidates, seed)| {
            let most = match variant.algorithm {
                Algorithm::BruteForce => (100_000_f32.ln() / f32::from(n).ln()).min(6.0) as u8,
                Algorithm::Permutations => 7,
                _ if n <= 16 => 9,
                _ => 12,
            };
            let (pins, seed) =
                (pinned(n, most - fewer, &candidates), variant.algorithm.traits().local.then_some(seed));
            (usize::from(n) - pins.len() <= most.into()).then_some(Options { n, pins, seed, ..variant })
        },
    )
}

/// Any search that is small enough to step through, mistakes included.
pub fn small_searches() -> impl Strategy<Value = Options> {
    let mistaken = (1..=8_u8, prop::sample::select(&Mistake::ALL))
        .prop_map(|(n, mistake)| Options { mistake: Some(mistake), ..Options::new(n) });
    prop_oneof![5 => small(variants()), 1 => mistaken]
}
