//! What must hold of any report. The fuzzer and the property tests share it.

use queenstep::Event;
use queenstep::trace::{Reader, Report, TraceError, Verdict};

/// Checks a log that comes in pieces, and panics if the report contradicts itself or its own steps.
pub fn report<'a>(
    mut pieces: impl Iterator<Item = &'a [u8]>,
    n: Option<u8>,
    base: Option<u8>,
) -> Result<Report, TraceError> {
    let mut reader = Reader::new(n, base)?;
    pieces.try_for_each(|piece| reader.feed(piece))?;
    let mut review = reader.finish()?;
    let report = std::iter::repeat_with(|| review.work()).find_map(Result::transpose).unwrap()?;
    let (n, steps) = (report.n, review.events().len() as u32);
    let mut squares = review.events().iter().filter_map(|&code| Event::unpack(code).square());
    assert!(squares.all(|square| square.row < n && square.col < n));
    assert_eq!(report.solutions + report.missed, report.total);
    assert!(report.solutions <= report.claims);
    assert!(report.fault.as_ref().is_none_or(|fault| fault.line >= 1 && fault.step <= steps));
    assert!(
        report
            .first_missed
            .as_ref()
            .is_none_or(|missed| missed.queens.is_solution(n) && missed.step <= steps)
    );
    match report.verdict {
        Verdict::Fault => assert!(report.fault.is_some()),
        Verdict::Crash { .. } | Verdict::Endless { .. } => {}
        Verdict::Right => assert!(report.fault.is_none() && report.missed == 0),
        Verdict::Misses => assert!(report.fault.is_none() && report.first_missed.is_some()),
        _ => assert!(report.fault.is_none()),
    }
    Ok(report)
}
