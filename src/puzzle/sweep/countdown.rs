//! The sweep of Countdown. Hands share their smaller groups of tiles, so the values of each group
//! are worked out once. A hand then needs only the last operation, and only until it has made every
//! target; most of that comes from one tile against five, which `five_tiles` does in bulk.

use std::ops::RangeInclusive;
use std::sync::Mutex;

use foldhash::HashMap;
use rayon::prelude::*;

use super::five_tiles::FiveTiles;
use super::{HAND, Hand, SMALL_TILES, Sweep, add_up, hands};
use crate::progress::Progress;
use crate::puzzle::error::PuzzleError;
use crate::puzzle::limits::{MAX_LARGE_TILES, MAX_SWEPT_TARGETS, count_targets, within};

/// The targets of one pass, for each of which every hand keeps a byte.
const TARGETS_AT_ONCE: usize = 1 << 13;

/// Some tiles, as four bits of count for each kind. Groups are joined by adding.
type Key = u64;

/// A flag for each of some targets in a row, the first of which is at least 1.
pub(super) struct Made {
    pub(super) first: u64,
    pub(super) flags: Vec<u8>,
}

impl Made {
    pub(super) fn last(&self) -> u64 {
        self.first + (self.flags.len() as u64 - 1)
    }

    #[inline(always)]
    pub(super) fn mark(&mut self, value: u64) {
        if let Some(flag) = usize::try_from(value.wrapping_sub(self.first))
            .ok()
            .and_then(|place| self.flags.get_mut(place))
        {
            *flag = 1;
        }
    }

    /// Marks what `known` makes with each of the ascending `others`.
    fn mark_results(&mut self, known: u64, others: &[u64]) {
        let (first, last) = (self.first, self.last());
        let (lower, higher) = others.split_at(others.partition_point(|&other| other < known));
        for &other in others.iter().take_while(|&&other| known + other <= last) {
            self.mark(known + other);
        }
        for &other in others.iter().take_while(|&&other| known * other <= last) {
            self.mark(known * other);
        }
        for &other in higher.iter().take_while(|&&other| other - known <= last) {
            self.mark(other - known);
        }
        for &other in lower.iter().rev().take_while(|&&other| known - other <= last) {
            self.mark(known - other);
        }
        let dividends =
            higher.iter().rev().take_while(|&&other| other >= known.saturating_mul(first));
        for &other in dividends.filter(|&&other| other.is_multiple_of(known)) {
            self.mark(other / known);
        }
        let divisors = lower.iter().take_while(|&&other| other.saturating_mul(first) <= known);
        for &other in divisors.filter(|&&other| known.is_multiple_of(other)) {
            self.mark(known / other);
        }
    }
}

/// Visits what two values make. A difference of 0 comes too, as that is quicker than to leave it out.
#[inline(always)]
pub(super) fn results(one: u64, other: u64, mut visit: impl FnMut(u64)) {
    let (low, high) = (one.min(other), one.max(other));
    visit(high + low);
    visit(high * low);
    visit(high - low);
    if high.is_multiple_of(low) {
        visit(high / low);
    }
}

/// Sweeps the hands of six from two each of the small tiles and one each of `large`.
pub(crate) fn countdown(
    large: &[i64],
    targets: RangeInclusive<i64>,
    progress: &Progress,
) -> Result<Sweep, PuzzleError> {
    count_targets(&targets, MAX_SWEPT_TARGETS)?;
    let groups = Groups::new(kinds(large)?);
    let hand = |numbers| Hand { numbers, ..Hand::default() };
    let mut hands: Vec<Hand> = hands(&groups.kinds, HAND).into_iter().map(hand).collect();
    let mut by_target: Vec<(i64, u64)> = targets.map(|target| (target, 0)).collect();
    let positive = by_target.partition_point(|&(target, _)| target < 1);
    let passes = by_target[positive..].chunks_mut(TARGETS_AT_ONCE);
    progress.expect(2 * passes.len() as u64);
    for pass in passes {
        let blank = |_| Mutex::new(Made { first: pass[0].0 as u64, flags: vec![0; pass.len()] });
        let made: Vec<Mutex<Made>> = hands.iter().map(blank).collect();
        groups.one_against_five(&hands.iter().map(|h| groups.key(&h.numbers)).zip(&made).collect());
        progress.advance(1);
        let totals = hands.par_iter_mut().zip(made).fold(
            || vec![0; pass.len()],
            |mut totals, (hand, made)| {
                let mut made = made.into_inner().expect("no thread has panicked");
                groups.finish(&hand.numbers, &mut made);
                hand.solvable += made.flags.iter().map(|&flag| u64::from(flag)).sum::<u64>();
                totals.iter_mut().zip(made.flags).for_each(|(sum, flag)| *sum += u64::from(flag));
                totals
            },
        );
        let totals = totals.reduce_with(add_up).unwrap_or_default();
        pass.iter_mut().zip(totals).for_each(|((_, count), total)| *count = total);
        progress.advance(1);
    }
    Ok(Sweep { hands, by_target })
}

/// Each kind of tile with its copies, in ascending order.
fn kinds(large: &[i64]) -> Result<Vec<(i64, usize)>, PuzzleError> {
    within(large.len() as u64, MAX_LARGE_TILES as u64, "large tiles")?;
    if large.iter().any(|&tile| tile < 1) {
        return Err(PuzzleError::new("a tile must be at least 1"));
    }
    let mut tiles: Vec<i64> = SMALL_TILES.chain(SMALL_TILES).chain(large.iter().copied()).collect();
    tiles.sort_unstable();
    let mut largest = tiles.iter().rev().take(HAND);
    if largest.try_fold(1, |product: i64, &tile| product.checked_mul(tile)).is_none() {
        return Err(PuzzleError::limit(64, "bits in the product of six tiles"));
    }
    Ok(tiles.chunk_by(i64::eq).map(|copies| (copies[0], copies.len())).collect())
}

/// The ascending values of every group of up to four tiles, each made with all its tiles.
struct Groups {
    kinds: Vec<(i64, usize)>,
    values: HashMap<Key, Vec<u64>>,
}

impl Groups {
    fn new(kinds: Vec<(i64, usize)>) -> Self {
        let mut groups = Self { kinds, values: HashMap::default() };
        for size in 1..HAND - 1 {
            let level = hands(&groups.kinds, size).into_par_iter().map(|tiles| {
                let mut values = if size == 1 { vec![tiles[0] as u64] } else { Vec::new() };
                groups.each_value(&tiles, |value| values.push(value));
                values.retain(|&value| value > 0);
                values.sort_unstable();
                values.dedup();
                (groups.key(&tiles), values)
            });
            groups.values.extend(level.collect::<Vec<_>>());
        }
        groups
    }

    fn key(&self, tiles: &[i64]) -> Key {
        let kind = |tile: i64| self.kinds.partition_point(|&(other, _)| other < tile);
        tiles.iter().map(|&tile| 1 << (4 * kind(tile))).sum()
    }

    /// The values of the two sides of each different split whose smaller side has `size` tiles.
    fn splits(&self, tiles: &[i64], size: usize) -> impl Iterator<Item = (&[u64], &[u64])> {
        let singles: Vec<Key> = tiles.iter().map(|&tile| self.key(&[tile])).collect();
        let whole: Key = singles.iter().sum();
        let side =
            |mask: u32| (0..tiles.len()).filter(|i| mask >> i & 1 == 1).map(|i| singles[i]).sum();
        let masks = (0..1u32 << tiles.len()).filter(|mask| mask.count_ones() as usize == size);
        let mut sides: Vec<Key> = masks.map(side).collect();
        sides.retain(|&side| 2 * size < tiles.len() || side <= whole - side);
        sides.sort_unstable();
        sides.dedup();
        sides
            .into_iter()
            .map(move |side| (&self.values[&side][..], &self.values[&(whole - side)][..]))
    }

    /// Visits the values of two to five tiles, many of them more than once, and 0.
    #[inline(always)]
    fn each_value(&self, tiles: &[i64], mut visit: impl FnMut(u64)) {
        for size in 1..=tiles.len() / 2 {
            for (smaller, larger) in self.splits(tiles, size) {
                for &one in smaller {
                    larger.iter().for_each(|&other| results(one, other, &mut visit));
                }
            }
        }
    }

    /// Marks for each hand what five of its tiles make, alone or with the sixth.
    fn one_against_five(&self, hands: &HashMap<Key, &Mutex<Made>>) {
        let largest = self.kinds[self.kinds.len() - 1].0 as u64;
        let some_hand = hands.values().next().expect("there are hands").lock();
        let room = FiveTiles::new(&some_hand.expect("no thread has panicked"), largest);
        super::hands(&self.kinds, HAND - 1).par_iter().for_each_with(room, |five, tiles| {
            five.clear();
            self.each_value(tiles, |value| five.insert(value));
            let key = self.key(tiles);
            for &(tile, _) in &self.kinds {
                if let Some(made) = hands.get(&(key + self.key(&[tile]))) {
                    five.mark_with(tile as u64, &mut made.lock().expect("no thread has panicked"));
                }
            }
        });
    }

    /// Marks what two tiles make against four, and three against three.
    fn finish(&self, tiles: &[i64], made: &mut Made) {
        tiles.iter().for_each(|&tile| made.mark(tile as u64));
        for (smaller, larger) in self.splits(tiles, 2).chain(self.splits(tiles, 3)) {
            if !made.flags.contains(&0) {
                return;
            }
            smaller.iter().chain(larger).for_each(|&value| made.mark(value));
            smaller.iter().for_each(|&known| made.mark_results(known, larger));
        }
    }
}
