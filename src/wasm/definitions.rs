//! The lists and limits that TypeScript shares with Rust. The build writes each out as a constant.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::cursor::GoalKind;
use super::to_js;
use crate::count::MAX_FREE_ROWS;
use crate::options::{DEFAULT_SEED, MAX_MISTAKE_N};
use crate::scene::board::{Detail, Indices, MARGINS};
use crate::scene::{Ink, Labels};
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

/// Calls `define` with the name and value of each constant.
#[wasm_bindgen]
pub fn definitions(define: &js_sys::Function) -> Result<(), JsValue> {
    let names = |names: &[&str]| to_js(&names);
    for (name, value) in [
        ("ALGORITHMS", names(&Algorithm::ALL.map(Algorithm::name))),
        ("ALGORITHM_TRAITS", to_js(&Algorithm::ALL.map(Algorithm::traits))),
        ("MISTAKES", names(&Mistake::ALL.map(Mistake::name))),
        ("BYS", names(&By::ALL.map(By::name))),
        ("UNTILS", names(&Until::ALL.map(Until::name))),
        ("GOALS", names(&GoalKind::ALL.map(GoalKind::name))),
        ("OUTCOMES", names(&Progress::ALL.map(Progress::name))),
        ("NEIGHBOURS", names(&Neighbour::ALL.map(Neighbour::name))),
        ("INKS", names(&Ink::ALL.map(Ink::name))),
        ("DETAILS", names(&Detail::ALL.map(Detail::name))),
        ("LABELS", names(&Labels::ALL.map(Labels::name))),
        ("INDICES", names(&Indices::ALL.map(Indices::name))),
        ("BOARD_MARGINS", to_js(&MARGINS)),
        ("EVENT_KINDS", names(&Event::KINDS)),
        ("KIND_SHIFT", Event::KIND_STRIDE.ilog2().into()),
        ("ROW_SHIFT", MAX_N.ilog2().into()),
        ("DEFAULT_SEED", DEFAULT_SEED.into()),
        ("LIMITS", to_js(&LIMITS)),
    ] {
        define.call2(&JsValue::NULL, &name.into(), &value)?;
    }
    Ok(())
}
