//! Making, comparing and adding distributions of numbers.

use super::integer::product;
use super::memory::{MEAN_WEIGHT_SHARE, Room};
use super::weighted::{Size, copy};

/// A fraction takes no more room than a whole number, but reducing it is as slow as these would be.
const FRACTION_WORDS: f64 = 4.0;
/// Making the entry of one face.
const FACE: f64 = 60.0;
/// Turning a term of a polynomial into an entry.
const TERM: f64 = 100.0;
/// Finding the weights under, at and over one outcome.
const COMPARE_OUTCOME: f64 = 100.0;

pub fn number_words(is_whole: bool) -> f64 {
    if is_whole { 0.0 } else { FRACTION_WORDS }
}

/// For entries whose weights are tiny, or are in memory already.
pub fn entries_room(outcomes: u64) -> Room {
    Room { outcomes: outcomes as f64, words: 0.0 }
}

pub fn of_faces(faces: u64) -> f64 {
    FACE * faces as f64
}

pub fn from_polynomial(terms: usize) -> f64 {
    TERM * terms as f64
}

pub fn compare(mine: Size, theirs: Size) -> f64 {
    let each = COMPARE_OUTCOME + product(mine.weight_words, theirs.weight_words);
    mine.outcomes * each + copy(theirs)
}

/// For the higher or the lower of two rolls.
pub fn extreme_room(a: Size, b: Size) -> Room {
    Room { outcomes: a.outcomes + b.outcomes, words: a.words() + b.words() }
}

/// For a total of rolls, each made so many times, with the fewest outcomes that it could have.
pub fn sum_room(rolls: impl Iterator<Item = (Size, u64)>) -> Room {
    let (mut span, mut words) = (0.0, 0.0);
    for (roll, times) in rolls {
        span += (roll.outcomes - 1.0) * times as f64;
        words += roll.weight_words * times as f64;
    }
    Room { outcomes: f64::max(span, 0.0) + 1.0, words: MEAN_WEIGHT_SHARE * words }
}
