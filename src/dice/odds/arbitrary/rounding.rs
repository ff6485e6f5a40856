//! Rounding weights that grow too long, with a bound on the error.
//!
//! Before an operation whose weights would be long, its extra cost is taken from an allowance. When
//! that cannot pay, the operands are rounded instead. No face is ever rounded away, so all that a
//! program can ask about a die stays right but its chances.
//!
//! Each die carries a bound on the sum of the errors of its chances. Independent rolls add their
//! bounds, and leaving cases out divides the bound by the chance of the rest.

use dashu_base::BitTest;
use dashu_int::UBig;

use super::die::{Calculator, Die};
use crate::dice::error::Result;
use crate::dice::limits::{EXACT_STEPS, MAX_EXACT_BITS, ROUNDING_ERROR};
use crate::dice::odds::cost::arbitrary as cost;
use crate::dice::odds::distribution::Distribution;

#[derive(Clone, Copy)]
pub(in crate::dice) struct Precision {
    /// Rounded weights are over 2 to this power, and errors are counted in parts of the same.
    pub bits: usize,
    /// The allowance for keeping longer weights exact.
    pub exact_steps: u64,
}

/// A program whose error passes the limit is run again with the next.
pub(in crate::dice) const PRECISIONS: [Precision; 4] =
    [Precision::of(128), Precision::of(256), Precision::of(1024), Precision::of(8192)];

/// For each face: under 4 parts from cutting short its weight, the denominator and their quotient,
/// and as much again when the likeliest face makes up the difference.
const ERROR_OF_A_FACE: usize = 8;

/// A program that has had to round once is likely to again, so its allowance is divided by this.
const AFTER_ROUNDING: f64 = 10.0;

impl Precision {
    const fn of(bits: usize) -> Self {
        Self { bits, exact_steps: EXACT_STEPS }
    }

    /// Whether every chance is known to be within the limit on error.
    pub(in crate::dice) fn is_close(self, die: &Die) -> bool {
        (die.error() * ROUNDING_ERROR).bit_len() <= self.bits
    }

    /// No two distributions differ by more than 2.
    pub(super) fn worst_error(self) -> UBig {
        UBig::ONE << (self.bits + 1)
    }
}

impl<'a> Calculator<'a> {
    /// Whether weights of so many `bits` can stay as they are, where they take `extra_steps`.
    pub(super) fn affords(&self, bits: u64, extra_steps: f64, is_exact: bool) -> bool {
        if bits <= 2 * (self.precision.bits as u64 + 1) {
            return true;
        }
        let left = self.allowance.get() - extra_steps.max(0.0);
        let pays = is_exact && bits <= MAX_EXACT_BITS && left >= 0.0;
        if is_exact {
            self.allowance.set(if pays { left } else { self.allowance.get() / AFTER_ROUNDING });
        }
        pays
    }

    /// The same die, with weights no longer than the precision.
    pub(super) fn shortened(&self, die: &Die<'a>) -> Result<Die<'a>> {
        match die.odds().denominator.bit_len() > self.precision.bits + 1 {
            true => self.rounded(die),
            false => Ok(die.clone()),
        }
    }

    /// The nearest die whose denominator is a power of two, within the precision.
    pub(super) fn rounded(&self, die: &Die<'a>) -> Result<Die<'a>> {
        let (Distribution { entries, denominator }, bits) = (die.odds(), self.precision.bits);
        self.account.spend(cost::round(entries.len(), bits as u64))?;
        let excess = denominator.bit_len().saturating_sub(bits + 1);
        let divisor = denominator >> excess;
        let round = |weight: &UBig| (((weight >> excess) << bits) / &divisor).max(UBig::ONE);
        let entries = entries.iter().map(|(face, weight)| (*face, round(weight))).collect();
        let mut odds = Distribution { entries, denominator: UBig::ONE << bits };
        let mass = odds.mass();
        if let Some(likeliest) = odds.entries.iter_mut().map(|entry| &mut entry.1).max() {
            *likeliest = &*likeliest + &odds.denominator - mass;
        }
        let error = die.error() + ERROR_OF_A_FACE * odds.entries.len();
        self.make(odds, error)
    }
}
