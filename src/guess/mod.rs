//! Guessing games: High/Low from either side, the Number Game, and best play.

mod best_play;
mod guesser;
mod high_low;
mod number_game;

use std::ops::RangeInclusive;

pub use best_play::BestPlay;
pub(crate) use guesser::{Contradiction, Guesser};
pub use high_low::{HighLow, Reply};
pub(crate) use number_game::NumberGame;

/// How many numbers a range holds: up to 2^64, one too many for a `u64`.
pub(crate) fn size(range: &RangeInclusive<i64>) -> u128 {
    if range.is_empty() { 0 } else { u128::from(range.end().abs_diff(*range.start())) + 1 }
}

/// The best guess: the middle number, or the lower of two.
fn middle(range: &RangeInclusive<i64>) -> i64 {
    range.start().wrapping_add_unsigned(range.end().abs_diff(*range.start()) / 2)
}
