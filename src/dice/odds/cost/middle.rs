//! Keeping a slice from the middle of a pool.

use std::collections::BTreeMap;
use std::ops::Range;

use super::counting::multisets;
use super::integer::{product, words};
use super::{polynomial, weighted};

/// Listing the suffixes of the dice from both ends, in copies of the dice.
const SUFFIX_COPIES: f64 = 10.0;
/// The two lists of suffixes and their index, likewise.
const SUFFIX_BYTES_COPIES: f64 = 3.0;
/// Copying and comparing one entry of a state.
const STATE_ENTRY: f64 = 500.0;
/// A move handles so many entries besides those of the other waiting dice.
const OWN_ENTRIES: f64 = 2.0;
/// The products in a move: one for its own weight, and one for the cases that fill the slice.
const MOVE_PRODUCTS: f64 = 2.0;
/// One entry of a state.
const STATE_ENTRY_BYTES: f64 = 32.0;

/// A typical move, apart from its product of polynomials.
const TYPICAL_MOVE: f64 = 1500.0;
/// A typical state has one move for so many of the dice that could be waiting.
const DICE_PER_MOVE: f64 = 3.0;
/// A typical state has one in so many of the slice's dice.
const SLICE_PARTS: f64 = 3.0;
/// It has seen one in so many of the faces.
const FACE_PARTS: f64 = 2.0;
/// Its totals cover one in so many of those that the slice can have.
const SPAN_PARTS: f64 = 12.0;
/// A typical move brings one in so many of the slice's dice.
const MOVE_PARTS: f64 = 4.0;
/// The size of a typical state's weights, against the final ones.
const STATE_WEIGHT_SHARE: f64 = 0.5;
/// The size of a typical move's weight, likewise.
const MOVE_WEIGHT_SHARE: f64 = 0.125;

pub fn suffixes(dice: impl Iterator<Item = weighted::Size>) -> f64 {
    dice.map(|die| SUFFIX_COPIES * weighted::copy(die)).sum()
}

pub fn suffixes_bytes(dice: impl Iterator<Item = weighted::Size>) -> f64 {
    dice.map(|die| SUFFIX_BYTES_COPIES * die.bytes()).sum()
}

/// A move from a state with so many `other` entries, by dice whose mass has so many bits.
pub fn one_move(others: usize, bits: u64) -> f64 {
    let words = words(bits).ceil();
    STATE_ENTRY * (others as f64 + OWN_ENTRIES) + MOVE_PRODUCTS * product(words, words / 2.0)
}

pub fn move_bytes(gain: polynomial::Size, entries: usize) -> f64 {
    gain.bytes() + STATE_ENTRY_BYTES * entries as f64
}

/// The most totals that so many dice can have.
pub fn totals(dice: u64, faces: usize) -> f64 {
    multisets(dice as f64, faces as f64, f64::MAX)
}

/// The measures of a pass that its cost depends on.
pub struct PassSize {
    pub dice: u64,
    pub slice: Range<u64>,
    pub faces: usize,
    /// From the least that a die is worth to the most.
    pub span: i128,
    /// In the worths of all the faces.
    pub worth_terms: usize,
    /// In the pool's denominator.
    pub bits: u64,
}

/// About how long a pass takes that would have so many `moves` if it never filled its slice.
pub fn pass(size: PassSize, moves: f64) -> f64 {
    let (kept, faces) = ((size.slice.end - size.slice.start) as f64, size.faces as f64);
    let most_totals = kept * size.span as f64 / SPAN_PARTS;
    let totals = multisets(kept / SLICE_PARTS, faces / FACE_PARTS, most_totals);
    // A die that is rolled again after it is kept adds a whole distribution, not one number.
    let gains = 1.0 + (size.worth_terms as f64 / faces - 1.0).max(0.0) * kept / MOVE_PARTS;
    let words = words(size.bits);
    let each_product = product(STATE_WEIGHT_SHARE * words, MOVE_WEIGHT_SHARE * words);
    moves * size.slice.end as f64 / size.dice as f64
        * (TYPICAL_MOVE + totals * gains * each_product)
}

/// About how many moves there are, from the dice that wait with each suffix at the start, and each
/// suffix in turn with the one that follows it.
pub fn moves(
    mut most_waiting: BTreeMap<usize, u64>,
    suffixes: impl Iterator<Item = (usize, Option<usize>)>,
) -> f64 {
    // Once some of a suffix's dice have had a turn, any number up to the most may be waiting.
    let mut choices = BTreeMap::new();
    let (mut states, mut moves) = (1.0, 0.0);
    for (suffix, rest) in suffixes {
        let dice = most_waiting.remove(&suffix).unwrap_or(0);
        moves += states * (dice as f64 / DICE_PER_MOVE + 1.0);
        states /= choices.remove(&suffix).unwrap_or(1.0);
        if let Some(rest) = rest {
            let waiting = most_waiting.entry(rest).or_default();
            *waiting += dice;
            let counts = *waiting as f64 + 1.0;
            states *= counts / choices.insert(rest, counts).unwrap_or(1.0);
        }
    }
    moves
}
