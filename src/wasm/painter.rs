//! The board's pictures. A palette has a CSS colour for each ink, in the order of `Ink`.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use super::cursor::Cursor;
use super::looks::Fields;
use super::{Returned, canvas, to_js};
use crate::Square;
use crate::scene::board::{self, Detail};
use crate::scene::motion::Motion;
use crate::scene::{Labels, Point, Scene, svg};
use crate::source::Attack;

/// It is lent the context for each call. Whatever wasm holds is never collected, and a canvas would
/// keep its whole element alive.
#[wasm_bindgen]
#[derive(Default)]
pub struct BoardPainter(Motion);

#[wasm_bindgen]
impl BoardPainter {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn moved(&mut self, cursor: &Cursor) {
        self.0.show(&cursor.0.snapshot().queens);
    }

    pub fn paint(
        &mut self,
        context: &Context,
        cursor: &Cursor,
        palette: &Array,
        size: f32,
        look: JsValue,
    ) -> Result<(), JsValue> {
        let (moment, fields) = (cursor.0.moment(), Fields(look));
        let look = fields.board_look(moment.n);
        if look.detail == Detail::Blur {
            self.0.linger(&moment.snapshot.queens, look.phase);
        } else {
            self.0.forget();
        }
        canvas::paint(context, &board::draw(&moment, size, &look, &self.0), palette, &fields.font())
    }
}

#[wasm_bindgen(js_name = boardSvg)]
pub fn board_svg(cursor: &Cursor, palette: &Array, size: f32, look: JsValue) -> String {
    let (moment, fields, mut motion) = (cursor.0.moment(), Fields(look), Motion::default());
    motion.linger(&moment.snapshot.queens, 0.0);
    let scene = board::draw(&moment, size, &fields.board_look(moment.n), &motion);
    to_svg(&scene, Point::new(size, size), palette, &fields)
}

pub fn to_svg(scene: &Scene, size: Point, palette: &Array, look: &Fields) -> String {
    svg::document(scene, size, &|ink| palette.get(ink as u32).as_string().unwrap_or_default(), &look.font())
}

#[wasm_bindgen(js_name = attacksOn, unchecked_return_type = "Attack[]")]
pub fn attacks_on(cursor: &Cursor, row: u8, col: u8) -> Returned {
    Ok(to_js(&Attack::on(&cursor.0.snapshot().queens, Square::new(row, col))))
}

#[wasm_bindgen(js_name = rowLabel)]
pub fn row_label(n: u8, row: u8, labels: &str) -> String {
    Labels::named(labels).unwrap_or_default().row(n, row)
}

#[wasm_bindgen(js_name = columnLabel)]
pub fn column_label(col: u8, labels: &str) -> String {
    Labels::named(labels).unwrap_or_default().column(col)
}
