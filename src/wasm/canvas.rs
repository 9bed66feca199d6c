//! Paints a scene on a canvas.

use std::f64::consts::TAU;

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, Path2d};

use crate::scene::{DIGIT_MIDDLE, Figure, Point, QUEEN_PATH, Scene};

#[wasm_bindgen]
extern "C" {
    /// web-sys takes these as Rust strings, which would copy each colour into wasm and out again,
    /// and need Rust to format each number.
    #[wasm_bindgen(js_name = CanvasRenderingContext2D)]
    type Inked;
    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_fill(this: &Inked, colour: &JsValue);
    #[wasm_bindgen(method, setter = strokeStyle)]
    fn set_stroke(this: &Inked, colour: &JsValue);
    #[wasm_bindgen(method, js_name = fillText)]
    fn fill_number(this: &Inked, number: u8, x: u8, y: u8);
}

pub fn paint(context: &CanvasRenderingContext2d, palette: &Array, scene: &Scene) -> Result<(), JsValue> {
    let queen = Path2d::new_with_path_string(QUEEN_PATH)?;
    context.set_line_cap("round");
    context.set_line_join("round");
    context.set_text_align("center");
    // Setting a font makes the browser lay out the page, so pictures without numbers skip it.
    if scene.shapes.iter().any(|shape| matches!(shape.figure, Figure::Number(..))) {
        context.set_font("600 16px system-ui, sans-serif");
    }
    // Setting a canvas's state is slow, so it is set only when it changes.
    let (mut ink, mut alpha) = (None, f32::NAN);
    let xy = |point: Point| (f64::from(point.x), f64::from(point.y));
    for shape in &scene.shapes {
        if ink.replace(shape.ink) != Some(shape.ink) {
            let colour = palette.get(shape.ink as u32);
            context.unchecked_ref::<Inked>().set_fill(&colour);
            context.unchecked_ref::<Inked>().set_stroke(&colour);
        }
        if std::mem::replace(&mut alpha, shape.alpha) != shape.alpha {
            context.set_global_alpha(alpha.into());
        }
        let (stroke, filled) = (f64::from(shape.stroke), shape.stroke == 0.0);
        let finish_path = || {
            if filled {
                context.fill();
            } else {
                context.set_line_width(stroke);
                context.stroke();
            }
        };
        let polygon = |corners: &[Point]| {
            context.begin_path();
            corners.iter().for_each(|corner| context.line_to(corner.x.into(), corner.y.into()));
            finish_path();
        };
        match shape.figure {
            Figure::Rect(near, far) if filled => {
                let ((left, top), (right, bottom)) = (xy(near), xy(far));
                context.fill_rect(left, top, right - left, bottom - top);
            }
            Figure::Rect(near, far) => {
                polygon(&[near, Point::new(far.x, near.y), far, Point::new(near.x, far.y), near])
            }
            Figure::Line(from, to) => polygon(&[from, to]),
            Figure::Wedge(apex, left, right) => polygon(&[apex, left, right]),
            Figure::Disc(centre, radius) => {
                context.begin_path();
                context.arc(centre.x.into(), centre.y.into(), radius.into(), 0.0, TAU)?;
                finish_path();
            }
            Figure::Queen(centre, size) => {
                let ((left, top), scale) =
                    (xy(centre.moved(-size / 2.0, -size / 2.0)), f64::from(size) / 100.0);
                context.set_transform(scale, 0.0, 0.0, scale, left, top)?;
                if filled {
                    context.fill_with_path_2d(&queen);
                } else {
                    context.set_line_width(stroke / scale);
                    context.stroke_with_path(&queen);
                }
                context.set_transform(1.0, 0.0, 0.0, 1.0, 0.0, 0.0)?;
            }
            Figure::Number(at, size, value) => {
                let ((x, y), scale) = (xy(at.moved(0.0, size * DIGIT_MIDDLE)), f64::from(size) / 16.0);
                context.set_transform(scale, 0.0, 0.0, scale, x, y)?;
                context.unchecked_ref::<Inked>().fill_number(value, 0, 0);
                context.set_transform(1.0, 0.0, 0.0, 1.0, 0.0, 0.0)?;
            }
        }
    }
    Ok(())
}
