//! Writes a scene's shapes as SVG elements.

use std::fmt::{self, Display, Write};

use super::{Figure, Point, QUEEN_PATH, Scene, Shape};

/// A number to three places. Rust's own float formatting would add 10 kB to the wasm.
struct Decimal(f32);

impl Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let thousandths = (self.0.abs() * 1000.0 + 0.5) as u32;
        write!(f, "{}{}", if self.0 < 0.0 { "-" } else { "" }, thousandths / 1000)?;
        match thousandths % 1000 {
            0 => Ok(()),
            fraction => write!(f, ".{fraction:03}"),
        }
    }
}

/// The elements for inside an `<svg>`. The palette's colours must be fit to stand in an attribute.
pub fn elements(scene: &Scene, palette: &[String]) -> String {
    let mut svg = String::from(
        r#"<g stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" font-family="system-ui, sans-serif" font-weight="600">"#,
    );
    for shape in &scene.shapes {
        // Writing to a String cannot fail.
        let _ = element(&mut svg, shape, &palette[shape.ink as usize]);
    }
    svg + "</g>"
}

fn element(svg: &mut String, shape: &Shape, colour: &str) -> fmt::Result {
    let mut open = |tag: &str, attributes: &[(&str, f32)]| {
        write!(svg, "<{tag}")?;
        attributes.iter().try_for_each(|&(name, value)| write!(svg, r#" {name}="{}""#, Decimal(value)))
    };
    let mut stroke = shape.stroke;
    match shape.figure {
        Figure::Rect(near, far) => {
            open(
                "rect",
                &[("x", near.x), ("y", near.y), ("width", far.x - near.x), ("height", far.y - near.y)],
            )?;
        }
        Figure::Line(from, to) => {
            open("line", &[("x1", from.x), ("y1", from.y), ("x2", to.x), ("y2", to.y)])?
        }
        Figure::Disc(centre, radius) => open("circle", &[("cx", centre.x), ("cy", centre.y), ("r", radius)])?,
        Figure::Number(at, size, _) => {
            open("text", &[("x", at.x), ("y", at.y + size * super::DIGIT_MIDDLE), ("font-size", size)])?
        }
        Figure::Wedge(apex, left, right) => {
            svg.push_str(r#"<polygon points=""#);
            for Point { x, y } in [apex, left, right] {
                write!(svg, "{},{} ", Decimal(x), Decimal(y))?;
            }
            svg.push('"');
        }
        Figure::Queen(centre, size) => {
            let [x, y, scale] = [centre.x - size / 2.0, centre.y - size / 2.0, size / 100.0].map(Decimal);
            write!(svg, r#"<path d="{QUEEN_PATH}" transform="translate({x} {y}) scale({scale})""#)?;
            stroke *= 100.0 / size;
        }
    }
    if stroke > 0.0 {
        write!(svg, r#" fill="none" stroke="{colour}" stroke-width="{}""#, Decimal(stroke))?;
    } else {
        write!(svg, r#" fill="{colour}""#)?;
    }
    if shape.alpha < 1.0 {
        write!(svg, r#" opacity="{}""#, Decimal(shape.alpha))?;
    }
    match shape.figure {
        Figure::Number(.., value) => writeln!(svg, ">{value}</text>"),
        _ => writeln!(svg, "/>"),
    }
}
