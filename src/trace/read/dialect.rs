//! Which lines count, in a log that says the same thing in more than one way.

use super::line::PLAIN_CLAIM;
use super::words::Verb;

/// Further wordings are other output.
const MOST_WORDINGS: usize = 64;

#[derive(Clone, Copy, Debug)]
struct Wording {
    hash: u32,
    /// How often it follows a placement, which is where a search finds a solution.
    in_step: u32,
    /// The placement that it last followed.
    after: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Dialect {
    /// The lines with no other words, for each verb.
    plain: [u32; 3],
    wordings: Vec<Wording>,
    /// The line of the last placement, or 0 if a queen has come off since.
    placement: u32,
}

impl Dialect {
    pub fn note_move(&mut self, line: u32, verb: Verb, plain: bool) {
        self.plain[verb as usize] += u32::from(plain);
        match verb {
            Verb::Place => self.placement = line,
            Verb::Remove => self.placement = 0,
            Verb::Reject => {}
        }
    }

    /// Gives the wording a small number, and says whether this line is its first since a placement.
    pub fn note_claim(&mut self, hash: u32) -> Option<(u16, bool)> {
        let known = self.wordings.iter().position(|wording| wording.hash == hash);
        let index = known.unwrap_or(self.wordings.len());
        if known.is_none() && index < MOST_WORDINGS {
            self.wordings.push(Wording { hash, in_step: 0, after: 0 });
        }
        let wording = self.wordings.get_mut(index)?;
        let in_step = self.placement > wording.after;
        wording.in_step += u32::from(in_step);
        wording.after = wording.after.max(self.placement);
        Some((index as u16, in_step))
    }

    /// Beside plain lines, wordier ones are chatter. A single plain line is only where a copy from a
    /// console began or ended.
    pub fn is_chatter(&self, verb: Verb) -> bool {
        let kin = if verb == Verb::Reject { Verb::Place } else { verb };
        self.plain[verb as usize] > 1 || self.plain[kin as usize] > 1
    }

    /// The one wording that announces solutions, and whether it is the bare word.
    pub fn claim_wording(&self) -> Option<(u16, bool)> {
        let has_moves_in_step = self.wordings.iter().any(|wording| wording.in_step > 0);
        let rank = |wording: &Wording| {
            (wording.hash == PLAIN_CLAIM && (wording.in_step > 0 || !has_moves_in_step), wording.in_step)
        };
        let (index, best) =
            self.wordings.iter().enumerate().rev().max_by_key(|(_, wording)| rank(wording))?;
        Some((index as u16, best.hash == PLAIN_CLAIM))
    }
}
