//! The operations as a puzzle's rules allow them, forwards and backwards.

use dashu_int::UBig;

use super::value::Value;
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

/// Which operand of an operator is meant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Position {
    Left,
    Right,
}

impl Position {
    /// The left and the right operand, where `known` stands here.
    #[inline(always)]
    pub(super) fn arrange<T>(self, known: T, partner: T) -> (T, T) {
        if self == Self::Left { (known, partner) } else { (partner, known) }
    }
}

/// What the other operand must be, where one operand and the result are known.
pub(super) enum Partner {
    None,
    Exactly(Value),
    /// Each of these may do, and no other.
    Among(Vec<Value>),
    /// Any value may do, as in `0 * x`.
    Any,
}

impl Arithmetic {
    /// Whether an operation may give this value.
    #[inline]
    pub(super) fn admits(self, value: &Value) -> bool {
        let (is_whole, is_positive) = match value {
            Value::Small(ratio) => (ratio.whole().is_some(), ratio.parts().0 > 0),
            Value::Big(_) if self.bounded => return false,
            Value::Big(big) => (big.is_int(), *big.numerator() > 0.into()),
        };
        match self.steps {
            Steps::Fractions => true,
            Steps::Whole => is_whole,
            Steps::Positive => is_whole && is_positive,
        }
    }

    /// The result, if there is one and the rules admit it.
    #[inline(always)]
    pub(super) fn apply(self, operator: Operator, left: &Value, right: &Value) -> Option<Value> {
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
            Operator::Divide if *right == Value::ZERO => return None,
            _ => left.combine(operator, right),
        };
        self.admits(&result).then_some(result)
    }

    /// The result of a root or a factorial. One that changes nothing, such as `1!`, is left out, or
    /// there would be no end to the solutions.
    pub(super) fn call(self, function: Function, operand: &Value) -> Option<Value> {
        let (numerator, denominator) = operand.parts().filter(|&(numerator, _)| numerator >= 0)?;
        let exact_root = |square: i64| Some(square.isqrt()).filter(|root| root * root == square);
        let result = match function {
            Function::Root => {
                Value::ratio(exact_root(numerator)?.into(), exact_root(denominator)?.into())
            }
            Function::Factorial if denominator > 1 || numerator > LARGEST_FACTORIAL => return None,
            Function::Factorial => (1..=numerator).product::<i64>().into(),
        };
        (result != *operand && self.admits(&result)).then_some(result)
    }

    /// The operand from which `function` makes `goal`.
    pub(super) fn undo(self, function: Function, goal: &Value) -> Option<Value> {
        let makes_goal = |operand: &Value| self.call(function, operand).as_ref() == Some(goal);
        match function {
            Function::Root => self.apply(Operator::Multiply, goal, goal).filter(makes_goal),
            Function::Factorial => (0..=LARGEST_FACTORIAL).map(Value::from).find(makes_goal),
        }
    }

    /// What makes `goal` together with `known`, which stands at `position`.
    #[inline(always)]
    pub(super) fn partner(
        self,
        operator: Operator,
        position: Position,
        known: &Value,
        goal: &Value,
    ) -> Partner {
        use Operator::{Add, Divide, Multiply, Power, Subtract};
        let partner = match (operator, position) {
            (Add, _) => self.apply(Subtract, goal, known),
            (Subtract, Position::Left) => self.apply(Subtract, known, goal),
            (Subtract, Position::Right) => self.apply(Add, goal, known),
            (Multiply, _) | (Divide, Position::Left) if *known == Value::ZERO => {
                return if *goal == Value::ZERO { Partner::Any } else { Partner::None };
            }
            (Multiply, _) => self.apply(Divide, goal, known),
            (Divide, Position::Left) => self.apply(Divide, known, goal),
            (Divide, Position::Right) if *known == Value::ZERO => None,
            (Divide, Position::Right) => self.apply(Multiply, goal, known),
            (Power, Position::Left) => return exponents(known, goal).unwrap_or(Partner::None),
            (Power, Position::Right) => return bases(known, goal).unwrap_or(Partner::None),
        };
        partner.map_or(Partner::None, Partner::Exactly)
    }
}

/// The larger of the numerator's size and the denominator. A power raises it by the exponent's
/// size.
fn height(value: &Value) -> Option<u64> {
    value
        .parts()
        .map(|(numerator, denominator)| numerator.unsigned_abs().max(denominator.unsigned_abs()))
}

fn power(base: &Value, exponent: &Value) -> Option<Value> {
    let ((numerator, denominator), exponent) = (base.parts()?, exponent.whole()?);
    if numerator == 0 && exponent <= 0 {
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
    let (numerator, denominator) = (raise(numerator)?, raise(denominator)?);
    Some(if exponent < 0 {
        Value::ratio(denominator, numerator)
    } else {
        Value::ratio(numerator, denominator)
    })
}

fn exponents(base: &Value, goal: &Value) -> Option<Partner> {
    Some(match (height(base)?, height(goal)?) {
        (1, 1) => Partner::Any,
        (1, _) => Partner::None,
        (_, 1) => Partner::Among(vec![Value::ZERO]),
        (base, goal) => {
            let times = Some(i64::from(goal.ilog(base))).filter(|&times| times > 0)?;
            Partner::Among(vec![times.into(), (-times).into()])
        }
    })
}

fn bases(exponent: &Value, goal: &Value) -> Option<Partner> {
    let (exponent, (numerator, denominator)) = (exponent.whole()?, goal.parts()?);
    if exponent == 0 {
        return (goal.whole() == Some(1)).then_some(Partner::Any);
    }
    if numerator == 0 {
        return Some(Partner::Among(vec![Value::ZERO]));
    }
    // Every root from the 64th on rounds down to 1.
    let times = exponent.unsigned_abs().min(u64::BITS.into()) as usize;
    let root = |part: i64| i128::try_from(UBig::from(part.unsigned_abs()).nth_root(times)).ok();
    let (numerator, denominator) = (root(numerator)?, root(denominator)?);
    let (numerator, denominator) =
        if exponent < 0 { (denominator, numerator) } else { (numerator, denominator) };
    Some(Partner::Among(vec![
        Value::ratio(numerator, denominator),
        Value::ratio(-numerator, denominator),
    ]))
}
