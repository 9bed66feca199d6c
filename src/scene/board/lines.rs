//! Lines of attack: faint for every queen, and strong for those that matter now.

use super::Board;
use crate::Event;
use crate::board::Square;
use crate::scene::motion::{during, eased};
use crate::scene::{Figure, Ink, Point};
use crate::source::{Attack, Direction, MisjudgedKind};

impl From<Direction> for Ink {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Row | Direction::Column => Self::Straight,
            Direction::Falling => Self::Falling,
            Direction::Rising => Self::Rising,
        }
    }
}

impl Board<'_> {
    /// The line through a square from edge to edge of the board, or `share` of it on each side.
    fn ray(&self, square: Square, direction: Direction, share: f32) -> Figure {
        let (up, left, last) = (square.row, square.col, self.grid.n - 1);
        let (down, right) = (last - up, last - left);
        let (across, along, back, forth) = match direction {
            Direction::Row => (1.0, 0.0, left, right),
            Direction::Column => (0.0, 1.0, up, down),
            Direction::Falling => (1.0, 1.0, up.min(left), down.min(right)),
            Direction::Rising => (1.0, -1.0, down.min(left), up.min(right)),
        };
        let end = |squares: u8, sign: f32| {
            let reach = if squares == 0 { 0.0 } else { f32::from(squares) + 0.4 };
            let length = sign * reach * share * self.grid.cell;
            self.grid.centre(square).moved(across * length, along * length)
        };
        Figure::line(end(back, -1.0), end(forth, 1.0))
    }

    /// Leaves out the search's own lines, along which it never tries a second queen.
    pub(super) fn rays(&mut self) {
        let own = if self.moment.by_columns { Direction::Column } else { Direction::Row };
        let queens = self.queens;
        // The more queens there are, the fainter their rays, until only the newest has any.
        let crowd = (2.6 / queens.len() as f32).min(1.0);
        for queen in queens.iter() {
            let is_newest = self.event == Some(Event::Place(queen));
            let is_landing = !self.motion.previous.contains(queen);
            let share = if is_landing { eased(during(self.look.phase, 0.35, 1.0)) } else { 1.0 };
            let alpha = if is_newest { 0.6 } else { 0.3 * crowd * f32::from(crowd > 0.25) };
            for direction in Direction::ALL.into_iter().filter(|&way| self.look.still || way != own) {
                let ray = self.ray(queen, direction, share);
                self.scene.outline(ray, direction.into(), self.pen).faded(alpha * share);
            }
        }
    }

    fn strong_line(&mut self, figure: Figure, ink: Ink, weight: f32) {
        self.scene.outline(figure.clone(), Ink::QueenEdge, self.pen * (weight + 1.0)).faded(0.75);
        self.scene.outline(figure, ink, self.pen * weight);
    }

    fn attack(&mut self, attack: &Attack, share: f32, weight: f32) {
        let (from, to) = (self.grid.centre(attack.from), self.grid.centre(attack.to));
        self.strong_line(Figure::line(from, from.toward(to, share)), attack.direction.into(), weight);
    }

    pub(super) fn attacks(&mut self) {
        let refused =
            self.event.and_then(Event::square).filter(|_| matches!(self.event, Some(Event::Reject(_))));
        let weight = if self.moment.attacks.len() > 6 { 1.4 } else { 2.2 };
        for attack in &self.moment.attacks {
            let is_refusal = Some(attack.to) == refused;
            let is_new = is_refusal || !self.motion.previous.contains(attack.to);
            if self.queens.contains(attack.from) && (is_refusal || self.queens.contains(attack.to)) {
                self.attack(
                    attack,
                    if is_new { eased(during(self.look.phase, 0.0, 0.6)) } else { 1.0 },
                    weight,
                );
            }
        }
    }

    /// What a buggy test took for an attack is only ever dashed, and never joins a queen to the square.
    pub(super) fn misjudgement(&mut self) {
        let (Some(misjudged), Some(Event::Reject(square))) = (self.moment.misjudged, self.event) else {
            return;
        };
        let marked = match misjudged.kind {
            MisjudgedKind::Stale => vec![(square, Direction::between(misjudged.queen, square))],
            MisjudgedKind::Mirrored => {
                [square, misjudged.queen].map(|at| (at, Some(Direction::Falling))).into()
            }
        };
        for (through, direction) in marked {
            if let Some(direction) = direction {
                self.scene.outline(self.ray(through, direction, 1.0), direction.into(), self.pen).dashed();
            }
        }
    }

    /// Over a queen, what she attacks; over a square, who attacks it.
    pub(super) fn pointer(&mut self) {
        let Some(square) = self.look.pointer else { return };
        self.scene.outline(self.tile(square, 1.0), Ink::Queen, self.pen * 0.7);
        if self.look.quiz {
            return;
        }
        let centre = self.grid.centre(square);
        if self.queens.contains(square) {
            for direction in Direction::ALL {
                self.strong_line(self.ray(square, direction, 1.0), direction.into(), 1.2);
            }
            for target in self.grid.squares() {
                if let Some(direction) = Direction::between(square, target) {
                    self.spot(self.grid.centre(target), direction.into());
                }
            }
            return;
        }
        let attacks = Attack::on(&self.queens, square);
        attacks.iter().for_each(|attack| self.attack(attack, 1.0, 1.4));
        if !attacks.is_empty() {
            self.spot(centre, Ink::Bad);
        } else if self.look.carried.is_none() {
            self.scene.fill(Figure::Queen(self.pose(square)), Ink::Queen).faded(0.22);
        }
    }

    /// A small cross on a square that is attacked. A dot would mean a legal move to a chess player.
    fn spot(&mut self, centre: Point, ink: Ink) {
        let radius = (self.grid.cell * 0.13).max(self.pen * 2.5);
        self.scene.fill(Figure::Disc(centre, radius), ink);
        self.scene.cross(centre, radius * 0.38, Ink::QueenEdge, radius * 0.26);
    }
}
