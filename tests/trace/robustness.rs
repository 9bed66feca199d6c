//! No text panics the checker, or gets a report that contradicts itself.

use proptest::prelude::*;
use proptest::sample::select;
use queenstep::trace::check_trace;

use crate::support::seeded;

#[path = "../fuzz/consistent.rs"]
mod consistent;

/// Events on and around a small board, among scraps of events and any text at all.
fn wild_logs() -> impl Strategy<Value = String> {
    let word =
        || select(&["place", "place", "remove", "reject", "solution", "invalid", "placed at", "row", ": "]);
    let piece = prop_oneof![
        12 => (word(), -1..6, 0..5).prop_map(|(word, row, col)| format!("{word} {row} {col}\n")),
        2 => word().prop_map(|word| format!("{word}\n")),
        1 => word().prop_map(String::from),
        1 => any::<i64>().prop_map(|number| format!(" {number}")),
        1 => any::<String>(),
        1 => Just("\r".into()),
    ];
    prop::collection::vec(piece, 0..60).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_report_is_consistent_however_the_text_is_cut(
        log in wild_logs(),
        n in prop::option::of(0..=8_u8),
        base in prop::option::of(0..=1_u8),
        size in 1..20_usize,
    ) {
        prop_assert_eq!(consistent::report(log.as_bytes().chunks(size), n, base), check_trace(&log, n, base));
    }
}
