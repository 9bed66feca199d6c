//! The big board at one step, in layers from the squares up.

mod ground;
mod lines;
mod look;
mod marks;
mod pieces;

pub use look::{Carried, Detail, Indices, Look};

use super::motion::Motion;
use super::{Grid, Point, Scene};
use crate::Event;
use crate::board::{Square, Squares};
use crate::source::Moment;

/// The room round the squares, as shares of the picture's width.
#[cfg_attr(feature = "js", derive(serde::Serialize))]
pub struct Margins {
    /// Above and on the left, for the labels.
    pub gutter: f64,
    /// On the other two sides, for outlines.
    pub rim: f64,
}

pub const MARGINS: Margins = Margins { gutter: 0.056, rim: 0.008 };

/// The board in a square picture `size` pixels wide.
pub fn draw(moment: &Moment, size: f32, look: &Look, motion: &Motion) -> Scene {
    let mut board = Board::new(moment, size, look, motion);
    board.chequer();
    match look.detail {
        Detail::Blur => board.lingering_queens(),
        Detail::Glimpse => board.small_queens(),
        Detail::Full | Detail::Sparse => board.explain(),
    }
    board.labels();
    board.scene
}

struct Board<'a> {
    scene: Scene,
    grid: Grid,
    /// The width of an ordinary line.
    pen: f32,
    moment: &'a Moment,
    look: &'a Look,
    motion: &'a Motion,
    /// The queens who stand on the board, which a carried one does not.
    queens: Squares,
    /// The event to mark, if the picture is of a step.
    event: Option<Event>,
    solved: bool,
}

impl<'a> Board<'a> {
    fn new(moment: &'a Moment, size: f32, look: &'a Look, motion: &'a Motion) -> Self {
        let (gutter, width) =
            (size * MARGINS.gutter as f32, size * (1.0 - MARGINS.gutter - MARGINS.rim) as f32);
        let grid = Grid::new(moment.n, Point::new(gutter, gutter), width, size * 0.016);
        let pen = (grid.cell * 0.055).min(size * 0.0066).max(look.scale * 1.2);
        let carried = look.carried.and_then(|carried| carried.from);
        let queens = moment.snapshot.queens.filter(&|queen| Some(queen) != carried);
        let explains = matches!(look.detail, Detail::Full | Detail::Sparse);
        let event = moment.event().filter(|_| explains && !look.still);
        let solved = (look.still || event == Some(Event::Solution)) && queens.is_solution(moment.n);
        Self { scene: Scene::default(), grid, pen, moment, look, motion, queens, event, solved }
    }

    fn explain(&mut self) {
        if self.is_shaded() {
            self.light_and_shade();
        }
        self.highlights();
        if !self.look.quiz {
            self.rays();
        }
        self.current_line();
        self.attacks();
        self.misjudgement();
        self.pointer();
        self.tried_squares();
        self.hints();
        self.standing_queens();
        self.event();
        self.indices();
        self.conflicts();
        self.carried_queen();
    }

    fn is_shaded(&self) -> bool {
        self.look.detail == Detail::Full && !self.look.quiz
    }

    /// The square at `index` along one of the search's lines. It also takes a square back to those two.
    fn on_line(&self, line: u8, index: u8) -> Square {
        if self.moment.by_columns { Square::new(index, line) } else { Square::new(line, index) }
    }
}
