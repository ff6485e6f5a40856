//! Gives each hand of one size a number, so that hands need not be listed.

use crate::puzzle::error::PuzzleError;
use crate::puzzle::limits::MAX_HAND_BITS;

/// The hands that take each of some kinds of number any number of times.
pub(super) struct Numbering {
    kinds: u128,
    size: usize,
    pub(super) count: u128,
    /// Where order does not matter, `below[n - 2][kind]` counts the hands of `n` numbers that are
    /// all under `kind`. This is the combinatorial number system.
    below: Option<Vec<Vec<u128>>>,
}

impl Numbering {
    pub(super) fn new(kinds: usize, size: usize, is_ordered: bool) -> Result<Self, PuzzleError> {
        let (kinds, mut count) = (kinds as u128, 1u128);
        for held in 0..size as u128 {
            let more = match is_ordered {
                true => count.checked_mul(kinds),
                false => count.checked_mul(kinds + held).map(|product| product / (held + 1)),
            };
            count = more.filter(|count| count.ilog2() < MAX_HAND_BITS).ok_or_else(|| {
                PuzzleError::limit(MAX_HAND_BITS, "bits in the count of different hands")
            })?;
        }
        let longer = |counts: &Vec<u128>| {
            let sums = counts.iter().scan(0, |sum, count| {
                *sum += count;
                Some(*sum)
            });
            Some(sums.collect())
        };
        let below = (!is_ordered).then(|| {
            let of_each_size = std::iter::successors(Some(Vec::from_iter(0..kinds)), longer);
            of_each_size.take(size).skip(1).collect()
        });
        Ok(Self { kinds, size, count, below })
    }

    /// The kinds in the hand with this `number`. Where order does not matter, they descend.
    #[inline]
    pub(super) fn hand(&self, mut number: u128, mut take: impl FnMut(usize)) {
        let Some(below) = &self.below else {
            for _ in 0..self.size {
                take((number % self.kinds) as usize);
                number /= self.kinds;
            }
            return;
        };
        for counts in below.iter().rev() {
            let kind = counts.partition_point(|&count| count <= number) - 1;
            number -= counts[kind];
            take(kind);
        }
        take(number as usize);
    }
}
