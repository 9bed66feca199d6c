//! Measuring a whole search: the top of its tree, cut into subtrees that are quick to size.

use super::Timeline;
use crate::algorithm::Sizing;
use crate::board::{Symmetry, bits};
use crate::count::{Figures, Job, subtree};
use crate::search::{Node, Tally};

/// The most work in one part, and so about the most that a seek has left to do.
const PART: u64 = 2_500_000;
/// The estimate knows nothing of looking ahead, and is several times too high for it.
const PART_LOOKING_AHEAD: u64 = 2 * PART;
/// A search with more work than this is split at the root, if only so that half of it is mirrored.
const WORTH_HALVING: u64 = 20_000;

struct Entry {
    node: Node,
    parent: usize,
    tally: Tally,
}

pub(crate) struct Survey {
    timeline: Timeline,
    /// Breadth first, which is also the order of their keys.
    entries: Vec<Entry>,
    /// Each part's entry, and that of its mirror image, which has the same size.
    parts: Vec<[usize; 2]>,
    recorded: usize,
}

impl Survey {
    pub(super) fn new(timeline: Timeline) -> Self {
        let rules = &timeline.search.rules;
        let mirrored = rules.mistake.is_none() && Symmetry::MIRROR.preserves(rules.n, &rules.oriented_pins());
        let entry = |node: Node, parent| Entry { node, parent, tally: node.own_tally() };
        let mut entries = vec![entry(rules.root(), 0)];
        let mut parts = Vec::new();
        let has_ahead_kernel =
            matches!(rules.traits.sizing, Sizing::SafeWhileNoneEmpty | Sizing::SafeOfFewest);
        let part = if has_ahead_kernel { PART_LOOKING_AHEAD } else { PART };
        let mut index = 0;
        while let Some(&Entry { node, .. }) = entries.get(index) {
            let largest = if mirrored && index == 0 { WORTH_HALVING } else { part };
            if node.accepted != 0 && subtree::effort(rules, &node) > largest {
                entries.extend(bits(node.accepted).map(|square| entry(rules.child(&node, square), index)));
            } else {
                let twin_path = if mirrored { mirror(node.path, rules.n) } else { node.path };
                let twin = entries.partition_point(|entry| entry.node.path < twin_path);
                if twin <= index {
                    parts.push([index, twin]);
                }
            }
            index += 1;
        }
        Self { timeline, entries, parts, recorded: 0 }
    }

    fn finish(&mut self) {
        for index in (1..self.entries.len()).rev() {
            let Entry { parent, tally, .. } = self.entries[index];
            self.entries[parent].tally = self.entries[parent].tally + tally;
        }
        self.timeline.surveyed_as(self.entries.iter().map(|entry| (entry.node.path, entry.tally)).collect());
    }
}

impl Job for Survey {
    fn parts(&self) -> usize {
        self.parts.len()
    }

    fn work(&mut self, part: usize) -> Option<Figures> {
        let node = &self.entries[self.parts[part][0]].node;
        let tally = subtree::tally(&self.timeline.search.rules, node, &mut { u64::MAX })?;
        Some([tally.placed, tally.rejected, tally.solutions, tally.invalid, tally.false_solutions])
    }

    fn record(&mut self, part: usize, [placed, rejected, solutions, invalid, false_solutions]: Figures) {
        for index in self.parts[part] {
            self.entries[index].tally = Tally { placed, rejected, solutions, invalid, false_solutions };
        }
        self.recorded += 1;
        if self.recorded == self.parts.len() {
            self.finish();
        }
    }
}

/// The path that takes the mirror image of each square.
fn mirror(path: u64, n: u8) -> u64 {
    if path == 0 {
        return 0;
    }
    mirror(path / Node::PATH_BASE, n) * Node::PATH_BASE + u64::from(n) + 1 - path % Node::PATH_BASE
}
