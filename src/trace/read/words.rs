//! A line of a log as words and numbers, and what the words mean.

/// What a line does with a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    Place,
    Remove,
    Reject,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    /// A verb as the manual spells it.
    Verb(Verb),
    /// Another word for one.
    Synonym(Verb),
    /// A removal only with "from", since it is also the usual name of the recursive function.
    Backtrack,
    Solution,
    Invalid,
    /// Labels a number: 0 for the row, 1 for the column.
    Label(usize),
    Preposition,
    Filler,
    /// Says that what follows did not happen, or has not yet.
    Hedge,
    Unknown,
    Number(i32),
    Fraction,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    /// The spaces and punctuation before it.
    pub gap: &'a [u8],
    pub text: &'a [u8],
    pub meaning: Meaning,
    /// The rest of the line.
    pub after: &'a [u8],
}

pub(super) fn tokens(mut line: &[u8]) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        let (gap, rest) = split(line, |byte| !byte.is_ascii_alphanumeric());
        let (meaning, after) = if rest.first()?.is_ascii_digit() { number(gap, rest) } else { word(rest) };
        line = after;
        Some(Token { gap, text: &rest[..rest.len() - after.len()], meaning, after })
    })
}

fn number<'a>(gap: &[u8], text: &'a [u8]) -> (Meaning, &'a [u8]) {
    let (digits, mut after) = split(text, u8::is_ascii_digit);
    // Some languages print whole numbers as 3.0.
    if let [b'.', b'0'..=b'9', ..] = after {
        let decimals;
        (decimals, after) = split(&after[1..], u8::is_ascii_digit);
        if decimals.iter().any(|&digit| digit != b'0') {
            return (Meaning::Fraction, after);
        }
    }
    let size = digits.iter().fold(0, |size, digit| (size * 10 + i32::from(digit - b'0')).min(1 << 20));
    // A hyphen on its own, as in 3-4, only separates.
    (Meaning::Number(if gap.len() > 1 && gap.ends_with(b"-") { -size } else { size }), after)
}

fn word(text: &[u8]) -> (Meaning, &[u8]) {
    let (letters, after) = split(text, u8::is_ascii_alphabetic);
    let mut buffer = [0; 12];
    let Some(lower) = buffer.get_mut(..letters.len()) else { return (Meaning::Unknown, after) };
    lower.iter_mut().zip(letters).for_each(|(lower, letter)| *lower = letter.to_ascii_lowercase());
    let meaning = match str::from_utf8(lower).unwrap_or_default() {
        "place" => Meaning::Verb(Verb::Place),
        "remove" => Meaning::Verb(Verb::Remove),
        "reject" => Meaning::Verb(Verb::Reject),
        "solution" => Meaning::Solution,
        "placed" | "placing" | "put" | "putting" => Meaning::Synonym(Verb::Place),
        "removed" | "removing" | "undo" | "unplace" => Meaning::Synonym(Verb::Remove),
        "rejected" | "rejecting" => Meaning::Synonym(Verb::Reject),
        "backtrack" | "backtracking" | "backtracked" => Meaning::Backtrack,
        "invalid" => Meaning::Invalid,
        "row" | "r" => Meaning::Label(0),
        "col" | "column" | "c" => Meaning::Label(1),
        "at" | "on" | "in" | "from" => Meaning::Preposition,
        "a" | "the" | "and" | "queen" | "q" | "position" | "pos" | "square" | "cell" | "board" | "x"
        | "y" | "i" | "j" | "np" | "array" => Meaning::Filler,
        // The 64 of NumPy's int64 is no row.
        "int" | "uint" | "float" => return (Meaning::Filler, split(after, u8::is_ascii_digit).1),
        "no" | "not" | "none" | "cannot" | "can" | "could" | "to" | "try" | "trying" | "checking"
        | "testing" | "partial" | "current" | "count" | "false" | "print" | "def" | "class" => Meaning::Hedge,
        _ => Meaning::Unknown,
    };
    (meaning, after)
}

fn split(text: &[u8], leading: impl Fn(&u8) -> bool) -> (&[u8], &[u8]) {
    text.split_at(text.iter().position(|byte| !leading(byte)).unwrap_or(text.len()))
}
