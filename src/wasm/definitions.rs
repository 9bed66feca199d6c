//! The lists and limits that TypeScript shares with Rust. The build writes each out as a constant.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::cursor::GoalKind;
use super::to_js;
use crate::count::MAX_FREE_ROWS;
use crate::options::{DEFAULT_SEED, MAX_MISTAKE_N};
use crate::scene::board::{Detail, Indices, MARGINS};
use crate::scene::{Ink, Labels, QUEEN_PATH};
use crate::source::tree::Neighbour;
use crate::{Algorithm, By, Event, MAX_N, Mistake, OPEN_ENDED_LIMIT, Progress, Until};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Limits {
    n: u8,
    mistake_n: u8,
    count_rows: u8,
    open_ended_step: u64,
    seed: u32,
}

const LIMITS: Limits = Limits {
    n: MAX_N,
    mistake_n: MAX_MISTAKE_N,
    count_rows: MAX_FREE_ROWS,
    open_ended_step: OPEN_ENDED_LIMIT,
    seed: u32::MAX,
};

const LISTS: &[(&str, &[&str])] = &[
    ("ALGORITHMS", Algorithm::NAMES),
    ("MISTAKES", Mistake::NAMES),
    ("BYS", By::NAMES),
    ("UNTILS", Until::NAMES),
    ("GOALS", GoalKind::NAMES),
    ("OUTCOMES", Progress::NAMES),
    ("NEIGHBOURS", Neighbour::NAMES),
    ("INKS", Ink::NAMES),
    ("DETAILS", Detail::NAMES),
    ("LABELS", Labels::NAMES),
    ("INDICES", Indices::NAMES),
    ("EVENT_KINDS", &Event::KINDS),
];

/// Calls `define` with the name and value of each constant.
#[wasm_bindgen]
pub fn definitions(define: &js_sys::Function) -> Result<(), JsValue> {
    let define = |name: &str, value| define.call2(&JsValue::NULL, &name.into(), &value);
    for (name, list) in LISTS {
        define(name, to_js(list))?;
    }
    for (name, value) in [
        ("ALGORITHM_TRAITS", to_js(&Algorithm::ALL.map(Algorithm::traits))),
        ("BOARD_MARGINS", to_js(&MARGINS)),
        ("QUEEN_PATH", QUEEN_PATH.into()),
        ("KIND_SHIFT", Event::KIND_STRIDE.ilog2().into()),
        ("ROW_SHIFT", MAX_N.ilog2().into()),
        ("DEFAULT_SEED", DEFAULT_SEED.into()),
        ("LIMITS", to_js(&LIMITS)),
    ] {
        define(name, value)?;
    }
    Ok(())
}
