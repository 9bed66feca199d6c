use std::ops::{Add, Sub};

/// Counts of events. Removals are left out: they are the placements less the queens still standing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// `place` events.
    pub placed: u64,
    /// `reject` events.
    pub rejected: u64,
    /// `solution` events.
    pub solutions: u64,
    /// `invalid` events.
    pub invalid: u64,
    /// The `solution` events whose board is not a solution, which only a mistake has.
    pub false_solutions: u64,
}

impl Tally {
    /// The steps these events take once every placed queen has been removed.
    pub const fn steps(&self) -> u64 {
        2 * self.placed + self.rejected + self.solutions + self.invalid
    }

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self {
            placed: combine(self.placed, other.placed),
            rejected: combine(self.rejected, other.rejected),
            solutions: combine(self.solutions, other.solutions),
            invalid: combine(self.invalid, other.invalid),
            false_solutions: combine(self.false_solutions, other.false_solutions),
        }
    }
}

impl Add for Tally {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.zip(other, u64::add)
    }
}

impl Sub for Tally {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, u64::sub)
    }
}
