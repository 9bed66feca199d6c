//! Writes a scene as an SVG document.

use std::fmt::{self, Display, Write};

use super::{DIGIT_MIDDLE, Figure, Ink, Point, QUEEN_PATH, Scene, Shape};

/// A number to three places, which is finer than any printer.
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

/// Text that is fit to stand in an attribute.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;")
}

/// The scene, `size` pixels across and down, with no background.
pub fn document(scene: &Scene, size: Point, colour: &dyn Fn(Ink) -> String, font: &str) -> String {
    let (width, height, font) = (Decimal(size.x), Decimal(size.y), escaped(font));
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"><g stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" font-family="{font}" font-weight="600">"#,
    );
    for shape in scene.shapes.iter().filter(|shape| shape.alpha > 0.0) {
        // Writing to a String cannot fail.
        let _ = element(&mut svg, shape, &escaped(&colour(shape.ink)));
    }
    svg + "</g></svg>"
}

fn element(svg: &mut String, shape: &Shape, colour: &str) -> fmt::Result {
    open(svg, &shape.figure)?;
    if shape.stroke > 0.0 {
        let unit = if let Figure::Queen(pose) = shape.figure { 100.0 / pose.size } else { 1.0 };
        write!(svg, r#" fill="none" stroke="{colour}" stroke-width="{}""#, Decimal(shape.stroke * unit))?;
    } else {
        write!(svg, r#" fill="{colour}""#)?;
    }
    if shape.dash > 0.0 {
        attributes(svg, "", &[("stroke-dasharray", shape.dash)])?;
    }
    if shape.alpha < 1.0 {
        attributes(svg, "", &[("opacity", shape.alpha)])?;
    }
    match &shape.figure {
        Figure::Text(.., text) => writeln!(svg, ">{text}</text>"),
        _ => writeln!(svg, "/>"),
    }
}

fn attributes(svg: &mut String, start: &str, values: &[(&str, f32)]) -> fmt::Result {
    svg.push_str(start);
    values.iter().try_for_each(|&(name, value)| write!(svg, r#" {name}="{}""#, Decimal(value)))
}

fn numbers(svg: &mut String, start: &str, values: &[f32]) -> fmt::Result {
    svg.push_str(start);
    values.iter().try_for_each(|&value| write!(svg, " {}", Decimal(value)))
}

/// An element's tag and geometry.
fn open(svg: &mut String, figure: &Figure) -> fmt::Result {
    match *figure {
        Figure::Rect(Point { x, y }, far, radii @ [radius, ..]) if radii == [radius; 4] => {
            let size = [("x", x), ("y", y), ("width", far.x - x), ("height", far.y - y), ("rx", radius)];
            return attributes(svg, "<rect", &size[..if radius > 0.0 { 5 } else { 4 }]);
        }
        Figure::Disc(Point { x, y }, radius) => {
            return attributes(svg, "<circle", &[("cx", x), ("cy", y), ("r", radius)]);
        }
        Figure::Text(Point { x, y }, size, _) => {
            return attributes(
                svg,
                "<text",
                &[("x", x), ("y", y + size * DIGIT_MIDDLE), ("font-size", size)],
            );
        }
        Figure::Rect(near, far, [a, b, c, d]) => {
            numbers(svg, r#"<path d="M"#, &[near.x, near.y + a])?;
            numbers(svg, "a", &[a, a, 0.0, 0.0, 1.0, a, -a])?;
            numbers(svg, "H", &[far.x - b])?;
            numbers(svg, "a", &[b, b, 0.0, 0.0, 1.0, b, b])?;
            numbers(svg, "V", &[far.y - c])?;
            numbers(svg, "a", &[c, c, 0.0, 0.0, 1.0, -c, c])?;
            numbers(svg, "H", &[near.x + d])?;
            numbers(svg, "a", &[d, d, 0.0, 0.0, 1.0, -d, -d])?;
        }
        Figure::Path(ref points) => {
            svg.push_str(r#"<path d="M"#);
            points.iter().try_for_each(|point| numbers(svg, "", &[point.x, point.y]))?;
        }
        Figure::Curve([from, first, second, to]) => {
            numbers(svg, r#"<path d="M"#, &[from.x, from.y])?;
            numbers(svg, "C", &[first.x, first.y, second.x, second.y, to.x, to.y])?;
        }
        Figure::Queen(pose) => {
            numbers(svg, &format!(r#"<path d="{QUEEN_PATH}" transform="matrix("#), &pose.matrix())?;
            svg.push(')');
        }
    }
    svg.write_char('"')
}
