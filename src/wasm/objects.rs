//! The structs that reach JavaScript as plain objects. Their types come from `Tsify` on each.

use crate::source::{Level, Moment, Snapshot};
use crate::{Square, Squares};

/// Implements `Serialize` as a map of the given fields. serde-wasm-bindgen keeps the field names of
/// a derived struct in a hash table, whose code is 0.7 kB that the embed cannot spare.
macro_rules! serialize_as_object {
    ($name:ty { $($field:ident: $key:literal),* $(,)? }) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                use serde::ser::SerializeMap;
                // With no `..`, a field left off the list is a compile error.
                let Self { $($field),* } = self;
                let mut object = serializer.serialize_map(None)?;
                $(object.serialize_entry($key, $field)?;)*
                object.end()
            }
        }
    };
}

impl serde::Serialize for Squares {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

serialize_as_object!(Square { row: "row", col: "col" });
serialize_as_object!(Snapshot {
    step: "step",
    queens: "queens",
    placed: "placed",
    removed: "removed",
    rejected: "rejected",
    solutions: "solutions",
    false_solutions: "falseSolutions",
    invalid: "invalid",
    done: "done",
    event: "event",
});
serialize_as_object!(Level { line: "line", visited: "visited", accepted: "accepted", pending: "pending" });
serialize_as_object!(Moment {
    n: "n",
    snapshot: "snapshot",
    by_columns: "byColumns",
    pins: "pins",
    safe: "safe",
    blockers: "blockers",
    stale: "stale",
    clashes: "clashes",
    empty_rows: "emptyRows",
    levels: "levels",
    masks: "masks",
    sightlines: "sightlines",
    dead_end: "deadEnd",
    exhausted: "exhausted",
});
#[cfg(feature = "page")]
serialize_as_object!(crate::trace::Report {
    solutions: "solutions",
    missed: "missed",
    total: "total",
    fault: "fault",
    first_missed: "firstMissed",
    events: "events",
    skipped: "skipped",
    base: "base",
});
#[cfg(feature = "page")]
serialize_as_object!(crate::trace::Fault { line: "line", step: "step", message: "message" });
#[cfg(feature = "page")]
serialize_as_object!(crate::trace::Missed {
    queens: "queens",
    line: "line",
    step: "step",
    message: "message",
});
