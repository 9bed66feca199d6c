//! Recognises what runtimes print when a program dies.

use crate::trace::Crash;

/// Each begins a line, or follows a logger's prefix.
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
        // Boards are most of a log's other lines, and have no words.
        if text.iter().filter(|byte| byte.is_ascii_lowercase()).count() < 4 {
            return;
        }
        let text = String::from_utf8_lossy(text);
        let text = text.trim_ascii();
        if INTERRUPTIONS.iter().any(|sign| text.contains(sign)) {
            self.interrupted = true;
        } else if names_an_error(text) || SIGNS.iter().any(|sign| text.contains(sign)) {
            self.crash = Some(Crash { line, text: text.chars().take(LONGEST_QUOTED).collect() });
        }
    }

    pub fn crash(self) -> Option<Crash> {
        self.crash.filter(|_| !self.interrupted)
    }
}

/// As in `IndexError: list index out of range`.
fn names_an_error(text: &str) -> bool {
    let name = text.split(':').next().unwrap_or(text);
    let kind = name.strip_suffix("Error").or(name.strip_suffix("Exception"));
    kind.is_some_and(|kind| !kind.is_empty() && !kind.contains(' '))
}
