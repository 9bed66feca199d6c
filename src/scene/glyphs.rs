//! The queen, and the small signs that mean the same on the board and in the tree.

use super::{Figure, Ink, Point, Pose, Scene};

/// The queen, as SVG path data in a box 100 wide: a crown with five pearls, a collar and a foot.
pub const QUEEN_PATH: &str = "M28 67Q24 52 15.5 38.5a5.5 5.5 0 1 1 4-2Q27 47 34.5 51Q35 39 30.5 27\
a5.5 5.5 0 1 1 4.5-1.3Q38.5 40 43.5 47.5Q47.5 36 47.7 22a5.5 5.5 0 1 1 4.6 0Q52.5 36 56.5 47.5\
Q61.5 40 65 25.7a5.5 5.5 0 1 1 4.5 1.3Q65 39 65.5 51Q73 47 80.5 36.5a5.5 5.5 0 1 1 4 2Q76 52 72 67Q50 62 28 67z\
M29 70Q50 65 71 70L69.5 76Q50 72 30.5 76zM30 79Q50 75 70 79Q77 82 77 87Q50 91 23 87Q23 82 30 79z";

/// A sign in a disc. Each has a shape of its own, so that none depends on its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    Tick,
    Cross,
    /// An arrow that turns back.
    Back,
}

impl Badge {
    const fn ink(self) -> Ink {
        match self {
            Self::Tick => Ink::Good,
            Self::Cross => Ink::Bad,
            Self::Back => Ink::Queen,
        }
    }
}

impl Scene {
    pub fn queen(&mut self, pose: Pose, ink: Ink, alpha: f32) {
        self.outline(Figure::Queen(pose), Ink::QueenEdge, pose.size * 0.05).faded(alpha * alpha);
        self.fill(Figure::Queen(pose), ink).faded(alpha);
    }

    /// A queen who is not on the board: pale, inside an outline.
    pub fn ghost(&mut self, pose: Pose, ink: Ink, alpha: f32) {
        self.outline(Figure::Queen(pose), ink, (pose.size * 0.036).max(1.5)).faded(alpha);
        self.fill(Figure::Queen(pose), Ink::LightSquare).faded(alpha);
    }

    pub fn cross(&mut self, centre: Point, reach: f32, ink: Ink, width: f32) {
        for slope in [reach, -reach] {
            self.outline(Figure::line(centre.moved(-reach, -slope), centre.moved(reach, slope)), ink, width);
        }
    }

    pub fn badge(&mut self, badge: Badge, centre: Point, radius: f32) {
        self.fill(Figure::Disc(centre, radius * 1.14), Ink::QueenEdge);
        self.fill(Figure::Disc(centre, radius), badge.ink());
        let (at, width) = (|x: f32, y: f32| centre.moved(x * radius, y * radius), radius * 0.22);
        let mut stroke = |figure| _ = self.outline(figure, Ink::QueenEdge, width);
        match badge {
            Badge::Tick => stroke(Figure::Path(vec![at(-0.46, 0.04), at(-0.13, 0.38), at(0.46, -0.32)])),
            Badge::Cross => self.cross(centre, radius * 0.36, Ink::QueenEdge, width),
            Badge::Back => {
                stroke(Figure::Path(vec![at(-0.2, -0.5), at(-0.52, -0.2), at(-0.2, 0.1)]));
                stroke(Figure::Curve([at(-0.5, -0.2), at(0.75, -0.4), at(0.75, 0.55), at(-0.05, 0.48)]));
            }
        }
    }
}
