//! Times the crate's own interface, with the same searches as `grid.js`.

use std::hint::black_box;
use std::time::Instant;

use queenstep::{Algorithm, Options, Search, Square, Timeline, count};

const OPEN_ENDED_STEP: u64 = 10_000_000;

/// The best of three runs, in milliseconds.
fn best<T>(task: impl Fn() -> T) -> f64 {
    let run = |_| {
        let start = Instant::now();
        black_box(task());
        start.elapsed().as_secs_f64() * 1000.0
    };
    (0..3).map(run).fold(f64::INFINITY, f64::min)
}

fn seek_far(options: &Options) -> u64 {
    let mut timeline = Timeline::new(options).unwrap();
    let step = timeline.measure().map_or(OPEN_ENDED_STEP, |whole| whole.steps() / 3);
    timeline.seek(step).unwrap();
    timeline.search().step()
}

fn main() {
    println!("| iterate, n=11 | {:.1} ms | |", best(|| Search::new(&Options::new(11)).unwrap().count()));
    println!("| count, n=16 | {:.1} ms | |", best(|| count(&Options::new(16))));
    for algorithm in Algorithm::ALL {
        let cell = |n: u8| {
            let [free, pinned] = [Vec::new(), vec![Square::new(n / 2, 0)]]
                .map(|pins| best(|| seek_far(&Options { algorithm, pins: pins.clone(), ..Options::new(n) })));
            format!("{free:.2} ({pinned:.2})")
        };
        println!("| {} | {} | |", algorithm.name(), [4, 8, 12, 16, 32].map(cell).join(", "));
    }
}
