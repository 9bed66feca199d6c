use super::{Figure, Ink, Point, Pose, Scene};
use crate::board::Square;

/// Below this many pixels a square, a queen cannot be made out and is drawn as a dot.
const SMALLEST_QUEEN: f32 = 17.0;

/// Where a board's squares lie. Their edges fall on whole pixels, so that they are sharp.
#[derive(Clone, Copy)]
pub struct Grid {
    pub n: u8,
    pub corner: Point,
    pub cell: f32,
    /// The radius of the board's four corners.
    pub rounding: f32,
}

impl Grid {
    pub fn new(n: u8, corner: Point, width: f32, rounding: f32) -> Self {
        let cell = width / f32::from(n);
        Self { n, corner, cell, rounding: rounding.min(cell * 0.4) }
    }

    #[inline(never)]
    fn crossing(&self, row: u8, col: u8) -> Point {
        let Point { x, y } = self.corner.moved(f32::from(col) * self.cell, f32::from(row) * self.cell);
        Point::new(x.round_ties_even(), y.round_ties_even())
    }

    #[inline(never)]
    pub fn centre(&self, Square { row, col }: Square) -> Point {
        self.crossing(row, col).toward(self.crossing(row + 1, col + 1), 0.5)
    }

    /// The block of squares from `first` to `last`, shrunk by `inset` on every side.
    #[inline(never)]
    pub fn block(&self, first: Square, last: Square, inset: f32, radius: f32) -> Figure {
        let (near, far) = (self.crossing(first.row, first.col), self.crossing(last.row + 1, last.col + 1));
        Figure::rounded(near.moved(inset, inset), far.moved(-inset, -inset), radius)
    }

    pub fn whole(&self, inset: f32) -> Figure {
        let last = Square::new(self.n - 1, self.n - 1);
        self.block(Square::new(0, 0), last, inset, (self.rounding - inset).max(0.0))
    }

    /// A whole square, rounded where it makes a corner of the board.
    fn square(&self, Square { row, col }: Square) -> Figure {
        let last = self.n - 1;
        let corners = [(0, 0), (0, last), (last, last), (last, 0)];
        let radii = corners.map(|corner| if corner == (row, col) { self.rounding } else { 0.0 });
        Figure::Rect(self.crossing(row, col), self.crossing(row + 1, col + 1), radii)
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let n = u16::from(self.n);
        (0..n * n).map(move |index| Square::new((index / n) as u8, (index % n) as u8))
    }

    pub fn chequer(&self, scene: &mut Scene) {
        scene.fill(self.whole(0.0), Ink::LightSquare);
        for square in self.squares().filter(|square| (square.row + square.col) % 2 == 1) {
            scene.fill(self.square(square), Ink::DarkSquare);
        }
    }

    /// A queen on a small board.
    pub fn token(&self, scene: &mut Scene, queen: Square, ink: Ink) {
        let centre = self.centre(queen);
        if self.cell < SMALLEST_QUEEN {
            scene.fill(Figure::Disc(centre, self.cell * 0.38), ink);
        } else {
            scene.fill(Figure::Queen(Pose::upright(centre, self.cell)), ink);
        }
    }
}
