//! What only the page needs: recordings and SVG.

use js_sys::{Array, Uint16Array};
use wasm_bindgen::prelude::*;

use super::cursor::Cursor;
use super::pack;
use crate::scene::board::{self, Detail, Look};
use crate::scene::motion::Motion;
use crate::scene::tree::{self, Camera, View};
use crate::scene::{Scene, svg};
use crate::source::{Recording, Source};
use crate::{Square, Squares};

/// A cursor at the start of the given packed events.
#[wasm_bindgen]
pub fn replay(n: u8, events: &[u16], _by_columns: bool, _pins: &[u16]) -> Cursor {
    let mut recording = Recording::new(n);
    recording.extend(events);
    Cursor(Source::Recording(recording))
}

/// The queens on the cursor's board that attack a square.
#[wasm_bindgen]
pub fn attackers(cursor: &Cursor, square: u16) -> Uint16Array {
    pack(&cursor.0.snapshot().queens.attacking(Square::unpack(square)))
}

#[wasm_bindgen(js_name = boardSvg)]
pub fn board_svg(
    cursor: &Cursor,
    #[wasm_bindgen(unchecked_param_type = "string[]")] palette: &Array,
    size: f32,
    sparse: bool,
) -> String {
    let detail = if sparse { Detail::Sparse } else { Detail::Full };
    let none = Squares::default();
    let look = Look { size, detail, motion: &Motion::default(), settled: 1.0, lit: none, hints: none };
    to_svg(&board::draw(&cursor.0.moment(), &look), palette)
}

/// The stretch of the tree from `from` to `to`, both shares of its width.
#[wasm_bindgen(js_name = treeSvg)]
pub fn tree_svg(
    cursor: &mut Cursor,
    #[wasm_bindgen(unchecked_param_type = "string[]")] palette: &Array,
    width: f32,
    height: f32,
    from: f64,
    to: f64,
    blank: bool,
) -> String {
    let Some(timeline) = cursor.0.timeline() else { return String::new() };
    let camera = Some(Camera { centre: (from + to) / 2.0, zoom: 1.0 / (to - from) });
    to_svg(&tree::draw(timeline, &View { width, height, pen: 1.0, camera, blank }).0.scene, palette)
}

fn to_svg(scene: &Scene, palette: &Array) -> String {
    let colours: Vec<String> = palette.iter().map(|colour| colour.as_string().unwrap_or_default()).collect();
    svg::elements(scene, &colours)
}
