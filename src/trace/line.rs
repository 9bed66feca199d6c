//! What one line of a log says, however its program spelled it.

use crate::{Event, Square};

/// An event that has a square, before the square is known.
pub(super) type Action = fn(Square) -> Event;

pub(super) enum Line {
    Blank,
    /// A row and a column as written, which may be off the board.
    At(Action, [i32; 2]),
    /// `solution` or `invalid`.
    Bare(Event),
    /// Other output that starts like an event with a square.
    NearMiss,
    Other,
}

pub(super) fn parse(text: &[u8]) -> Line {
    // Depth is drawn with spaces, bars, dots or arrows, but these two start a comment.
    let (indent, rest) = split(text, |byte| !byte.is_ascii_alphanumeric() && !b"#/".contains(byte));
    let (word, rest) = split(rest, u8::is_ascii_alphabetic);
    let is = |name: &str| word.eq_ignore_ascii_case(name.as_bytes());
    let action: Action = if is("place") {
        Event::Place
    } else if is("remove") {
        Event::Remove
    } else if is("reject") {
        Event::Reject
    } else if is("solution") && is_padding(rest, b",;()[]\"'") {
        return Line::Bare(Event::Solution);
    } else if is("invalid") && is_padding(rest, b",;()[]\"'") {
        return Line::Bare(Event::Invalid);
    } else if indent.len() == text.len() && is_padding(text, b"") {
        return Line::Blank;
    } else {
        return Line::Other;
    };
    square(rest).map_or(Line::NearMiss, |square| Line::At(action, square))
}

/// The square of a `place` that follows a prompt. Redirected output lacks the line break that the
/// user typed, so a program that asks for n begins with `Enter n: place 0 0`.
pub(super) fn place_after_prompt(text: &[u8]) -> Option<[i32; 2]> {
    let start = text.windows(5).position(|word| word.eq_ignore_ascii_case(b"place"))?;
    let (prompt, event) = text.split_at(start);
    b":?=>".contains(prompt.trim_ascii_end().last()?).then(|| square(&event[5..]))?
}

/// Exactly two numbers, the row first unless labels say otherwise.
fn square(mut text: &[u8]) -> Option<[i32; 2]> {
    let mut square = [None; 2];
    let mut labelled = None;
    loop {
        let (gap, rest) = split(text, |byte| !byte.is_ascii_alphanumeric());
        let (word, rest) = split(rest, u8::is_ascii_alphabetic);
        let is_any = |names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name.as_bytes()));
        text = rest;
        if !word.is_empty() {
            let is_column = is_any(&["col", "column", "c"]);
            labelled = Some((is_column || is_any(&["row", "r"])).then_some(usize::from(is_column))?);
        } else if rest.is_empty() {
            return Some([square[0]?, square[1]?]);
        } else {
            let digits;
            (digits, text) = split(rest, u8::is_ascii_digit);
            let size = digits
                .iter()
                .fold(0_i32, |size, digit| size.saturating_mul(10).saturating_add(i32::from(digit - b'0')));
            // Some languages print whole numbers as 3.0.
            if let [b'.', b'0'..=b'9', ..] = text {
                text = split(&text[1..], |&digit| digit == b'0').1;
                if text.first().is_some_and(u8::is_ascii_digit) {
                    return None;
                }
            }
            // A hyphen on its own, as in 3-4, only separates.
            let number = if gap.len() > 1 && gap.ends_with(b"-") { -size } else { size };
            let slot = labelled.take().unwrap_or(usize::from(square[0].is_some()));
            if square[slot].replace(number).is_some() {
                return None;
            }
        }
    }
}

/// Whether there is nothing but spaces, invisible marks and the given punctuation.
fn is_padding(text: &[u8], punctuation: &[u8]) -> bool {
    let pads = |c: char| match c {
        '\0'..=' ' | '\u{a0}' | '\u{200b}' | '\u{feff}' => true,
        _ => c.is_ascii() && punctuation.contains(&(c as u8)),
    };
    str::from_utf8(text).is_ok_and(|text| text.chars().all(pads))
}

fn split(text: &[u8], leading: impl Fn(&u8) -> bool) -> (&[u8], &[u8]) {
    text.split_at(text.iter().position(|byte| !leading(byte)).unwrap_or(text.len()))
}
