//! The squares. Queens put the board in shadow, and the squares that are still safe stay lit.

use super::{Board, Detail};
use crate::Event;
use crate::board::{Marks, Square, has};
use crate::scene::motion::{bump, during, eased};
use crate::scene::{Figure, Ink};

/// How much of the shade's colour an attacked square takes.
const SHADE: f32 = 0.4;
/// Squares narrower than this many CSS pixels have no room for round corners or an edge.
const SMALLEST_TILE: f32 = 23.0;

impl Board<'_> {
    pub(super) fn chequer(&mut self) {
        self.scene.fill(self.grid.whole(-self.look.scale), Ink::Muted).faded(0.5);
        self.grid.chequer(&mut self.scene);
    }

    /// A square with a margin round it, shrunk to `share` of its size.
    pub(super) fn tile(&self, square: Square, share: f32) -> Figure {
        let cell = self.grid.cell;
        let margin = (cell * 0.04).max(self.look.scale * 0.6).round_ties_even();
        let radius = if self.has_fine_tiles() { (cell * 0.13).min(self.grid.rounding * 1.2) } else { 0.0 };
        self.grid.block(square, square, margin + (cell / 2.0 - margin) * (1.0 - share), radius)
    }

    fn has_fine_tiles(&self) -> bool {
        self.grid.cell >= SMALLEST_TILE * self.look.scale
    }

    pub(super) fn light_and_shade(&mut self) {
        let phase = self.look.phase;
        let before = if self.look.carried.is_some() { &self.queens } else { &self.motion.previous };
        let [was, is] = [!before.is_empty(), !self.queens.is_empty() && !self.solved].map(f32::from);
        let depth = was + (is - was) * eased(during(phase, 0.0, 0.7));
        if depth == 0.0 {
            return;
        }
        self.scene.fill(self.grid.whole(0.0), Ink::Shade).faded(SHADE * depth);
        let (then, now) = (Marks::of(before), Marks::of(&self.queens));
        let origin = self.event.and_then(Event::square).map(|square| self.grid.centre(square));
        let width = self.grid.cell * f32::from(self.grid.n);
        for square in self.grid.squares() {
            // The change spreads outward from the queen who made it.
            let delay = origin.map_or(0.0, |origin| origin.distance(self.grid.centre(square)) / width * 0.25);
            let changed = during(phase, 0.25 + delay, 0.62 + delay);
            let [was, is] = [then, now].map(|marks| f32::from(marks.allows(square)));
            let light = was + (is - was) * changed;
            if light > 0.0 {
                self.safe_tile(square, light, light * depth);
            }
        }
    }

    fn safe_tile(&mut self, square: Square, light: f32, alpha: f32) {
        let hairline = (self.pen * 0.35).max(self.look.scale);
        if self.is_out_of_domain(square) {
            let tile = self.tile(square, 0.7);
            self.scene.fill(tile.clone(), Ink::Safe).faded(alpha * 0.3);
            self.scene.outline(tile, Ink::Queen, hairline * 1.2).dashed().faded(alpha * 0.8);
            return;
        }
        let tile = self.tile(square, 0.8 + 0.2 * light);
        if self.has_fine_tiles() {
            self.scene.outline(tile.clone(), Ink::Queen, hairline * 2.0).faded(alpha * alpha * 0.68);
        }
        self.scene.fill(tile, Ink::Safe).faded(alpha);
    }

    /// Whether look-ahead has ruled out a square that no queen attacks.
    fn is_out_of_domain(&self, square: Square) -> bool {
        let Square { row: line, col: index } = self.on_line(square.row, square.col);
        let safe = has(self.moment.safe[usize::from(square.row)], square.col);
        safe && self.moment.domains.as_ref().is_some_and(|domains| !has(domains[usize::from(line)], index))
    }

    /// Tints a square and outlines it. At speed there is only the outline, which is too thin to flash.
    pub(super) fn highlight(&mut self, square: Square, ink: Ink, strength: f32) {
        let tile = self.tile(square, 0.98);
        if self.look.detail == Detail::Full {
            self.scene.fill(tile.clone(), Ink::LightSquare).faded(strength);
            self.scene.fill(tile.clone(), ink).faded(if self.solved { 0.42 } else { 0.26 } * strength);
        }
        self.scene.outline(tile, ink, self.pen * 0.8).faded(strength);
    }

    pub(super) fn highlights(&mut self) {
        for square in self.look.lit.iter() {
            let tile = self.tile(square, 0.92);
            if self.look.detail == Detail::Full {
                self.scene.fill(tile.clone(), Ink::Accent).faded(0.2);
            }
            self.scene.outline(tile, Ink::Accent, self.pen * 0.6);
        }
        let (queens, attacks) = (self.queens, &self.moment.attacks);
        for queen in queens.iter() {
            let is_in_trouble = attacks.iter().any(|attack| {
                attack.to == queen && queens.contains(attack.from)
                    || attack.from == queen && queens.contains(attack.to)
            });
            if self.solved {
                self.highlight(queen, Ink::Good, eased(self.cheer(queen)));
                self.ripple(queen);
            } else if is_in_trouble {
                self.highlight(queen, Ink::Bad, 1.0);
            } else if self.event == Some(Event::Place(queen)) {
                self.highlight(queen, Ink::Accent, during(self.look.phase, 0.0, 0.5));
            }
        }
    }

    fn ripple(&mut self, queen: Square) {
        let (spread, centre) = (eased(self.cheer(queen)), self.grid.centre(queen));
        let reach = (self.grid.cell * 0.6).min(self.grid.corner.x);
        let ring = Figure::Disc(centre, self.grid.cell * 0.3 + (self.grid.cell * 0.2 + reach) * spread);
        self.scene.outline(ring, Ink::Good, self.pen * 1.5).faded(bump(spread));
    }

    /// How far a queen has got with her part in the wave that greets a solution.
    pub(super) fn cheer(&self, queen: Square) -> f32 {
        let start = 0.45 * f32::from(self.on_line(queen.row, queen.col).row) / f32::from(self.grid.n);
        during(self.look.phase, start, start + 0.55)
    }
}
