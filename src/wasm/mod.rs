//! The boundary with JavaScript. Only `www/engine` calls it, having checked the types of values.

mod canvas;
mod cursor;
mod job;
mod objects;
#[cfg(feature = "page")]
mod page;
mod painter;
#[cfg(feature = "page")]
mod streams;
#[cfg(feature = "page")]
mod trace;

use js_sys::{Float64Array, Uint16Array};
use wasm_bindgen::JsValue;

use crate::{Error, Square, Squares};

#[cfg(feature = "small-allocator")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        js_sys::RangeError::new(&error.message()).into()
    }
}

fn to_js(value: &impl serde::Serialize) -> JsValue {
    value
        .serialize(&serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true))
        .unwrap_or_default()
}

fn unpack(codes: &[u16]) -> Squares {
    codes.iter().map(|&code| Square::unpack(code)).collect()
}

/// A copy, which stays whole when wasm memory grows.
fn pack(squares: &Squares) -> Uint16Array {
    let mut codes = Vec::new();
    squares.iter().for_each(|square| codes.push(square.pack()));
    codes[..].into()
}

fn floats(values: &[f64]) -> Float64Array {
    values.into()
}

/// Counts as JavaScript numbers, in which they are exact.
fn numbers<const N: usize>(counts: &[u64; N]) -> Float64Array {
    floats(&counts.map(|count| count as f64))
}
