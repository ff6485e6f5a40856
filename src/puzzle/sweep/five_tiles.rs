//! The values of five tiles as a flag for each number. What a sixth tile makes of them is then the
//! same flags shifted, spread out or thinned, and no value needs to be looked at on its own.

use std::ops::RangeInclusive;

use super::countdown::{Made, results};

/// The most values that get a flag, which keeps the flags in the cache.
const MAX_FLAGS: u64 = 1 << 18;

#[derive(Clone)]
pub(super) struct FiveTiles {
    /// A flag for each value from 0, and a last one that takes the values of no use.
    flags: Vec<u8>,
    /// The values past the flags that a tile could still turn into a target.
    far: Vec<u64>,
    far_range: RangeInclusive<u64>,
}

impl FiveTiles {
    /// Room for the values from which a tile up to `largest` can make one of `targets`.
    pub(super) fn new(targets: &Made, largest: u64) -> Self {
        // Below this, even the largest tile reaches no target.
        let lowest = (targets.first / largest).min(targets.first.saturating_sub(largest));
        let highest = targets.last().saturating_add(1).saturating_mul(largest);
        let flags = highest.min(MAX_FLAGS) + 1;
        Self {
            flags: vec![0; flags as usize + 1],
            far: Vec::new(),
            far_range: lowest.max(flags)..=highest,
        }
    }

    pub(super) fn clear(&mut self) {
        self.flags.fill(0);
        self.far.clear();
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, value: u64) {
        let spare = self.flags.len() - 1;
        self.flags[value.min(spare as u64) as usize] = 1;
        let (first, last) = (*self.far_range.start(), *self.far_range.end());
        if first <= last && value.wrapping_sub(first) <= last - first {
            self.far.push(value);
        }
    }

    /// Marks the targets that the five tiles make, alone or with `tile`.
    pub(super) fn mark_with(&self, tile: u64, made: &mut Made) {
        let flags = &self.flags[..self.flags.len() - 1];
        let (first, last) = (made.first, made.last());
        let targets = &mut made.flags[..];
        shift(targets, from(flags, first));
        shift(targets, from(flags, first + tile));
        // A sum starts from the value 1, at the earliest.
        let least = first.saturating_sub(tile).max(1);
        shift(from_mut(targets, least + tile - first), from(flags, least));
        if tile > 1 {
            let step = usize::try_from(tile).unwrap_or(usize::MAX);
            let quotients = from(flags, first.saturating_mul(tile)).chunks(step);
            targets.iter_mut().zip(quotients).for_each(|(target, flags)| *target |= flags[0]);
            let least = first.div_ceil(tile);
            let products = from_mut(targets, least * tile - first).chunks_mut(step);
            products.zip(from(flags, least)).for_each(|(targets, flag)| targets[0] |= flag);
        }
        // Only a tile above the first target can make one by losing, or being divided by, a value.
        if tile > first {
            let subtracted = tile.saturating_sub(last).max(1)..=tile - first;
            let candidates = subtracted.chain((1..=tile / first).take(flags.len()));
            for value in candidates.filter(|&value| from(flags, value).first() == Some(&1)) {
                results(tile, value, |result| made.mark(result));
            }
        }
        for &value in &self.far {
            made.mark(value);
            results(tile, value, |result| made.mark(result));
        }
    }
}

fn shift(targets: &mut [u8], flags: &[u8]) {
    targets.iter_mut().zip(flags).for_each(|(target, flag)| *target |= flag);
}

fn from(flags: &[u8], start: u64) -> &[u8] {
    &flags[start.min(flags.len() as u64) as usize..]
}

fn from_mut(flags: &mut [u8], start: u64) -> &mut [u8] {
    let start = start.min(flags.len() as u64) as usize;
    &mut flags[start..]
}
