//! What each kind of work counts as, in steps. The search uses these prices to choose its cheaper
//! end, and the limit on steps uses them to refuse about the same amount of time under any rules.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use crate::puzzle::Puzzle;
use crate::puzzle::rules::Steps;

/// Looking for a window in a sorted list.
pub(super) const SEEKING: u64 = 3;
/// Planning one split.
pub(super) const PLANNING: u64 = 60;
/// Sorting one expression into its group, which only one thread does.
pub(super) const GROUPING: u64 = 60;

#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// Asking a table for one value.
    pub(super) asking: u64,
    /// Working out one value exactly, and storing it or looking it up.
    pub(super) operation: u64,
}

impl Effort {
    /// Fractions take longer than whole numbers, and big integers far longer.
    pub(super) fn new(puzzle: &Puzzle, targets: &RangeInclusive<i64>, steps: Steps) -> Self {
        // A large target is soon divided down by whole steps, but stays in every fraction.
        let (small, target_bits) = match steps {
            Steps::Fractions => (16, bits(targets.start()).max(bits(targets.end()))),
            Steps::Whole | Steps::Positive => (5, 0),
        };
        let (operation, asking) = match usual_bits(&puzzle.numbers, target_bits) {
            _ if puzzle.rules.is_bounded() => (2 * small, small / 2),
            0..64 => (small, 1),
            64..96 => (3 * small, 1),
            _ => (10 * small, small),
        };
        Self { asking, operation }
    }
}

/// About how large the values get where the search meets: half of the numbers, with one more or
/// with a target.
fn usual_bits(numbers: &[i64], target_bits: u32) -> u32 {
    let mut sizes: Vec<u32> = numbers.iter().map(bits).collect();
    sizes.sort_unstable_by_key(|&size| Reverse(size));
    let (half, rest) = sizes.split_at(sizes.len() / 2);
    half.iter().sum::<u32>() + rest[0].max(target_bits)
}

fn bits(number: &i64) -> u32 {
    number.unsigned_abs().max(1).ilog2()
}
