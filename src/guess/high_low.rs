//! High/Low, from the side that keeps the number.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use crate::random::Random;

/// How a guess stands to the secret number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reply {
    /// The guess is below the number.
    Low,
    /// The guess is above the number.
    High,
    /// The guess is the number.
    Correct,
}

impl Reply {
    pub(crate) fn to(guess: i128, secret: i64) -> Self {
        match guess.cmp(&secret.into()) {
            Ordering::Less => Self::Low,
            Ordering::Greater => Self::High,
            Ordering::Equal => Self::Correct,
        }
    }
}

/// One game of High/Low.
///
/// ```
/// use dragonsmoke::{HighLow, Random, Reply};
///
/// let mut game = HighLow::new(0..=20, &mut Random::from_seed(7)).unwrap();
/// while game.guess((*game.possible().start()).into()) != Reply::Correct {}
/// assert_eq!(game.guesses(), game.secret() as u64 + 1);
/// ```
#[derive(Clone, Debug)]
pub struct HighLow {
    secret: i64,
    possible: RangeInclusive<i64>,
    guesses: u64,
}

impl HighLow {
    /// Thinks of a number in `range`, or gives `None` where the range is empty.
    pub fn new(range: RangeInclusive<i64>, random: &mut Random) -> Option<Self> {
        (!range.is_empty()).then(|| Self {
            secret: random.between(*range.start(), *range.end()),
            possible: range,
            guesses: 0,
        })
    }

    /// Counts a guess and answers it. The type is wide enough to guess outside any range.
    pub fn guess(&mut self, guess: i128) -> Reply {
        self.guesses += 1;
        let reply = Reply::to(guess, self.secret);
        if let Ok(guess) = i64::try_from(guess)
            && self.possible.contains(&guess)
        {
            self.possible = match reply {
                Reply::Low => guess + 1..=*self.possible.end(),
                Reply::High => *self.possible.start()..=guess - 1,
                Reply::Correct => guess..=guess,
            };
        }
        reply
    }

    /// The numbers that the replies so far leave possible.
    pub fn possible(&self) -> RangeInclusive<i64> {
        self.possible.clone()
    }

    /// How many guesses have been made.
    pub fn guesses(&self) -> u64 {
        self.guesses
    }

    /// The number to be guessed.
    pub fn secret(&self) -> i64 {
        self.secret
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_possible_is_what_fits_every_reply() {
        let mut random = Random::from_seed(3);
        for _ in 0..500 {
            let mut game = HighLow::new(-5..=9, &mut random).unwrap();
            let mut fitting: Vec<i64> = (-5..=9).collect();
            for count in 1..10 {
                let guess = random.between(-9, 14).into();
                let reply = game.guess(guess);
                fitting.retain(|&number| Reply::to(guess, number) == reply);
                assert_eq!(game.possible().collect::<Vec<_>>(), fitting);
                assert_eq!(game.guesses(), count);
            }
        }
    }

    #[test]
    fn every_number_of_the_range_gets_chosen() {
        let secret = |seed| HighLow::new(0..=20, &mut Random::from_seed(seed)).unwrap().secret();
        let chosen: std::collections::BTreeSet<i64> = (0..300).map(secret).collect();
        assert!(chosen.into_iter().eq(0..=20));
    }
}
