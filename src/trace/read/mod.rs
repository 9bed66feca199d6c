//! Text in, piece by piece; a [`Log`] out.

mod crash;
mod dialect;
mod line;
mod log;
mod phrase;
mod words;

use crate::Event;
use crate::trace::{Given, MAX_LOG_BYTES, MAX_LOG_N, Review, TraceError};
use crash::CrashWatch;
use line::Line;
pub(super) use log::{FAR_OFF, Log, Spot};

/// Anything longer is other output, and need not be kept.
const LONGEST_EVENT: usize = 1024;

/// Reads a log in pieces, which may end anywhere. It keeps two bytes an event, and none of the text.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    log: Log,
    given: Given,
    crashes: CrashWatch,
    bytes: usize,
    line: u32,
    unfinished: Vec<u8>,
    after_carriage_return: bool,
    /// Inside a terminal's colour code, which runs from an escape to a letter.
    in_colour_code: bool,
}

impl Reader {
    /// A reader for the same `n` and `base` as [`check_trace`](super::check_trace) takes.
    pub fn new(n: impl Into<Option<u8>>, base: Option<u8>) -> Result<Self, TraceError> {
        let given = Given { n: n.into(), base };
        match given {
            Given { n: Some(n), .. } if !(1..=MAX_LOG_N).contains(&n) => Err(TraceError::Size(n)),
            Given { base: Some(base @ 2..), .. } => Err(TraceError::Base(base)),
            _ => Ok(Self { given, ..Self::default() }),
        }
    }

    /// Reads the next piece of UTF-8.
    pub fn feed(&mut self, text: &[u8]) -> Result<(), TraceError> {
        self.bytes = self.bytes.saturating_add(text.len());
        if self.bytes > MAX_LOG_BYTES {
            return Err(TraceError::TooLong);
        }
        for &byte in text {
            match byte {
                b'\n' if self.after_carriage_return => {}
                b'\n' | b'\r' => self.end_line(),
                0x1b => self.in_colour_code = true,
                _ if self.in_colour_code => self.in_colour_code = !byte.is_ascii_alphabetic(),
                _ if self.unfinished.len() <= LONGEST_EVENT => self.unfinished.push(byte),
                _ => {}
            }
            self.after_carriage_return = byte == b'\r';
        }
        Ok(())
    }

    /// Ends the log. Only now are its size and numbering known, so only now can it be judged.
    pub fn finish(mut self) -> Result<Review, TraceError> {
        self.end_line();
        self.log.crash = self.crashes.crash();
        self.log.close()?;
        Ok(Review::new(self.log, self.given))
    }

    fn end_line(&mut self) {
        self.line += 1;
        let (line, text) = (self.line, &self.unfinished[..]);
        let parsed =
            if text.len() > LONGEST_EVENT { Line::Other } else { line::parse(text, !self.log.has_moves) };
        self.log.lines += u32::from(!matches!(parsed, Line::Blank));
        match parsed {
            Line::Blank => {}
            Line::Move { verb, square, plain } => self.log.push_move(line, verb, square, plain),
            Line::Claim { wording } => self.log.push_claim(line, wording),
            Line::Invalid => self.log.push(line, Event::Invalid.pack()),
            Line::NearMiss => self.log.near_miss = self.log.near_miss.or(Some(line)),
            Line::Other => self.crashes.see(line, text),
        }
        self.unfinished.clear();
        self.in_colour_code = false;
    }
}
