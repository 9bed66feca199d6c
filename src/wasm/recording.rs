use wasm_bindgen::prelude::*;

use super::cursor::Cursor;
use super::unpack;
use crate::By;
use crate::source::{Recording, Source};

/// A cursor at the start of the given packed events.
#[wasm_bindgen]
pub fn replay(n: u8, events: Vec<u16>, by_columns: bool, pins: &[u16]) -> Cursor {
    let by = if by_columns { By::Columns } else { By::Rows };
    Cursor(Source::Recording(Recording::new(n, by, unpack(pins), events)))
}
