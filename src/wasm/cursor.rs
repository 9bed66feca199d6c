use js_sys::{Float64Array, Uint16Array};
use wasm_bindgen::prelude::*;

use super::{Returned, numbers, pack, to_js, unpack};
use crate::board::Symmetry;
use crate::source::Source;
use crate::{Algorithm, By, Goal, Mistake, Options, Search, Square, Timeline, Until, names};

names! {
    /// The kinds of `Goal`.
    pub enum GoalKind {
        Step = "step",
        Solution = "solution",
        Placement = "placement",
        DeadEnd = "dead end",
        Depth = "depth",
        Board = "board",
        End = "end",
    }
}

/// A position in a search or a recording.
#[wasm_bindgen]
pub struct Cursor(pub(super) Source);

#[wasm_bindgen]
impl Cursor {
    /// A search at step 0. Squares here are packed as `row * 32 + col`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        n: u8,
        algorithm: usize,
        mistake: Option<usize>,
        pins: &[u16],
        by: usize,
        until: usize,
        seed: Option<u32>,
    ) -> Result<Cursor, JsValue> {
        let options = Options {
            n,
            algorithm: Algorithm::ALL[algorithm],
            pins: pins.iter().map(|&pin| Square::unpack(pin)).collect(),
            mistake: mistake.map(|mistake| Mistake::ALL[mistake]),
            by: Some(By::ALL[by]),
            until: Until::ALL[until],
            seed,
        };
        Ok(Self(Source::Search(Timeline::new(&options)?)))
    }

    /// Another cursor at the same step, which shares what has been measured.
    pub fn fork(&self) -> Cursor {
        Self(self.0.clone())
    }

    pub fn step(&self) -> f64 {
        self.0.step() as f64
    }

    /// Steps, placements, solutions and false solutions in all, once they are known.
    pub fn whole(&self) -> Option<Float64Array> {
        let (steps, all) = self.0.whole()?;
        Some(numbers(&[steps, all.placed, all.solutions, all.false_solutions]))
    }

    #[wasm_bindgen(js_name = isOpenEnded)]
    pub fn is_open_ended(&mut self) -> bool {
        self.0.timeline().is_some_and(|timeline| timeline.is_open_ended())
    }

    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> Returned {
        Ok(to_js(&self.0.snapshot()))
    }

    #[wasm_bindgen(unchecked_return_type = "Moment")]
    pub fn moment(&self) -> Returned {
        Ok(to_js(&self.0.moment()))
    }

    /// Takes one turn toward a goal, and gives its outcome. A relative goal starts from `after`.
    pub fn travel(&mut self, kind: usize, value: f64, after: f64, board: &[u16]) -> u8 {
        let (value, after, board) = (value as u64, after as u64, unpack(board));
        self.0.travel(match GoalKind::ALL[kind] {
            GoalKind::Step => Goal::Step(value),
            GoalKind::Solution => Goal::Solution(value),
            GoalKind::Placement => Goal::Placement(value),
            GoalKind::DeadEnd => Goal::DeadEndAfter(after),
            GoalKind::Depth => Goal::Return { depth: value as usize, after },
            GoalKind::Board => Goal::Board(&board),
            GoalKind::End => Goal::End,
        }) as u8
    }
}

impl Cursor {
    pub(super) fn search(&mut self) -> Option<&mut Search> {
        self.0.timeline().map(Timeline::search_mut)
    }
}

/// A board under one of the eight symmetries: four clockwise turns from none, then each mirrored.
#[wasm_bindgen(js_name = symmetricImage)]
pub fn symmetric_image(n: u8, queens: &[u16], symmetry: usize) -> Uint16Array {
    pack(&Symmetry::ALL[symmetry % 8].image(n, &unpack(queens)))
}
