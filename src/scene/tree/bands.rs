//! The tree from afar: a band for each level, in which each node is a block as wide as its subtree.
//! A block is green if it leads to solutions, and the more of them for its size, the stronger.

use super::Sketch;
use super::diagram::bend;
use super::layout::{Span, divide};
use crate::scene::{Figure, Ink, Point, within};
use crate::source::tree::{Branch, Status};

/// A subtree narrower than this many pixels of the look is drawn as one column.
const NARROWEST_OPEN: f64 = 3.0;
/// The same, where its children would take long to size.
const NARROWEST_COSTLY: f64 = 18.0;
const CHEAP_NODES: u64 = 400;
/// Half the width of the root's block.
const ROOT_REACH: f32 = 38.0;
/// A band's share of its level.
const THICKNESS: f32 = 0.76;

impl Sketch<'_> {
    pub(super) fn bands(&mut self) {
        let mut path = Vec::new();
        self.blocks(&self.tree.root, self.layout.whole, &mut path);
        let px = self.look.scale;
        for (ink, width) in [(Ink::Surface, 4.5 * px), (Ink::Accent, 2.2 * px)] {
            for pair in path.windows(2) {
                self.scene.outline(bend(pair[0], pair[1]), ink, width);
            }
            for &at in &path {
                self.scene.fill(Figure::Disc(at, px + width), ink);
            }
        }
    }

    fn blocks(&mut self, branch: &Branch, span: Span, path: &mut Vec<Point>) {
        if !self.layout.shows(span) {
            return;
        }
        let is_cheap = self.tree.is_walked() || branch.nodes < CHEAP_NODES;
        let narrowest = if is_cheap { NARROWEST_OPEN } else { NARROWEST_COSTLY } * f64::from(self.look.scale);
        let (on_path, is_wide) = (self.status(branch) == Status::OnPath, span[1] - span[0] >= narrowest);
        let at = Point::new(self.layout.x(span), self.layout.y(branch.depth));
        if on_path {
            path.push(at);
        }
        let below = if is_wide || on_path { 0 } else { self.tree.height(branch) };
        // The root's band would say nothing, so it is only as wide as its number.
        let middle = [-ROOT_REACH, ROOT_REACH].map(|reach| f64::from(at.x + reach * self.look.scale));
        self.column(branch, if branch.depth == 0 { middle } else { span }, below);
        if is_wide || on_path {
            for (child, span) in divide(self.tree, branch, span) {
                self.blocks(&child, span, path);
            }
        }
    }

    /// A node's block, repeated on the levels below it that its subtree reaches.
    fn column(&mut self, branch: &Branch, [left, right]: Span, below: u8) {
        let (px, view, half) = (self.look.scale, self.layout.view, self.layout.level * THICKNESS / 2.0);
        let (left, right) = (left.max(view[0]) as f32, right.min(view[1]) as f32);
        // Edges on whole pixels leave no seams between neighbours.
        let [left, right] = [left, right].map(|x| if right - left > 2.0 { x.round_ties_even() } else { x });
        let width = right - left;
        let gap = (width * 0.07).min(px) * f32::from(width > 5.0 * px);
        let (ink, alpha) = self.shade(branch);
        // One solution among thousands of nodes must still be seen.
        let spread =
            if ink == Ink::Good && self.tree.is_walked() { (1.4 * px - width).max(0.0) / 2.0 } else { 0.0 };
        let radius = if width > 12.0 * px { (3.0 * px).min(half) } else { 0.0 };
        for depth in branch.depth..=branch.depth + below {
            // Levels that are too fine to draw are thinner, but not the last, where the solutions are.
            let is_merged = depth > branch.depth
                && !self.tree.is_walked()
                && usize::from(depth) + 1 < self.tree.tiers.len();
            let (y, half) = (self.layout.y(depth), if is_merged { half * 0.4 } else { half });
            let near = Point::new(left + gap - spread, (y - half).round_ties_even());
            let far = Point::new(right - gap + spread, (y + half).round_ties_even());
            self.scene.fill(Figure::rounded(near, far, radius), ink).faded(alpha);
        }
        self.solution_count(branch, left + width / 2.0, width, alpha);
        let reach = self.layout.level * f32::from(below) / 2.0;
        let middle = Point::new(left + width / 2.0, self.layout.y(branch.depth) + reach);
        self.aim_at(branch, middle, Point::new(width / 2.0, half + reach));
    }

    /// A finished block says how many solutions lie under it, if it has room.
    fn solution_count(&mut self, branch: &Branch, x: f32, width: f32, alpha: f32) {
        let (px, count) = (self.look.scale, branch.solutions.to_string());
        let size = (12.0 * px)
            .min(self.layout.level * THICKNESS * 0.8)
            .min(width / (0.68 * count.len() as f32 + 0.3));
        if self.status(branch) == Status::Finished && size >= 9.0 * px {
            let ink = if alpha > 0.66 { Ink::Surface } else { Ink::Text };
            self.scene.text(Point::new(x, self.layout.y(branch.depth)), size, count, ink);
        }
    }

    fn shade(&self, branch: &Branch) -> (Ink, f32) {
        let richness = |branch: &Branch| branch.solutions as f32 / branch.weight as f32;
        match self.status(branch) {
            Status::ToCome => (Ink::Muted, 0.13),
            Status::OnPath => (Ink::Accent, 0.3),
            Status::Finished if branch.solutions == 0 => (Ink::Muted, 0.3),
            Status::Finished => {
                (Ink::Good, within(0.38 * richness(branch) / richness(&self.tree.root), 0.2, 1.0))
            }
        }
    }
}
