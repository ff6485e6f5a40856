//! Ranges of whole numbers, with both ends included.

use std::ops::RangeInclusive;

/// How many numbers a range holds: up to 2^64, one too many for a `u64`.
pub(crate) fn size(range: &RangeInclusive<i64>) -> u128 {
    if range.is_empty() { 0 } else { u128::from(range.end().abs_diff(*range.start())) + 1 }
}

/// The middle number, or the lower of two.
pub(crate) fn middle(range: &RangeInclusive<i64>) -> i64 {
    range.start().wrapping_add_unsigned(range.end().abs_diff(*range.start()) / 2)
}
