//! How large a puzzle may be, and the account that holds a search to it.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::error::PuzzleError;
use crate::progress::Progress;

/// Numbers in a puzzle.
pub(crate) const MAX_NUMBERS: usize = 12;
/// Numbers in a Countdown puzzle.
pub(crate) const MAX_COUNTDOWN_NUMBERS: usize = 10;
/// Targets in a range that is solved.
pub(crate) const MAX_TARGETS: u64 = 1_000_000;
/// Steps in a search. A step is about one look into a table.
pub(crate) const MAX_STEPS: u64 = 1_200_000_000;
/// Values that a search keeps at once.
pub(crate) const MAX_VALUES: u64 = 15_000_000;
/// Distinct solutions, and pieces of them, that a search keeps.
pub(crate) const MAX_PIECES: u64 = 2_000_000;
/// Ways to divide a puzzle's numbers and operations.
pub(crate) const MAX_SPLITS: u64 = 4_000_000;

/// Characters in an expression.
pub(crate) const MAX_LENGTH: usize = 1_000;
/// Brackets inside brackets.
pub(crate) const MAX_NESTING: usize = 100;
/// Bits in any value of an expression that is checked.
pub(crate) const MAX_BITS: usize = 100_000;

/// Targets in a sweep.
pub(crate) const MAX_SWEPT_TARGETS: u64 = 100_000;
/// The top card in 24.
pub(crate) const MAX_TOP_CARD: i64 = 50;
/// Large tiles in a sweep of Countdown.
pub(crate) const MAX_LARGE_TILES: usize = 6;

/// Puzzles on a worksheet.
pub(crate) const MAX_WORKSHEET: u64 = 1_000;
/// Hands that are tried in a row for one deal.
pub(crate) const MAX_DRAWS: u64 = 5_000;

/// Refuses a `count` of `what` that is over its `limit`.
pub(crate) fn within(count: u64, limit: u64, what: &str) -> Result<(), PuzzleError> {
    if count > limit { Err(PuzzleError::limit(limit, what)) } else { Ok(()) }
}

pub(super) fn check_top_card(top: i64) -> Result<(), PuzzleError> {
    if top < 1 {
        return Err(PuzzleError::new("the top card must be at least 1"));
    }
    within(top as u64, MAX_TOP_CARD as u64, "for the top card")
}

/// How many targets a range holds, if that is within `limit`.
pub(super) fn count_targets(
    targets: &RangeInclusive<i64>,
    limit: u64,
) -> Result<usize, PuzzleError> {
    let count = targets.end().abs_diff(*targets.start()).saturating_add(1);
    within(count, limit, "targets in a range").map(|()| count as usize)
}

/// The steps that a search has taken, shared by its threads.
pub(crate) struct Budget<'a> {
    spent: AtomicU64,
    progress: &'a Progress,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(progress: &'a Progress) -> Self {
        Self { spent: AtomicU64::new(0), progress }
    }

    /// Pays for work before it starts, so that too much is refused at once.
    pub(super) fn reserve(&self, steps: u64) -> Result<(), PuzzleError> {
        self.progress.expect(steps);
        let steps = steps.min(MAX_STEPS + 1);
        within(self.spent.fetch_add(steps, Relaxed) + steps, MAX_STEPS, "steps in a search")
    }

    /// Refuses to go on if another thread has passed the limit.
    pub(super) fn check(&self) -> Result<(), PuzzleError> {
        self.reserve(0)
    }

    /// Reports reserved work as done.
    pub(super) fn finish(&self, steps: u64) {
        self.progress.advance(steps);
    }

    /// Pays for work whose size is known only as it is done.
    pub(super) fn spend(&self, steps: u64) -> Result<(), PuzzleError> {
        self.reserve(steps).map(|()| self.finish(steps))
    }
}
