//! The search tree. From near it is a diagram of boards and edges, and from afar a band for each level.

mod bands;
mod diagram;
mod ladder;
mod layout;
mod node;
mod sizes;

pub use layout::{Camera, first_branch};

use super::{Ink, Labels, Point, Scene};
use crate::board::{Square, has};
use crate::names;
use crate::source::Moment;
use crate::source::tree::{Branch, Status, Tree};
use layout::Layout;

names! {
    /// What a tree is drawn for.
    pub enum Form {
        /// The search at its present step.
        Live = "live",
        /// The search when it is over.
        Key = "key",
        /// Empty boards, for a student to fill in.
        Blank = "blank",
    }
}

names! {
    /// What stands for a node. The nearer the view, the more is shown.
    pub enum Style {
        Boards = "boards",
        /// The one line of the board that its call fills.
        Lines = "lines",
        Dots = "dots",
        Bands = "bands",
        /// Only the present path, for a search whose subtrees have no sizes.
        Path = "path",
    }
}

pub struct Look {
    pub size: Point,
    /// The picture's pixels in one CSS pixel, at ordinary text size.
    pub scale: f32,
    /// With none, the view follows the search.
    pub camera: Option<Camera>,
    pub form: Form,
    pub labels: Labels,
    /// Numbers the nodes in the order of their visits.
    pub order: bool,
    /// Gives the number of nodes at each level, where it is known.
    pub counts: bool,
}

/// A node's box in the picture.
pub struct Target {
    pub near: Point,
    pub far: Point,
    pub branch: Branch,
}

/// How a tree was drawn.
#[derive(Clone, Copy)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct TreeView {
    pub style: Style,
    /// The camera as it was used: kept within the tree.
    pub camera: Camera,
    pub most_zoom: f64,
    /// Whether its crosses are refused squares. If not, they are dead ends.
    pub stubs: bool,
    /// Whether the nodes at each level are known.
    pub countable: bool,
}

pub struct Drawing {
    pub scene: Scene,
    pub targets: Vec<Target>,
    pub view: TreeView,
}

impl Drawing {
    /// The node nearest to a point, if one is within `reach`.
    pub fn node_near(&self, at: Point, reach: f32) -> Option<&Branch> {
        let mut nearest = (reach, None);
        for Target { near, far, branch } in &self.targets {
            let distance = at.distance(Point::new(at.x.max(near.x).min(far.x), at.y.max(near.y).min(far.y)));
            if distance < nearest.0 {
                nearest = (distance, Some(branch));
            }
        }
        nearest.1
    }
}

pub fn draw(tree: &Tree, moment: &Moment, look: &Look) -> Drawing {
    let layout = Layout::new(tree, moment.n, look);
    let style = layout.sizes.style;
    let mut sketch = Sketch { scene: Scene::default(), targets: Vec::new(), tree, moment, look, layout };
    match style {
        Style::Boards | Style::Lines | Style::Dots => sketch.diagram(&tree.root, layout.whole),
        Style::Bands => sketch.bands(),
        Style::Path => sketch.ladder(),
    }
    sketch.margins();
    let (camera, most_zoom, stubs) =
        (layout.camera, layout.most_zoom, tree.refuses && layout.sizes.slot > 0.0);
    let view = TreeView { style, camera, most_zoom, stubs, countable: tree.is_walked() };
    Drawing { scene: sketch.scene, targets: sketch.targets, view }
}

struct Sketch<'a> {
    scene: Scene,
    targets: Vec<Target>,
    tree: &'a Tree<'a>,
    moment: &'a Moment,
    look: &'a Look,
    layout: Layout,
}

impl Sketch<'_> {
    fn status(&self, branch: &Branch) -> Status {
        if self.look.form == Form::Live { branch.status } else { Status::Finished }
    }

    /// The ink, opacity and width of a node's outline and of the edge that leads to it.
    fn pen(&self, branch: &Branch) -> (Ink, f32, f32) {
        let (ink, alpha, width) = match self.status(branch) {
            Status::OnPath => (Ink::Accent, 1.0, 2.4),
            Status::Finished if branch.solutions > 0 && self.look.form != Form::Blank => {
                (Ink::Good, 1.0, 1.5)
            }
            Status::Finished => (Ink::Muted, 0.85, 1.1),
            Status::ToCome => (Ink::Muted, 0.24, 1.0),
        };
        (ink, alpha, width * self.look.scale)
    }

    /// Whether a node has refused the square at `index` by now.
    fn has_refused(&self, branch: &Branch, index: u8) -> bool {
        let level = self.moment.levels.get(usize::from(branch.depth));
        has(branch.refused, index)
            && match self.status(branch) {
                Status::Finished => self.look.form != Form::Blank,
                Status::OnPath => level.is_some_and(|level| !has(level.pending, index)),
                Status::ToCome => false,
            }
    }

    /// Whether the search is in this call itself, and not in one below it.
    fn is_current(&self, branch: &Branch) -> bool {
        self.status(branch) == Status::OnPath && usize::from(branch.depth) + 1 == self.moment.levels.len()
    }

    /// A square's place along the search's line.
    fn index(&self, square: Square) -> u8 {
        if self.moment.by_columns { square.row } else { square.col }
    }

    fn label(&self, position: u8, is_row: bool) -> String {
        let labels = self.look.labels;
        if is_row { labels.row(self.moment.n, position) } else { labels.column(position) }
    }

    fn aim_at(&mut self, branch: &Branch, centre: Point, half: Point) {
        let (near, far) = (centre.moved(-half.x, -half.y), centre.moved(half.x, half.y));
        self.targets.push(Target { near, far, branch: *branch });
    }

    /// On the left the line that each level fills, and on the right its number of nodes.
    fn margins(&mut self) {
        let Layout { margins: [left, right], level, .. } = self.layout;
        let size = (11.5 * self.look.scale).min(level * 0.9);
        let stride = if size < 9.0 * self.look.scale { 2 } else { 1 };
        let size = size.max(9.0 * self.look.scale);
        // A line is named beside the nodes that its queens make, unless it is drawn as the node above.
        let rise = if self.layout.sizes.style == Style::Lines { level } else { 0.0 };
        for (depth, tier) in (0..).zip(&self.tree.tiers).skip(1).step_by(stride) {
            let y = self.layout.y(depth);
            if let Some(line) = tier.line.filter(|_| left > 0.0) {
                self.scene.text(
                    Point::new(left * 0.4, y - rise),
                    size,
                    self.label(line, !self.moment.by_columns),
                    Ink::Muted,
                );
            }
            if right > 0.0 {
                self.scene.text(
                    Point::new(self.look.size.x - right * 0.45, y),
                    size,
                    tier.nodes.to_string(),
                    Ink::Muted,
                );
            }
        }
    }
}
