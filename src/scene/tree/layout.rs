//! Where things go. A subtree's share of the width is its share of the tree's weight.

use super::sizes::{Room, Sizes};
use super::{Form, Look, Style};
use crate::scene::Labels;
use crate::source::tree::{Branch, Status, Tree};

/// These lengths are in pixels of the look.
const TALLEST_LEVEL: f32 = 130.0;
const NAMES_MARGIN: f32 = 26.0;
const COUNTS_MARGIN: f32 = 44.0;
/// The fewest leaves that a view closes in on.
const FEWEST_IN_VIEW: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
pub struct Camera {
    /// The middle of the view, from 0 at the tree's left edge to 1 at its right.
    pub centre: f64,
    /// How many view widths the whole tree takes.
    pub zoom: f64,
}

/// A stretch across the picture. A zoomed tree is billions of pixels wide, too many for an `f32`.
pub type Span = [f64; 2];

#[derive(Clone, Copy)]
pub struct Layout {
    pub camera: Camera,
    pub most_zoom: f64,
    pub margins: [f32; 2],
    /// The stretch between the margins.
    pub view: Span,
    /// The stretch that the whole tree takes.
    pub whole: Span,
    /// The height of a level, and the width of one unit of weight.
    pub level: f32,
    pub unit: f32,
    pub sizes: Sizes,
}

impl Layout {
    pub fn new(tree: &Tree, n: u8, look: &Look) -> Self {
        let is_named =
            look.labels != Labels::None && tree.tiers.iter().skip(1).all(|tier| tier.line.is_some());
        let is_counted = look.counts && tree.is_walked() && look.form != Form::Blank;
        let margins = [f32::from(is_named) * NAMES_MARGIN, f32::from(is_counted) * COUNTS_MARGIN]
            .map(|width| width * look.scale);
        let view = [margins[0], (look.size.x - margins[1]).max(margins[0] + 1.0)].map(f64::from);
        let level = (look.size.y / tree.tiers.len() as f32).min(TALLEST_LEVEL * look.scale);
        let (width, weight) = (view[1] - view[0], tree.root.weight.max(1.0));
        let needs_boards = look.form == Form::Blank;
        let room = Room { n: n.into(), level, scale: look.scale, refuses: tree.refuses, needs_boards };
        let Camera { centre, zoom } = look.camera.unwrap_or_else(|| {
            let zoom = weight * f64::from(room.wanted()) / width;
            // A tree that nearly fits is better seen whole, and still.
            Camera { centre: position(tree) / weight, zoom: if zoom < 1.9 { 1.0 } else { zoom } }
        });
        let most_zoom = (weight / FEWEST_IN_VIEW).max(1.0);
        let zoom = zoom.min(most_zoom).max(1.0);
        let centre = centre.max(0.5 / zoom).min(1.0 - 0.5 / zoom);
        let left = view[0] + width * (0.5 - centre * zoom);
        let (whole, unit) = ([left, left + width * zoom], (width * zoom / weight) as f32);
        let mut sizes = room.sizes(unit);
        if !tree.is_sized() {
            sizes.style = Style::Path;
        }
        Self { camera: Camera { centre, zoom }, most_zoom, margins, view, whole, level, unit, sizes }
    }

    /// The height at which the nodes of a depth stand: a little high, since their stubs hang below.
    pub fn y(&self, depth: u8) -> f32 {
        (f32::from(depth) + 0.42) * self.level
    }

    pub fn shows(&self, [left, right]: Span) -> bool {
        right > self.view[0] && left < self.view[1]
    }

    /// The middle of the part of a span that is in view, so that ancestors never leave the picture.
    pub fn x(&self, [left, right]: Span) -> f32 {
        let half = f64::from(self.unit) / 2.0;
        let middle = (left.max(self.view[0]) + right.min(self.view[1])) / 2.0;
        middle.min(right - half).max(left + half) as f32
    }
}

/// A node's children, each with its part of the node's span.
pub fn divide(tree: &Tree, parent: &Branch, [left, right]: Span) -> Vec<(Branch, Span)> {
    let (children, unit) = (tree.children(parent), (right - left) / parent.weight);
    let own = parent.weight - children.iter().map(|child| child.weight).sum::<f64>();
    let mut edge = left + own / 2.0 * unit;
    let placed = |child: Branch| {
        let start = edge;
        edge += child.weight * unit;
        (child, [start, edge])
    };
    children.into_iter().map(placed).collect()
}

/// Where the search is, in weight from the tree's left edge.
fn position(tree: &Tree) -> f64 {
    let (mut branch, mut span) = (tree.root, [0.0, tree.root.weight]);
    while tree.is_sized() {
        let children = divide(tree, &branch, span);
        match children.iter().find(|(child, _)| child.status != Status::Finished) {
            Some(&(child, inner)) if child.status == Status::OnPath => (branch, span) = (child, inner),
            Some((_, next)) => return next[0],
            None => return span[1],
        }
    }
    0.0
}

/// The first subtree with at most `leaves` leaves, and the camera that fills the view with it.
pub fn first_branch(tree: &Tree, leaves: f64) -> Option<(Branch, Camera)> {
    let (mut branch, mut span) = (tree.root, [0.0, 1.0]);
    while branch.weight > leaves {
        (branch, span) = *divide(tree, &branch, span).first()?;
    }
    tree.is_sized()
        .then(|| (branch, Camera { centre: (span[0] + span[1]) / 2.0, zoom: 1.0 / (span[1] - span[0]) }))
}
