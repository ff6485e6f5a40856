//! What a sweep finds, by hand and by target.

use crate::puzzle::hands::hands;

#[derive(Debug)]
pub(crate) struct Sweep {
    /// In ascending order.
    pub(crate) hands: Vec<Hand>,
    /// Each target, with the count of hands that make it.
    pub(crate) by_target: Vec<(i64, u64)>,
}

#[derive(Debug, Default)]
pub(crate) struct Hand {
    pub(crate) numbers: Vec<i64>,
    /// How many of the targets it makes.
    pub(crate) solvable: u64,
    /// In 24, its distinct solutions for all the targets.
    pub(crate) solutions: u64,
    /// In 24, how many targets it makes only by way of a fraction.
    pub(crate) need_fractions: u64,
}

impl Hand {
    /// Every hand of `size` from ascending `(number, copies)`, with nothing solved yet.
    pub(super) fn every(stock: &[(i64, usize)], size: usize) -> Vec<Self> {
        hands(stock, size).into_iter().map(|numbers| Self { numbers, ..Self::default() }).collect()
    }
}

impl Sweep {
    pub(crate) fn total(&self, count: impl Fn(&Hand) -> u64) -> u64 {
        self.hands.iter().map(count).sum()
    }
}

/// Adds two counts of hands for each target.
pub(super) fn add_up(mut totals: Vec<u32>, more: Vec<u32>) -> Vec<u32> {
    totals.iter_mut().zip(more).for_each(|(total, more)| *total += more);
    totals
}
