//! The boundary with JavaScript. Only `www/engine` and `www/checker` call it, having checked the types
//! of values. A name crosses it as its place in a list that `definitions` gives both sides.

#[cfg(feature = "js-core")]
mod arrays;
#[cfg(feature = "js-core")]
mod canvas;
#[cfg(feature = "js-core")]
mod cursor;
#[cfg(feature = "js-core")]
mod definitions;
#[cfg(feature = "js-core")]
mod job;
#[cfg(feature = "js-core")]
mod looks;
#[cfg(feature = "js-core")]
mod painter;
#[cfg(feature = "js-core")]
mod recording;
#[cfg(feature = "js-core")]
mod refusal;
#[cfg(feature = "js-core")]
mod streams;
#[cfg(feature = "js-checker")]
mod trace;
#[cfg(feature = "js-core")]
mod tree;

#[cfg(feature = "js-core")]
use arrays::{numbers, pack, unpack};
use wasm_bindgen::prelude::*;

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A typed value as a plain object. Serialising fails only for a count past 2^53.
fn to_js(value: &impl serde::Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_default()
}

/// What an export gives in place of a bare `JsValue`. Node 20 inlines a call with that single result,
/// and crashes if making the object deoptimises the caller. It never inlines one that may throw.
#[cfg(feature = "js-core")]
type Returned = Result<JsValue, JsValue>;

/// In a debug build, a panic throws its message where it would only have trapped.
#[cfg(debug_assertions)]
#[wasm_bindgen(start)]
fn explain_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}
