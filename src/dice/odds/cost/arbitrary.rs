//! Computing with arbitrary dice.

use super::integer::{gcd, product, words};
use super::memory::{self, Room};
use super::polynomial::{self, Packed};

/// Making a die and finding whether it is known, however small.
pub const NEW_DIE: f64 = 500.0;
pub const DIE_BYTES: f64 = 200.0;
/// The next roll of several unfair dice, against that of fair ones.
pub const UNFAIR_ROLL: f64 = 4.0;
/// Sorting a face among others, for each bit of their number.
const SORT_FACE_BIT: f64 = 4.0;
/// Finding the weight of a face in a table, and adding to it.
const TALLY: f64 = 15.0;
/// Allocating a product that does not fit in two words.
const LONG_PRODUCT: f64 = 30.0;
/// The most faces of a table that stay in the processor's cache, and the cost of a miss.
const TALLY_CACHED_FACES: usize = 50_000;
const TALLY_MISS: f64 = 60.0;
/// The spare capacity of that table, for each face.
const TALLY_SPARE_WORDS: f64 = 4.0;
/// Shifting and dividing a weight, against one product.
const ROUND_PRODUCTS: f64 = 10.0;
/// A power, against the product of its two halves.
const POWER_PRODUCTS: f64 = 2.0;
/// Finding, keeping and printing a word of an exact sum.
const SUM_WORD: f64 = 10.0;
/// Sliding a window over a word, and setting one up, for each of the two rows.
const WINDOW_WORD: f64 = 0.7;
const WINDOW_SETUP_WORD: f64 = 2.0;
/// A wider row may be mostly empty, given the limit on outcomes.
const WINDOW_MOST_FACES: f64 = 1e6;
/// An exact sum that takes more memory than this is rounded.
const EXACT_SUM_BYTES: f64 = 220e6;

/// The measures of a die that its costs depend on.
#[derive(Clone, Copy)]
pub struct Shape {
    faces: f64,
    /// From the lowest face to the highest.
    span: f64,
    pub bits: u64,
}

impl Shape {
    pub fn new(faces: usize, span: u64, bits: u64) -> Self {
        Self { faces: faces as f64, span: span as f64, bits }
    }

    /// After rounding to so many `bits`.
    pub fn within(self, bits: u64) -> Self {
        Self { bits: self.bits.min(bits), ..self }
    }

    fn words(self) -> f64 {
        words(self.bits)
    }

    fn polynomial(self) -> polynomial::Size {
        polynomial::Size::new(self.faces as usize, self.bits)
    }
}

pub fn sort_faces(faces: usize) -> f64 {
    SORT_FACE_BIT * faces as f64 * f64::from((faces + 1).ilog2())
}

pub fn round(faces: usize, bits: u64) -> f64 {
    faces as f64 * ROUND_PRODUCTS * product(words(bits), words(bits))
}

/// Adding a product to the weight of a face.
fn tally(a_words: f64, b_words: f64) -> f64 {
    TALLY + if a_words + b_words > 2.0 { LONG_PRODUCT + product(a_words, b_words) } else { 0.0 }
}

/// What so many `additions` cost besides, in a table of so many `faces`.
pub fn tally_misses(faces: usize, additions: usize) -> f64 {
    if faces > TALLY_CACHED_FACES { TALLY_MISS * additions as f64 } else { 0.0 }
}

pub fn tally_room(faces: usize, bits: u64) -> Room {
    Room { outcomes: faces as f64, words: words(bits) + TALLY_SPARE_WORDS }
}

pub fn pair(a: Shape, b: Shape) -> f64 {
    a.faces * b.faces * tally(a.words(), b.words())
}

pub fn add(a: Shape, b: Shape) -> f64 {
    let packed = Packed::new((a.span + b.span) as i128 + 2, a.bits + b.bits).product();
    polynomial::term_by_term(a.polynomial(), b.polynomial()).min(packed)
}

/// Adding `b`, or `a`, as so many fair `dice`.
pub fn window(a: Shape, b: Shape, dice: u64) -> f64 {
    let Room { outcomes, words } = window_room(a, b);
    if outcomes > WINDOW_MOST_FACES || memory::bytes(outcomes, words) > EXACT_SUM_BYTES {
        return f64::INFINITY;
    }
    outcomes * words * (WINDOW_WORD * dice as f64 + WINDOW_SETUP_WORD)
}

/// It has the old weights and the new.
pub fn window_room(a: Shape, b: Shape) -> Room {
    Room { outcomes: a.span + b.span + 1.0, words: 2.0 * words(a.bits + b.bits + 1).ceil() }
}

pub fn compare(a: Shape, b: Shape) -> f64 {
    (a.faces + b.faces) * product(a.words(), b.words())
}

/// Putting the result of two dice in lowest terms.
pub fn reduce(a: Shape, b: Shape) -> f64 {
    gcd(a.words() + b.words(), a.words() + b.words())
}

/// The sorted rolls of so many `dice`, or more than any work could go through.
pub fn rolls(faces: u64, dice: u64) -> f64 {
    const ENDLESS: f64 = 1e30;
    let (fewer, more) = (dice.min(faces - 1), dice.max(faces - 1) as f64);
    let next = |ways: f64, chosen| {
        Some(ways * (more + chosen as f64) / chosen as f64).filter(|ways| *ways < ENDLESS)
    };
    (1..=fewer).try_fold(1.0, next).unwrap_or(ENDLESS)
}

pub fn first_roll(die: Shape, dice: u64) -> f64 {
    die.faces + power(die.words() * dice as f64)
}

/// Finding the weight of a roll, which has so many `bits`, and adding it to that of a result.
pub fn next_roll(bits: u64) -> f64 {
    tally(words(bits) / 2.0, words(bits) / 2.0)
}

pub fn all_rolls(die: Shape, dice: u64) -> f64 {
    rolls(die.faces as u64, dice) * next_roll(die.bits.saturating_mul(dice))
}

fn power(words: f64) -> f64 {
    POWER_PRODUCTS * product(words / 2.0, words / 2.0)
}

/// With the fewest faces that the sum could have, and no room for its weights.
pub fn least_sum_room(die: Shape, count: u64) -> Room {
    Room { outcomes: (die.faces - 1.0) * count as f64 + 1.0, words: 0.0 }
}

/// What an exact sum takes beyond one that is doubled up from weights of so many `bits`.
pub fn exact_sum(die: Shape, count: u64, bits: u64) -> f64 {
    let faces = (die.span * count as f64 + 1.0).min(rolls(die.faces as u64, count));
    let words = die.words() * count as f64;
    if memory::bytes(faces, words) > EXACT_SUM_BYTES {
        return f64::INFINITY;
    }
    let half = Shape { faces: faces / 2.0, span: die.span * count as f64 / 2.0, bits };
    // A fair die's recurrence has few terms, however many faces it has.
    let terms = if die.bits <= u64::from((die.faces as u64).ilog2()) + 1 { 1.0 } else { die.faces };
    let exact = faces * (terms * product(die.words(), words) + SUM_WORD * words);
    exact + gcd(words, words) - 2.0 * add(half, half)
}

pub fn explode_room(die: Shape, rolls: u64) -> Room {
    Room { outcomes: die.faces * rolls as f64, words: die.words() * rolls as f64 }
}

pub fn explode(die: Shape, rolls: u64) -> f64 {
    let Room { outcomes, words } = explode_room(die, rolls);
    2.0 * outcomes * tally(die.words(), words)
}

pub fn scale(faces: usize, weight_bits: u64, factor_bits: u64) -> f64 {
    faces as f64 * tally(words(weight_bits), words(factor_bits))
}

/// Adding a die to a mixture whose weights have so many `bits`.
pub fn mix_in(die: Shape, bits: u64) -> f64 {
    (die.faces + 2.0) * tally(die.words(), words(bits) - die.words())
}

pub fn mix(dice: impl Iterator<Item = Shape>, numbers: usize, bits: u64) -> f64 {
    let all = dice.map(|die| mix_in(die, bits)).sum::<f64>();
    all + scale(numbers, 0, bits) + gcd(words(bits), words(bits))
}

/// About what it takes to keep some of `count` dice.
pub fn rank(die: Shape, count: u64, kept: u64) -> f64 {
    let (words, kept) = (die.words() * count as f64, kept as f64);
    let totals = if kept > 1.0 { die.faces * kept * kept } else { 1.0 };
    die.faces * totals * power(words) + gcd(words, words)
}

pub fn one_position(faces: usize, bits: u64, count: u64, place: u64) -> f64 {
    let (terms, all) = (place as f64 + 1.0, words(bits) * count as f64);
    let ways = terms * words(u64::from(count.ilog2()));
    let term = 3.0 * LONG_PRODUCT + product(ways.min(words(count)), words(bits) * terms / 2.0);
    faces as f64 * (terms * term + 2.0 * power(all) + 3.0 * LONG_PRODUCT)
}

/// The weights of moving from one number of dice placed to another, without the products.
pub fn any_positions(faces: usize, needed: u64, bits: u64) -> f64 {
    let moves = needed as f64 * (needed as f64 + 3.0) / 2.0;
    faces as f64 * moves * (8.0 * LONG_PRODUCT + 3.0 * power(words(bits)))
}

pub fn any_positions_bytes(needed: u64, bits: u64) -> f64 {
    memory::bytes(needed as f64 * needed as f64, words(bits) / 2.0)
}
