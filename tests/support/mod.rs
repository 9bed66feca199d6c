//! What the Rust tests share. Each test file uses only some of it.
#![allow(dead_code)]

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use queenstep::{Algorithm, Mistake, Options, Square};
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

/// Any algorithm or mistake, on any width, pinned until it is small enough to step through.
pub fn small_searches() -> impl Strategy<Value = Options> {
    let candidates = prop::collection::vec(any::<(u8, u8)>(), 3000);
    let widths = prop_oneof![1..=10_u8, 1..=32_u8];
    let sound = (widths, prop::sample::select(&Algorithm::ALL), 0..3_u8, candidates).prop_filter_map(
        "the pins leave too many free rows",
        |(n, algorithm, fewer, candidates)| {
            let most = match algorithm {
                Algorithm::BruteForce => (100_000_f32.ln() / f32::from(n).ln()).min(6.0) as u8,
                Algorithm::Permutations => 7,
                _ if n <= 16 => 9,
                _ => 12,
            };
            let pins = pinned(n, most - fewer, &candidates);
            (usize::from(n) - pins.len() <= most.into()).then_some(Options {
                n,
                algorithm,
                pins,
                mistake: None,
            })
        },
    );
    let mistaken = (1..=8_u8, prop::sample::select(&Mistake::ALL))
        .prop_map(|(n, mistake)| Options { mistake: Some(mistake), ..Options::new(n) });
    prop_oneof![5 => sound, 1 => mistaken]
}
