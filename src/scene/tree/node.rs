//! One node of the diagram: a small board, the one line of it that the call fills, or a dot.

use super::{Form, Sketch, Style};
use crate::Event;
use crate::scene::glyphs::Badge;
use crate::scene::{Figure, Grid, Ink, Labels, Point};
use crate::source::tree::{Branch, Outcome, Status};

/// The least radius of a dot that holds its label, in pixels of the look.
const SMALLEST_LABELLED: f32 = 6.5;

/// Roughly half the width of some text.
fn half_width(text: &str, size: f32) -> f32 {
    size * 0.31 * text.len() as f32
}

fn capsule(at: Point, half: Point) -> Figure {
    Figure::rounded(at.moved(-half.x, -half.y), at.moved(half.x, half.y), half.y)
}

impl Sketch<'_> {
    pub(super) fn node(&mut self, branch: &Branch, at: Point) {
        let (sizes, px) = (self.layout.sizes, self.look.scale);
        let is_line = sizes.style == Style::Lines && !self.is_full(branch);
        let half = if is_line { sizes.half } else { Point::new(sizes.half.y, sizes.half.y) };
        if self.is_current(branch) {
            let Point { x, y } = half.moved(4.0 * px, 4.0 * px);
            let radius = if sizes.style == Style::Boards { half.y * 0.16 + 4.0 * px } else { y };
            self.scene
                .fill(Figure::rounded(at.moved(-x, -y), at.moved(x, y), radius), Ink::Accent)
                .faded(0.2);
        }
        let (ink, alpha, width) = self.pen(branch);
        match sizes.style {
            Style::Boards => self.small_board(branch, at),
            _ if is_line => _ = self.scene.outline(capsule(at, half), ink, width * 0.7).faded(alpha),
            _ => self.dot(branch, at, half.y),
        }
        if self.look.order && self.is_filled_in(branch) && branch.order > 0 {
            self.order(branch, at.moved(half.x, -half.y));
        }
    }

    fn is_filled_in(&self, branch: &Branch) -> bool {
        self.status(branch) != Status::ToCome && self.look.form != Form::Blank
    }

    /// Whether a node has no line left to fill.
    pub(super) fn is_full(&self, branch: &Branch) -> bool {
        branch.queens.len() >= self.moment.n.into() || branch.outcome == Some(Outcome::FalseSolution)
    }

    /// The square that leads to a node: only its place in the line, if the margin names the line.
    pub(super) fn edge_label(&self, branch: &Branch) -> Option<String> {
        let square =
            branch.square.filter(|_| self.look.labels != Labels::None && self.is_filled_in(branch))?;
        Some(if self.layout.margins[0] > 0.0 {
            self.label(self.index(square), self.moment.by_columns)
        } else {
            self.look.labels.square(self.moment.n, square)
        })
    }

    /// The call that the search is in has no outcome until it has had its last event.
    fn outcome(&self, branch: &Branch) -> Option<Outcome> {
        let is_judged = matches!(self.moment.event(), Some(Event::Solution | Event::Invalid));
        let is_spent = self.moment.levels.last().is_some_and(|level| level.pending == 0);
        branch
            .outcome
            .filter(|_| self.is_filled_in(branch) && (!self.is_current(branch) || is_judged || is_spent))
    }

    fn mark(&mut self, outcome: Outcome, at: Point, radius: f32) {
        match outcome {
            Outcome::Solution => self.scene.badge(Badge::Tick, at, radius),
            Outcome::FalseSolution => self.scene.badge(Badge::Cross, at, radius),
            Outcome::DeadEnd => {
                self.scene.cross(at, radius * 0.5, Ink::Bad, (radius * 0.27).max(self.look.scale))
            }
        }
    }

    fn small_board(&mut self, branch: &Branch, at: Point) {
        let ((ink, alpha, width), px, radius) = (self.pen(branch), self.look.scale, self.layout.sizes.half.x);
        let grid = Grid::new(self.moment.n, at.moved(-radius, -radius), radius * 2.0, radius * 0.16);
        let first = self.scene.shapes.len();
        grid.chequer(&mut self.scene);
        self.tokens(branch, grid);
        self.scene.fade_from(first, if self.status(branch) == Status::ToCome { 0.3 } else { 1.0 });
        self.scene.outline(grid.whole(0.0), ink, width).faded(alpha);
        if let Some(label) = self.edge_label(branch) {
            self.board_label(label, at, ink);
        }
        let size = (radius * 0.36).max(6.0 * px);
        match self.outcome(branch) {
            // Its stubs say so already.
            Some(Outcome::DeadEnd) if branch.refused != 0 && self.layout.sizes.slot > 0.0 => {}
            Some(Outcome::DeadEnd) => self.mark(Outcome::DeadEnd, at.moved(0.0, radius + size * 1.1), size),
            Some(outcome) => self.mark(outcome, at.moved(radius * 0.9, radius * 0.9), size),
            None => {}
        }
    }

    fn tokens(&mut self, branch: &Branch, grid: Grid) {
        let queens = if self.is_filled_in(branch) { branch.queens } else { self.moment.pins };
        for queen in queens.iter() {
            let ink = if self.moment.pins.contains(queen) { Ink::Accent } else { Ink::Queen };
            grid.token(
                &mut self.scene,
                queen,
                if queens.attacking(queen).is_empty() { ink } else { Ink::Bad },
            );
        }
    }

    /// Beside a small board's top left corner, or over it if the label is long.
    fn board_label(&mut self, label: String, at: Point, ink: Ink) {
        let (px, radius) = (self.look.scale, self.layout.sizes.half.x);
        let size = (radius * 0.45).max(10.0 * px).min(13.0 * px);
        let half = half_width(&label, size);
        let has_room = self.layout.unit - 2.0 * radius > 2.0 * half + 4.0 * px;
        let (right, down) =
            if has_room { (-half - 3.0 * px, size * 0.5) } else { (half * 0.3, -size * 0.65) };
        self.scene.text(at.moved(right - radius, down - radius), size, label, ink);
    }

    fn dot(&mut self, branch: &Branch, at: Point, radius: f32) {
        let ((ink, alpha, width), px, status) = (self.pen(branch), self.look.scale, self.status(branch));
        let is_roomy = radius >= SMALLEST_LABELLED * px && self.layout.sizes.style == Style::Dots;
        let mark = (7.0 * px).min(self.layout.unit * 0.52);
        match (self.edge_label(branch).filter(|_| is_roomy), self.outcome(branch)) {
            (Some(label), outcome) => {
                let size = radius * if label.len() > 1 { 1.15 } else { 1.35 };
                let half = Point::new(radius.max(half_width(&label, size) + size * 0.2), radius);
                let (stroke, text) =
                    if status == Status::OnPath { (0.0, Ink::Surface) } else { (width, Ink::Text) };
                self.scene.outline(capsule(at, half), ink, stroke).faded(alpha);
                self.scene.text(at, size, label, text);
                outcome.inspect(|&outcome| self.mark(outcome, at.moved(0.0, radius + mark * 1.1), mark));
            }
            (None, Some(outcome)) => self.mark(outcome, at, mark),
            (None, None) => {
                let stroke = if status == Status::ToCome { width } else { 0.0 };
                self.scene.outline(Figure::Disc(at, radius), ink, stroke).faded(alpha);
            }
        }
    }

    /// A tag on the node's top right corner, if it would not touch the next node's.
    fn order(&mut self, branch: &Branch, corner: Point) {
        let (size, order) = (9.5 * self.look.scale, branch.order.to_string());
        let half = Point::new(half_width(&order, size) + size * 0.36, size * 0.66);
        if half.x * 2.6 < self.layout.unit {
            let at = corner.moved(half.y * 1.3 - half.x, -half.y * 0.6);
            self.scene.fill(capsule(at, half), Ink::Surface);
            self.scene.outline(capsule(at, half), Ink::Muted, self.look.scale);
            self.scene.text(at, size, order, Ink::Text);
        }
    }
}
