//! A state as plain shapes, which the canvas painter and the SVG writer both draw.

pub mod board;
mod grid;
pub mod motion;
pub mod svg;
pub mod tree;

pub use grid::Grid;

/// The queen, as SVG path data in a box 100 wide: five pearls, a crown, a collar and a foot.
pub const QUEEN_PATH: &str = "M29 66 17 35a6 6 0 1 1 5-2l13 17-2-24a6 6 0 1 1 6-1l7 23 1-26a6 6 0 1 1 6 0l1 26 7-23\
a6 6 0 1 1 6 1l-2 24 13-17a6 6 0 1 1 5 2L71 66zM30 69h40l-2 7H32zM29 79h42q6 1 6 9H23q0-8 6-9z";

/// How far the middle of a digit lies above its baseline, as a share of the type size.
pub const DIGIT_MIDDLE: f32 = 0.36;

crate::names! {
    /// A colour's role. The palette lists its colours in this order.
    pub enum Ink {
        Surface = "surface",
        Muted = "muted",
        LightSquare = "light-square",
        DarkSquare = "dark-square",
        Shade = "shade",
        Queen = "queen",
        QueenEdge = "queen-edge",
        Accent = "accent",
        Bad = "bad",
        Good = "good",
    }
}

#[derive(Clone, Copy, Default)]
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
}

#[derive(Clone, Copy)]
pub enum Figure {
    /// Its top left and bottom right corners.
    Rect(Point, Point),
    Line(Point, Point),
    /// Its apex and the ends of its base.
    Wedge(Point, Point, Point),
    /// Its centre and radius.
    Disc(Point, f32),
    /// Her centre and the width of her box.
    Queen(Point, f32),
    /// Its centre, type size and value.
    Number(Point, f32, u8),
}

#[derive(Clone, Copy)]
pub struct Shape {
    pub figure: Figure,
    pub ink: Ink,
    pub alpha: f32,
    /// The width of its outline; at 0 it is filled instead.
    pub stroke: f32,
}

/// Shapes from back to front, measured in pixels.
#[derive(Default)]
pub struct Scene {
    pub shapes: Vec<Shape>,
}

impl Scene {
    #[inline(never)]
    pub fn add(&mut self, figure: Figure, ink: Ink, alpha: f32, stroke: f32) {
        self.shapes.push(Shape { figure, ink, alpha, stroke });
    }

    pub fn fill(&mut self, figure: Figure, ink: Ink) {
        self.add(figure, ink, 1.0, 0.0);
    }

    pub fn outline(&mut self, figure: Figure, ink: Ink, width: f32) {
        self.add(figure, ink, 1.0, width.max(1.0));
    }

    pub fn queen(&mut self, centre: Point, size: f32, ink: Ink, alpha: f32) {
        self.add(Figure::Queen(centre, size), Ink::QueenEdge, alpha * alpha, size * 0.05);
        self.add(Figure::Queen(centre, size), ink, alpha, 0.0);
    }

    pub fn cross(&mut self, centre: Point, reach: f32, ink: Ink, width: f32) {
        for slope in [reach, -reach] {
            self.outline(Figure::Line(centre.moved(-reach, -slope), centre.moved(reach, slope)), ink, width);
        }
    }

    /// A tick in a disc: the mark of a solution.
    pub fn badge(&mut self, centre: Point, radius: f32) {
        self.fill(Figure::Disc(centre, radius), Ink::Good);
        let corner = centre.moved(-0.12 * radius, 0.4 * radius);
        for end in [centre.moved(-0.48 * radius, 0.0), centre.moved(0.48 * radius, -0.36 * radius)] {
            self.outline(Figure::Line(corner, end), Ink::Surface, radius * 0.26);
        }
    }
}
