//! An error as JavaScript gets it: English for programmers, and a fact for the interface to word.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

use super::to_js;
use crate::count::MAX_FREE_ROWS;
use crate::options::MAX_MISTAKE_N;
use crate::{Algorithm, Error, MAX_N, Mistake, OPEN_ENDED_LIMIT, Square};

/// Why something was refused. `most` is the largest value that would do.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Fact {
    Size { n: u8, most: u8 },
    PinOffBoard { pin: Square, n: u8 },
    PinsAttack { first: Square, second: Square },
    MistakeOptions { mistake: Mistake, most: u8 },
    CountMistake { mistake: Mistake },
    CountSize { rows: u8, most: u8 },
    PastEnd { step: u64, most: u64 },
    PastLimit { step: u64, most: u64 },
    Seed { algorithm: Algorithm },
    ListLocal { algorithm: Algorithm },
}

#[derive(Serialize, Tsify)]
struct Refused {
    message: String,
    fact: Fact,
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let fact = match error {
            Error::Size(n) => Fact::Size { n, most: MAX_N },
            Error::PinOffBoard(pin, n) => Fact::PinOffBoard { pin, n },
            Error::PinsAttack(first, second) => Fact::PinsAttack { first, second },
            Error::MistakeOptions(mistake) => Fact::MistakeOptions { mistake, most: MAX_MISTAKE_N },
            Error::CountMistake(mistake) => Fact::CountMistake { mistake },
            Error::CountSize(rows) => Fact::CountSize { rows, most: MAX_FREE_ROWS },
            Error::PastEnd(step, most) => Fact::PastEnd { step, most },
            Error::PastLimit(step) => Fact::PastLimit { step, most: OPEN_ENDED_LIMIT },
            Error::Seed(algorithm) => Fact::Seed { algorithm },
            Error::ListLocal(algorithm) => Fact::ListLocal { algorithm },
        };
        to_js(&Refused { message: error.to_string(), fact })
    }
}
