//! The order of work that both kernels share.
//!
//! Each depth has a pile of boards waiting to place a queen. A pass takes a batch from one pile, a vector
//! at a time: every board gives up its lowest safe square and makes a child for the next pile. Spent
//! parents and blocked children are squeezed out by a byte shuffle, so there is no branch to mispredict.

use crate::board::MAX_N;

/// The bytes in a vector.
pub(super) const VECTOR: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Found {
    pub placed: u64,
    pub solutions: u64,
}

/// Places a queen on each of the top `batch` boards at a depth. It is given the heights of that pile and
/// the next, and gives their new heights.
pub(super) type Pass<'a> = &'a mut dyn FnMut(usize, [usize; 2]) -> [usize; 2];

/// Works through everything under one board with `rows` free rows, which is alone on the first pile.
/// No pile grows to two batches. It gives up once it has placed more than `limit` queens.
pub(super) fn drain(rows: usize, batch: usize, limit: u64, pass: Pass) -> Option<Found> {
    let mut heights = [0; MAX_N as usize + 1];
    heights[0] = 1;
    let (mut found, last) = (Found::default(), rows - 1);
    // Every pile above `top` is finished, so only that one is worth working on a part batch.
    let (mut top, mut depth) = (0, 0);
    while top < last {
        let [parents, children, ..] = &mut heights[depth..] else { break };
        if *children >= batch {
            depth += 1;
        } else if *parents >= batch || (depth == top && *parents > 0) {
            found.placed += batch.min(*parents) as u64;
            [*parents, *children] = pass(depth, [*parents, *children]);
            if depth + 1 == last {
                // One column is left for the last row, so an unblocked child is a solution.
                found.solutions += std::mem::take(children) as u64;
            }
            if found.placed > limit {
                return None;
            }
        } else if depth == top {
            (top, depth) = (top + 1, depth + 1);
        } else {
            depth -= 1;
        }
    }
    found.solutions += heights[last] as u64;
    Some(Found { placed: found.placed + found.solutions, ..found })
}
