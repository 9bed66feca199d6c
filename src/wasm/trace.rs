//! The log checker, in the two halves that JavaScript takes turns at.

use wasm_bindgen::prelude::*;

use super::cursor::Cursor;
use super::to_js;
use crate::source::{Recording, Source};
use crate::trace::{Reader, Review, TraceError};

impl From<TraceError> for JsValue {
    fn from(error: TraceError) -> Self {
        js_sys::RangeError::new(&error.to_string()).into()
    }
}

#[wasm_bindgen]
pub struct LogReader(Reader, Recording);

#[wasm_bindgen]
impl LogReader {
    #[wasm_bindgen(constructor)]
    pub fn new(n: u8, base: Option<u8>) -> Result<LogReader, JsValue> {
        Ok(Self(Reader::new(n, base)?, Recording::new(n)))
    }

    pub fn feed(&mut self, text: &[u8]) -> Result<(), JsValue> {
        Ok(self.0.feed(text)?)
    }

    /// Frees this reader, even if it throws.
    pub fn finish(self) -> Result<LogReview, JsValue> {
        Ok(LogReview(self.0.finish()?, self.1))
    }
}

#[wasm_bindgen]
pub struct LogReview(Review, Recording);

#[wasm_bindgen]
impl LogReview {
    /// Takes a short turn, and gives the report once there is one.
    #[wasm_bindgen(unchecked_return_type = "Report | undefined")]
    pub fn work(&mut self) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.work(&mut |event| self.1.extend(&[event.pack()]))?))
    }

    pub fn progress(&self) -> f32 {
        self.0.progress()
    }

    /// A cursor at the start of the log's events.
    pub fn replay(&self) -> Cursor {
        Cursor(Source::Recording(self.1.clone()))
    }
}
