//! The backtracking algorithms and the mistakes, each a way to grow the same tree of nodes.

use super::domains::Lines;
use super::node::{Node, Verdict};
use crate::board::{Marks, Square, Squares, bits, has, lowest, whole_line};
use crate::options::DEFAULT_SEED;
use crate::{Algorithm, By, Error, Mistake, Options, Traits, Until};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub n: u8,
    pub algorithm: Algorithm,
    pub mistake: Option<Mistake>,
    pub pins: Squares,
    pub by: By,
    pub until: Until,
    pub seed: u32,
    pub traits: Traits,
    whole_line: u32,
}

impl Rules {
    pub fn new(options: &Options) -> Result<Self, Error> {
        let pins = options.check()?;
        let Options { n, algorithm, mistake, until, .. } = *options;
        let traits = algorithm.traits();
        let (by, seed) = (options.by.unwrap_or(traits.by), options.seed.unwrap_or(DEFAULT_SEED));
        Ok(Self { n, algorithm, mistake, pins, by, until, seed, traits, whole_line: whole_line(n) })
    }

    /// The same board, lines and end under another algorithm.
    pub fn with(&self, algorithm: Algorithm) -> Self {
        Self { algorithm, traits: algorithm.traits(), ..self.clone() }
    }

    #[inline(always)]
    pub fn by_columns(&self) -> bool {
        self.by == By::Columns
    }

    /// Converts a square between the board and the search's lines, in either direction.
    #[inline(always)]
    pub fn orient(&self, square: Square) -> Square {
        if self.by_columns() { square.transposed() } else { square }
    }

    /// The board's square at `index` along a node's line.
    #[inline(always)]
    pub fn square(&self, node: &Node, index: u8) -> Square {
        self.orient(Square::new(node.line, index))
    }

    pub fn oriented_pins(&self) -> Squares {
        self.pins.map(&|pin| self.orient(pin))
    }

    pub fn free_lines(&self, node: &Node) -> u8 {
        (self.whole_line & !node.marks.rows).count_ones() as u8
    }

    pub fn root(&self) -> Node {
        self.node(Marks::of(&self.oriented_pins()), 0, 0, false)
    }

    /// The call that follows a queen going on at `index` in the parent's line.
    #[inline(never)]
    pub fn child(&self, parent: &Node, index: u8) -> Node {
        self.child_inline(parent, index)
    }

    /// The same, for the cursor's own loop.
    #[inline(always)]
    pub fn child_inline(&self, parent: &Node, index: u8) -> Node {
        let marks = match self.mistake {
            Some(Mistake::NoUndo) => self.run_without_undo(parent.marks, index).0,
            _ => parent.marks,
        };
        self.node(
            marks.with(Square::new(parent.line, index)),
            parent.path.wrapping_mul(Node::PATH_BASE).wrapping_add(u64::from(index) + 1),
            parent.depth + 1,
            parent.clash || !has(marks.open(parent.line), index),
        )
    }

    #[inline(always)]
    fn node(&self, marks: Marks, path: u64, depth: u8, clash: bool) -> Node {
        let free = self.whole_line & !marks.rows;
        let stops_early = self.mistake == Some(Mistake::EarlyBaseCase) && free.is_power_of_two();
        let (line, visited, accepted, verdict) = if free == 0 || stops_early {
            let verdict = match (clash || stops_early, self.mistake) {
                (false, _) => Verdict::Solution,
                (true, None) => Verdict::Invalid,
                (true, Some(_)) => Verdict::FalseSolution,
            };
            (0, 1, 0, Some(verdict))
        } else {
            let (line, accepted) = self.choose(&marks, free);
            (line, if self.traits.rejects { self.whole_line } else { accepted }, accepted, None)
        };
        Node { marks, path, visited, accepted, line, depth, clash, verdict }
    }

    /// The line to fill next, and the squares on it that get a queen.
    #[inline(always)]
    fn choose(&self, marks: &Marks, free: u32) -> (u8, u32) {
        let first = free.trailing_zeros() as u8;
        let safe = |line| marks.open(line) & self.whole_line;
        match self.algorithm {
            Algorithm::BruteForce => (first, self.whole_line),
            Algorithm::Permutations => (first, self.whole_line & !marks.cols),
            Algorithm::Arrays if self.mistake == Some(Mistake::NoUndo) => {
                (first, self.run_without_undo(*marks, self.n).1)
            }
            Algorithm::Arrays if self.mistake.is_some() => (first, self.passing(*marks, first)),
            Algorithm::Scan | Algorithm::Arrays | Algorithm::Bitmask => (first, safe(first)),
            Algorithm::ForwardChecking => {
                let line = bits(free).find(|&line| safe(line) == 0).unwrap_or(first);
                (line, safe(line))
            }
            Algorithm::FewestFirst => {
                // The count leads the line number, so that the least is the topmost of the fewest.
                let ranks = bits(free).map(|line| safe(line).count_ones() << 8 | u32::from(line));
                let line = ranks.fold(u32::MAX, u32::min) as u8;
                (line, safe(line))
            }
            Algorithm::ArcConsistency => Lines::consistent_choice(self.n, *marks),
            // It grows no tree, so its root has no children.
            Algorithm::MinConflicts => (first, 0),
        }
    }

    /// The squares of `line` that pass the program's safety test, sound or not.
    pub fn passing(&self, mut marks: Marks, line: u8) -> u32 {
        match self.mistake {
            Some(Mistake::OneDiagonal) => marks.rising = 0,
            // abs() gives a diagonal the same entry as its mirror image across the main one.
            Some(Mistake::AbsIndex) => marks.falling |= marks.falling.reverse_bits() >> 1,
            _ => {}
        }
        marks.open(line) & self.whole_line
    }

    /// Runs a call that never clears its marks over the squares before `until`. Gives the marks it
    /// leaves and the squares it accepts. No column is used twice, so this places at most n queens.
    fn run_without_undo(&self, mut marks: Marks, until: u8) -> (Marks, u32) {
        let rows = marks.rows;
        let mut accepted = 0;
        if let Some(line) = lowest(self.whole_line & !rows) {
            for index in 0..until {
                if has(marks.open(line), index) {
                    accepted |= 1 << index;
                    let below = self.run_without_undo(marks.with(Square::new(line, index)), self.n);
                    marks = Marks { rows, ..below.0 };
                }
            }
        }
        (marks, accepted)
    }
}
