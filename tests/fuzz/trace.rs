//! No log may panic the checker, or get a report that contradicts itself. From the project's root:
//!
//!     cargo +nightly fuzz run --fuzz-dir tests/fuzz --sanitizer none trace -- -max_total_time=60

#![no_main]

mod consistent;

/// Bytes from 128 up stand for whole events, so that mutation soon finds logs with solutions in them.
fn expand(bytes: &[u8]) -> Vec<u8> {
    let expand_one = |&byte: &u8| match (byte >> 5, byte % 32 / 5, byte % 32 % 5) {
        (4, row, col) => format!("place {row} {col}\n").into_bytes(),
        (5, row, col) => format!("remove {row} {col}\n").into_bytes(),
        (6, row, col) => format!("reject {row} {col}\n").into_bytes(),
        (7, 0, _) => b"solution\n".to_vec(),
        _ => vec![byte],
    };
    bytes.iter().flat_map(expand_one).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let [settings, log @ ..] = bytes {
        let base = [None, None, Some(0), Some(1)][usize::from(settings >> 6)];
        let log = if settings & 32 == 0 { expand(log) } else { log.to_vec() };
        // Refusing a log is fine.
        let _ = consistent::report(log.chunks(64), Some(settings % 16).filter(|&n| n > 0), base);
    }
});
