//! The few kinds of shape that every picture is made of.

use super::Ink;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub const fn moved(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    /// The point that is `share` of the way to `other`.
    pub fn toward(self, other: Self, share: f32) -> Self {
        self.moved((other.x - self.x) * share, (other.y - self.y) * share)
    }

    pub fn distance(self, other: Self) -> f32 {
        let (across, down) = (other.x - self.x, other.y - self.y);
        (across * across + down * down).sqrt()
    }
}

/// How a queen stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub centre: Point,
    /// The width of her box.
    pub size: f32,
    /// The share of her height that she loses, and gains in width, as she lands.
    pub squash: f32,
    /// A small clockwise turn, in radians.
    pub tilt: f32,
}

impl Pose {
    pub const fn upright(centre: Point, size: f32) -> Self {
        Self { centre, size, squash: 0.0, tilt: 0.0 }
    }

    /// The transform, as canvas and SVG take it, of a path drawn in a box 100 wide. It keeps her foot still.
    pub fn matrix(&self) -> [f32; 6] {
        const FOOT: Point = Point::new(50.0, 88.0);
        let unit = self.size / 100.0;
        let (wide, tall) = (unit * (1.0 + self.squash), unit * (1.0 - self.squash));
        let [a, b, c, d] = [wide, wide * self.tilt, -tall * self.tilt, tall];
        let foot = self.centre.moved(0.0, (FOOT.y - 50.0) * unit);
        [a, b, c, d, foot.x - a * FOOT.x - c * FOOT.y, foot.y - b * FOOT.x - d * FOOT.y]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// Its top left and bottom right corners, and the radius of each corner, clockwise from the first.
    Rect(Point, Point, [f32; 4]),
    /// Straight lines through the points.
    Path(Vec<Point>),
    /// A cubic Bézier curve.
    Curve([Point; 4]),
    /// Its centre and radius.
    Disc(Point, f32),
    Queen(Pose),
    /// Its centre, type size and characters, which are only ever digits, letters and separators.
    Text(Point, f32, String),
}

impl Figure {
    pub fn line(from: Point, to: Point) -> Self {
        Self::Path(vec![from, to])
    }

    pub const fn rounded(near: Point, far: Point, radius: f32) -> Self {
        Self::Rect(near, far, [radius; 4])
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub figure: Figure,
    pub ink: Ink,
    pub alpha: f32,
    /// The width of its outline; at 0 it is filled instead.
    pub stroke: f32,
    /// The length of each dash and gap of its outline; at 0 it is unbroken.
    pub dash: f32,
}

impl Shape {
    pub fn faded(&mut self, alpha: f32) -> &mut Self {
        self.alpha *= alpha;
        self
    }

    pub fn dashed(&mut self) -> &mut Self {
        self.dash = self.stroke * 2.6;
        self
    }
}

/// Shapes from back to front, measured in pixels.
#[derive(Debug, Default)]
pub struct Scene {
    pub shapes: Vec<Shape>,
}

impl Scene {
    pub fn fill(&mut self, figure: Figure, ink: Ink) -> &mut Shape {
        self.outline(figure, ink, 0.0)
    }

    #[inline(never)]
    pub fn outline(&mut self, figure: Figure, ink: Ink, stroke: f32) -> &mut Shape {
        let index = self.shapes.len();
        self.shapes.push(Shape { figure, ink, alpha: 1.0, stroke, dash: 0.0 });
        &mut self.shapes[index]
    }

    pub fn text(&mut self, at: Point, size: f32, text: String, ink: Ink) -> &mut Shape {
        self.fill(Figure::Text(at, size, text), ink)
    }

    /// Fades every shape from the one at `first` on.
    pub fn fade_from(&mut self, first: usize, alpha: f32) {
        for shape in &mut self.shapes[first..] {
            shape.faded(alpha);
        }
    }
}
