//! Arithmetic on big integers, by their sizes in words.

const WORD_BITS: f64 = 64.0;

/// Setting up one product, however small.
const PRODUCT_CALL: f64 = 10.0;
/// Carries run about this far past the longer factor.
const CARRY_WORDS: f64 = 2.0;
/// Adding a word of the product to a sum, where multiplying two words is 1.
const ADD_WORD: f64 = 0.5;
/// Toom-Cook multiplication, for each long word, times the root of the short length.
const TOOM_WORD: f64 = 7.0;
/// Multiplication by transform, for each long word, whatever the short length.
const TRANSFORM_WORD: f64 = 350.0;
/// A greatest common divisor, for each pair of words.
const GCD_WORD_PAIR: f64 = 4.0;

/// With a fraction, so that the size of a number can be scaled to its powers.
pub fn words(bits: u64) -> f64 {
    bits as f64 / WORD_BITS
}

/// Multiplying two numbers by the best method for their sizes, and adding the product to a sum.
pub fn product(a: f64, b: f64) -> f64 {
    let (short, long) = (a.min(b).max(1.0), a.max(b));
    let each_word = (short + ADD_WORD).min(TOOM_WORD * short.sqrt()).min(TRANSFORM_WORD);
    PRODUCT_CALL + (long + CARRY_WORDS) * each_word
}

pub fn gcd(a: f64, b: f64) -> f64 {
    GCD_WORD_PAIR * a * b
}
