//! The boundary with JavaScript. Only `www/engine` calls it, having checked the types of values.

mod canvas;
mod cursor;
mod job;
#[cfg(feature = "page")]
mod page;
mod painter;

use js_sys::Uint16Array;
use wasm_bindgen::JsValue;

use crate::{Error, Square, Squares};

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        js_sys::RangeError::new(&error.to_string()).into()
    }
}

fn to_js(value: &impl serde::Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_default()
}

fn unpack(codes: &[u16]) -> Squares {
    codes.iter().map(|&code| Square::unpack(code)).collect()
}

/// A copy, which stays whole when wasm memory grows.
fn pack(squares: &Squares) -> Uint16Array {
    squares.iter().map(Square::pack).collect::<Vec<_>>()[..].into()
}
