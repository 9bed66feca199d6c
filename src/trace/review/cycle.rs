//! Finds a log that ends by going round and round.

/// The longest round that is looked for.
const LONGEST: usize = 2048;
/// A search that is getting somewhere never repeats this many steps, this many times over.
const FEWEST_STEPS: usize = 40;
const FEWEST_ROUNDS: usize = 8;

#[derive(Clone, Copy, Debug)]
pub(super) struct Cycle {
    /// How many steps come before the first round.
    pub start: u32,
    pub length: u32,
    pub rounds: u32,
}

pub(super) fn closing_cycle(events: &[u16]) -> Option<Cycle> {
    // The program may have been stopped in the middle of its last line.
    let events = events.split_last()?.1;
    let repeating = |length: usize, most: usize| {
        let pairs = events.iter().rev().zip(events.iter().rev().skip(length));
        length + pairs.take(most).take_while(|(later, earlier)| later == earlier).count()
    };
    let enough = |length: usize| FEWEST_STEPS.max(length * FEWEST_ROUNDS);
    let length = (1..=LONGEST).find(|&length| repeating(length, enough(length)) >= enough(length))?;
    let steps = repeating(length, usize::MAX);
    Some(Cycle {
        start: (events.len() - steps) as u32,
        length: length as u32,
        rounds: ((steps + 1) / length) as u32,
    })
}
