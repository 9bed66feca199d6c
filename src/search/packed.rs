//! Events in bulk.

use bytemuck::cast;
use wide::u16x8;

use super::{Event, Search};
use crate::board::{Square, lowest};
use crate::count::Lanes;

/// The most rejections that one vector write covers.
const RUN: usize = 8;

impl Search {
    /// Fills `events` with the next events, [packed](Event::pack), and returns how many there were.
    /// What follows them in `events` may be overwritten.
    pub fn take_packed(&mut self, events: &mut [u16]) -> usize {
        let splat = |code: u16| <u16x8 as Lanes>::splat(code.into());
        let stride = self.rules.orient(Square::new(0, 1)).index();
        let along_line = u16x8::new([0, 1, 2, 3, 4, 5, 6, 7]) * splat(stride);
        let mut count = 0;
        while count < events.len() {
            // Most events are rejections of neighbouring squares. Writing a run of them at once,
            // whatever its length, spares the branch that cannot be predicted.
            let frame = &mut self.frames[self.depth];
            if let Some(run) = events[count..].first_chunk_mut::<{ 2 * RUN + 1 }>()
                && frame.node.verdict.is_none()
                && let Some(first) = lowest(frame.pending)
            {
                let accepted = frame.pending & frame.node.accepted;
                let rejected = frame.pending & !accepted & accepted.wrapping_sub(1) & (0xffff << first);
                let codes =
                    splat(Event::Reject(self.rules.square(&frame.node, first)).pack_own()) + along_line;
                *run.first_chunk_mut().unwrap() =
                    cast::<_, [u16; 2 * RUN]>([codes, codes + splat(8 * stride)]);
                frame.pending ^= rejected;
                self.tally.rejected += u64::from(rejected.count_ones());
                count += rejected.count_ones() as usize;
            }
            let Some(event) = self.next() else { break };
            events[count] = event.pack_own();
            count += 1;
        }
        count
    }
}
