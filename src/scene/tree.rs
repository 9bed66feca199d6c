//! The search tree. A node's share of the width is its share of the nodes, so any part can be laid
//! out from subtree sizes alone, and only what is in view is visited.

use super::{Figure, Grid, Ink, Point, Scene};
use crate::Timeline;
use crate::board::{Squares, bits, has};
use crate::search::{Node, Search, Verdict};

/// A subtree narrower than this many line widths is drawn as one wedge.
const NARROWEST_OPEN: f64 = 22.0;
/// The width given to a node when following the search, in line widths.
const FOLLOWED_NODE: f64 = 9.0;
/// The least width of a square in a node's small board, in line widths.
const SMALLEST_CELL: f32 = 3.0;

#[derive(Clone, Copy)]
pub struct Camera {
    /// The middle of the view, from 0 at the tree's left edge to 1 at its right.
    pub centre: f64,
    /// How many view widths the whole tree takes.
    pub zoom: f64,
}

pub struct View {
    pub width: f32,
    pub height: f32,
    /// The width of a thin line, which sets the scale of everything drawn.
    pub pen: f32,
    /// With none, the view follows the search.
    pub camera: Option<Camera>,
    /// Leaves out the queens and outcomes, for a student to fill in.
    pub blank: bool,
}

#[derive(Default)]
pub struct Drawing {
    pub scene: Scene,
    /// Where each node was drawn, with its board.
    pub nodes: Vec<(Point, Squares)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Finished,
    OnPath,
    ToCome,
}

/// A node in its place: `span` is the stretch of the view that its subtree takes.
#[derive(Clone, Copy)]
struct Branch {
    node: Node,
    queens: Squares,
    status: Status,
    span: [f64; 2],
    solutions: u64,
}

pub fn draw(timeline: &Timeline, view: &View) -> (Drawing, Camera) {
    let search = timeline.search();
    let (rules, width) = (&search.rules, f64::from(view.width));
    let whole = timeline.surveyed();
    let node_count = whole.map_or(1.0, |whole| (whole.placed + 1) as f64);
    let Camera { centre, zoom } = view.camera.filter(|_| whole.is_some()).unwrap_or_else(|| Camera {
        centre: if whole.is_some() { position(timeline) / node_count } else { 0.5 },
        zoom: node_count * FOLLOWED_NODE * f64::from(view.pen) / width,
    });
    // Closer than five nodes across there is nothing more to see.
    let zoom = zoom.min(node_count / 5.0).max(1.0);
    let camera = Camera { centre: centre.max(0.5 / zoom).min(1.0 - 0.5 / zoom), zoom };

    let root = rules.root();
    let level = view.height / (f32::from(rules.free_lines(&root)) + 1.0);
    let node_width = whole.map(|_| width * zoom / node_count);
    let mut tree = Tree { timeline, search, view, level, node_width, drawing: Drawing::default() };
    tree.drawing
        .scene
        .fill(Figure::Rect(Point::default(), Point::new(view.width, view.height)), Ink::Surface);
    let left = width * (0.5 - camera.centre * zoom);
    let status = if search.is_done() { Status::Finished } else { Status::OnPath };
    let solutions = whole.map_or(0, |whole| whole.solutions);
    let root =
        Branch { node: root, queens: rules.pins, status, span: [left, left + width * zoom], solutions };
    tree.subtree(&root, tree.place(&root));
    (tree.drawing, camera)
}

/// Where the search is, in nodes from the tree's left edge.
fn position(timeline: &Timeline) -> f64 {
    let search = timeline.search();
    let mut position = 0.0;
    for (depth, frame) in search.stack().iter().enumerate() {
        let entered = frame.latest().filter(|_| depth < search.depth()).map_or(0, |index| 1 << index);
        position += 0.5;
        for index in bits(frame.node.accepted & !frame.pending & !entered) {
            position += (timeline.size(&search.rules.child(&frame.node, index)).placed + 1) as f64;
        }
    }
    position
}

struct Tree<'a> {
    timeline: &'a Timeline,
    search: &'a Search,
    view: &'a View,
    /// The height of one level.
    level: f32,
    /// The width of one node. Without sizes there is none, and only the current path is opened.
    node_width: Option<f64>,
    drawing: Drawing,
}

impl Tree<'_> {
    /// The middle of the part of a span that is in view, so that ancestors never leave the picture.
    fn place(&self, branch: &Branch) -> Point {
        let [left, right] = branch.span;
        let (width, half_node) = (f64::from(self.view.width), self.node_width.unwrap_or(0.0) / 2.0);
        let middle = (left.max(0.0) + right.min(width)) / 2.0;
        let x = middle.min(right - half_node).max(left + half_node);
        Point::new(x as f32, (f32::from(branch.node.depth) + 0.5) * self.level)
    }

    fn subtree(&mut self, branch: &Branch, at: Point) {
        let [left, right] = branch.span;
        let is_open = self.node_width.is_some_and(|node| {
            right - left >= NARROWEST_OPEN * f64::from(self.view.pen)
                || node >= 3.0 * f64::from(self.view.pen)
        });
        if is_open || branch.status == Status::OnPath {
            self.children(branch, at);
        } else if branch.node.accepted != 0 && self.node_width.is_some() {
            // Only a subtree with a solution in it is known to reach the bottom.
            let base =
                if branch.solutions > 0 { self.view.height - self.level / 2.0 } else { at.y + self.level };
            let half = ((right - left) as f32 * 0.45).max(self.view.pen / 2.0);
            let wedge = Figure::Wedge(at, Point::new(at.x - half, base), Point::new(at.x + half, base));
            let (ink, alpha) = self.style(branch.status);
            let fruitful = branch.solutions > 0 && branch.status == Status::Finished;
            self.drawing.scene.add(wedge, if fruitful { Ink::Good } else { ink }, alpha * 0.5, 0.0);
        }
        self.node(branch, at, (right - left) as f32);
    }

    fn children(&mut self, parent: &Branch, from: Point) {
        let Self { search, view, .. } = *self;
        let depth = usize::from(parent.node.depth);
        let frame = &search.stack()[depth.min(search.depth())];
        let mut edge = parent.span[0] + self.node_width.unwrap_or(0.0) / 2.0;
        for index in bits(parent.node.accepted) {
            if edge > f64::from(view.width) - 0.5 {
                break;
            }
            let node = search.rules.child(&parent.node, index);
            let status = match parent.status {
                Status::OnPath if has(frame.pending, index) => Status::ToCome,
                Status::OnPath if depth < search.depth() && frame.latest() == Some(index) => Status::OnPath,
                Status::OnPath => Status::Finished,
                settled => settled,
            };
            let (span, solutions) = if let Some(node_width) = self.node_width {
                let size = self.timeline.size(&node);
                let left = edge;
                edge += (size.placed + 1) as f64 * node_width;
                ([left, edge], size.solutions - size.false_solutions)
            } else {
                let slot = f64::from(view.width) / f64::from(search.rules.n);
                ([f64::from(index) * slot, f64::from(index + 1) * slot], 0)
            };
            if span[1] >= 0.0 {
                let mut child = Branch { node, status, span, solutions, ..*parent };
                child.queens.insert(search.rules.square(&parent.node, index));
                let (at, (ink, alpha)) = (self.place(&child), self.style(status));
                let width = if status == Status::OnPath { 2.5 } else { 1.0 } * view.pen;
                // Laid out by square, the edges of every level together would be a thicket.
                if self.node_width.is_some() || status == Status::OnPath {
                    self.drawing.scene.add(Figure::Line(from, at), ink, alpha, width);
                }
                self.subtree(&child, at);
            }
        }
    }

    fn style(&self, status: Status) -> (Ink, f32) {
        match status {
            Status::OnPath => (Ink::Accent, 1.0),
            Status::Finished => (Ink::Muted, 1.0),
            Status::ToCome => (Ink::Muted, 0.4),
        }
    }

    fn node(&mut self, branch: &Branch, at: Point, span: f32) {
        let Self { view, search, .. } = *self;
        let (n, pen) = (search.rules.n, view.pen);
        let (ink, alpha) = self.style(branch.status);
        let on_path = branch.status == Status::OnPath;
        // Neighbouring leaves are one node apart, but the textbook tree of four queens has none.
        let spread = if n <= 4 && !search.rules.traits.tests_only_full_boards { 1.35 } else { 0.85 };
        let side = (self.node_width.unwrap_or(0.0) as f32 * spread).min(self.level * 0.72);
        let scene = &mut self.drawing.scene;
        let mut outcome = (at, (self.level * 0.3).min(span * 0.45).min(pen * 5.0).max(pen));
        if side >= f32::from(n) * SMALLEST_CELL * pen {
            let grid = Grid::new(n, at.moved(-side / 2.0, -side / 2.0), side);
            grid.miniature(scene, if view.blank { &search.rules.pins } else { &branch.queens });
            scene.add(grid.whole(0.0), Ink::Surface, 1.0 - alpha, 0.0);
            scene.add(grid.whole(0.0), ink, alpha, if on_path { 2.5 } else { 1.0 } * pen);
            outcome = (at.moved(side / 2.0, side / 2.0), side * 0.17);
        } else {
            let radius = if on_path { pen * 3.5 } else { outcome.1 * 0.55 };
            scene.add(Figure::Disc(at, radius), ink, alpha, 0.0);
        }
        if branch.status != Status::ToCome && !view.blank && branch.node.accepted == 0 {
            let (at, radius) = outcome;
            if branch.node.verdict == Some(Verdict::Solution) {
                scene.badge(at, radius * 1.3);
            } else {
                scene.cross(at, radius * 0.7, Ink::Bad, radius * 0.42);
            }
        }
        self.drawing.nodes.push((at, branch.queens));
    }
}
