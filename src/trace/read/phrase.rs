//! The square that follows a verb: `0 1`, `queen at (0, 1)`, `column=1 row=0`.

use super::line::Line;
use super::words::{Meaning, Token, Verb};

#[derive(Clone, Copy, Default)]
struct Number {
    value: i32,
    label: Option<usize>,
    /// It comes after a label or a word such as "at".
    introduced: bool,
}

#[derive(PartialEq)]
enum State {
    Open,
    /// The rest of the line is a suffix.
    Closed,
    Garbled,
    /// The verb is about something else, as in "Place 8 queens".
    Unrelated,
}

pub(super) struct Phrase {
    verb: Verb,
    plain: bool,
    /// A row or column named before the verb, as in "Row 2: placed in column 4".
    earlier: [Option<i32>; 2],
    numbers: [Number; 2],
    count: usize,
    next: Number,
    state: State,
}

impl Phrase {
    pub fn new(verb: Verb, plain: bool, earlier: [Option<i32>; 2]) -> Self {
        let blank = Number::default();
        Self { verb, plain, earlier, numbers: [blank; 2], count: 0, next: blank, state: State::Open }
    }

    pub fn has_square(&self) -> bool {
        self.count == 2
    }

    pub fn add(&mut self, token: Token) {
        if self.state != State::Open {
            return;
        }
        match token.meaning {
            Meaning::Number(value) => return self.add_number(value, token),
            Meaning::Label(slot) => return (self.next.label, self.next.introduced) = (Some(slot), true),
            Meaning::Preposition => self.next.introduced = true,
            Meaning::Filler => {}
            _ if self.has_square() => self.state = State::Closed,
            Meaning::Fraction => self.state = State::Garbled,
            _ if token.text.eq_ignore_ascii_case(b"queens") => self.state = State::Unrelated,
            _ => self.state = State::Closed,
        }
        self.plain = false;
    }

    fn add_number(&mut self, value: i32, token: Token) {
        let number = Number { value, ..std::mem::take(&mut self.next) };
        if !self.has_square() {
            self.numbers[self.count] = number;
            self.count += 1;
            return;
        }
        self.plain = false;
        let [first, second] = self.numbers;
        let is_clock = token.after.starts_with(b":");
        let set_apart = token.gap.iter().any(|byte| b"()[]{|:;".contains(byte));
        if second.introduced && !first.introduced && !is_clock {
            // The first number only named her, as in "placed queen 3 at (2, 4)".
            self.numbers = [second, number];
        } else if is_clock || set_apart || number.introduced || second.label.is_some() {
            self.state = State::Closed;
        } else {
            self.state = State::Garbled;
        }
    }

    pub fn finish(self) -> Line {
        match self.square() {
            Some(square) => Line::Move { verb: self.verb, square, plain: self.plain },
            None if self.verb == Verb::Place && self.count > 0 && self.state != State::Unrelated => {
                Line::NearMiss
            }
            None => Line::Other,
        }
    }

    /// The row comes first unless labels say otherwise.
    fn square(&self) -> Option<[i32; 2]> {
        let [first, second] = self.numbers;
        let (slot, other) = match (self.count, first.label, second.label) {
            _ if matches!(self.state, State::Garbled | State::Unrelated) => return None,
            (1, Some(slot), _) => (slot, self.earlier[1 - slot]?),
            (2, Some(slot), Some(same)) if slot == same => return None,
            (2, Some(slot), _) => (slot, second.value),
            (2, None, label) => (1 - label.unwrap_or(1), second.value),
            _ => return None,
        };
        Some(if slot == 0 { [first.value, other] } else { [other, first.value] })
    }
}
