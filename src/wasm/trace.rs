//! The log checker, in the two halves that JavaScript takes turns at.

use wasm_bindgen::prelude::*;

use super::to_js;
use crate::trace::{Reader, Review, TraceError};

/// What is thrown for a log that gets no verdict.
#[derive(serde::Serialize, tsify::Tsify)]
pub struct Refused {
    message: String,
    fact: TraceError,
}

impl From<TraceError> for JsValue {
    fn from(fact: TraceError) -> Self {
        to_js(&Refused { message: fact.to_string(), fact })
    }
}

#[wasm_bindgen]
pub struct LogReader(Reader);

#[wasm_bindgen]
impl LogReader {
    #[wasm_bindgen(constructor)]
    pub fn new(n: Option<u8>, base: Option<u8>) -> Result<LogReader, JsValue> {
        Ok(Self(Reader::new(n, base)?))
    }

    pub fn feed(&mut self, text: &[u8]) -> Result<(), JsValue> {
        Ok(self.0.feed(text)?)
    }

    /// Frees this reader, even if it throws.
    pub fn finish(self) -> Result<LogReview, JsValue> {
        Ok(LogReview(self.0.finish()?))
    }
}

#[wasm_bindgen]
pub struct LogReview(Review);

#[wasm_bindgen]
impl LogReview {
    /// Takes a short turn, and gives the report once there is one.
    #[wasm_bindgen(unchecked_return_type = "Report | null")]
    pub fn work(&mut self) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.work()?))
    }

    pub fn progress(&self) -> f32 {
        self.0.progress()
    }

    /// The steps to play, packed.
    pub fn events(&self) -> js_sys::Uint16Array {
        self.0.events().into()
    }
}
