//! How a guess misses.

use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Low,
    High,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Low, Self::High];

    pub(crate) fn opposite(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        ["low", "high"][self as usize]
    }

    /// How `guess` misses all of `numbers`, if it does.
    pub(crate) fn of(guess: i64, numbers: &RangeInclusive<i64>) -> Option<Self> {
        match (guess < *numbers.start(), guess > *numbers.end()) {
            (true, false) => Some(Self::Low),
            (false, true) => Some(Self::High),
            _ => None,
        }
    }

    /// The end of `range` on this side.
    pub(crate) fn end(self, range: &RangeInclusive<i64>) -> i64 {
        [*range.start(), *range.end()][self as usize]
    }
}
