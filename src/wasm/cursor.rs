use js_sys::{Float64Array, Uint16Array};
use wasm_bindgen::prelude::*;

use super::{numbers, pack, to_js, unpack};
use crate::board::{Symmetry, bits};
use crate::source::Source;
use crate::{Algorithm, Goal, Mistake, Options, Progress, Search, Square, Timeline};

/// A position in a search or a recording.
#[wasm_bindgen]
pub struct Cursor(pub(super) Source);

#[wasm_bindgen]
impl Cursor {
    /// A search at step 0. The algorithm and mistake are places in their lists of `ALL`, where a
    /// mistake off the list is none. Squares here are packed as `row * 32 + col`.
    #[wasm_bindgen(constructor)]
    pub fn new(n: u8, algorithm: usize, mistake: usize, pins: &[u16]) -> Result<Cursor, JsValue> {
        let options = Options {
            n,
            algorithm: Algorithm::ALL.get(algorithm).copied().unwrap_or_default(),
            pins: pins.iter().map(|&pin| Square::unpack(pin)).collect(),
            mistake: Mistake::ALL.get(mistake).copied(),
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
    pub fn snapshot(&self) -> JsValue {
        to_js(&self.0.snapshot())
    }

    #[wasm_bindgen(unchecked_return_type = "Moment")]
    pub fn moment(&self) -> JsValue {
        to_js(&self.0.moment())
    }

    /// Takes one turn toward a goal. `kind` and the result count from 0 through the variants of
    /// `Goal` and `Progress`; `after` is the step that a relative goal starts from.
    pub fn travel(&mut self, kind: u8, value: f64, after: f64, board: &[u16]) -> u8 {
        let (value, after, board) = (value as u64, after as u64, unpack(board));
        let goal = match kind {
            0 => Goal::Step(value),
            1 => Goal::Solution(value),
            2 => Goal::Placement(value),
            3 => Goal::DeadEndAfter(after),
            4 => Goal::Return { depth: value as usize, after },
            _ => Goal::Board(&board),
        };
        let progress: Progress = self.0.travel(goal);
        progress as u8
    }

    /// The board of a neighbouring node of the tree: 0 for the parent, 1 the first child, 2 and 3
    /// the siblings before and after.
    pub fn neighbour(&mut self, which: u8) -> Option<Uint16Array> {
        let search = self.search()?;
        let mut queens = search.queens();
        let (node, index) = if which == 1 {
            (&search.current().node, bits(search.current().node.accepted).next()?)
        } else {
            let caller = search.callers().last()?;
            let own = caller.latest()?;
            queens.remove(search.rules.square(&caller.node, own));
            let mut siblings = bits(caller.node.accepted);
            let index = match which {
                0 => return Some(pack(&queens)),
                2 => siblings.filter(|&index| index < own).last()?,
                _ => siblings.find(|&index| index > own)?,
            };
            (&caller.node, index)
        };
        queens.insert(search.rules.square(node, index));
        Some(pack(&queens))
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
