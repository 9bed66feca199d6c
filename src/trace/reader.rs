//! Text in, piece by piece; a [`Log`] out.

use super::line::{self, Line};
use super::log::Log;
use super::{MAX_LOG_BYTES, Review, TOTALS, TraceError};
use crate::Event;

/// Anything longer is other output, and need not be kept.
const LONGEST_EVENT: usize = 1024;

/// Reads a log in pieces, which may end anywhere. It keeps two bytes an event, and none of the text.
#[derive(Clone, Debug)]
pub struct Reader {
    log: Log,
    base: Option<u8>,
    bytes: usize,
    lines: u32,
    unfinished: Vec<u8>,
    after_carriage_return: bool,
    /// Inside a terminal's colour code, which runs from an escape to a letter.
    in_colour_code: bool,
    /// A `place` on the end of a prompt, and its line. It counts only if plain events follow.
    prompted: Option<(u32, [i32; 2])>,
}

impl Reader {
    /// A reader for the same `n` and `base` as [`check_trace`](super::check_trace) takes.
    pub fn new(n: u8, base: Option<u8>) -> Result<Self, TraceError> {
        if !(1..=TOTALS.len()).contains(&n.into()) {
            return Err(TraceError::Size(n));
        }
        if let Some(base @ 2..) = base {
            return Err(TraceError::Base(base));
        }
        Ok(Self {
            log: Log::new(n),
            base,
            bytes: 0,
            lines: 0,
            unfinished: Vec::new(),
            after_carriage_return: false,
            in_colour_code: false,
            prompted: None,
        })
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

    /// Ends the log. Only now is it known what it counts from, so only now can it be judged.
    pub fn finish(mut self) -> Result<Review, TraceError> {
        self.end_line();
        let Self { mut log, base, .. } = self;
        // Claims alone are events, but not if every line with a square was misread.
        if log.is_empty() || log.span().is_none() && log.near_miss.is_some() {
            return Err(TraceError::NoEvents(log.near_miss.or(self.prompted.map(|(line, _)| line))));
        }
        log.settle_base(base);
        Ok(Review::new(log))
    }

    fn end_line(&mut self) {
        self.lines += 1;
        let text = &self.unfinished[..];
        match if text.len() > LONGEST_EVENT { Line::Other } else { line::parse(text) } {
            Line::Blank => {}
            Line::At(action, square) => {
                if let Some((line, first)) = self.prompted.take().filter(|&(_, first)| first != square) {
                    self.log.skipped -= 1;
                    self.log.push_at(line, Event::Place, first);
                }
                self.log.push_at(self.lines, action, square);
            }
            Line::Bare(event) => {
                self.prompted = None;
                self.log.push(self.lines, event);
            }
            Line::NearMiss => {
                self.log.skipped += 1;
                self.log.near_miss.get_or_insert(self.lines);
            }
            Line::Other => {
                self.log.skipped += 1;
                if self.log.is_empty()
                    && let Some(square) = line::place_after_prompt(text)
                {
                    self.prompted = Some((self.lines, square));
                }
            }
        }
        self.unfinished.clear();
        self.in_colour_code = false;
    }
}
