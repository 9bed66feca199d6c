//! A tree with no sizes: the present path, and beside each of its nodes the other squares of that line.

use super::Sketch;
use super::diagram::bend;
use crate::scene::{Figure, Ink, Point};
use crate::source::tree::{Branch, Status};

impl Sketch<'_> {
    pub(super) fn ladder(&mut self) {
        let [left, right] = self.layout.view.map(|side| side as f32);
        let (px, slot) = (self.look.scale, (right - left) / f32::from(self.moment.n));
        let radius = (slot.min(self.layout.level) * 0.3).min(6.0 * px);
        let (layout, mut at) = (self.layout, Point::new((left + right) / 2.0, self.layout.y(0)));
        for branch in self.tree.path() {
            let place =
                |index: u8| Point::new(left + (f32::from(index) + 0.5) * slot, layout.y(branch.depth + 1));
            for index in 0..self.moment.n {
                if self.has_refused(&branch, index) {
                    self.scene.cross(place(index), radius * 0.6, Ink::Bad, (radius * 0.3).max(px));
                }
            }
            let (from, is_current) = (at, self.is_current(&branch));
            for child in self.tree.children(&branch) {
                let to = place(child.square.map_or(0, |square| self.index(square)));
                let (ink, alpha, width) = self.pen(&child);
                // The edges of every level together would be a thicket.
                if child.status == Status::OnPath || is_current {
                    self.scene.outline(bend(from, to), ink, width).faded(alpha);
                }
                if child.status == Status::OnPath {
                    at = to;
                } else {
                    self.rung(&child, to, radius * 0.85);
                }
            }
            self.rung(&branch, from, radius * 1.15);
        }
    }

    fn rung(&mut self, branch: &Branch, at: Point, radius: f32) {
        let (ink, alpha, _) = self.pen(branch);
        self.scene.fill(Figure::Disc(at, radius), ink).faded(alpha);
        self.aim_at(branch, at, Point::new(radius, radius));
    }
}
