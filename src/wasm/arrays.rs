//! Squares and counts as typed arrays. Each is a copy, which stays whole when wasm memory grows.

use js_sys::{Float64Array, Uint16Array};

use crate::{Square, Squares};

pub fn unpack(codes: &[u16]) -> Squares {
    codes.iter().map(|&code| Square::unpack(code)).collect()
}

pub fn pack(squares: &Squares) -> Uint16Array {
    squares.iter().map(Square::pack).collect::<Vec<_>>()[..].into()
}

pub fn floats(values: &[f64]) -> Float64Array {
    values.into()
}

/// Counts as JavaScript numbers, in which they are exact.
pub fn numbers<const N: usize>(counts: &[u64; N]) -> Float64Array {
    floats(&counts.map(|count| count as f64))
}
