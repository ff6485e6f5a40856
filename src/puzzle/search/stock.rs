//! A list of numbers or operators to choose from, in which equal choices are known as one.

use std::cmp::Reverse;
use std::hash::Hash;

use foldhash::HashMap;

/// Some entries of a list, a bit for each.
pub(super) type Mask = u16;

pub(super) struct Stock<T> {
    pub(super) items: Vec<T>,
    /// Whether the items must keep their order.
    pub(super) ordered: bool,
    /// For each mask, the first that picks the same items.
    first_equal: Vec<Mask>,
}

impl<T: Copy + Eq + Hash> Stock<T> {
    pub(super) fn new(items: Vec<T>, ordered: bool) -> Self {
        let mut stock = Self { items, ordered, first_equal: Vec::new() };
        let mut firsts = HashMap::default();
        let masks = 0..1 << stock.items.len();
        stock.first_equal =
            masks.map(|mask| *firsts.entry(stock.picked(mask)).or_insert(mask)).collect();
        stock
    }

    pub(super) fn picked(&self, mask: Mask) -> Vec<T> {
        indices(mask).map(|index| self.items[index]).collect()
    }

    /// Each different choice, from nothing to everything.
    pub(super) fn choices(&self) -> Vec<Mask> {
        (0..).zip(&self.first_equal).filter(|(mask, first)| mask == *first).map(|c| c.0).collect()
    }

    /// Each different partition of `mask` into a left and a right side, by the rank of the left.
    pub(super) fn partitions(&self, mask: Mask) -> Vec<(Mask, Mask)> {
        let lefts: Vec<Mask> = if self.ordered {
            indices(mask).map(|index| mask & ((1 << index) - 1)).chain([mask]).collect()
        } else {
            std::iter::successors(Some(mask), |&left| Some(left.checked_sub(1)? & mask)).collect()
        };
        let first = |mask: Mask| self.first_equal[usize::from(mask)];
        let mut partitions: Vec<_> =
            lefts.into_iter().map(|left| (first(left), first(mask ^ left))).collect();
        partitions.sort_unstable_by_key(|&(left, _)| rank(left));
        partitions.dedup();
        partitions
    }
}

/// The longest choice comes first, and then the one with the earliest items.
pub(super) fn rank(mask: Mask) -> impl Ord {
    (Reverse(mask.count_ones()), mask)
}

pub(super) fn indices(mask: Mask) -> impl Iterator<Item = usize> {
    (0..Mask::BITS as usize).filter(move |index| mask >> index & 1 == 1)
}
