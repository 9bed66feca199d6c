//! The nodes of a search that is too large to walk.

use super::{Branch, Key, Nodes, Outcome, Status, Tier, Tree};
use crate::board::{bits, has, whole_line};
use crate::search::{Node, Rules, Verdict};
use crate::{Squares, Tally, Timeline};

/// The nodes looked at to learn how deep a subtree with no solution goes.
const SOUNDINGS: u32 = 48;

pub fn tree(timeline: &Timeline) -> Tree<'_> {
    let (search, mut tiers) = (timeline.search(), vec![Tier::default()]);
    let (rules, node) = (&search.rules, search.rules.root());
    let free = bits(whole_line(rules.n) & !node.marks.rows);
    tiers.extend(free.map(|line| Tier { nodes: 0, line: rules.traits.in_order.then_some(line) }));
    let status = if search.is_done() && search.depth() == 0 { Status::Finished } else { Status::OnPath };
    let root = branch(node, rules.pins, status, timeline.surveyed());
    Tree { nodes: Nodes::Sized(timeline), step: search.step(), root, tiers, refuses: rules.traits.rejects }
}

fn branch(node: Node, queens: Squares, status: Status, size: Option<Tally>) -> Branch {
    let nodes = size.map_or(0, |size| size.placed + 1);
    Branch {
        key: Key::Node(node),
        depth: node.depth,
        queens,
        square: None,
        order: 0,
        step: None,
        status,
        refused: if node.verdict.is_some() { 0 } else { node.visited & !node.accepted },
        outcome: match node.verdict {
            Some(Verdict::Solution) => Some(Outcome::Solution),
            Some(Verdict::FalseSolution) => Some(Outcome::FalseSolution),
            _ => node.is_dead_end().then_some(Outcome::DeadEnd),
        },
        weight: nodes as f64,
        nodes,
        solutions: size.map_or(0, |size| size.solutions - size.false_solutions),
    }
}

pub fn children(timeline: &Timeline, parent: &Branch, node: &Node) -> Vec<Branch> {
    let (search, depth) = (timeline.search(), usize::from(parent.depth));
    let frame = &search.stack()[depth.min(search.depth())];
    let mut order = parent.order + 1;
    let child = |index| {
        let status = match parent.status {
            Status::OnPath if has(frame.pending, index) => Status::ToCome,
            Status::OnPath if depth < search.depth() && frame.latest() == Some(index) => Status::OnPath,
            Status::OnPath => Status::Finished,
            settled => settled,
        };
        let (square, node, mut queens) =
            (search.rules.square(node, index), search.rules.child(node, index), parent.queens);
        queens.insert(square);
        let size = (parent.nodes > 0).then(|| timeline.size(&node));
        let child = Branch { square: Some(square), order, ..branch(node, queens, status, size) };
        order += child.nodes;
        child
    };
    bits(node.accepted).map(child).collect()
}

pub fn height(timeline: &Timeline, branch: &Branch, node: &Node) -> u8 {
    let rules = &timeline.search().rules;
    if branch.solutions > 0 { rules.free_lines(node) } else { sound(rules, node, &mut { SOUNDINGS }) }
}

fn sound(rules: &Rules, node: &Node, budget: &mut u32) -> u8 {
    let mut height = 0;
    for index in bits(node.accepted) {
        let Some(left) = budget.checked_sub(1) else { break };
        *budget = left;
        height = height.max(1 + sound(rules, &rules.child(node, index), budget));
    }
    height
}
