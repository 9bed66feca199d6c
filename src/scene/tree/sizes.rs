//! How much of a node there is room to show.

use super::Style;
use crate::scene::Point;

/// A small board's share of a level's height.
const BOARD_HEIGHT: f32 = 0.59;
/// The lengths are in pixels of the look. Beside a small board is room for its edge's label.
const LABEL_ROOM: f32 = 12.0;
const SMALLEST_CELL: f32 = 4.2;
const SMALLEST_BOARD: f32 = 18.0;
/// The least room for a square that holds a cross, and the room that it gets in a followed search.
const SMALLEST_SLOT: f32 = 4.8;
const FOLLOWED_SLOT: f32 = 10.5;
const WIDEST_FOLLOWED: f32 = 130.0;
/// Leaves closer together than this cannot be told apart as nodes.
const CLOSEST_NODES: f32 = 9.0;

/// The measures that all nodes share.
#[derive(Clone, Copy)]
pub struct Sizes {
    pub style: Style,
    /// From a node's middle to its right side and its bottom.
    pub half: Point,
    /// The width given to each square of a node's line, or 0 where they are not shown.
    pub slot: f32,
    /// From a node's middle down to those squares.
    pub drop: f32,
}

/// What the sizes depend on, other than the zoom.
#[derive(Clone, Copy)]
pub struct Room {
    pub n: f32,
    /// The height of a level.
    pub level: f32,
    pub scale: f32,
    /// Whether the search refuses squares, which are then worth room of their own.
    pub refuses: bool,
    /// Whether nodes must be boards, however small.
    pub needs_boards: bool,
}

impl Room {
    fn fits_board(self, side: f32) -> bool {
        self.needs_boards || side >= (self.n * SMALLEST_CELL).max(SMALLEST_BOARD) * self.scale
    }

    /// The width that a leaf would like.
    pub fn wanted(self) -> f32 {
        let (side, slots) =
            (self.level * BOARD_HEIGHT, (self.n * FOLLOWED_SLOT).min(WIDEST_FOLLOWED) * self.scale);
        match self.sizes(f32::MAX) {
            Sizes { style: Style::Boards, .. } => {
                (side + LABEL_ROOM * self.scale * 1.3).max(slots * f32::from(self.refuses))
            }
            Sizes { style: Style::Lines, slot, .. } => slots.min(slot * self.n * 1.2),
            Sizes { half, .. } => (half.x * 3.4).max(CLOSEST_NODES * self.scale * 1.5),
        }
    }

    /// The most that fits when a leaf is `unit` wide.
    pub fn sizes(self, unit: f32) -> Sizes {
        let Self { n, level, scale, .. } = self;
        let side = (unit * 0.76).min(unit - LABEL_ROOM * scale).min(level * BOARD_HEIGHT).max(1.0);
        let slot =
            |wanted: f32| Some((unit * 0.88 / n).min(wanted)).filter(|&slot| slot >= SMALLEST_SLOT * scale);
        let plain =
            |style, radius| Sizes { style, half: Point::new(radius, radius), slot: 0.0, drop: radius };
        if unit < CLOSEST_NODES * scale {
            plain(Style::Bands, 0.0)
        } else if self.fits_board(side) {
            let slot = slot((side / n).max(SMALLEST_SLOT * 1.4 * scale));
            let drop = side / 2.0 + slot.map_or(0.0, |_| (level - side) * 0.32);
            Sizes { slot: slot.unwrap_or(0.0), drop, ..plain(Style::Boards, side / 2.0) }
        } else if let Some(slot) = slot((level * 0.42).min(15.0 * scale)).filter(|_| self.refuses) {
            Sizes {
                style: Style::Lines,
                half: Point::new(slot * (n / 2.0 + 0.15), slot * 0.66),
                slot,
                drop: 0.0,
            }
        } else {
            plain(Style::Dots, (level * 0.21).min(unit * 0.3).min(11.0 * scale))
        }
    }
}
