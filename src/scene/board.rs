//! The big board at one step.

use super::motion::Motion;
use super::{Figure, Grid, Ink, Point, Scene};
use crate::Event;
use crate::board::{Square, Squares, bits, has};
use crate::source::Moment;

/// The share of the picture's width left for the numbers above and beside the board.
pub const GUTTER: f32 = 0.052;
/// The share left on the other two sides, for outlines.
pub const RIM: f32 = 0.008;

crate::names! {
    /// How much a picture shows. The faster the steps come, the less may change between them.
    pub enum Detail {
        Full = "full",
        /// No shading, and no fill as large as a square.
        Sparse = "sparse",
        /// Only where queens have been standing.
        Blur = "blur",
        /// Only the queens, and small: for a drag, which must be followed exactly at any rate.
        Glimpse = "glimpse",
    }
}

pub struct Look<'a> {
    pub size: f32,
    pub detail: Detail,
    pub motion: &'a Motion,
    /// How far queens have got with coming and going, from 0 to 1.
    pub settled: f32,
    /// Squares that a panel points at.
    pub lit: Squares,
    /// Squares recommended to the viewer.
    pub hints: Squares,
}

pub fn draw(moment: &Moment, look: &Look) -> Scene {
    let gutter = look.size * GUTTER;
    let grid = Grid::new(moment.n, Point::new(gutter, gutter), look.size * (1.0 - GUTTER - RIM));
    let pen = (grid.cell * 0.055).min(look.size * 0.008);
    let mut board = Board { scene: Scene::default(), grid, pen, moment, look };
    board.scene.fill(Figure::Rect(Point::default(), Point::new(look.size, look.size)), Ink::Surface);
    grid.chequer(&mut board.scene);
    if look.detail == Detail::Blur {
        board.numbers(None);
        board.lingering_queens();
    } else if look.detail == Detail::Glimpse {
        board.numbers(None);
        for queen in moment.snapshot.queens.iter() {
            board.scene.queen(grid.centre(queen), grid.cell * 0.66, Ink::Queen, 1.0);
        }
    } else {
        board.numbers(moment.event().and_then(Event::square));
        board.ground();
        board.current_line();
        board.attack_lines();
        board.queens();
        board.event();
    }
    board.scene
}

struct Board<'a> {
    scene: Scene,
    grid: Grid,
    /// The width of a line.
    pen: f32,
    moment: &'a Moment,
    look: &'a Look<'a>,
}

impl Board<'_> {
    fn numbers(&mut self, active: Option<Square>) {
        let middle = self.grid.corner.x * 0.48;
        // Where they would be too small to read, every other number gives way to its neighbours.
        let stride = if self.grid.cell < 15.0 { 2 } else { 1 };
        let widest = if self.grid.n > 10 { 1.15 } else { 1.45 };
        let size = (middle * widest).min(self.grid.cell * 0.6 * f32::from(stride));
        for index in (0..self.grid.n).filter(|index| index % stride == 0) {
            let along = self.grid.centre(Square::new(index, index)).x;
            let places = [
                (Point::new(middle, along), active.map(|at| at.row)),
                (Point::new(along, middle), active.map(|at| at.col)),
            ];
            for (place, active) in places {
                let ink = if active == Some(index) { Ink::Accent } else { Ink::Muted };
                self.scene.fill(Figure::Number(place, size, index), ink);
            }
        }
    }

    /// What lies on the squares, under the queens.
    fn ground(&mut self) {
        let Self { scene, grid, moment, look, pen } = self;
        let (full, solved) = (look.detail == Detail::Full, moment.is_true_solution());
        for square in grid.squares() {
            let (centre, occupied) = (grid.centre(square), moment.snapshot.queens.contains(square));
            if look.lit.contains(square) {
                scene.add(grid.square(square, 0.0), Ink::Accent, 0.3, 0.0);
                scene.outline(grid.square(square, *pen * 2.0), Ink::Accent, *pen * 0.5);
            } else if full && solved && occupied {
                scene.add(grid.square(square, 0.0), Ink::Good, 0.3, 0.0);
            } else if full && !solved && !occupied && !has(moment.safe[usize::from(square.row)], square.col) {
                scene.add(grid.square(square, 0.0), Ink::Shade, 0.38, 0.0);
                scene.add(Figure::Disc(centre, grid.cell * 0.045), Ink::Queen, 0.65, 0.0);
            }
            if look.hints.contains(square) {
                scene.badge(centre, grid.cell * 0.2);
            }
        }
    }

    fn line_outline(&mut self, line: u8, by_columns: bool, ink: Ink) {
        let [first, last] = [0, self.grid.n - 1].map(|index| on_line(line, index, by_columns));
        self.scene.outline(self.grid.block(first, last, 0.0), ink, self.pen * 0.8);
    }

    fn current_line(&mut self) {
        let moment = self.moment;
        let just_placed = matches!(moment.event(), Some(Event::Place(_)));
        let mut levels = moment.levels.iter().rev();
        if just_placed
            && let Some(line) = levels.next().and_then(|level| level.line)
            && moment.dead_end
            && self.look.detail == Detail::Full
        {
            self.line_outline(line, moment.by_columns, Ink::Bad);
        }
        let Some(level) = levels.next().filter(|_| moment.event().is_some() && !moment.snapshot.done) else {
            return;
        };
        let Some(line) = level.line else { return };
        self.line_outline(line, moment.by_columns, Ink::Accent);
        for index in bits(level.visited & !level.pending) {
            let square = on_line(line, index, moment.by_columns);
            let (centre, reach) = (self.grid.centre(square), self.grid.cell * 0.12);
            if moment.event().and_then(Event::square) == Some(square) {
                continue;
            } else if has(level.accepted, index) {
                self.scene.outline(Figure::Disc(centre, reach * 1.3), Ink::Queen, self.pen * 0.7);
            } else {
                self.scene.cross(centre, reach, Ink::Queen, self.pen * 0.7);
            }
        }
    }

    fn attack_line(&mut self, from: Square, to: Square) {
        let line = Figure::Line(self.grid.centre(from), self.grid.centre(to));
        self.scene.add(line, Ink::QueenEdge, 0.7, self.pen * 1.9);
        self.scene.outline(line, Ink::Bad, self.pen);
    }

    fn ring(&mut self, square: Square, ink: Ink) {
        self.scene.outline(
            Figure::Disc(self.grid.centre(square), self.grid.cell * 0.46),
            ink,
            self.pen * 0.8,
        );
    }

    fn attack_lines(&mut self) {
        let moment = self.moment;
        for &[first, second] in &moment.clashes {
            self.attack_line(first, second);
            self.ring(first, Ink::Bad);
            self.ring(second, Ink::Bad);
        }
        for row in bits(moment.empty_rows) {
            self.line_outline(row, false, Ink::Bad);
        }
        if let Some(Event::Reject(square)) = moment.event() {
            for blocker in moment.blockers.iter() {
                self.attack_line(blocker, square);
                self.ring(blocker, Ink::Bad);
            }
        }
    }

    fn queens(&mut self) {
        let Self { scene, grid, moment, look, pen } = self;
        let rise = 1.0 - look.settled;
        for square in grid.squares() {
            let centre = grid.centre(square);
            let lifted = |height: f32| centre.moved(0.0, -0.45 * grid.cell * height * height);
            let (is_there, was_there) =
                (moment.snapshot.queens.contains(square), look.motion.previous.contains(square));
            if moment.pins.contains(square) {
                scene.outline(grid.square(square, *pen * 1.2), Ink::Queen, *pen * 0.6);
                scene.queen(centre, grid.cell * 0.84, Ink::Accent, 1.0);
            } else if is_there {
                let height = if was_there { 0.0 } else { rise };
                scene.queen(lifted(height), grid.cell * 0.94, Ink::Queen, 1.0 - height * height);
            } else if was_there && rise > 0.0 {
                scene.queen(lifted(look.settled), grid.cell * 0.94, Ink::Queen, rise);
            } else if moment.stale.contains(square) {
                scene.outline(Figure::Queen(centre, grid.cell * 0.9), Ink::Bad, *pen * 0.4);
            }
        }
    }

    fn event(&mut self) {
        let Self { scene, grid, moment, pen, .. } = self;
        let corner = Point::new(grid.corner.x * 0.48, grid.corner.y * 0.48);
        match moment.event() {
            Some(Event::Place(square)) => {
                scene.outline(grid.square(square, *pen * 0.5), Ink::Accent, *pen * 1.2)
            }
            Some(Event::Remove(square)) => {
                let centre = grid.centre(square);
                scene.outline(Figure::Queen(centre, grid.cell * 0.9), Ink::Accent, *pen * 0.5);
            }
            Some(Event::Reject(square)) => {
                let centre = grid.centre(square);
                scene.add(Figure::Queen(centre, grid.cell * 0.9), Ink::Queen, 0.25, 0.0);
                scene.cross(centre, grid.cell * 0.2, Ink::QueenEdge, *pen * 2.6);
                scene.cross(centre, grid.cell * 0.2, Ink::Bad, *pen * 1.6);
            }
            Some(_) if moment.is_true_solution() => {
                scene.outline(grid.whole(0.0), Ink::Good, *pen * 1.2);
                scene.badge(corner, corner.x * 0.9);
            }
            Some(_) => scene.cross(corner, corner.x * 0.5, Ink::Bad, corner.x * 0.3),
            None => {}
        }
    }

    fn lingering_queens(&mut self) {
        let Self { scene, grid, look, moment, .. } = self;
        for square in grid.squares() {
            let (centre, warmth) = (grid.centre(square), look.motion.warmth(square));
            let solid = ((warmth - 0.5) * 2.5).clamp(0.0, 1.0);
            if warmth > 0.004 && solid < 1.0 {
                scene.add(
                    Figure::Disc(centre, grid.cell * 0.46 * warmth.sqrt()),
                    Ink::Accent,
                    0.8 * (1.0 - solid),
                    0.0,
                );
            }
            if solid > 0.0 {
                let ink = if moment.pins.contains(square) { Ink::Accent } else { Ink::Queen };
                scene.queen(centre, grid.cell * 0.94, ink, solid);
            }
        }
    }
}

fn on_line(line: u8, index: u8, by_columns: bool) -> Square {
    if by_columns { Square::new(index, line) } else { Square::new(line, index) }
}
