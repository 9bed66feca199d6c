//! The tree from near. A node has a slot for each square of its line: a refused square ends there in
//! a cross, and an accepted one runs on to the next node.

use super::layout::{Span, divide};
use super::{Form, Sketch, Style};
use crate::Event;
use crate::scene::glyphs::Badge;
use crate::scene::motion::during;
use crate::scene::{Figure, Ink, Point};
use crate::source::tree::{Branch, Status};

impl Sketch<'_> {
    fn centre(&self, branch: &Branch, span: Span) -> Point {
        Point::new(self.layout.x(span), self.layout.y(branch.depth))
    }

    /// A node fades as it nears a side of the view, so that none is ever cut in half.
    fn visibility(&self, at: Point) -> f32 {
        let [left, right] = self.layout.view.map(|side| side as f32);
        during((at.x - left).min(right - at.x) / self.layout.unit, 0.33, 0.47)
    }

    /// Draws through `draw` at an opacity, if that leaves anything to see.
    fn with_opacity(&mut self, alpha: f32, draw: &mut dyn FnMut(&mut Self)) {
        let first = self.scene.shapes.len();
        if alpha > 0.0 {
            draw(self);
            self.scene.fade_from(first, alpha);
        }
    }

    pub(super) fn diagram(&mut self, branch: &Branch, span: Span) {
        let at = self.centre(branch, span);
        let mut children = divide(self.tree, branch, span);
        // The path is drawn last, over any edge that it crosses.
        if let Some(index) = children.iter().position(|(child, _)| child.status == Status::OnPath) {
            children[index..].rotate_left(1);
        }
        for (child, span) in &children {
            let to = self.centre(child, *span);
            self.with_opacity(self.visibility(to), &mut |sketch| sketch.edge(child, at, to));
            if self.visibility(to) > 0.0 {
                self.diagram(child, *span);
            }
        }
        self.with_opacity(self.visibility(at), &mut |sketch| {
            sketch.node(branch, at);
            for (child, span) in &children {
                let is_hidden = sketch.visibility(sketch.centre(child, *span)) < 1.0;
                if is_hidden || sketch.layout.sizes.style == Style::Lines {
                    sketch.bud(child, at);
                }
            }
            sketch.stubs(branch, at);
        });
        self.aim_at(branch, at, self.layout.sizes.half);
    }

    /// Where the way to a square leaves a node, and the slot that it leads to.
    fn way(&self, at: Point, index: u8) -> [Point; 2] {
        let (sizes, n) = (self.layout.sizes, f32::from(self.moment.n));
        let place = f32::from(index) - (n - 1.0) / 2.0;
        let slot = at.moved(place * sizes.slot, sizes.drop);
        let foot = |across| at.moved(across, sizes.half.y);
        match sizes.style {
            Style::Lines => [slot; 2],
            Style::Boards if sizes.slot > 0.0 => [foot(place * 2.0 * sizes.half.x / n), slot],
            Style::Boards => [foot(place * 2.0 * sizes.half.x / n); 2],
            _ => [foot(0.0); 2],
        }
    }

    fn way_to(&self, child: &Branch, at: Point) -> [Point; 2] {
        // On a blank form, where an edge starts would give away the answer.
        match child.square.filter(|_| self.look.form != Form::Blank) {
            Some(square) => self.way(at, self.index(square)),
            None => [at.moved(0.0, self.layout.sizes.half.y); 2],
        }
    }

    fn edge(&mut self, child: &Branch, from: Point, to: Point) {
        let ((ink, alpha, width), sizes) = (self.pen(child), self.layout.sizes);
        let [start, slot] = self.way_to(child, from);
        // It keeps on down until it is clear of the crosses beside it, and drops straight where it can.
        let below = if sizes.style == Style::Lines { sizes.half.y } else { sizes.slot * 0.3 };
        let clear = slot.moved(0.0, if self.look.form == Form::Blank { 0.0 } else { below });
        let leeway = if self.has_width(child) { sizes.half.x - sizes.half.y * 0.24 } else { 0.0 };
        let is_below = (clear.x - to.x).abs() <= leeway + sizes.slot * 1.5;
        let across = if is_below { (clear.x - to.x).max(-leeway).min(leeway) } else { 0.0 };
        let end = to.moved(across, -sizes.half.y);
        for part in [bend(start, clear), bend(clear, end)] {
            self.scene.outline(part, ink, width).faded(alpha);
        }
        if sizes.style == Style::Lines && self.layout.level >= 34.0 * self.look.scale {
            let size = 10.0 * self.look.scale;
            let side = if clear.x < end.x { 1.0 } else { -1.0 };
            if let Some(label) = self.edge_label(child) {
                let at = end.moved(side * size * (0.45 + 0.3 * label.len() as f32), -size * 0.68);
                self.scene.text(at, size, label, ink);
            }
        }
    }

    /// Whether an edge may meet a node anywhere along its top.
    fn has_width(&self, branch: &Branch) -> bool {
        let style = self.layout.sizes.style;
        style == Style::Boards || style == Style::Lines && !self.is_full(branch)
    }

    /// An accepted square's slot, where that is all there is of its edge, or where it is part of the node.
    fn bud(&mut self, child: &Branch, from: Point) {
        let ((ink, alpha, _), px, slot) = (self.pen(child), self.look.scale, self.layout.sizes.slot);
        if slot > 0.0 && self.look.form != Form::Blank {
            let [start, end] = self.way_to(child, from);
            let share = if self.status(child) == Status::OnPath { 0.42 } else { 0.3 };
            self.scene.outline(bend(start, end), ink, px).faded(alpha * f32::from(start != end));
            self.scene.fill(Figure::Disc(end, slot.min(12.0 * px) * share), ink).faded(alpha);
        }
    }

    fn stubs(&mut self, branch: &Branch, at: Point) {
        let (px, slot) = (self.look.scale, self.layout.sizes.slot);
        let reach = (slot * 0.25).min(3.6 * px);
        for index in (0..self.moment.n).filter(|_| slot > 0.0) {
            if self.has_refused(branch, index) {
                let [start, end] = self.way(at, index);
                if start != end {
                    self.scene
                        .outline(bend(start, end.moved(0.0, -reach * 1.4)), Ink::Muted, 0.9 * px)
                        .faded(0.6);
                }
                self.scene.cross(end, reach, Ink::Bad, (reach * 0.5).max(px));
            }
        }
        if let Some(Event::Reject(square)) =
            self.moment.event().filter(|_| slot > 0.0 && self.is_current(branch))
        {
            let [_, end] = self.way(at, self.index(square));
            self.scene.badge(Badge::Cross, end, (slot * 0.55).max(5.0 * px).min(8.0 * px));
        }
    }
}

/// A curve that leaves one point downward, and arrives at the other downward.
pub(super) fn bend(from: Point, to: Point) -> Figure {
    let reach = (to.y - from.y) * 0.62;
    Figure::Curve([from, from.moved(0.0, reach), to.moved(0.0, -reach), to])
}
