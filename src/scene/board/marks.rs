//! What is written round the board and on its squares.

use super::{Board, Detail, Indices};
use crate::Event;
use crate::board::{Square, bits, has};
use crate::scene::glyphs::Badge;
use crate::scene::{Figure, Ink, Labels, Point};
use crate::source::Level;

/// The least room for a label along the board's side, in CSS pixels.
const LABEL_ROOM: f32 = 18.0;

impl<'a> Board<'a> {
    pub(super) fn labels(&mut self) {
        let (labels, grid) = (self.look.labels, self.grid);
        if labels == Labels::None {
            return;
        }
        let active = self.look.pointer.or(self.event.and_then(Event::square));
        let middle = grid.corner.x * 0.46;
        let stride = (LABEL_ROOM * self.look.scale / grid.cell).min(31.0) as u8 + 1;
        let size = (grid.corner.x * 0.56).max(10.5 * self.look.scale).min(grid.corner.x * 0.8);
        let size = size.min(grid.cell * 0.58 * f32::from(stride));
        for index in 0..grid.n {
            let along = grid.centre(Square::new(index, index)).x;
            let sides = [
                (Point::new(middle, along), labels.row(grid.n, index), active.map(|at| at.row)),
                (Point::new(along, middle), labels.column(index), active.map(|at| at.col)),
            ];
            for (place, label, active) in sides {
                // Where labels are crowded, those near the one that matters give way to it.
                if active == Some(index) {
                    self.scene.text(place, size * 1.1, label, Ink::Accent);
                } else if index % stride == 0 && active.is_none_or(|active| active.abs_diff(index) >= stride)
                {
                    self.scene.text(place, size, label, Ink::Muted);
                }
            }
        }
    }

    fn frame(&self, line: u8) -> Figure {
        self.grid.block(self.on_line(line, 0), self.on_line(line, self.grid.n - 1), 0.0, self.grid.rounding)
    }

    /// The call whose line is being filled, if the picture is of a step in one.
    fn current_level(&self) -> Option<(u8, &'a Level)> {
        let level =
            self.moment.levels.last().filter(|_| self.event.is_some() && !self.moment.snapshot.done)?;
        Some((level.line?, level))
    }

    pub(super) fn current_line(&mut self) {
        let Self { moment, look, pen, .. } = *self;
        for row in bits(moment.empty_rows).filter(|_| !look.still) {
            let (first, last) = (Square::new(row, 0), Square::new(row, moment.n - 1));
            self.scene.outline(self.grid.block(first, last, 0.0, self.grid.rounding), Ink::Bad, pen).dashed();
        }
        let repaired = moment.conflicts.as_ref().filter(|_| !look.still).map(|conflicts| conflicts.line);
        let Some(line) = repaired.or(self.current_level().map(|(line, _)| line)).filter(|_| !look.quiz)
        else {
            return;
        };
        // A line is called hopeless only by a search that has looked at all of it.
        let is_hopeless = self.current_level().is_some_and(|(_, level)| level.accepted | level.pending == 0);
        if is_hopeless && look.detail == Detail::Full {
            self.scene.outline(self.frame(line), Ink::Bad, pen).dashed();
        } else {
            self.scene.outline(self.frame(line), Ink::Accent, pen);
        }
    }

    /// Along the line being filled: a cross where a square was refused, and a ring where a queen has been.
    pub(super) fn tried_squares(&mut self) {
        let Some((line, level)) = self.current_level() else { return };
        let (reach, width) = ((self.grid.cell * 0.1).max(self.pen * 2.2), self.pen * 0.9);
        for index in bits(level.visited & !level.pending) {
            let square = self.on_line(line, index);
            let centre = self.grid.centre(square);
            if self.event.and_then(Event::square) == Some(square) {
                continue;
            } else if has(level.accepted, index) {
                self.scene.outline(Figure::Disc(centre, reach * 1.25), Ink::Queen, width);
            } else {
                self.scene.cross(centre, reach, Ink::Bad, width);
            }
        }
    }

    /// A number in a square: in its corner where there is room, or where a piece has the middle.
    fn number(&mut self, square: Square, value: u8, ink: Ink, is_chosen: bool, in_corner: bool) {
        let (cell, scale) = (self.grid.cell, self.look.scale);
        let size = if in_corner { (cell * 0.17).max(10.5 * scale) } else { (cell * 0.36).max(11.0 * scale) };
        let size = size.min(cell * 0.62);
        let offset = if in_corner { (cell * 0.46 - size * 0.8).max(0.0) } else { 0.0 };
        let at = self.grid.centre(square).moved(-offset, -offset);
        if is_chosen {
            self.scene.fill(Figure::Disc(at, size * 0.78), ink);
        }
        let (ink, alpha) = if is_chosen { (Ink::QueenEdge, 1.0) } else { (Ink::Queen, 0.85) };
        self.scene.text(at, size, value.to_string(), ink).faded(alpha);
    }

    pub(super) fn indices(&mut self) {
        let (last, indices) = (self.grid.n - 1, self.look.indices);
        let ink = match indices {
            Indices::None => return,
            Indices::Sum => Ink::Rising,
            Indices::Difference => Ink::Falling,
        };
        let index = |Square { row, col }| if indices == Indices::Sum { row + col } else { row + last - col };
        let chosen = self.look.pointer.or(self.event.and_then(Event::square)).map(index);
        let has_room = self.grid.cell >= 30.0 * self.look.scale;
        for square in self.grid.squares() {
            let is_taken = self.queens.contains(square) || self.event.and_then(Event::square) == Some(square);
            if has_room || !is_taken {
                self.number(square, index(square), ink, chosen == Some(index(square)), has_room);
            }
        }
    }

    /// The attackers of each square in the line being repaired. The fewest stand out.
    pub(super) fn conflicts(&mut self) {
        let Some(conflicts) = self.moment.conflicts.as_ref().filter(|_| !self.look.quiz && !self.look.still)
        else {
            return;
        };
        let fewest = conflicts.counts.iter().min();
        for (index, count) in (0..).zip(&conflicts.counts) {
            let square = self.on_line(conflicts.line, index);
            let is_taken = self.event.and_then(Event::square) == Some(square);
            self.number(square, *count, Ink::Accent, Some(count) == fewest, is_taken);
        }
    }

    pub(super) fn hints(&mut self) {
        for square in self.look.hints.iter() {
            self.scene.badge(Badge::Tick, self.grid.centre(square), self.badge_radius());
        }
    }
}
