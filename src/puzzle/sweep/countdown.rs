//! The sweep of Countdown. The values of each group of up to four tiles are worked out once, so a
//! hand needs only its last operation. Most of its targets come from one tile against five, which
//! `five_tiles` does in bulk, and the rest from two against four and three against three.

use std::ops::RangeInclusive;
use std::sync::Mutex;

use foldhash::HashMap;
use rayon::prelude::*;

use super::five_tiles::{FiveTiles, Made};
use super::groups::Groups;
use super::tile_values::TileValues;
use super::{Hand, Sweep, add_up};
use crate::puzzle::error::PuzzleError;
use crate::puzzle::hands::{SMALL_TILES, TILES, hands};
use crate::puzzle::limits::{MAX_LARGE_TILES, MAX_SWEPT_TARGETS, count_targets, within};
use crate::work::Work;

/// The targets of one pass, for each of which every hand keeps a byte.
const TARGETS_AT_ONCE: usize = 1 << 13;

/// Sweeps the hands of six from two each of the small tiles and one each of `large`.
pub(crate) fn countdown(
    large: &[i64],
    targets: RangeInclusive<i64>,
    work: Work,
) -> Result<Sweep, PuzzleError> {
    count_targets(&targets, MAX_SWEPT_TARGETS)?;
    let kinds = kinds(large)?;
    crate::threads::prepare();
    let tiles = Tiles { groups: Groups::new(&kinds, TILES - 2, TileValues::new), kinds };
    let mut hands = Hand::every(&tiles.kinds, TILES);
    let mut by_target: Vec<(i64, u64)> = targets.map(|target| (target, 0)).collect();
    let positive = by_target.partition_point(|&(target, _)| target < 1);
    let passes = by_target[positive..].chunks_mut(TARGETS_AT_ONCE);
    let count = passes.len() as u64;
    for (done, pass) in (1..).zip(passes) {
        let made = tiles.one_against_five(&hands, pass[0].0 as u64, pass.len());
        let totals = hands.par_iter_mut().zip(made).fold(
            || vec![0; pass.len()],
            |mut totals, (hand, mut made)| {
                tiles.larger_splits(&hand.numbers, &mut made);
                hand.solvable += made.add_to(&mut totals);
                totals
            },
        );
        let totals = totals.reduce_with(add_up).unwrap_or_default();
        for ((_, count), total) in pass.iter_mut().zip(totals) {
            *count = total.into();
        }
        work.report(done, count)?;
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
    let mut largest = tiles.iter().rev().take(TILES);
    if largest.try_fold(1, |product: i64, &tile| product.checked_mul(tile)).is_none() {
        return Err(PuzzleError::limit(64, "bits in the product of six tiles"));
    }
    Ok(tiles.chunk_by(i64::eq).map(|copies| (copies[0], copies.len())).collect())
}

struct Tiles {
    kinds: Vec<(i64, usize)>,
    groups: Groups<TileValues>,
}

impl Tiles {
    /// For each hand, which of `count` targets five of its tiles make, alone or with the sixth.
    fn one_against_five(&self, sixes: &[Hand], first: u64, count: usize) -> Vec<Made> {
        const UNPOISONED: &str = "no thread has panicked";
        let made: Vec<Mutex<Made>> =
            sixes.par_iter().map(|_| Made::none(first, count).into()).collect();
        let by_hand: HashMap<&[i64], _> =
            sixes.iter().map(|hand| &hand.numbers[..]).zip(&made).collect();
        let largest = self.kinds[self.kinds.len() - 1].0 as u64;
        let room = FiveTiles::new(first, first + (count as u64 - 1), largest);
        hands(&self.kinds, TILES - 1).into_par_iter().for_each_with(room, |five, mut tiles| {
            five.fill(&self.groups, &tiles);
            for &(sixth, _) in &self.kinds {
                let place = tiles.partition_point(|&tile| tile < sixth);
                tiles.insert(place, sixth);
                if let Some(made) = by_hand.get(&tiles[..]) {
                    five.mark_with(sixth as u64, &mut made.lock().expect(UNPOISONED));
                }
                tiles.remove(place);
            }
        });
        made.into_iter().map(|made| made.into_inner().expect(UNPOISONED)).collect()
    }

    /// Marks what two tiles make against four, and three against three.
    fn larger_splits(&self, tiles: &[i64], made: &mut Made) {
        for size in 2..=TILES / 2 {
            for (smaller, larger) in self.groups.splits(tiles, size) {
                let Some(open) = made.open() else { return };
                smaller.join(larger, open, made.marker());
            }
        }
    }
}
