//! What best play costs. Halving finds one number on the first guess, two on the second, four on
//! the third and so on, and no strategy can find more, so the totals have a closed form.

use std::ops::RangeInclusive;

use dashu_ratio::RBig;

use crate::fraction::Fraction;
use crate::range::{middle, size};

/// The fewest guesses that High/Low can take, when every number of a range is equally likely.
///
/// ```
/// let best = dragonsmoke::BestPlay::new(1..=100).unwrap();
/// assert_eq!((best.first_guess(), best.worst()), (50, 7));
/// assert_eq!(best.mean().to_string(), "29/5");
/// ```
#[derive(Clone, Debug)]
pub struct BestPlay {
    first_guess: i64,
    numbers: u128,
}

impl BestPlay {
    /// Best play over `range`, or `None` where the range is empty.
    pub fn new(range: RangeInclusive<i64>) -> Option<Self> {
        (!range.is_empty()).then(|| Self { first_guess: middle(&range), numbers: size(&range) })
    }

    /// A first guess that is best both at worst and on average.
    pub fn first_guess(&self) -> i64 {
        self.first_guess
    }

    /// The most guesses that any number takes, the winning one included.
    pub fn worst(&self) -> u32 {
        self.numbers.ilog2() + 1
    }

    /// The mean number of guesses.
    pub fn mean(&self) -> Fraction {
        let total = (self.numbers + 1) * u128::from(self.worst()) + 1 - (1 << self.worst());
        Fraction(RBig::from_parts(total.into(), self.numbers.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::guess::Guesser;

    #[test]
    fn no_strategy_does_better_and_halving_does_as_well() {
        // Indexed by the count of numbers, and taken over every possible first guess.
        let (mut worst, mut total) = (vec![0], vec![0]);
        for count in 1..=200_usize {
            let splits = || (0..count).map(|below| (below, count - 1 - below));
            worst.push(1 + splits().map(|(a, b)| usize::max(worst[a], worst[b])).min().unwrap());
            total.push(count + splits().map(|(a, b)| total[a] + total[b]).min().unwrap());

            let range = -7..=count as i64 - 8;
            let best = BestPlay::new(range.clone()).unwrap();
            assert_eq!(best.worst() as usize, worst[count]);
            assert_eq!(best.mean().0, RBig::from_parts(total[count].into(), count.into()));

            let games =
                range.clone().map(|secret| Guesser::new(range.clone()).guesses_for(secret).len());
            assert_eq!((games.clone().max(), games.sum()), (Some(worst[count]), total[count]));
        }
    }
}
