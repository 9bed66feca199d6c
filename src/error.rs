use std::fmt;

use crate::board::Square;

/// Why options or a request were refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// `n` is outside 1 to 32.
    Size(u8),
    /// A pin lies outside a board of the given size.
    PinOffBoard(Square, u8),
    /// Two pins attack each other.
    PinsAttack(Square, Square),
    /// A mistake was combined with another algorithm, with pins, or with a board that is too wide.
    MistakeOptions(crate::Mistake),
    /// A mistake's claims are not solutions, so they cannot be counted.
    CountMistake(crate::Mistake),
    /// There are this many free rows, too many to count.
    CountSize(u8),
    /// The step lies past the last one, which is given second.
    PastEnd(u64, u64),
    /// The step lies past [`OPEN_ENDED_LIMIT`](crate::OPEN_ENDED_LIMIT).
    PastLimit(u64),
}

impl Error {
    /// Built without `format!`, whose machinery would add 2 kB to the embed's wasm.
    pub(crate) fn message(&self) -> String {
        let pair =
            |first: Square, second: Square| [first.row, first.col, second.row, second.col].map(u64::from);
        let one = |value: u64| [value; 4];
        // Each `#` takes the next number, and `@` the mistake's name.
        let (template, numbers) = match *self {
            Self::Size(n) => ("n must be a whole number from 1 to 32, not #", one(n.into())),
            Self::PinOffBoard(pin, n) => (
                "pins must be on the board, but (#, #) lies past (#, #)",
                pair(pin, Square::new(n - 1, n - 1)),
            ),
            Self::PinsAttack(first, second) => {
                ("pins must not attack each other, but (#, #) and (#, #) do", pair(first, second))
            }
            Self::MistakeOptions(_) => {
                ("mistake \"@\" needs the arrays algorithm, no pins and n up to 10", one(0))
            }
            Self::CountMistake(_) => ("mistake \"@\" makes claims, not solutions; leave mistake out", one(0)),
            Self::CountSize(rows) => (
                "n and pins leave # free rows, and counting takes up to 20; lower n or add pins",
                one(rows.into()),
            ),
            Self::PastEnd(step, last) => ("step must be from 0 to #, not #", [last, step, 0, 0]),
            Self::PastLimit(step) => ("step must be at most 10^12 in an open-ended search, not #", one(step)),
        };
        let (mut message, mut numbers) = (String::new(), numbers.iter());
        for (index, byte) in template.bytes().enumerate() {
            match (byte, self) {
                (b'#', _) => push_number(&mut message, *numbers.next().unwrap_or(&0)),
                (b'@', Self::MistakeOptions(mistake) | Self::CountMistake(mistake)) => {
                    message += mistake.name()
                }
                _ => message += template.get(index..=index).unwrap_or_default(),
            }
        }
        message
    }
}

fn push_number(text: &mut String, number: u64) {
    if number >= 10 {
        push_number(text, number / 10);
    }
    let digit = (number % 10) as usize;
    *text += "0123456789".get(digit..=digit).unwrap_or_default();
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message())
    }
}

impl std::error::Error for Error {}
