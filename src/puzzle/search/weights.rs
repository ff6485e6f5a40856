//! How readily a person takes one step. docs/difficulty.md says where the figures come from.
//!
//! Seeded deals depend on them, so they may not change, and the arithmetic is all in whole numbers.

use super::value::Value;
use crate::puzzle::expression::Operator;

/// A product of weights, or a sum of such products, in units of [`CERTAIN`].
pub(in crate::puzzle) type Ease = u64;
/// The ease of a number that is only read.
pub(in crate::puzzle) const CERTAIN: Ease = 1 << 48;

/// A weight of 1.
const UNIT: u64 = 1 << 32;

/// What a weight is multiplied by, and then divided by.
type Factor = (u64, u64);

const ANY_STEP: Factor = (1, 16);
const EQUAL_OPERANDS: Factor = (5, 1);
const DIVISION_OR_POWER: Factor = (2, 5);
const FRACTION: Factor = (1, 4);
const NEGATIVE: Factor = (1, 2);
/// Either side can be worked out first.
const TWO_BRANCHES: Factor = (2, 1);
/// `a+b` and `b+a` are one idea, so each has half its weight.
const ONE_OF_TWO_SPELLINGS: Factor = (1, 2);

/// The times tables end here, and larger numbers make a step harder.
const FAMILIAR: u64 = 100;

/// The part of a step's weight that does not depend on its values.
#[derive(Clone, Copy)]
pub(super) struct Weight(u64);

impl Weight {
    /// `sizes` count the numbers on each side. The step stands for its mirror image too, if
    /// `has_mirror`.
    pub(super) fn of(operator: Operator, sizes: [usize; 2], has_mirror: bool) -> Self {
        let commutes = matches!(operator, Operator::Add | Operator::Multiply);
        Self(UNIT)
            .times(ANY_STEP, true)
            .times(
                DIVISION_OR_POWER,
                matches!(operator, Operator::Divide | Operator::Power | Operator::Root),
            )
            .times(TWO_BRANCHES, sizes.iter().all(|&size| size > 1))
            .times(ONE_OF_TWO_SPELLINGS, commutes && !has_mirror)
    }

    /// The ease of making `result` by this step, from operands that have their own.
    pub(super) fn step(self, left: (&Value, Ease), right: (&Value, Ease), result: &Value) -> Ease {
        let weight = self
            .times(EQUAL_OPERANDS, left.0 == right.0)
            .times(FRACTION, result.is_fraction())
            .times(NEGATIVE, result.is_negative());
        let (a, b, c) = (size(left.0), size(right.0), size(result));
        let (smallest, largest) = (a.min(b).min(c), a.max(b).max(c));
        let weight = weight.0 * root(FAMILIAR) / root(smallest * largest.max(FAMILIAR));
        scaled(scaled(left.1, right.1, CERTAIN), weight.max(1), UNIT)
    }

    fn times(self, (numerator, denominator): Factor, applies: bool) -> Self {
        if applies { Self(self.0 * numerator / denominator) } else { self }
    }
}

/// The ease of something after so many functions.
pub(super) fn called(operand: Ease, calls: u32) -> Ease {
    (0..calls).fold(operand, |ease, _| scaled(ease, Weight(UNIT).times(ANY_STEP, true).0, UNIT))
}

/// The larger of the numerator and the denominator, up to a million or so.
fn size(value: &Value) -> u64 {
    const MOST: u64 = 1 << 20;
    let larger = |(one, other): (i64, i64)| one.unsigned_abs().max(other.unsigned_abs());
    value.parts().map_or(MOST, larger).min(MOST)
}

/// The square root, in 1024ths.
fn root(square: u64) -> u64 {
    (square << 20).isqrt()
}

/// Rounds up, so that no solution comes to nothing.
#[inline(always)]
fn scaled(ease: Ease, factor: u64, unit: u64) -> Ease {
    (u128::from(ease) * u128::from(factor)).div_ceil(unit.into()).try_into().unwrap_or(Ease::MAX)
}
