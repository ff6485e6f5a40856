//! How large a puzzle may be. The limits on a search itself come with the `Work`.

use std::ops::RangeInclusive;

use super::error::PuzzleError;
use crate::budget::Budget;
use crate::range::size;
use crate::work::Work;

/// Numbers in a puzzle that is solved.
pub(crate) const MAX_NUMBERS: usize = 12;
/// The same in Countdown.
pub(crate) const MAX_COUNTDOWN_NUMBERS: usize = 10;
/// Targets in a range that is solved.
pub(crate) const MAX_TARGETS: u64 = 1_000_000;
/// Splits of a puzzle's numbers and operations between the two sides of an operation.
pub(crate) const MAX_SPLITS: u64 = 4_000_000;

/// Numbers in a puzzle that has ratings.
pub(crate) const MAX_RATED_NUMBERS: usize = 6;
/// The same with more than `+ - * /` and the numbers as they were given.
pub(crate) const MAX_RATED_WITH_EXTRAS: usize = 4;
/// Steps for the ratings that come with solutions.
pub(crate) const MAX_RATING_STEPS: u64 = 200_000_000;

/// Characters in an expression, and so the most numbers that one can use.
pub(crate) const MAX_LENGTH: usize = 1_000;
/// Characters in a reply, which holds an answer among other text.
pub(crate) const MAX_REPLY: usize = 1_000_000;
/// Brackets inside brackets.
pub(crate) const MAX_NESTING: usize = 100;
/// Bits in any value of an expression that is checked.
pub(crate) const MAX_BITS: usize = 100_000;
/// Products of words, to prove what the irrational steps of an answer make.
pub(crate) const MAX_PROOF_STEPS: u64 = 500_000_000;

/// Targets in a sweep.
pub(crate) const MAX_SWEPT_TARGETS: u64 = 100_000;
/// The top card in 24.
pub(crate) const MAX_TOP_CARD: i64 = 50;
/// Large tiles in a sweep of Countdown.
pub(crate) const MAX_LARGE_TILES: usize = 6;

/// Puzzles on a worksheet, and targets in a game that asks for every one.
pub(crate) const MAX_WORKSHEET: u64 = 1_000;
/// Hands that are tried in a row for one deal.
pub(crate) const MAX_DRAWS: u64 = 5_000;
/// Searches, each of a hand and a block of targets, to list the puzzles that the draws missed.
pub(crate) const MAX_LISTED: u64 = 50_000;
/// Different numbers that a data set draws from.
pub(crate) const MAX_KINDS: u64 = 1_000_000;
/// Bits in the count of its different hands of one size.
pub(crate) const MAX_HAND_BITS: u32 = 120;
/// Targets that one move of a game may name.
pub(crate) const MAX_NAMED_TARGETS: usize = 100;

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
    let count = u64::try_from(size(targets)).unwrap_or(u64::MAX);
    within(count, limit, "targets in a range").map(|()| count as usize)
}

/// The steps that solving or dealing may take.
pub(crate) fn search_budget(work: Work) -> Budget {
    Budget::new(work.limits.search_steps, work)
}
