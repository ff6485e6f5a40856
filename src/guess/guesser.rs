//! High/Low, from the side that guesses.

use std::ops::RangeInclusive;

use super::high_low::Reply;
use crate::range::middle;

/// Finds a number by halving what is possible.
#[derive(Debug)]
pub(crate) struct Guesser {
    range: RangeInclusive<i64>,
    possible: RangeInclusive<i64>,
}

/// Replies that no number fits.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Contradiction {
    /// Neighbouring numbers were called low and high.
    Neighbours { low: i64, high: i64 },
    /// The last number of the range was called low, or the first high.
    PastTheEnd,
}

impl Guesser {
    /// `range` must not be empty.
    pub(crate) fn new(range: RangeInclusive<i64>) -> Self {
        Self { possible: range.clone(), range }
    }

    pub(crate) fn guess(&self) -> i64 {
        middle(&self.possible)
    }

    pub(crate) fn possible(&self) -> RangeInclusive<i64> {
        self.possible.clone()
    }

    /// Takes the reply to the current guess.
    pub(crate) fn hear(&mut self, reply: Reply) -> Result<(), Contradiction> {
        use Contradiction::{Neighbours, PastTheEnd};
        let (guess, (first, last)) = (self.guess(), self.possible().into_inner());
        self.possible = match reply {
            Reply::Low if guess == *self.range.end() => return Err(PastTheEnd),
            Reply::High if guess == *self.range.start() => return Err(PastTheEnd),
            Reply::Low if guess == last => return Err(Neighbours { low: guess, high: guess + 1 }),
            Reply::High if guess == first => {
                return Err(Neighbours { low: guess - 1, high: guess });
            }
            Reply::Low => guess + 1..=last,
            Reply::High => first..=guess - 1,
            Reply::Correct => guess..=guess,
        };
        Ok(())
    }

    /// The guesses that find `secret`, the winning one included.
    pub(crate) fn guesses_for(mut self, secret: i64) -> Vec<i64> {
        let mut guesses = vec![self.guess()];
        while self.guess() != secret && self.hear(Reply::to(self.guess().into(), secret)).is_ok() {
            guesses.push(self.guess());
        }
        guesses
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_contradiction_names_replies_that_were_given() {
        for replies in 0..1 << 5 {
            let (mut guesser, mut heard) = (Guesser::new(0..=20), Vec::new());
            let contradiction = (0..5).find_map(|turn| {
                let reply = if replies >> turn & 1 == 0 { Reply::Low } else { Reply::High };
                heard.push((guesser.guess(), reply));
                guesser.hear(reply).err()
            });
            match contradiction.expect("five misses leave nothing") {
                Contradiction::Neighbours { low, high } => {
                    assert!(
                        heard.contains(&(low, Reply::Low)) && heard.contains(&(high, Reply::High))
                    );
                    assert_eq!(low + 1, high);
                }
                Contradiction::PastTheEnd => {
                    assert!(matches!(heard.last(), Some((20, Reply::Low) | (0, Reply::High))));
                }
            }
        }
    }

    #[test]
    fn the_ends_of_64_bits_are_found() {
        let guesses = |secret| Guesser::new(i64::MIN..=i64::MAX).guesses_for(secret);
        assert_eq!((guesses(i64::MIN).len(), guesses(i64::MIN).pop()), (64, Some(i64::MIN)));
        assert_eq!((guesses(i64::MAX).len(), guesses(i64::MAX).pop()), (65, Some(i64::MAX)));
    }
}
