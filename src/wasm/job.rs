use js_sys::Float64Array;
use wasm_bindgen::prelude::*;

use super::cursor::Cursor;
use super::numbers;
use crate::count::{Census, Counts, Figures, Job};

enum Kind {
    Count(Census),
    Measure(Box<dyn Job>),
}

/// Counting or measuring, in parts. Every thread makes its own from the same options.
#[wasm_bindgen]
pub struct Work(Kind);

#[wasm_bindgen]
impl Work {
    /// With `counting` false it measures the cursor's search, and there may be nothing to do.
    pub fn on(cursor: &mut Cursor, counting: bool) -> Result<Option<Work>, JsValue> {
        let Some(timeline) = cursor.0.timeline() else { return Ok(None) };
        Ok(if counting {
            Some(Self(Kind::Count(Census::new(&timeline.search().rules)?)))
        } else {
            timeline.survey().map(|survey| Self(Kind::Measure(survey)))
        })
    }

    pub fn parts(&mut self) -> usize {
        self.job().parts()
    }

    /// Takes a short turn at a part, and gives its figures once it is done.
    pub fn work(&mut self, part: usize) -> Option<Float64Array> {
        Some(numbers(&self.job().work(part)?))
    }

    pub fn record(&mut self, part: usize, figures: &[f64]) {
        let figures: Figures = std::array::from_fn(|index| figures[index] as u64);
        self.job().record(part, figures);
    }

    /// The total, then the unique count where there is one.
    pub fn counts(&self) -> Option<Float64Array> {
        let Kind::Count(census) = &self.0 else { return None };
        let Counts { total, unique } = census.counts();
        Some(unique.map_or_else(|| numbers(&[total]), |unique| numbers(&[total, unique])))
    }
}

impl Work {
    fn job(&mut self) -> &mut dyn Job {
        match &mut self.0 {
            Kind::Count(census) => census,
            Kind::Measure(survey) => survey.as_mut(),
        }
    }
}
