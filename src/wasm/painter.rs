use js_sys::{Array, Float64Array, Uint16Array};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use super::cursor::Cursor;
use super::{canvas, floats, pack, unpack};
use crate::Squares;
use crate::scene::board::{self, Detail, Look};
use crate::scene::motion::Motion;
use crate::scene::tree::{self, Camera, View};
use crate::scene::{Grid, Point, Scene};

/// Draws on one canvas. A palette has a CSS colour for each ink, in the order of `Ink`.
///
/// It is lent the context for each call. Whatever wasm holds is never collected, and a canvas would
/// keep its whole element alive.
#[wasm_bindgen]
pub struct Painter {
    palette: Array,
    motion: Motion,
    nodes: Vec<(Point, Squares)>,
}

#[wasm_bindgen]
impl Painter {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "string[]")] palette: Array) -> Painter {
        Self { palette, motion: Motion::default(), nodes: Vec::new() }
    }

    /// The margins beside the squares, left and top then right and bottom, as shares of the width.
    pub fn margins() -> Float64Array {
        floats(&[board::GUTTER.into(), board::RIM.into()])
    }

    /// Notes that the cursor is at a new step, so that queens who came or went can be seen to.
    pub fn moved(&mut self, cursor: &Cursor) {
        self.motion.show(&cursor.0.snapshot().queens);
    }

    /// `detail` counts from 0 through the variants of `Detail`. `phase` is how far the queens have
    /// settled, from 0 to 1, or in a blur the seconds since the last frame.
    #[expect(clippy::too_many_arguments, reason = "an options object would need parsing at every frame")]
    pub fn board(
        &mut self,
        context: &Context,
        cursor: &Cursor,
        size: f32,
        detail: u8,
        phase: f32,
        lit: &[u16],
        hints: &[u16],
    ) -> Result<(), JsValue> {
        let detail = [Detail::Full, Detail::Sparse, Detail::Blur, Detail::Glimpse][usize::from(detail % 4)];
        if detail == Detail::Blur {
            self.motion.linger(phase)
        } else {
            self.motion.forget()
        }
        let look = Look {
            size,
            detail,
            motion: &self.motion,
            settled: phase,
            lit: unpack(lit),
            hints: unpack(hints),
        };
        canvas::paint(context, &self.palette, &board::draw(&cursor.0.moment(), &look))
    }

    pub fn miniature(&self, context: &Context, n: u8, size: f32, queens: &[u16]) -> Result<(), JsValue> {
        let mut scene = Scene::default();
        Grid::new(n, Point::default(), size).miniature(&mut scene, &unpack(queens));
        canvas::paint(context, &self.palette, &scene)
    }

    /// `camera` is a centre and a zoom, or empty to follow the search. Gives the camera as used.
    pub fn tree(
        &mut self,
        context: &Context,
        cursor: &mut Cursor,
        width: f32,
        height: f32,
        pen: f32,
        camera: &[f64],
    ) -> Result<Float64Array, JsValue> {
        let Some(timeline) = cursor.0.timeline() else { return Ok(floats(&[])) };
        let camera = camera.first_chunk().map(|&[centre, zoom]| Camera { centre, zoom });
        let (drawing, camera) = tree::draw(timeline, &View { width, height, pen, camera, blank: false });
        self.nodes = drawing.nodes;
        canvas::paint(context, &self.palette, &drawing.scene)?;
        Ok(floats(&[camera.centre, camera.zoom]))
    }

    /// The board of the tree's nearest node within `reach` of a point.
    #[wasm_bindgen(js_name = nodeNear)]
    pub fn node_near(&self, x: f32, y: f32, reach: f32) -> Option<Uint16Array> {
        let mut nearest = (reach * reach, None);
        for (at, queens) in &self.nodes {
            let distance = (at.x - x) * (at.x - x) + (at.y - y) * (at.y - y);
            if distance < nearest.0 {
                nearest = (distance, Some(queens));
            }
        }
        nearest.1.map(pack)
    }
}
