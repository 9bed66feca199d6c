//! The choices that a picture of the board leaves open.

use crate::scene::Labels;
use crate::{Square, Squares, names};

names! {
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

names! {
    /// The number printed in every square.
    pub enum Indices {
        None = "none",
        /// `row + col`, the same all along a rising diagonal.
        Sum = "sum",
        /// `row - col + n - 1`, the same all along a falling one.
        Difference = "difference",
    }
}

/// A queen who is being dragged.
#[derive(Clone, Copy)]
pub struct Carried {
    pub from: Option<Square>,
    /// Where her middle is, in squares from the board's top left corner.
    pub x: f32,
    pub y: f32,
}

/// Every square in it must be on the board.
pub struct Look {
    pub detail: Detail,
    /// How far the step's animation has got, from 0 to 1.
    pub phase: f32,
    pub labels: Labels,
    pub indices: Indices,
    /// Hides all that tells which squares are safe, or which comes next.
    pub quiz: bool,
    /// Shows a position, and not the step that led to it.
    pub still: bool,
    /// Squares that a panel points at.
    pub lit: Squares,
    /// Squares recommended to the viewer.
    pub hints: Squares,
    pub pointer: Option<Square>,
    pub carried: Option<Carried>,
    /// The picture's pixels in one CSS pixel.
    pub scale: f32,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            detail: Detail::Full,
            phase: 1.0,
            labels: Labels::FromZero,
            indices: Indices::None,
            quiz: false,
            still: false,
            lit: Squares::default(),
            hints: Squares::default(),
            pointer: None,
            carried: None,
            scale: 1.0,
        }
    }
}
