//! The operators on numbers, and on sequences of them.

use super::code::Binary;
use crate::dice::error::{DiceError, Result};
use crate::dice::expression::End;
use crate::dice::number::{Comparison, too_large};

/// There is none where the result does not fit, or the operator makes more than a number of them.
#[inline(always)]
pub(super) fn apply(operator: Binary, left: i64, right: i64) -> Option<i64> {
    match operator {
        Binary::And => Some((left != 0 && right != 0).into()),
        Binary::Or => Some((left != 0 || right != 0).into()),
        Binary::Compare(comparison) => Some(comparison.holds(left.cmp(&right)).into()),
        Binary::Add => left.checked_add(right),
        Binary::Subtract => left.checked_sub(right),
        Binary::Multiply => left.checked_mul(right),
        Binary::Divide if right == 0 => Some(0),
        Binary::Divide => left.checked_div(right),
        Binary::Power => power(left, right),
        Binary::At | Binary::Dice => None,
    }
}

/// Like a quotient, it is rounded towards 0.
fn power(base: i64, exponent: i64) -> Option<i64> {
    match base {
        0 if exponent < 0 => None,
        -1..=1 if exponent != 0 => Some(if exponent % 2 == 0 { base * base } else { base }),
        _ if exponent < 0 => Some(0),
        _ => base.checked_pow(exponent.try_into().ok()?),
    }
}

pub(super) fn arithmetic(operator: Binary, left: i64, right: i64) -> Result<i64> {
    apply(operator, left, right).ok_or_else(|| match (operator, left) {
        (Binary::Power, 0) => DiceError::new("0 has no power below 0"),
        _ => too_large(),
    })
}

pub(super) fn sum(numbers: impl IntoIterator<Item = i64>) -> Result<i64> {
    numbers.into_iter().map(i128::from).sum::<i128>().try_into().map_err(|_| too_large())
}

/// How many of `numbers` stand to `other` as the `comparison` says.
#[inline]
pub(super) fn count(numbers: &[i64], comparison: Comparison, other: i64) -> i64 {
    numbers.iter().map(|number| i64::from(comparison.holds(number.cmp(&other)))).sum()
}

/// The number at a position, from 1, or 0 where there is none.
#[inline]
pub(super) fn at(position: i64, numbers: &[i64]) -> i64 {
    let place = usize::try_from(position).ok().and_then(|position| position.checked_sub(1));
    place.and_then(|place| numbers.get(place)).copied().unwrap_or(0)
}

pub(super) fn digits(number: i64) -> i64 {
    number.unsigned_abs().checked_ilog10().map_or(1, |zeros| i64::from(zeros) + 1)
}

/// The digit at a position from the `first` end. It has the sign of the number.
pub(super) fn digit(position: i64, number: i64, first: End) -> i64 {
    if !(1..=digits(number)).contains(&position) {
        return 0;
    }
    let zeros = if first == End::Highest { digits(number) - position } else { position - 1 };
    number / 10_i64.pow(zeros as u32) % 10
}
