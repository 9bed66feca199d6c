//! The tree from near. Under each node is a slot for each square of its line: a refused square ends
//! there in a cross, and an accepted one runs on to the next node.

use super::layout::{BOARD_SHARE, Span, divide};
use super::{Form, Sketch};
use crate::Event;
use crate::scene::glyphs::Badge;
use crate::scene::motion::during;
use crate::scene::{Figure, Ink, Point};
use crate::source::tree::{Branch, Status};

/// In pixels of the look: the least square of a small board, and the least slot that holds a cross.
const SMALLEST_CELL: f32 = 4.2;
const SMALLEST_SLOT: f32 = 4.5;

/// The measures that all nodes share.
#[derive(Clone, Copy)]
pub(super) struct Sizes {
    /// Whether nodes are small boards. If not, they are discs.
    pub boards: bool,
    /// From a node's middle to its top.
    pub radius: f32,
    /// The width of a slot, or 0 where there is no room for them.
    pub slot: f32,
    /// From a node's middle down to its slots.
    pub drop: f32,
}

impl Sketch<'_> {
    pub(super) fn diagram(&mut self) {
        let (unit, level, px, n) =
            (self.layout.unit, self.layout.level, self.look.scale, f32::from(self.moment.n));
        let side = (unit * BOARD_SHARE[0]).min(level * BOARD_SHARE[1]);
        let boards = side >= (n * SMALLEST_CELL).max(17.0) * px || self.look.form == Form::Blank;
        let radius = if boards { side / 2.0 } else { (level * 0.19).min(unit * 0.3).min(11.0 * px) };
        let slot = (unit * 0.92 / n).min((side / n).max(9.0 * px));
        let slot = if slot >= SMALLEST_SLOT * px && level >= 22.0 * px { slot } else { 0.0 };
        let drop = radius + (level - 2.0 * radius) * if boards { 0.3 } else { 0.36 };
        self.subtree(&self.tree.root, self.layout.whole, Sizes { boards, radius, slot, drop });
    }

    fn centre(&self, branch: &Branch, span: Span) -> Point {
        Point::new(self.layout.x(span), self.layout.y(branch.depth))
    }

    /// A node fades as it nears a side of the view, so that none is ever cut in half.
    fn visibility(&self, at: Point) -> f32 {
        let [left, right] = self.layout.view.map(|side| side as f32);
        during((at.x - left).min(right - at.x) / self.layout.unit, 0.25, 0.45)
    }

    fn subtree(&mut self, branch: &Branch, span: Span, sizes: Sizes) {
        let at = self.centre(branch, span);
        let visibility = self.visibility(at);
        let mut children = divide(self.tree, branch, span);
        // The path is drawn last, over any edge that it crosses.
        if let Some(index) = children.iter().position(|(child, _)| child.status == Status::OnPath) {
            children[index..].rotate_left(1);
        }
        for (child, span) in &children {
            let to = self.centre(child, *span);
            let (shown, first) = (self.visibility(to), self.scene.shapes.len());
            if shown < 1.0 {
                self.bud(child, at, sizes);
                self.scene.fade_from(first, visibility * (1.0 - shown));
            }
            if shown > 0.0 {
                let first = self.scene.shapes.len();
                self.edge(child, at, to, sizes);
                self.scene.fade_from(first, shown);
                self.subtree(child, *span, sizes);
            }
        }
        let first = self.scene.shapes.len();
        self.stubs(branch, at, sizes);
        self.node(branch, at, sizes);
        self.scene.fade_from(first, visibility);
        self.aim_at(branch, at, Point::new(sizes.radius, sizes.radius));
    }

    /// Where the way to a square leaves a node, and the slot that it leads to.
    fn way(&self, at: Point, index: u8, sizes: Sizes) -> [Point; 2] {
        let place = f32::from(index) - f32::from(self.moment.n - 1) / 2.0;
        let start = if sizes.boards { place * 2.0 * sizes.radius / f32::from(self.moment.n) } else { 0.0 };
        let end = if sizes.slot > 0.0 { place * sizes.slot } else { start };
        [
            at.moved(start, sizes.radius),
            at.moved(end, if sizes.slot > 0.0 { sizes.drop } else { sizes.radius }),
        ]
    }

    fn way_to(&self, child: &Branch, at: Point, sizes: Sizes) -> [Point; 2] {
        // On a blank form, where an edge starts would give away the answer.
        match child.square.filter(|_| self.look.form != Form::Blank) {
            Some(square) => self.way(at, self.index(square), sizes),
            None => [at.moved(0.0, sizes.radius); 2],
        }
    }

    fn edge(&mut self, child: &Branch, from: Point, to: Point, sizes: Sizes) {
        let (ink, alpha, width) = self.pen(child);
        let ([start, slot], end) = (self.way_to(child, from, sizes), to.moved(0.0, -sizes.radius));
        // It keeps on down until it is clear of the crosses beside it.
        let clear = slot
            .moved(0.0, if start == slot { 0.0 } else { (sizes.slot * 0.3).min((end.y - slot.y) * 0.25) });
        if start != slot {
            self.scene.outline(bend(start, clear), ink, width).faded(alpha);
        }
        self.scene.outline(bend(clear, end), ink, width).faded(alpha);
    }

    /// The start of an edge whose node is out of view.
    fn bud(&mut self, child: &Branch, from: Point, sizes: Sizes) {
        let (ink, alpha, width) = self.pen(child);
        if sizes.slot > 0.0 && self.look.form != Form::Blank {
            let [start, slot] = self.way_to(child, from, sizes);
            self.scene.outline(bend(start, slot), ink, width.min(self.look.scale * 1.1)).faded(alpha);
            self.scene
                .fill(Figure::Disc(slot, (sizes.slot * 0.3).min(3.0 * self.look.scale)), ink)
                .faded(alpha);
        }
    }

    fn stubs(&mut self, branch: &Branch, at: Point, sizes: Sizes) {
        let px = self.look.scale;
        let newest = match self.moment.event() {
            Some(Event::Reject(square)) if self.is_current(branch) => Some(self.index(square)),
            _ => None,
        };
        let reach = (sizes.slot * 0.27).min(3.6 * px);
        for index in (0..self.moment.n).filter(|_| sizes.slot > 0.0) {
            if self.has_refused(branch, index) {
                let [start, slot] = self.way(at, index, sizes);
                let stalk = bend(start, slot.moved(0.0, -reach * 1.4));
                self.scene.outline(stalk, Ink::Muted, 0.8 * px).faded(0.5);
                self.scene.cross(slot, reach, Ink::Bad, (reach * 0.5).max(px));
            }
        }
        if let Some(index) = newest.filter(|_| sizes.slot > 0.0) {
            let [start, slot] = self.way(at, index, sizes);
            self.scene.outline(bend(start, slot), Ink::Bad, 1.8 * px);
            self.scene.badge(Badge::Cross, slot, (sizes.slot * 0.55).clamp(5.0 * px, 8.0 * px));
        }
    }
}

/// A curve that leaves one point downward, and arrives at the other downward.
pub(super) fn bend(from: Point, to: Point) -> Figure {
    let reach = (to.y - from.y) * 0.62;
    Figure::Curve([from, from.moved(0.0, reach), to.moved(0.0, -reach), to])
}
