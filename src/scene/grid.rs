use super::{Figure, Ink, Point, Scene};
use crate::board::{Square, Squares};

/// Where a board's squares lie. Their edges fall on whole pixels, so that they are sharp.
#[derive(Clone, Copy)]
pub struct Grid {
    pub n: u8,
    pub corner: Point,
    pub cell: f32,
}

impl Grid {
    pub fn new(n: u8, corner: Point, width: f32) -> Self {
        Self { n, corner, cell: width / f32::from(n) }
    }

    #[inline(never)]
    fn crossing(&self, row: u8, col: u8) -> Point {
        let Point { x, y } = self.corner.moved(f32::from(col) * self.cell, f32::from(row) * self.cell);
        Point::new(x.round_ties_even(), y.round_ties_even())
    }

    #[inline(never)]
    pub fn centre(&self, square: Square) -> Point {
        self.corner
            .moved((f32::from(square.col) + 0.5) * self.cell, (f32::from(square.row) + 0.5) * self.cell)
    }

    /// The block of squares from `first` to `last`, shrunk by `inset` on every side.
    #[inline(never)]
    pub fn block(&self, first: Square, last: Square, inset: f32) -> Figure {
        let (near, far) = (self.crossing(first.row, first.col), self.crossing(last.row + 1, last.col + 1));
        Figure::Rect(near.moved(inset, inset), far.moved(-inset, -inset))
    }

    pub fn square(&self, square: Square, inset: f32) -> Figure {
        self.block(square, square, inset)
    }

    pub fn whole(&self, inset: f32) -> Figure {
        self.block(Square::new(0, 0), Square::new(self.n - 1, self.n - 1), inset)
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let n = u16::from(self.n);
        (0..n * n).map(move |index| Square::new((index / n) as u8, (index % n) as u8))
    }

    pub fn chequer(&self, scene: &mut Scene) {
        scene.fill(self.whole(0.0), Ink::LightSquare);
        for square in self.squares().filter(|square| (square.row + square.col) % 2 == 1) {
            scene.fill(self.square(square, 0.0), Ink::DarkSquare);
        }
    }

    /// A small board with nothing on it but queens, who become dots when too small to make out.
    pub fn miniature(&self, scene: &mut Scene, queens: &Squares) {
        self.chequer(scene);
        for queen in queens.iter() {
            let centre = self.centre(queen);
            let figure = if self.cell < 16.0 {
                Figure::Disc(centre, self.cell * 0.4)
            } else {
                Figure::Queen(centre, self.cell)
            };
            scene.fill(figure, Ink::Queen);
        }
    }
}
