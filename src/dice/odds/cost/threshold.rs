//! Keeping or dropping at one end, and choosing between the ways to do it.

use super::integer::{product, words};
use super::memory;
use super::series::{self, FactorSize};

/// Working out the pool's denominator, in products of its own size.
const DENOMINATOR_PRODUCTS: f64 = 4.0;
/// Starting the term of one hand.
const HAND: f64 = 200.0;
/// Finding the rank of one of its dice.
const HAND_DIE: f64 = 50.0;
/// Starting to add to a coefficient of a series.
const ADD_CALL: f64 = 100.0;
/// Merging one of that coefficient's terms.
const ADD_TERM: f64 = 20.0;
/// Measuring and copying a byte of the factors at a line.
const COPY_BYTE: f64 = 3.0;
/// The factors at a line are there as they are saved, and as they are expanded.
const LINE_COPIES: f64 = 2.0;
/// The size of the smaller integer in a typical product, against the final weights.
const SMALL_FACTOR_SHARE: f64 = 1.0 / 16.0;
/// The count of products is rough, so only this share of it is grounds for a refusal.
const SURE_SHARE: f64 = 0.5;
/// Making the copies of the two faces beside a line, apart from their powers.
pub const COPIES: f64 = 500.0;
/// Reaching a slot in a pass of differences or running sums. Each of its words takes one more.
const PASS_SLOT: f64 = 4.0;
/// For each die kept, there is a pass of differences and a pass of running sums.
const PASSES_PER_DIE: f64 = 2.0;
/// Differencing leaves so many terms of a run, so the mean run must be longer for it to pay.
const TERMS_PER_RUN: usize = 2;
/// Differencing needs a slot for every total, so it allows only so many for each face.
const SLOTS_PER_FACE: i128 = 4;

/// Whether to count the few dice that are dropped, rather than the many that are kept. The work
/// for a dropped die grows with the faces, and for a kept one with the pairs of runs of weights.
pub fn dropping_is_cheaper(dropped: u64, kept: u64, faces: usize, runs: usize) -> bool {
    let runs = runs as f64;
    dropped < kept && dropped as f64 * (faces as f64) < kept as f64 * runs * runs
}

pub fn runs_are_long(faces: usize, runs: usize) -> bool {
    TERMS_PER_RUN * runs < faces
}

pub fn faces_are_close(faces: usize, span: i128) -> bool {
    span < SLOTS_PER_FACE * faces as i128
}

pub fn denominator(bits: u64) -> f64 {
    DENOMINATOR_PRODUCTS * product(words(bits), words(bits))
}

pub fn hand_term(dice: usize) -> f64 {
    HAND + HAND_DIE * dice as f64
}

pub fn add_to_coefficient(terms: usize) -> f64 {
    ADD_CALL + ADD_TERM * terms as f64
}

pub fn save_line(bytes: f64) -> f64 {
    COPY_BYTE * bytes
}

pub fn line_bytes(bytes: f64) -> f64 {
    LINE_COPIES * bytes
}

pub fn slots_bytes(slots: usize, bits: u64) -> f64 {
    memory::bytes(slots as f64, words(bits))
}

pub fn pass(slots: usize, bits: u64) -> f64 {
    slots as f64 * (PASS_SLOT + words(bits))
}

pub fn all_passes(kept: u64, slots: usize, bits: u64) -> f64 {
    PASSES_PER_DIE * kept as f64 * pass(slots, bits)
}

/// The work of expanding the lines that have been found so far.
#[derive(Default)]
pub struct Estimate {
    pub products: f64,
}

impl Estimate {
    pub fn add_line(&mut self, factors: impl Iterator<Item = FactorSize>, length: u64) {
        self.products += series::products(factors, length);
    }

    /// Where the final weights have so many bits.
    pub fn steps(&self, bits: u64) -> f64 {
        self.products * product(words(bits), SMALL_FACTOR_SHARE * words(bits)) * SURE_SHARE
    }
}
