//! Big integers with counts of dice, which are `u64` on every machine: a group of many terms can
//! have more dice than a 32-bit `usize` holds.

use dashu_base::BitTest;
use dashu_int::{IBig, UBig};

use crate::dice::error::{DiceError, Result};

/// The longest integer that a 32-bit machine can address.
const MAX_BITS: u64 = u32::MAX as u64;

pub(super) fn bits(number: &impl BitTest) -> u64 {
    number.bit_len() as u64
}

pub(super) fn pow(base: &UBig, exponent: u64) -> Result<UBig> {
    if base.is_one() || exponent == 0 {
        Ok(UBig::ONE)
    } else if base.is_zero() {
        Ok(UBig::ZERO)
    } else if bits(base).saturating_mul(exponent) <= MAX_BITS {
        Ok(base.pow(exponent as usize))
    } else {
        Err(DiceError::too_much("the size of a weight", MAX_BITS, "bits"))
    }
}

/// The ways to choose none of `count` things, then one, and so on up to all.
pub(super) fn binomials(count: u64) -> impl Iterator<Item = UBig> {
    (0..=count).scan(UBig::ONE, move |ways, chosen| {
        let next = &*ways * (count - chosen) / (chosen + 1);
        Some(std::mem::replace(ways, next))
    })
}

/// A coefficient that is known to count cases.
pub(super) fn as_weight(coefficient: &IBig) -> &UBig {
    coefficient.as_ubig().expect("a count of cases is not negative")
}
