//! Every hand of 24 or Countdown, solved at once. These are fast paths for the standard rules, and
//! the tests hold them to the general search.

mod countdown;
mod five_tiles;
mod groups;
mod tile_values;
mod twenty_four;

use std::ops::RangeInclusive;

pub(crate) use countdown::countdown;
pub(crate) use twenty_four::twenty_four;

/// The tiles in a hand of Countdown.
pub(super) const HAND: usize = 6;
/// There are two of each.
pub(super) const SMALL_TILES: RangeInclusive<i64> = 1..=10;
pub(super) const LARGE_TILES: [i64; 4] = [25, 50, 75, 100];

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
    /// Every hand of `size` from ascending `(tile, copies)`, with nothing solved yet.
    fn every(kinds: &[(i64, usize)], size: usize) -> Vec<Self> {
        hands(kinds, size).into_iter().map(|numbers| Self { numbers, ..Self::default() }).collect()
    }
}

impl Sweep {
    pub(crate) fn total(&self, count: impl Fn(&Hand) -> u64) -> u64 {
        self.hands.iter().map(count).sum()
    }
}

/// Every way to take `size` tiles from ascending `(tile, copies)`, in ascending order.
fn hands(kinds: &[(i64, usize)], size: usize) -> Vec<Vec<i64>> {
    fn extend(kinds: &[(i64, usize)], size: usize, hand: &mut Vec<i64>, all: &mut Vec<Vec<i64>>) {
        let held = hand.len();
        if held == size {
            return all.push(hand.clone());
        }
        let Some((&(tile, copies), larger)) = kinds.split_first() else { return };
        for taken in (0..=copies.min(size - held)).rev() {
            hand.resize(held + taken, tile);
            extend(larger, size, hand, all);
        }
    }
    let mut all = Vec::new();
    extend(kinds, size, &mut Vec::new(), &mut all);
    all
}

fn add_up(mut totals: Vec<u32>, more: Vec<u32>) -> Vec<u32> {
    totals.iter_mut().zip(more).for_each(|(total, more)| *total += more);
    totals
}
