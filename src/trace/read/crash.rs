//! Recognises what runtimes print when a program dies.

use crate::trace::Crash;

const SIGNS: [&str; 9] = [
    "Traceback (most recent call last)",
    "Exception in thread",
    "Unhandled exception",
    "Uncaught ",
    "panicked at",
    "panic: ",
    "has overflowed its stack",
    "Segmentation fault",
    "terminate called",
];
/// The user or a pipe stopped the program, which is no fault of its own.
const INTERRUPTIONS: [&str; 3] = ["KeyboardInterrupt", "BrokenPipeError", "Broken pipe"];
const LONGEST_QUOTED: usize = 200;

#[derive(Clone, Debug, Default)]
pub(super) struct CrashWatch {
    crash: Option<Crash>,
    interrupted: bool,
}

impl CrashWatch {
    /// Looks at a line that is no event. The last sign is kept, since Python ends with the error itself.
    pub fn see(&mut self, line: u32, text: &[u8]) {
        let text = text.trim_ascii();
        if has_any(text, &INTERRUPTIONS) {
            self.interrupted = true;
        } else if names_an_error(text) || has_any(text, &SIGNS) {
            let text = String::from_utf8_lossy(text).chars().take(LONGEST_QUOTED).collect();
            self.crash = Some(Crash { line, text });
        }
    }

    pub fn crash(self) -> Option<Crash> {
        self.crash.filter(|_| !self.interrupted)
    }
}

fn has_any(text: &[u8], signs: &[&str]) -> bool {
    let mut word_starts = (0..text.len()).filter(|&at| at == 0 || !text[at - 1].is_ascii_alphabetic());
    word_starts.any(|at| {
        signs
            .iter()
            .map(|sign| sign.as_bytes())
            .any(|sign| text[at] == sign[0] && text[at..].starts_with(sign))
    })
}

/// As in `IndexError: list index out of range`.
fn names_an_error(text: &[u8]) -> bool {
    let name = text.split(|&byte| byte == b':').next().unwrap_or(text);
    let kind = name.strip_suffix(b"Error").or(name.strip_suffix(b"Exception"));
    kind.is_some_and(|kind| !kind.is_empty() && !kind.contains(&b' '))
}
