//! Gives each hand of one size a number, so that hands need not be listed.

use crate::puzzle::error::PuzzleError;
use crate::puzzle::limits::MAX_HAND_BITS;

/// The hands that take each of some kinds of number any number of times.
pub(super) struct Numbering {
    kinds: u128,
    pub(super) count: u128,
    /// Where order does not matter, the combinatorial number system, from hands of two numbers up.
    below: Option<Vec<Counts>>,
}

/// For each kind, how many hands of one size have only lower kinds.
struct Counts {
    by_kind: Vec<u128>,
    /// The kind at which each run of numbers starts. It spares most of a binary search.
    guide: Vec<usize>,
    run_bits: u32,
}

impl Counts {
    const GUIDE_BITS: u32 = 12;

    fn new(by_kind: Vec<u128>, hands: u128) -> Self {
        let run_bits = hands.ilog2().saturating_sub(Self::GUIDE_BITS);
        let start = |run: u128| by_kind.partition_point(|&count| count <= run << run_bits) - 1;
        Self { guide: (0..=(hands >> run_bits) + 1).map(start).collect(), by_kind, run_bits }
    }

    /// The highest kind in the hand with this `number`.
    #[inline]
    fn highest(&self, number: u128) -> usize {
        let run = (number >> self.run_bits) as usize;
        let (first, last) = (self.guide[run], self.guide[run + 1]);
        first + self.by_kind[first + 1..=last].partition_point(|&count| count <= number)
    }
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
            let of_each_size = std::iter::successors(Some(Vec::from_iter(0..=kinds)), longer);
            let guided = |mut counts: Vec<u128>| counts.pop().map(|all| Counts::new(counts, all));
            of_each_size.take(size).skip(1).filter_map(guided).collect()
        });
        Ok(Self { kinds, count, below })
    }

    /// Makes the hand with this `number`, from the `value` of each kind.
    #[inline]
    pub(super) fn fill(&self, hand: &mut [i64], mut number: u128, value: impl Fn(usize) -> i64) {
        let Some(below) = &self.below else {
            for card in hand {
                *card = value((number % self.kinds) as usize);
                number /= self.kinds;
            }
            return;
        };
        for (card, counts) in hand[1..].iter_mut().zip(below).rev() {
            let kind = counts.highest(number);
            number -= counts.by_kind[kind];
            *card = value(kind);
        }
        hand[0] = value(number as usize);
    }
}
