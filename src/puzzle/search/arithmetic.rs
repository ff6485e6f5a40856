//! The operations as a puzzle's rules allow them, forwards and backwards.

use dashu_int::UBig;

use super::number::Number;
use crate::puzzle::expression::{Function, Operator};
use crate::puzzle::rules::Steps;

/// The largest number whose factorial fits 64 bits.
const LARGEST_FACTORIAL: i64 = 20;

#[derive(Clone, Copy)]
pub(super) struct Arithmetic {
    pub(super) steps: Steps,
    /// Whether values that pass 64 bits are dropped.
    pub(super) bounded: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Left,
    Right,
}

/// What the other operand must be, where one operand and the result are known.
pub(super) enum Partner {
    None,
    Exactly(Number),
    /// Each of these may do, and no other.
    Among(Vec<Number>),
    /// Any value may do, as in `0 * x`.
    Any,
}

impl Arithmetic {
    /// Whether an operation may give this value.
    #[inline]
    pub(super) fn admits(self, value: &Number) -> bool {
        let (is_whole, is_positive) = match value {
            Number::Small(above, below) => (below.get() == 1, *above > 0),
            Number::Big(_) if self.bounded => return false,
            Number::Big(big) => (big.is_int(), *big.numerator() > 0.into()),
        };
        match self.steps {
            Steps::Fractions => true,
            Steps::Whole => is_whole,
            Steps::Positive => is_whole && is_positive,
        }
    }

    /// The result, if there is one and the rules admit it.
    #[inline(always)]
    pub(super) fn apply(self, operator: Operator, left: &Number, right: &Number) -> Option<Number> {
        // Most operands are whole, and then need no common divisor.
        if let (Some(left), Some(right)) = (left.whole(), right.whole()) {
            let whole = match operator {
                Operator::Add => left.checked_add(right),
                Operator::Subtract => left.checked_sub(right),
                Operator::Multiply => left.checked_mul(right),
                Operator::Divide => match left.checked_rem(right) {
                    Some(0) => Some(left / right),
                    Some(_) if self.steps != Steps::Fractions => return None,
                    _ => None,
                },
                Operator::Power => None,
            };
            if let Some(whole) = whole {
                return (whole > 0 || self.steps != Steps::Positive).then(|| whole.into());
            }
        }
        let result = match operator {
            Operator::Power => power(left, right)?,
            Operator::Divide if *right == Number::ZERO => return None,
            _ => left.combine(operator, right),
        };
        self.admits(&result).then_some(result)
    }

    /// The result of a root or a factorial. One that changes nothing, such as `1!`, is left out, or
    /// there would be no end to the solutions.
    pub(super) fn call(self, function: Function, operand: &Number) -> Option<Number> {
        let (above, below) = operand.parts().filter(|&(above, _)| above >= 0)?;
        let exact_root = |square: i64| Some(square.isqrt()).filter(|root| root * root == square);
        let result = match function {
            Function::Root => Number::ratio(exact_root(above)?.into(), exact_root(below)?.into()),
            Function::Factorial if below > 1 || above > LARGEST_FACTORIAL => return None,
            Function::Factorial => (1..=above).product::<i64>().into(),
        };
        (result != *operand && self.admits(&result)).then_some(result)
    }

    /// The operand from which `function` makes `goal`.
    pub(super) fn undo(self, function: Function, goal: &Number) -> Option<Number> {
        let makes_goal = |operand: &Number| self.call(function, operand).as_ref() == Some(goal);
        match function {
            Function::Root => self.apply(Operator::Multiply, goal, goal).filter(makes_goal),
            Function::Factorial => (0..=LARGEST_FACTORIAL).map(Number::from).find(makes_goal),
        }
    }

    /// What makes `goal` together with `known`, which stands on `side` of the operator.
    #[inline(always)]
    pub(super) fn partner(
        self,
        operator: Operator,
        side: Side,
        known: &Number,
        goal: &Number,
    ) -> Partner {
        use Operator::{Add, Divide, Multiply, Power, Subtract};
        let partner = match (operator, side) {
            (Add, _) => self.apply(Subtract, goal, known),
            (Subtract, Side::Left) => self.apply(Subtract, known, goal),
            (Subtract, Side::Right) => self.apply(Add, goal, known),
            (Multiply, _) | (Divide, Side::Left) if *known == Number::ZERO => {
                return if *goal == Number::ZERO { Partner::Any } else { Partner::None };
            }
            (Multiply, _) => self.apply(Divide, goal, known),
            (Divide, Side::Left) => self.apply(Divide, known, goal),
            (Divide, Side::Right) if *known == Number::ZERO => None,
            (Divide, Side::Right) => self.apply(Multiply, goal, known),
            (Power, Side::Left) => return exponents(known, goal).unwrap_or(Partner::None),
            (Power, Side::Right) => return bases(known, goal).unwrap_or(Partner::None),
        };
        partner.map_or(Partner::None, Partner::Exactly)
    }
}

/// The larger of the numerator's size and the denominator. A power raises it by the exponent's
/// size.
fn height(value: &Number) -> Option<u64> {
    value.parts().map(|(above, below)| above.unsigned_abs().max(below.unsigned_abs()))
}

fn power(base: &Number, exponent: &Number) -> Option<Number> {
    let ((above, below), exponent) = (base.parts()?, exponent.whole()?);
    if above == 0 && exponent <= 0 {
        return None;
    }
    let times = match height(base)? {
        // Of the exponent of 0, 1 or -1, only the parity matters.
        1 => 2 + (exponent & 1) as u32,
        _ => exponent.unsigned_abs().try_into().ok()?,
    };
    let raise = |part: i64| {
        i128::from(part).checked_pow(times).filter(|raised| raised.unsigned_abs() <= 1 << 63)
    };
    let (above, below) = (raise(above)?, raise(below)?);
    Some(if exponent < 0 { Number::ratio(below, above) } else { Number::ratio(above, below) })
}

fn exponents(base: &Number, goal: &Number) -> Option<Partner> {
    Some(match (height(base)?, height(goal)?) {
        (1, 1) => Partner::Any,
        (1, _) => Partner::None,
        (_, 1) => Partner::Among(vec![Number::ZERO]),
        (base, goal) => {
            let times = Some(i64::from(goal.ilog(base))).filter(|&times| times > 0)?;
            Partner::Among(vec![times.into(), (-times).into()])
        }
    })
}

fn bases(exponent: &Number, goal: &Number) -> Option<Partner> {
    let (exponent, (above, below)) = (exponent.whole()?, goal.parts()?);
    if exponent == 0 {
        return (goal.whole() == Some(1)).then_some(Partner::Any);
    }
    if above == 0 {
        return Some(Partner::Among(vec![Number::ZERO]));
    }
    let times = exponent.unsigned_abs().min(64) as usize;
    let root = |part: i64| i128::try_from(UBig::from(part.unsigned_abs()).nth_root(times)).ok();
    let (above, below) = (root(above)?, root(below)?);
    let (above, below) = if exponent < 0 { (below, above) } else { (above, below) };
    Some(Partner::Among(vec![Number::ratio(above, below), Number::ratio(-above, below)]))
}
