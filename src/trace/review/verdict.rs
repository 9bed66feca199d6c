//! Weighs the evidence. A solver is accused only by a reading that its log bears out.

use super::cycle::closing_cycle;
use super::follower::Reading;
use super::frame::Frame;
use super::judge::{Charge, Judge};
use crate::trace::read::Log;
use crate::trace::{Doubt, FaultFact, MissFact, Sizing, TOTALS, Verdict};
use crate::{Event, Mistake, Square, Squares};

const SCRAP_STEPS_A_LINE: u32 = 6;

#[derive(Clone, Debug)]
pub(super) struct Evidence {
    pub frame: Frame,
    pub judge: Judge,
    /// The first solution that the log lacks, the step at which it was lost, and how.
    pub miss: Option<(Squares, u32, MissFact)>,
    /// The one mistake whose search makes the log's placements.
    pub mistake: Option<Mistake>,
}

impl Evidence {
    pub fn new(frame: Frame, reading: Reading) -> Self {
        Self { judge: Judge::new(&frame, reading), frame, miss: None, mistake: None }
    }

    pub fn total(&self) -> u32 {
        TOTALS[usize::from(self.frame.n) - 1]
    }

    pub fn missed(&self) -> u32 {
        self.total() - self.judge.solutions()
    }

    pub fn verdict(&self, log: &Log, claims: u32, fault: Result<Option<Charge>, Doubt>) -> Verdict {
        let tape = &self.judge.follower.tape;
        let is_sure = self.frame.doubt.is_none() && !self.may_be_levels() && !self.may_begin_at_last_root();
        let cycle = closing_cycle(&tape.events).filter(|_| is_sure);
        let finding = match fault {
            Err(doubt) => Verdict::Unclear { doubt },
            Ok(Some(_)) => Verdict::Fault,
            Ok(None) => self.faultless(log, claims),
        };
        // Above a good run, an error is left over from an earlier one in the same terminal.
        let is_good = matches!(finding, Verdict::Right | Verdict::FirstOnly);
        if let Some(crash) = log.crash.clone().filter(|crash| !is_good || crash.line > tape.line_of(1)) {
            Verdict::Crash { crash }
        } else if let Some(cycle) = cycle {
            let step = cycle.start + 1;
            Verdict::Endless { line: tape.line_of(step), step, length: cycle.length, rounds: cycle.rounds }
        } else {
            finding
        }
    }

    /// The fault to report, or why the log's false claims may be only a misreading.
    pub fn fault(&self, log: &Log) -> Result<Option<Charge>, Doubt> {
        let Self { frame, judge, .. } = self;
        frame.doubt.map_or(Ok(()), Err)?;
        let shape = judge.follower.shape;
        let seen_whole = frame.ordered && !frame.beginning_lost && !shape.retried && shape.deepest > 1;
        let stray = judge.stray.filter(|stray| {
            let matters = judge.charge.map_or(self.missed() > 0, |charge| stray.line < charge.line);
            seen_whole && matters && (stray.fact != FaultFact::OffBoard || frame.sizing == Sizing::Given)
        });
        let Some(charge) = stray.or(judge.charge.filter(|&charge| !self.excuses(charge))) else {
            return Ok(None);
        };
        self.followed(log, charge.noticed)?;
        let is_plain = frame.sizing == Sizing::Given && !frame.order.backwards && !shape.backed_up;
        let opens_well = is_plain || self.begins_in_corner();
        match charge.fact {
            // Queens that only go on may be the end of any search, with those before them out of sight.
            _ if frame.beginning_lost && !shape.backed_up => Err(Doubt::Order),
            FaultFact::Incomplete { .. } if shape.retried || judge.unexplained => Err(Doubt::Order),
            FaultFact::Incomplete { queens, .. }
                if (queens + 1 < frame.n || queens < 2 && frame.sizing != Sizing::Given)
                    && !(queens * 2 >= frame.n && seen_whole && opens_well && log.claims_plainly) =>
            {
                Err(Doubt::EarlyClaim { line: charge.line })
            }
            FaultFact::Incomplete { .. } if !shape.backed_up && frame.sizing != Sizing::Given => {
                Err(Doubt::Size)
            }
            FaultFact::OffBoard if judge.unexplained && frame.sizing != Sizing::Given => Err(Doubt::Size),
            _ => Ok(Some(charge)),
        }
    }

    /// A right solver may step past the edge to find it, or count each solution twice for its mirror image.
    fn excuses(&self, first: Charge) -> bool {
        let judge = &self.judge;
        match first.fact {
            FaultFact::OffBoard => judge.charges == judge.off_board && judge.solutions() > 0,
            FaultFact::Repeat { .. } => judge.charges == judge.solutions() && self.is_half(),
            _ => false,
        }
    }

    fn is_half(&self) -> bool {
        let found = self.judge.solutions();
        found > 1 && found * 2 == self.total() && !self.judge.mirrored
    }

    /// Whether the board that was played is surely the solver's own, up to a line of the log.
    fn followed(&self, log: &Log, line: u32) -> Result<(), Doubt> {
        if let Some(line) = log.near_miss.filter(|&unread| unread < line) {
            return Err(Doubt::Unreadable { line });
        }
        let (frame, shape) = (&self.frame, self.judge.follower.shape);
        let holds = if shape.implied {
            self.judge.follower.reading == Reading::Stack && !shape.retried && !self.may_be_levels()
        } else if shape.crowded {
            !shape.out_of_turn
        } else {
            frame.ordered || shape.deepest > 1
        };
        if holds { Ok(()) } else { Err(Doubt::Order) }
    }

    /// A search that goes level by level looks like one that overwrites its queens, but for how it begins.
    fn may_be_levels(&self) -> bool {
        let shape = self.judge.follower.shape;
        (shape.implied || shape.crowded)
            && (shape.level_by_level || self.frame.beginning_lost || !self.frame.ordered)
    }

    /// Cut at its last first queen, a search that goes level by level has lost even that sign.
    fn may_begin_at_last_root(&self) -> bool {
        let follower = &self.judge.follower;
        let is_first = |root: Square| self.frame.order.orient(root).col == 0;
        follower.shape.implied && follower.roots.len() == 1 && !follower.roots.iter().any(is_first)
    }

    fn faultless(&self, log: &Log, claims: u32) -> Verdict {
        let Self { frame, judge, .. } = self;
        let (found, total) = (judge.solutions(), self.total());
        let cleared = judge.follower.standing.is_empty();
        let exhausted = self.swept() && !frame.beginning_lost && (cleared || frame.sizing == Sizing::Given);
        if found == total && (total > 0 || exhausted) {
            return Verdict::Right;
        }
        let Some((_, step, fact)) = self.miss else { return Verdict::Partial };
        if fact == MissFact::Stops && found == 1 {
            return Verdict::FirstOnly;
        }
        if let Err(doubt) = self.followed(log, u32::MAX) {
            return Verdict::Unclear { doubt };
        }
        // Until a first queen comes off, a scrap of a log can look like the start of another search.
        let moved_on = cleared || judge.follower.roots.len() > 1;
        let finished = if frame.ordered && judge.follower.shape.deepest > 1 {
            moved_on
        } else {
            cleared && self.swept()
        };
        let doubt = match fact {
            _ if self.is_half() && (cleared || judge.follower.shape.implied) => {
                return Verdict::Half;
            }
            MissFact::Unannounced if claims == 0 => {
                Doubt::NoClaims { line: judge.follower.tape.line_of(step) }
            }
            _ if found == 0 && self.mistake.is_some() && (cleared || frame.n > 5) => return Verdict::Misses,
            _ if frame.sizing == Sizing::Assumed => Doubt::Size,
            // Queens tried one at a time in one line may be any line of a larger search.
            _ if frame.sizing == Sizing::Shown && judge.follower.shape.deepest == 1 && finished => {
                Doubt::Size
            }
            MissFact::Stops | MissFact::NeverStarts { .. } | MissFact::CutShort => return Verdict::Partial,
            _ if judge.follower.shape.retried || judge.unexplained => Doubt::Order,
            _ if self.may_be_scrap() => return Verdict::Partial,
            // The queen that was read in as the last may be a first one, placed before the log begins.
            _ if judge.completed && found == 1 && !cleared => Doubt::Order,
            MissFact::Unannounced if step == judge.follower.tape.steps() => return Verdict::Partial,
            _ => return if finished { Verdict::Misses } else { Verdict::Partial },
        };
        Verdict::Unclear { doubt }
    }

    /// Whether the log opens on the square that nearly every search tries first.
    fn begins_in_corner(&self) -> bool {
        let first = self.judge.follower.tape.events.first().and_then(|&code| Event::unpack(code).square());
        first == Some(Square::new(0, 0))
    }

    /// A few moves from the middle of a search: they neither open nor close as a whole one does.
    fn may_be_scrap(&self) -> bool {
        let follower = &self.judge.follower;
        let closes = follower.standing.is_empty() && follower.roots.len() > 1 && follower.shape.deepest > 1;
        let is_short = follower.tape.steps() < SCRAP_STEPS_A_LINE * u32::from(self.frame.n);
        is_short && self.judge.solutions() == 0 && !self.begins_in_corner() && !closes
    }

    /// Whether a first queen has stood at both ends of her line.
    fn swept(&self) -> bool {
        let across = |root: Square| self.frame.order.orient(root).col;
        let reaches = |end| self.judge.follower.roots.iter().any(|root| across(root) == end);
        reaches(0) && reaches(self.frame.n - 1)
    }
}
