//! What a run of keeps and drops comes to, which decides the method for a pool.

use std::ops::Range;

use super::hand::{LikeDice, pool_size};
use crate::dice::expression::{End, Modifier, Selection};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NetSelection {
    /// Every die is kept.
    All,
    /// In a pool of known size, dice are kept from one end and so dropped from the other.
    OneEnd { from: End, kept: u64, dropped: u64 },
    /// Dice are dropped at both ends, and `kept` are left if the pool is at its largest.
    BothEnds { dropped: Dropped, kept: u64 },
    /// In a pool that can grow, so many dice are kept.
    Keep(End, u64),
    /// In a pool that can grow, so many dice are dropped.
    Drop(End, u64),
}

/// How many dice are dropped at each end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Dropped {
    pub highest: u64,
    pub lowest: u64,
}

impl NetSelection {
    /// There is none if the selections do different things to pools of different sizes.
    pub(super) fn of(pool: &[LikeDice], selections: &[Selection]) -> Option<Self> {
        let (fewest, most) = (pool_size(pool, usize::min), pool_size(pool, usize::max));
        let (largest, smallest) = (places_left(selections, most), places_left(selections, fewest));
        let kept = largest.end - largest.start;
        let dropped = Dropped { highest: most - largest.end, lowest: largest.start };
        let from = if dropped.highest == 0 { End::Highest } else { End::Lowest };
        let only_drops = selections.iter().all(|next| matches!(next, Selection::Drop(..)));
        let only_keeps =
            selections.iter().all(|next| matches!(next, Selection::Keep(end, _) if *end == from));
        // In `10d6!dl1kh5` the drop never reaches the dice that are kept.
        let at_same_end =
            if from == End::Highest { smallest.end == fewest } else { dropped.lowest == 0 };
        let keeps_alike = at_same_end && smallest.end - smallest.start == kept;
        let is_fixed = fewest == most;
        Some(if kept == most {
            Self::All
        } else if kept == 0 {
            Self::Keep(from, 0)
        } else if dropped.highest.min(dropped.lowest) > 0 && (is_fixed || only_drops) {
            Self::BothEnds { dropped, kept }
        } else if is_fixed {
            Self::OneEnd { from, kept, dropped: most - kept }
        } else if only_keeps || keeps_alike {
            Self::Keep(from, kept)
        } else if only_drops {
            Self::Drop(from.opposite(), most - kept)
        } else {
            return None;
        })
    }
}

fn places_left(selections: &[Selection], dice: u64) -> Range<u64> {
    selections.iter().fold(0..dice, |places, next| next.narrow(places))
}

/// The modifiers before the first keep or drop, and the others.
pub(super) fn split_at_selection<'a, 'b>(
    modifiers: &'a [&'b Modifier],
) -> (&'a [&'b Modifier], &'a [&'b Modifier]) {
    let first = modifiers.iter().position(|modifier| modifier.selection().is_some());
    modifiers.split_at(first.unwrap_or(modifiers.len()))
}

/// The keeps and drops at the start of `modifiers`, and the other modifiers. A clamp among them
/// leaves the dice in the same order, so it can wait, unless a later roll depends on how ties fell.
pub(super) fn leading_selections<'a>(
    modifiers: &[&'a Modifier],
) -> (Vec<Selection>, Vec<&'a Modifier>) {
    let rolls = modifiers.iter().any(|modifier| modifier.trigger().is_some());
    let waits = |modifier: &Modifier| !rolls && matches!(modifier, Modifier::Clamp(_));
    let leads = |modifier: &Modifier| modifier.selection().is_some() || waits(modifier);
    let (lead, rest) = modifiers.split_at(modifiers.iter().take_while(|next| leads(next)).count());
    let rest = lead.iter().filter(|modifier| waits(modifier)).chain(rest).copied();
    (lead.iter().filter_map(|modifier| modifier.selection()).collect(), rest.collect())
}
