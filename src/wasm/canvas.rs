//! Paints a scene on a canvas.

use std::f64::consts::TAU;

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, Path2d};

use crate::scene::{DIGIT_MIDDLE, Figure, Ink, Point, QUEEN_PATH, Scene, Shape};

/// The size at which the font is set, once. Text of any other size is scaled.
const TYPE_SIZE: f32 = 32.0;

#[wasm_bindgen]
extern "C" {
    /// web-sys takes colours as Rust strings, which would copy each into wasm and out again, and lists
    /// as arrays that must be built first.
    #[wasm_bindgen(js_name = CanvasRenderingContext2D)]
    type Direct;
    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_fill(this: &Direct, colour: &JsValue);
    #[wasm_bindgen(method, setter = strokeStyle)]
    fn set_stroke(this: &Direct, colour: &JsValue);
    #[wasm_bindgen(method, js_name = setLineDash)]
    fn set_dashes(this: &Direct, lengths: &[f32]);
    #[wasm_bindgen(method, js_name = roundRect)]
    fn round_rect(this: &Direct, x: f32, y: f32, width: f32, height: f32, radius: f32);
    /// Much slower than with one radius.
    #[wasm_bindgen(method, js_name = roundRect)]
    fn uneven_rect(this: &Direct, x: f32, y: f32, width: f32, height: f32, radii: &[f32]);
}

/// Paints over whatever is there, under the context's own transform, and leaves its state as it was.
/// The palette has a CSS colour for each ink.
pub fn paint(
    context: &CanvasRenderingContext2d,
    scene: &Scene,
    palette: &Array,
    font: &str,
) -> Result<(), JsValue> {
    context.save();
    context.set_line_cap("round");
    context.set_line_join("round");
    // Setting a font makes the browser lay out the page, so pictures without text skip it.
    if scene.shapes.iter().any(|shape| matches!(shape.figure, Figure::Text(..))) {
        context.set_text_align("center");
        context.set_text_baseline("alphabetic");
        context.set_font(&format!("600 {}px {font}", TYPE_SIZE as u8));
    }
    let queen = Path2d::new_with_path_string(QUEEN_PATH)?;
    let mut brush = Brush { context, palette, queen, ink: None, alpha: f32::NAN, dash: 0.0 };
    let painted =
        scene.shapes.iter().filter(|shape| shape.alpha > 0.0).try_for_each(|shape| brush.paint(shape));
    context.restore();
    painted
}

/// Setting a canvas's state is slow, so the brush remembers it, and sets only what changes.
struct Brush<'a> {
    context: &'a CanvasRenderingContext2d,
    palette: &'a Array,
    queen: Path2d,
    ink: Option<Ink>,
    alpha: f32,
    dash: f32,
}

impl Brush<'_> {
    fn dip(&mut self, shape: &Shape) {
        let direct: &Direct = self.context.unchecked_ref();
        if self.ink.replace(shape.ink) != Some(shape.ink) {
            let colour = self.palette.get(shape.ink as u32);
            direct.set_fill(&colour);
            direct.set_stroke(&colour);
        }
        if std::mem::replace(&mut self.alpha, shape.alpha) != shape.alpha {
            self.context.set_global_alpha(shape.alpha.into());
        }
        if std::mem::replace(&mut self.dash, shape.dash) != shape.dash {
            direct.set_dashes(&[shape.dash][..usize::from(shape.dash > 0.0)]);
        }
    }

    fn paint(&mut self, shape: &Shape) -> Result<(), JsValue> {
        self.dip(shape);
        let (context, stroke) = (self.context, shape.stroke);
        match &shape.figure {
            Figure::Rect(near, far, [0.0, 0.0, 0.0, 0.0]) if stroke == 0.0 => {
                context.fill_rect(
                    near.x.into(),
                    near.y.into(),
                    (far.x - near.x).into(),
                    (far.y - near.y).into(),
                );
            }
            Figure::Queen(pose) => {
                self.transform(pose.matrix())?;
                if stroke == 0.0 {
                    context.fill_with_path_2d(&self.queen);
                } else {
                    context.set_line_width((stroke * 100.0 / pose.size).into());
                    context.stroke_with_path(&self.queen);
                }
                context.restore();
            }
            Figure::Text(at, size, text) => {
                let scale = size / TYPE_SIZE;
                self.transform([scale, 0.0, 0.0, scale, at.x, at.y + size * DIGIT_MIDDLE])?;
                context.fill_text(text, 0.0, 0.0)?;
                context.restore();
            }
            figure => {
                self.trace(figure)?;
                if stroke == 0.0 {
                    context.fill();
                } else {
                    context.set_line_width(stroke.into());
                    context.stroke();
                }
            }
        }
        Ok(())
    }

    /// Lasts until the context is restored.
    fn transform(&self, matrix: [f32; 6]) -> Result<(), JsValue> {
        let [a, b, c, d, e, f] = matrix.map(f64::from);
        self.context.save();
        self.context.transform(a, b, c, d, e, f)
    }

    fn trace(&self, figure: &Figure) -> Result<(), JsValue> {
        let (context, xy) = (self.context, |point: Point| (f64::from(point.x), f64::from(point.y)));
        context.begin_path();
        match *figure {
            Figure::Rect(Point { x, y }, far, radii @ [radius, ..]) if radii == [radius; 4] => {
                context.unchecked_ref::<Direct>().round_rect(x, y, far.x - x, far.y - y, radius);
            }
            Figure::Rect(Point { x, y }, far, radii) => {
                context.unchecked_ref::<Direct>().uneven_rect(x, y, far.x - x, far.y - y, &radii);
            }
            Figure::Path(ref points) => {
                points.iter().for_each(|at| context.line_to(at.x.into(), at.y.into()))
            }
            Figure::Curve(points) => {
                let [from, first, second, to] = points.map(xy);
                context.move_to(from.0, from.1);
                context.bezier_curve_to(first.0, first.1, second.0, second.1, to.0, to.1);
            }
            Figure::Disc(Point { x, y }, radius) => {
                context.arc(x.into(), y.into(), radius.into(), 0.0, TAU)?
            }
            Figure::Queen(_) | Figure::Text(..) => {}
        }
        Ok(())
    }
}
