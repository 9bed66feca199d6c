//! A state as plain shapes, which the canvas painter and the SVG writer both draw.

pub mod board;
mod glyphs;
mod grid;
mod labels;
pub mod motion;
mod shape;
pub mod svg;
pub mod tree;

pub use glyphs::QUEEN_PATH;
pub use grid::Grid;
pub use labels::Labels;
pub use shape::{Figure, Point, Pose, Scene, Shape};

/// How far the middle of a digit lies above its baseline, as a share of the type size.
pub const DIGIT_MIDDLE: f32 = 0.36;

crate::names! {
    /// A colour's role. The palette lists its colours in this order.
    pub enum Ink {
        Surface = "surface",
        Text = "text",
        Muted = "muted",
        LightSquare = "light-square",
        DarkSquare = "dark-square",
        /// A square that no queen attacks, while others are in shadow.
        Safe = "safe",
        Shade = "shade",
        Queen = "queen",
        QueenEdge = "queen-edge",
        Accent = "accent",
        Bad = "bad",
        Good = "good",
        /// An attack along a row or a column.
        Straight = "straight",
        /// An attack along a diagonal that runs down to the right.
        Falling = "falling",
        /// An attack along a diagonal that runs up to the right.
        Rising = "rising",
    }
}

/// `clamp` without its panic, whose message would bring float formatting into the wasm.
pub(crate) fn within(value: f32, least: f32, most: f32) -> f32 {
    value.max(least).min(most)
}
