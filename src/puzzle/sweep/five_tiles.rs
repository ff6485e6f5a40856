//! The values of five tiles as a flag for each number. What a sixth tile makes of them is then the
//! same flags shifted, spread out or thinned, and no value needs to be looked at on its own.

use super::groups::Groups;
use super::target_flags::TargetFlags;
use super::tile_values::{TileValues, each_value, with_tile};

/// The most values that get a flag, which keeps the flags in the cache.
const MAX_FLAGS: u64 = 1 << 18;

#[derive(Clone)]
pub(super) struct FiveTiles {
    /// A flag for each value from 0, and a last one that takes the values of no use.
    flags: Vec<u8>,
    /// The values past the flags that a tile could still turn into a target.
    far: Vec<u64>,
    /// The least such value, and how many there may be from there on.
    far_range: (u64, u64),
}

impl FiveTiles {
    /// Room for the values from which a tile up to `largest` can make a target from `first` to
    /// `last`.
    pub(super) fn new(first: u64, last: u64, largest: u64) -> Self {
        let past_highest = last.saturating_add(1).saturating_mul(largest);
        let flags = past_highest.min(MAX_FLAGS);
        // Below this, even the largest tile reaches no target.
        let lowest = (first / largest).min(first.saturating_sub(largest)).max(flags);
        let far_range = (lowest, past_highest - lowest);
        Self { flags: vec![0; flags as usize + 1], far: Vec::new(), far_range }
    }

    /// Holds the values of `tiles`, in place of any others.
    pub(super) fn fill(&mut self, groups: &Groups<TileValues>, tiles: &[i64]) {
        self.flags.fill(0);
        self.far.clear();
        let (spare, (lowest, count)) = (self.flags.len() - 1, self.far_range);
        let (flags, far) = (&mut self.flags[..], &mut self.far);
        each_value(groups, tiles, move |value, _| {
            flags[value.min(spare as u64) as usize] = 1;
            if value.wrapping_sub(lowest) < count {
                far.push(value);
            }
        });
    }

    /// Marks the targets that the five tiles make, alone or with `tile`.
    pub(super) fn mark_with(&self, tile: u64, made: &mut TargetFlags) {
        let flags = &self.flags[..self.flags.len() - 1];
        let Some((first, last)) = made.open() else { return };
        let targets = made.open_flags();
        merge(targets, from(flags, first));
        merge(targets, from(flags, first + tile));
        // A sum starts from the value 1, at the earliest.
        let least = first.saturating_sub(tile).max(1);
        merge(from_mut(targets, least + tile - first), from(flags, least));
        if tile > 1 {
            // Every step past the end of the flags is alike, so this one fits any `usize`.
            let step = tile.min(MAX_FLAGS) as usize;
            let least = first.div_ceil(tile);
            merge_spread(from_mut(targets, least * tile - first), from(flags, least), step);
            merge_thinned(targets, from(flags, first.saturating_mul(tile)), step);
        }
        let mut mark = made.marker();
        // Only a tile above the first target can make one by losing, or being divided by, a value.
        if tile > first {
            let subtracted = tile.saturating_sub(last).max(1)..=tile - first;
            let candidates = subtracted.chain((1..=tile / first).take(flags.len()));
            for value in candidates.filter(|&value| from(flags, value).first() == Some(&1)) {
                with_tile(tile, value, |result, _| mark(result));
            }
        }
        for &value in &self.far {
            mark(value);
            with_tile(tile, value, |result, _| mark(result));
        }
    }
}

fn merge(targets: &mut [u8], flags: &[u8]) {
    targets.iter_mut().zip(flags).for_each(|(target, flag)| *target |= flag);
}

/// Merges each flag into every `step`th target, which multiplies.
fn merge_spread(targets: &mut [u8], flags: &[u8], step: usize) {
    targets.iter_mut().step_by(step).zip(flags).for_each(|(target, flag)| *target |= flag);
}

/// Merges every `step`th flag into each target, which divides.
fn merge_thinned(targets: &mut [u8], flags: &[u8], step: usize) {
    targets.iter_mut().zip(flags.iter().step_by(step)).for_each(|(target, flag)| *target |= flag);
}

fn from(flags: &[u8], start: u64) -> &[u8] {
    &flags[start.min(flags.len() as u64) as usize..]
}

fn from_mut(flags: &mut [u8], start: u64) -> &mut [u8] {
    let start = start.min(flags.len() as u64) as usize;
    &mut flags[start..]
}
