//! What a picture remembers from frame to frame: who has just come or gone, and where queens linger.

use super::within;
use crate::board::{Square, Squares};

/// Seconds for a square's warmth to move most of the way to its queen being there or not. It is
/// slow enough that nothing can flash.
const MEMORY: f32 = 0.7;

#[derive(Default)]
pub struct Motion {
    current: Squares,
    /// The board before the last change.
    pub previous: Squares,
    warmth: Vec<f32>,
}

impl Motion {
    /// Notes the board at a new step.
    pub fn show(&mut self, queens: &Squares) {
        self.previous = std::mem::replace(&mut self.current, *queens);
    }

    /// Blends a board into the average over the last moments.
    pub fn linger(&mut self, queens: &Squares, seconds: f32) {
        let blend = if self.warmth.is_empty() { 1.0 } else { within(seconds / MEMORY, 0.0, 0.15) };
        self.warmth.resize(1024, 0.0);
        for (code, warmth) in self.warmth.iter_mut().enumerate() {
            let present = queens.contains(Square::unpack(code as u16));
            *warmth += (f32::from(u8::from(present)) - *warmth) * blend;
        }
    }

    pub fn forget(&mut self) {
        self.warmth.clear();
    }

    /// How much of the last moments a queen has stood on the square, from 0 to 1.
    pub fn warmth(&self, square: Square) -> f32 {
        self.warmth.get(usize::from(square.pack())).copied().unwrap_or(0.0)
    }
}

/// How far a stretch of an animation has got, from 0 before `start` to 1 after `end`.
pub fn during(phase: f32, start: f32, end: f32) -> f32 {
    within((phase - start) / (end - start), 0.0, 1.0)
}

/// Fast at first, and coming gently to rest.
pub fn eased(progress: f32) -> f32 {
    progress * (2.0 - progress)
}

/// Out and back: 0 at both ends, and 1 half way.
pub fn bump(progress: f32) -> f32 {
    4.0 * progress * (1.0 - progress)
}
