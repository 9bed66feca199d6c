//! One node of the diagram: a small board, or a disc where there is no room for one.

use super::diagram::Sizes;
use super::{Form, Sketch};
use crate::scene::glyphs::Badge;
use crate::scene::{Figure, Grid, Ink, Labels, Point};
use crate::source::tree::{Branch, Outcome, Status};
use crate::{Event, Squares};

/// The least radius of a disc that holds its label, in pixels of the look.
const SMALLEST_LABELLED: f32 = 6.5;

impl Sketch<'_> {
    pub(super) fn node(&mut self, branch: &Branch, at: Point, sizes: Sizes) {
        let (px, radius) = (self.look.scale, sizes.radius);
        let is_filled_in = self.status(branch) != Status::ToCome && self.look.form != Form::Blank;
        let label = self.edge_label(branch).filter(|_| is_filled_in);
        if self.is_current(branch) {
            let reach = radius + 4.0 * px;
            let halo = Figure::rounded(
                at.moved(-reach, -reach),
                at.moved(reach, reach),
                if sizes.boards { 7.0 * px } else { reach },
            );
            self.scene.fill(halo, Ink::Accent).faded(0.2);
        }
        if sizes.boards {
            self.small_board(branch, at, radius, is_filled_in);
            let size = (radius * 0.42).clamp(10.0 * px, 13.0 * px);
            if let Some(label) = label {
                let beside =
                    at.moved(-radius - size * (0.3 + 0.3 * label.len() as f32), -radius + size * 0.5);
                let has_room = self.layout.unit - 2.0 * radius > size * (0.5 + 0.6 * label.len() as f32);
                let above = at.moved(-size * (0.45 + 0.3 * label.len() as f32), -radius - size * 0.6);
                self.scene.text(if has_room { beside } else { above }, size, label, self.pen(branch).0);
            }
        } else {
            self.disc(branch, at, radius, label);
        }
        if is_filled_in {
            self.outcome(branch, at, sizes);
            self.order(branch, at, sizes);
        }
    }

    /// The square that leads to a node: only its place in the line, if the margin names the line.
    fn edge_label(&self, branch: &Branch) -> Option<String> {
        let square = branch.square.filter(|_| self.look.labels != Labels::None)?;
        Some(if self.layout.margins[0] > 0.0 {
            self.label(self.index(square), self.moment.by_columns)
        } else {
            self.look.labels.square(self.moment.n, square)
        })
    }

    fn small_board(&mut self, branch: &Branch, at: Point, radius: f32, is_filled_in: bool) {
        let (ink, alpha, width) = self.pen(branch);
        let grid = Grid::new(self.moment.n, at.moved(-radius, -radius), radius * 2.0, radius * 0.16);
        let first = self.scene.shapes.len();
        grid.chequer(&mut self.scene);
        self.scene.fade_from(first, if self.status(branch) == Status::ToCome { 0.3 } else { 1.0 });
        self.scene.outline(grid.whole(0.0), ink, width).faded(alpha);
        let pins = if self.look.form == Form::Blank { self.moment.pins } else { Squares::default() };
        for queen in if is_filled_in { branch.queens } else { pins }.iter() {
            let ink = if is_filled_in && !branch.queens.attacking(queen).is_empty() {
                Ink::Bad
            } else if self.moment.pins.contains(queen) {
                Ink::Accent
            } else {
                Ink::Queen
            };
            grid.token(&mut self.scene, queen, ink);
        }
    }

    fn disc(&mut self, branch: &Branch, at: Point, radius: f32, label: Option<String>) {
        let (ink, alpha, width) = self.pen(branch);
        let on_path = self.status(branch) == Status::OnPath;
        let Some(label) = label.filter(|_| radius >= SMALLEST_LABELLED * self.look.scale) else {
            let dot = Figure::Disc(at, radius);
            let is_hollow = self.status(branch) == Status::ToCome;
            self.scene.outline(dot, ink, if is_hollow { width } else { 0.0 }).faded(alpha);
            return;
        };
        let size = radius * if label.len() > 1 { 1.15 } else { 1.35 };
        let half = radius.max(size * (0.3 * label.len() as f32 + 0.2));
        let pill = Figure::rounded(at.moved(-half, -radius), at.moved(half, radius), radius);
        self.scene.outline(pill, ink, if on_path { 0.0 } else { width }).faded(alpha);
        self.scene.text(at, size, label, if on_path { Ink::Surface } else { Ink::Text });
    }

    fn outcome(&mut self, branch: &Branch, at: Point, sizes: Sizes) {
        let px = self.look.scale;
        // The call that the search is in has no outcome until it has had its last event.
        let is_judged = matches!(self.moment.event(), Some(Event::Solution | Event::Invalid));
        let is_spent = self.moment.levels.last().is_some_and(|level| level.pending == 0);
        if self.is_current(branch) && !is_judged && !is_spent {
            return;
        }
        let radius = (sizes.radius * 0.36).max(6.0 * px).min(self.layout.unit * 0.46);
        let below = at.moved(0.0, sizes.drop.max(sizes.radius + radius * 0.8));
        let place = if sizes.boards { at.moved(sizes.radius * 0.9, sizes.radius * 0.9) } else { below };
        match branch.outcome {
            Some(Outcome::Solution) => self.scene.badge(Badge::Tick, place, radius),
            Some(Outcome::FalseSolution) => self.scene.badge(Badge::Cross, place, radius),
            Some(Outcome::DeadEnd) if branch.refused == 0 || sizes.slot == 0.0 => {
                self.scene.cross(below, radius * 0.5, Ink::Bad, (radius * 0.27).max(px));
            }
            _ => {}
        }
    }

    fn order(&mut self, branch: &Branch, at: Point, sizes: Sizes) {
        let (size, order) = (9.5 * self.look.scale, format!("#{}", branch.order));
        let half = size * 0.3 * order.len() as f32;
        if self.look.order && branch.order > 0 && half * 2.0 + size * 0.5 < self.layout.unit {
            let beside = at.moved(sizes.radius + size * 0.3 + half, 0.0);
            let above = at.moved(size * 0.4 + half, -sizes.radius - size * 0.65);
            let has_room = self.layout.unit - 2.0 * sizes.radius > half * 2.0 + size * 0.5 && !sizes.boards;
            self.scene.text(if has_room { beside } else { above }, size, order, Ink::Text);
        }
    }
}
