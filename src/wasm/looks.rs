//! Reads the looks that www/engine/painter.ts and tree.ts describe. Any field may be missing.

use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

use crate::scene::board::{self, Carried, Detail, Indices};
use crate::scene::tree::{self, Camera, Form};
use crate::scene::{Labels, Point, within};
use crate::{Square, Squares};

/// A JavaScript object, or nothing.
pub struct Fields(pub JsValue);

impl Fields {
    fn get(&self, name: &str) -> Self {
        let value = self.0.is_object().then(|| Reflect::get(&self.0, &name.into()).ok());
        Self(value.flatten().unwrap_or_default())
    }

    fn number(&self, name: &str) -> Option<f64> {
        self.get(name).0.as_f64().filter(|number| number.is_finite())
    }

    fn flag(&self, name: &str) -> bool {
        self.get(name).0.is_truthy()
    }

    fn text(&self, name: &str) -> String {
        self.get(name).0.as_string().unwrap_or_default()
    }

    /// `None` unless it is on the board: a pointer can outlast a change of size.
    fn square(&self, n: u8) -> Option<Square> {
        let within = |name| self.number(name).filter(|at| (0.0..n.into()).contains(at));
        Some(Square::new(within("row")? as u8, within("col")? as u8))
    }

    fn squares(&self, n: u8) -> Squares {
        let list = self.0.dyn_ref::<Array>();
        list.into_iter().flat_map(Array::iter).filter_map(|item| Self(item).square(n)).collect()
    }

    fn scale(&self) -> f32 {
        self.number("scale").filter(|&scale| scale > 0.0).unwrap_or(1.0) as f32
    }

    fn labels(&self) -> Labels {
        Labels::named(&self.text("labels")).unwrap_or_default()
    }

    pub fn font(&self) -> String {
        Some(self.text("font"))
            .filter(|font| !font.is_empty())
            .unwrap_or_else(|| "system-ui, sans-serif".into())
    }

    pub fn board_look(&self, n: u8) -> board::Look {
        let carried = self.get("carried");
        let from = carried.get("from").square(n);
        board::Look {
            detail: Detail::named(&self.text("detail")).unwrap_or(Detail::Full),
            phase: within(self.number("phase").unwrap_or(1.0) as f32, 0.0, 1.0),
            labels: self.labels(),
            indices: Indices::named(&self.text("indices")).unwrap_or(Indices::None),
            quiz: self.flag("quiz"),
            still: self.flag("still"),
            lit: self.get("lit").squares(n),
            hints: self.get("hints").squares(n),
            pointer: self.get("pointer").square(n),
            carried: carried.number("x").zip(carried.number("y")).map(|(x, y)| Carried {
                from,
                x: x as f32,
                y: y as f32,
            }),
            scale: self.scale(),
        }
    }

    pub fn tree_look(&self, size: Point) -> tree::Look {
        let camera = self.get("camera");
        tree::Look {
            size,
            scale: self.scale(),
            camera: camera
                .number("centre")
                .zip(camera.number("zoom"))
                .map(|(centre, zoom)| Camera { centre, zoom }),
            form: Form::named(&self.text("form")).unwrap_or(Form::Live),
            labels: self.labels(),
            order: self.flag("order"),
            counts: self.flag("counts"),
        }
    }
}
