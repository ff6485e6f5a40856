//! The sweep of Countdown. The values of each group of up to four tiles are worked out once, so a
//! hand needs only its last operation. Most of its targets come from one tile against five, which
//! `five_tiles` does in bulk, and the rest from two against four and three against three.

use std::ops::RangeInclusive;
use std::sync::Mutex;

use foldhash::HashMap;
use rayon::prelude::*;

use super::five_tiles::FiveTiles;
use super::groups::Groups;
use super::progress::{BATCH, Progress};
use super::target_flags::TargetFlags;
use super::tile_values::TileValues;
use super::totals::{Hand, Sweep, add_up};
use crate::puzzle::error::PuzzleError;
use crate::puzzle::hands::{TILES, hands, one_by_one, tile_stock};
use crate::puzzle::limits::{MAX_LARGE_TILES, MAX_SWEPT_TARGETS, count_targets, within};
use crate::work::{Stopped, Work};

/// The targets of one pass, for each of which every hand keeps a byte.
const TARGETS_AT_ONCE: usize = 1 << 13;

const UNPOISONED: &str = "no thread has panicked";

/// Sweeps the hands of six from two each of the small tiles and one each of `large`.
pub(crate) fn countdown(
    large: &[i64],
    targets: RangeInclusive<i64>,
    work: Work,
) -> Result<Sweep, PuzzleError> {
    count_targets(&targets, MAX_SWEPT_TARGETS)?;
    let stock = stock(large)?;
    let (fives, mut hands) = (hands(&stock, TILES - 1), Hand::every(&stock, TILES));
    let mut by_target: Vec<(i64, u64)> = targets.map(|target| (target, 0)).collect();
    let positive = by_target.partition_point(|&(target, _)| target < 1);
    let passes = by_target[positive..].chunks_mut(TARGETS_AT_ONCE);

    crate::threads::prepare();
    let progress = Progress::new(work);
    progress.expect(passes.len() * (fives.len() + hands.len()));
    let groups = Groups::new(&stock, TILES - 2, &progress, TileValues::new)?;
    let sweeper = Sweeper { stock, groups, fives, progress };
    for pass in passes {
        let made = sweeper.one_against_five(&hands, pass[0].0 as u64, pass.len())?;
        let totals = sweeper.finish_hands(&mut hands, made, pass.len())?;
        for ((_, count), total) in pass.iter_mut().zip(totals) {
            *count = total.into();
        }
    }
    Ok(Sweep { hands, by_target })
}

/// The stock of tiles, if it can be swept.
fn stock(large: &[i64]) -> Result<Vec<(i64, usize)>, PuzzleError> {
    within(large.len() as u64, MAX_LARGE_TILES as u64, "large tiles")?;
    if large.iter().any(|&tile| tile < 1) {
        return Err(PuzzleError::new("a tile must be at least 1"));
    }
    let stock = tile_stock(large);
    if one_by_one(&stock).rev().take(TILES).try_fold(1, i64::checked_mul).is_none() {
        return Err(PuzzleError::limit(i64::BITS, "bits in the product of six tiles"));
    }
    Ok(stock)
}

struct Sweeper<'a> {
    stock: Vec<(i64, usize)>,
    groups: Groups<TileValues>,
    /// Every choice of five tiles.
    fives: Vec<Vec<i64>>,
    progress: Progress<'a>,
}

impl Sweeper<'_> {
    /// For each hand, which of `count` targets five of its tiles make, alone or with the sixth.
    fn one_against_five(
        &self,
        hands: &[Hand],
        first: u64,
        count: usize,
    ) -> Result<Vec<TargetFlags>, Stopped> {
        let made: Vec<Mutex<TargetFlags>> =
            hands.par_iter().map(|_| TargetFlags::none(first, count).into()).collect();
        let by_hand = hands.iter().map(|hand| &hand.numbers[..]).zip(&made).collect();
        let largest = self.stock[self.stock.len() - 1].0 as u64;
        let room = FiveTiles::new(first, first + (count as u64 - 1), largest);
        self.fives.par_chunks(BATCH).try_for_each_with(room, |five, batch| {
            for tiles in batch {
                five.fill(&self.groups, tiles);
                self.add_each_sixth(five, tiles, &by_hand);
            }
            self.progress.advance(batch.len())
        })?;
        Ok(made.into_iter().map(|made| made.into_inner().expect(UNPOISONED)).collect())
    }

    /// Marks each hand that holds `tiles`, whose values are in `five`.
    fn add_each_sixth(
        &self,
        five: &FiveTiles,
        tiles: &[i64],
        by_hand: &HashMap<&[i64], &Mutex<TargetFlags>>,
    ) {
        let mut hand = [0; TILES];
        for &(sixth, _) in &self.stock {
            let index = tiles.partition_point(|&tile| tile < sixth);
            hand[1..].copy_from_slice(tiles);
            hand[..index].copy_from_slice(&tiles[..index]);
            hand[index] = sixth;
            if let Some(made) = by_hand.get(&hand[..]) {
                five.mark_with(sixth as u64, &mut made.lock().expect(UNPOISONED));
            }
        }
    }

    /// Tries the other splits of each hand, and gives how many hands make each of `count` targets.
    fn finish_hands(
        &self,
        hands: &mut [Hand],
        mut made: Vec<TargetFlags>,
        count: usize,
    ) -> Result<Vec<u32>, Stopped> {
        let batches = hands.par_chunks_mut(BATCH).zip(made.par_chunks_mut(BATCH));
        let totals = batches.map(|(hands, made)| {
            let mut totals = vec![0; count];
            for (hand, made) in hands.iter_mut().zip(made) {
                self.larger_splits(&hand.numbers, made);
                hand.solvable += made.add_to(&mut totals);
            }
            self.progress.advance(hands.len()).map(|()| totals)
        });
        totals.try_reduce(|| vec![0; count], |one, other| Ok(add_up(one, other)))
    }

    /// Marks what two tiles make against four, and three against three.
    fn larger_splits(&self, tiles: &[i64], made: &mut TargetFlags) {
        for size in 2..=TILES / 2 {
            for (smaller, larger) in self.groups.splits(tiles, size) {
                let Some(open) = made.open() else { return };
                smaller.join(larger, open, made.marker());
            }
        }
    }
}
