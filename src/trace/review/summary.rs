//! Sets the verdict and its evidence out as a [`Report`].

use super::judge::Charge;
use super::verdict::Evidence;
use crate::By;
use crate::trace::read::Log;
use crate::trace::{Allowance, Fault, Missed, Report, Sizing, TraceError, Verdict, english};

impl Evidence {
    pub fn report(&self, log: &Log, claims: u32) -> Result<Report, TraceError> {
        let Self { frame, judge, .. } = self;
        let fault = self.fault(log);
        let verdict = self.verdict(log, claims, fault);
        // A fault is one under either numbering, but anything said of missed solutions would be a guess.
        if frame.base_in_doubt && matches!(verdict, Verdict::Partial) && frame.sizing == Sizing::Given {
            return Err(TraceError::AmbiguousBase(frame.n));
        }
        let first_missed = self.miss.filter(|_| !matches!(verdict, Verdict::Unclear { .. }));
        let by = if frame.order.by_columns { By::Columns } else { By::Rows };
        let mut report = Report {
            n: frame.n,
            sizing: frame.sizing,
            base: frame.base,
            by,
            solutions: judge.solutions(),
            missed: self.missed(),
            total: self.total(),
            claims,
            fault: fault.ok().flatten().map(|Charge { fact, line, step, .. }| Fault {
                line,
                step,
                fact,
                message: english::fault(fact, frame.n, frame.base, by),
            }),
            first_missed: first_missed.map(|(queens, step, fact)| Missed {
                queens,
                line: judge.follower.tape.line_of(step),
                step,
                fact,
                message: english::miss(fact, frame.base),
            }),
            mistake: self.mistake.filter(|_| matches!(verdict, Verdict::Fault | Verdict::Misses)),
            allowances: self.allowances(),
            events: judge.events,
            skipped: log.lines - judge.events,
            message: String::new(),
            verdict,
        };
        report.message = english::headline(&report);
        Ok(report)
    }

    fn allowances(&self) -> Vec<Allowance> {
        let made = [
            (self.frame.beginning_lost, Allowance::BeginningLost),
            (self.judge.follower.shape.implied, Allowance::ImpliedRemovals),
            (self.judge.completed, Allowance::ImpliedLastQueen),
        ];
        made.into_iter().filter_map(|(applies, allowance)| applies.then_some(allowance)).collect()
    }
}
