//! The queens: standing, landing, leaving and refused.

use super::{Board, Indices};
use crate::Event;
use crate::board::Square;
use crate::scene::glyphs::Badge;
use crate::scene::motion::{bump, during, eased};
use crate::scene::{Figure, Ink, Point, Pose};

/// The phase at which a falling queen meets the board.
const LANDING: f32 = 0.5;

impl Board<'_> {
    pub(super) fn pose(&self, square: Square) -> Pose {
        let (centre, cell) = (self.grid.centre(square), self.grid.cell);
        if cell < 30.0 * self.look.scale {
            Pose::upright(centre, cell * 1.1)
        } else if self.look.indices == Indices::None && self.moment.conflicts.is_none() {
            Pose::upright(centre, cell * 0.88)
        } else {
            // She makes room for a number in the corner.
            Pose::upright(centre.moved(0.04 * cell, 0.09 * cell), cell * 0.76)
        }
    }

    /// A queen `height` squares above her own.
    fn raised(&self, square: Square, height: f32) -> Pose {
        let pose = self.pose(square);
        Pose { centre: pose.centre.moved(0.0, -height * self.grid.cell), ..pose }
    }

    pub(super) fn badge_radius(&self) -> f32 {
        (self.grid.cell * 0.17).max(7.0 * self.look.scale).min(self.grid.cell * 0.46)
    }

    fn ink_of(&self, queen: Square) -> Ink {
        if self.moment.pins.contains(queen) { Ink::Accent } else { Ink::Queen }
    }

    fn shadow(&mut self, pose: Pose, height: f32, alpha: f32) {
        let centre = pose.centre.moved(pose.size * (0.015 + height * 0.2), pose.size * (0.045 + height));
        self.scene.fill(Figure::Queen(Pose { centre, ..pose }), Ink::Shade).faded(0.4 * alpha);
    }

    pub(super) fn standing_queens(&mut self) {
        let (queens, phase) = (self.queens, self.look.phase);
        for square in self.moment.stale.iter() {
            if self.event.and_then(Event::square) == Some(square) {
                continue;
            }
            self.scene.ghost(self.pose(square), Ink::Bad, 1.0);
        }
        for square in self.motion.previous.iter().filter(|_| phase < 1.0 && self.look.carried.is_none()) {
            if !queens.contains(square) && self.event != Some(Event::Remove(square)) {
                self.scene.queen(self.raised(square, 0.3 * eased(phase)), Ink::Queen, 1.0 - eased(phase));
            }
        }
        for queen in queens.iter() {
            let is_pinned = self.moment.pins.contains(queen);
            let arrival = if is_pinned || self.motion.previous.contains(queen) { 1.0 } else { phase };
            let fall = during(arrival, 0.0, LANDING);
            let hop = if self.solved { 0.16 * bump(self.cheer(queen)) } else { 0.0 };
            let height = 0.34 * (1.0 - fall * fall) + hop;
            let pose = Pose {
                squash: 0.1 * bump(eased(during(arrival, LANDING, 1.0))),
                ..self.raised(queen, height)
            };
            let alpha = during(fall, 0.0, 0.5);
            if is_pinned {
                self.rivets(queen);
            }
            self.shadow(pose, height, alpha);
            self.scene.queen(pose, self.ink_of(queen), alpha);
        }
    }

    /// A pinned queen's square is fixed down at its corners.
    fn rivets(&mut self, square: Square) {
        let (centre, reach) = (self.grid.centre(square), self.grid.cell * 0.385);
        self.scene.outline(self.tile(square, 1.0), Ink::Accent, self.pen * 0.6);
        for (right, down) in [(-reach, -reach), (reach, -reach), (-reach, reach), (reach, reach)] {
            self.scene.fill(Figure::Disc(centre.moved(right, down), self.pen * 1.2), Ink::Accent);
        }
    }

    pub(super) fn event(&mut self) {
        let (phase, radius) = (self.look.phase, self.badge_radius());
        let pop = |start: f32| {
            let progress = during(phase, start, 1.0);
            eased(progress) + 0.3 * bump(progress)
        };
        let corner = Point::new(self.grid.corner.x * 0.5, self.grid.corner.y * 0.5);
        match self.event {
            _ if self.solved => {
                self.scene.outline(self.grid.whole(0.0), Ink::Good, self.pen * 1.8).faded(eased(phase));
                self.scene.badge(
                    Badge::Tick,
                    corner.moved(corner.x * 0.5, corner.y * 0.5),
                    corner.x * 1.1 * pop(0.3),
                );
            }
            Some(Event::Remove(square)) => {
                let lift = eased(phase);
                let pose = Pose { tilt: -0.22 * lift, ..self.raised(square, 0.1 * lift) };
                self.scene.ghost(pose, Ink::Queen, 0.9);
                self.scene.queen(pose, Ink::Queen, 1.0 - lift);
                let offset = (self.grid.cell * 0.44 - radius).max(self.grid.cell * 0.2);
                self.scene.badge(
                    Badge::Back,
                    self.grid.centre(square).moved(offset, offset),
                    radius * pop(0.2),
                );
            }
            Some(Event::Reject(square)) => {
                let pose = self.pose(square);
                let pose = Pose { size: pose.size * 0.84, ..pose };
                self.scene.ghost(pose, Ink::Bad, eased(during(phase, 0.0, 0.4)));
                let centre = pose.centre.moved(0.0, pose.size * 0.1);
                self.scene.badge(Badge::Cross, centre, radius * pop(0.35));
            }
            Some(Event::Solution | Event::Invalid) => {
                self.scene.badge(Badge::Cross, corner.moved(corner.x * 0.5, corner.y * 0.5), corner.x * 1.1);
            }
            Some(Event::Place(_)) | None => {}
        }
    }

    pub(super) fn carried_queen(&mut self) {
        let Some(carried) = self.look.carried else { return };
        if let Some(from) = carried.from {
            self.scene.fill(Figure::Queen(self.pose(from)), Ink::Queen).faded(0.2);
        }
        let cell = self.grid.cell;
        let pose = Pose::upright(self.grid.corner.moved(carried.x * cell, carried.y * cell), cell * 1.05);
        self.shadow(pose, 0.08, 0.8);
        self.scene.queen(pose, Ink::Queen, 1.0);
    }

    pub(super) fn small_queens(&mut self) {
        for queen in self.moment.snapshot.queens.iter() {
            self.scene.queen(
                Pose::upright(self.grid.centre(queen), self.grid.cell * 0.66),
                self.ink_of(queen),
                1.0,
            );
        }
    }

    /// A queen who stays is drawn as herself; where queens come and go there is a spot as large as their stay.
    pub(super) fn lingering_queens(&mut self) {
        for square in self.grid.squares() {
            let warmth = self.motion.warmth(square);
            let solid = during(warmth, 0.5, 0.9);
            if warmth > 0.004 && solid < 1.0 {
                let spot = Figure::Disc(self.grid.centre(square), self.grid.cell * 0.46 * warmth.sqrt());
                self.scene.fill(spot, Ink::Accent).faded(0.8 * (1.0 - solid));
            }
            if solid > 0.0 {
                self.scene.queen(self.pose(square), self.ink_of(square), solid);
            }
        }
    }
}
