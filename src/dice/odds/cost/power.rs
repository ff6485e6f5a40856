//! Raising a polynomial to a power, and choosing how.

use super::counting::multisets;
use super::integer::{product, words};
use super::memory::{MEAN_WEIGHT_SHARE, Room};
use super::polynomial::Size;

/// Starting the power of a single term.
const MONOMIAL_CALL: f64 = 100.0;
/// All the squarings in the power of an integer, against the last.
const SQUARINGS: f64 = 2.0;
/// The division that ends each turn of the recurrence, in products.
const DIVISION_PRODUCTS: f64 = 3.0;
/// Working out the small factor of one tap.
const TAP: f64 = 20.0;
/// Storing a word of a weight.
const STORE_WORD: f64 = 4.0;
/// The handle of a weight, which the recurrence keeps even for a total that cannot come.
const HANDLE_BYTES: f64 = 40.0;
/// Finding the place of a product, when dice are added one by one.
const PLACE_PRODUCT: f64 = 150.0;
/// All the squarings of a polynomial by Kronecker substitution, for each word of the result.
const SQUARING_WORD: f64 = 700.0;
/// The share of that which is sure to be needed, since the half may go by a cheaper method.
const LAST_SQUARING_SHARE: f64 = 0.5;

#[derive(PartialEq, Eq)]
pub enum Method {
    Recurrence,
    OneByOne,
    Squaring,
}

/// The power of a single term, whose coefficient will have so many bits.
pub fn monomial(bits: u64) -> f64 {
    let half = words(bits) / 2.0;
    MONOMIAL_CALL + SQUARINGS * product(half, half)
}

/// The measures of a recurrence that its cost depends on.
pub struct RecurrenceSize {
    /// Of the die, once it is shrunk to a stride of 1.
    pub span: i128,
    pub taps: usize,
    pub is_symmetric: bool,
}

/// What a power would take by each method.
pub struct Estimate {
    pub room: Room,
    /// Totals from the lowest to the highest, whether they can come or not.
    length: f64,
    recurrence: f64,
    one_by_one: f64,
    squaring: f64,
}

impl Estimate {
    /// For `count` dice, where the weights of the result have at most so many `bits`.
    pub fn new(die: Size, count: u64, bits: u64, recurrence: RecurrenceSize) -> Self {
        let (count, words) = (count as f64, words(bits));
        let length = count * recurrence.span as f64 + 1.0;
        let outcomes = multisets(count, die.terms, length);
        let each = product(words, die.words);
        let computed = if recurrence.is_symmetric { length / 2.0 } else { length };
        let products = computed * (recurrence.taps as f64 + DIVISION_PRODUCTS);
        Self {
            room: Room { outcomes, words: MEAN_WEIGHT_SHARE * words },
            length,
            recurrence: products * (each + TAP) + length * STORE_WORD * words,
            one_by_one: outcomes
                * (count / die.terms).max(1.0)
                * die.terms
                * (each + PLACE_PRODUCT),
            squaring: length * (words + 1.0) * SQUARING_WORD,
        }
    }

    /// The cheapest method, and the steps that it is sure to take.
    pub fn cheapest(&self) -> (Method, f64) {
        if self.recurrence <= self.squaring.min(self.one_by_one) {
            (Method::Recurrence, self.recurrence)
        } else if self.one_by_one < self.squaring {
            (Method::OneByOne, self.one_by_one)
        } else {
            (Method::Squaring, LAST_SQUARING_SHARE * self.squaring)
        }
    }

    /// The recurrence, which starts with its first weight in hand, in whole steps for each other.
    pub fn later_weights(&self) -> f64 {
        (self.recurrence / self.length).floor() * (self.length - 1.0)
    }

    pub fn recurrence_bytes(&self) -> f64 {
        HANDLE_BYTES * self.length
    }
}
