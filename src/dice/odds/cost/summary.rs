//! What is done with finished odds.

use super::weighted::{Size, copy};

/// Putting the mean and a few other fractions in lowest terms, for each pair of words.
const LOWEST_TERMS_WORD_PAIR: f64 = 10.0;
/// Writing one weight, however small.
const PRINT_WEIGHT: f64 = 150.0;
/// Writing the twenty digits of one word.
const PRINT_WORD: f64 = 30.0;
/// Dividing by powers of ten, for each word, times the root of the length.
const PRINT_DIVISION_WORD: f64 = 4.0;

pub fn statistics(size: Size) -> f64 {
    LOWEST_TERMS_WORD_PAIR * (size.weight_words * size.weight_words) + copy(size)
}

/// Writing every weight in decimal.
pub fn print(size: Size) -> f64 {
    let words = size.weight_words;
    size.outcomes * (PRINT_WEIGHT + words * (PRINT_WORD + PRINT_DIVISION_WORD * words.sqrt()))
}
