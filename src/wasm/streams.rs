//! Events and solutions in bulk, for the JavaScript API.

use js_sys::Uint16Array;
use wasm_bindgen::prelude::*;

use super::cursor::Cursor;
use crate::{Event, Progress, Solutions};

#[wasm_bindgen]
impl Cursor {
    /// Steps a search on, and gives its events packed.
    pub fn take(&mut self, max: usize) -> Uint16Array {
        let mut events = vec![0; max];
        let count = self.search().map_or(0, |search| search.take_packed(&mut events));
        events[..count].into()
    }

    /// Undoes a search's last event, and gives it packed.
    pub fn back(&mut self) -> Option<u16> {
        self.search()?.back().map(Event::pack)
    }
}

/// The solutions of a search, in its order.
#[wasm_bindgen]
pub struct Boards(Solutions);

#[wasm_bindgen]
impl Boards {
    pub fn of(cursor: &mut Cursor) -> Result<Option<Boards>, JsValue> {
        let Some(search) = cursor.search() else { return Ok(None) };
        Ok(Some(Self(Solutions::new(search.rules.clone())?)))
    }

    /// The next board and any that follow close behind, as one column a row; empty at the end.
    pub fn take(&mut self) -> Uint16Array {
        /// In placements by the kernel.
        const CLOSE_BEHIND: u64 = 300_000;
        let (mut columns, mut budget) = (Vec::new(), u64::MAX);
        while self.0.advance(&mut budget) == Progress::Arrived {
            columns.extend(self.0.queens().iter().map(|queen| u16::from(queen.col)));
            budget = budget.min(CLOSE_BEHIND);
        }
        columns[..].into()
    }
}
